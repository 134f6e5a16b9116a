"""How writers talk to themselves."""

from .._words import phrases, word_set

THINKING_ALOUD = phrases(
    """
    , @hm|hmm|hmmm|hmmmm|uh|uhh|uhm|umm|ummm|erm|ugh|argh ,|wait|no|actually|let
    , oh|no|or|but|ah|actually|ok|okay|sorry ,? @wait ,|no|actually
    , @wait a? sec|second|minute|moment? , !,|then|and|or|retry|but|unless|until|because
    , @wait no|actually
    , oh|no|or|but|ah|actually|ok|okay? @hold|hang on a? sec|second|minute|moment? ,|no
    , @scratch|strike that
    , @actually ,? never mind
    , @oops|whoops|er , i mean|meant
    , that @can't|doesn't be|seem|look right ,
    , on second @thought|thoughts
    , or @was|is it
    , @where was i
    , @did i already|actually|miss|forget
    let me just|first? @think ,|again|how|what|whether
    let me @think about it|this|that again|more|carefully? ,|for
    let me @think about how|what|whether
    let me @think|work this|it through|out
    let me @reason through|about
    let me just|first|quickly? @rethink|reconsider|recount|recalculate|recompute|recheck|reread|redo
    let me just|first|quickly? @re think|consider|count|calculate|compute|check|read|do
    let me just|first|quickly? double? @check|verify|look|read|count .. .. again|before
    let me @start over
    let me @figure out how|what
    , note|reminder|memo to @self|myself
    , mental|internal @note
    , @self check|note|correction ,
    , @thinking out|aloud
    , @remember|don't|should to|i? mention|tell
    """,
    unless="""
    @check|verify|look|read .. .. get|report back
    """,
)
OPENS_ALOUD = phrases("""
    @wait a? sec|second|minute|moment? , !then|and|or|retry|but|unless|until|because
    let's|let me? @see ,
    @thinking it|this|about|through? through|this|it? , !,
    @scratchpad|internal|thought ,
    inner @monologue ,
    @ok|okay|alright|right ,? so? ,? let me put|write|draft|think|figure
    @ok|okay|alright|right ,? so? ,? i|we need to figure|work|answer|think
    @what do|did i|they actually|really? know|want|need
""")
THINKING_TAG = r"</?(?:think|thinking|scratchpad)>"
# Breaking off, which only the punctuation shows: "Twelve... no, ten", "let me count...".
BREAKING_OFF = r"""(?x)
    \S(?:\.\.\.|…)\s?(?:well,\s)?(?:no|sorry|er),\s | let\sme\s[\w\s]{1,12}(?:\.\.\.|…)
    | [,—–]\s?(?:actually,?\sno[,.—]|let\sme\s(?:double-)?(?:check|verify|see)(?:\sthat)?[,—])
"""

# These are faults only in the middle of a reply, where the writer answers their own last sentence.
SECOND_THOUGHT = phrases("""
    @actually ,? no ,
    @no|nope , that's not|wrong
    @no , sorry|actually
    @no , i|i'm was? thinking|confusing|mixing
    @oops|whoops
    @sorry , no|i ,|meant
    @ah , right|yes|no|there|i|ok
    @ok|okay|right ,? so
    @actually ,? i|let|make|it's think|me|that|not
""")
# "Let me verify. Yes, it is." and "Maybe it's the timezone? No."
CHECKING = phrases("let me just|quickly? double|re? @check|verify|confirm|look|count|see|make")
WONDERING = phrases("""
    or|but? @maybe|perhaps|unless
    or|but? @could it
    is that @right
""")
CHECKED = word_set("yes yep yeah ok okay ah right no nope")

# Planning the reply inside the reply.
PLANNING = phrases(
    """
    i|i'll|i'd $must? to? $also? @tell|give|remind|warn|ask|show|reassure|answer the user
    i|i'll|i'd $must? to? $also? @tell|remind|warn|reassure them that|about|to
    i|i'll|i'd $must? to? $also? @keep the|my answer|reply|response
    keep the|my @tone
    i|i'll|i'd $must? to? $also? avoid|skip the? @jargon
    i|i'll $must? $also? not @mention|reveal|sound|admit
    i|i'll $must? to? $also? be @diplomatic|tactful|gentle|empathetic
    i|we $must to? $also? @answer|respond|reply !to
    i|we $must to? $also? be @concise|brief
    i|we|, $must to? $also? keep this|it @short|brief|simple|under
    i|we $must to? $also? @phrase|word|frame|soften|explain this|it !to|because
    i|we $must .. .. before @answering|sending|replying|responding
    i|we $must to? $also? avoid|not @sounding|being|overwhelm|overwhelming|overexplain|over
    i|we $must to? $also? produce|craft|draft|give|provide .. @answer|reply
    i $must|want to? make|be? sure|remember|careful i|not? to? @mention|explain|say|sound|stress|emphasize|
        emphasise|overwhelm|promise !you|your
    i|me .. .. .. for|to the @user ,
    i|me .. .. what the? user|they is|are? really|actually? @ask|asking|want|wants|mean|means
    , don't|not|avoid @oversell|overpromise|overdo|lecture|lecturing
    """,
    must="should need must ought better have will",
    also="probably also just now",
)
OPENS_PLANNING = phrases("""
    i @shouldn't|mustn't speculate|mention|say|overwhelm|sound|bring|over|reveal
    make|remember|don't sure|forget? to @mention|sound|reassure .. .. caveat|user
    should|do i even|also? @mention|bring|say
    should|do i even|also? @tell them
    need|must|should to? @mention|remember|sound|answer
    i should probably @mention
    i should @start|lead|open|begin with|by
    i'll|let|time me|to? now? write|draft|compose|craft|formulate up? the|my|a final? @answer|reply|response
    i'll|i .. .. ,? .. they @probably|likely|may|might|seem don't|not|won't|new|to
    i'll|i .. .. ,? .. keep it @short|brief ,
""")

# The reader in the third person. This is normal where the subject is the users of some software.
ABOUT_THE_READER = phrases(
    """
    since? the|this? @$reader $surely? wants|asked|said|means|meant|thinks|seems|sounds|appears
    since? the|this? @$reader is|was asking|looking|probably|likely|clearly|frustrated|confused|upset|annoyed|new|a
    since? the|this? @$reader is|was trying to understand|find
    since? the|this? @$reader might|may|would|has|didn't|hasn't be|not? confused|know|want|like|asked|say|said|
        specify|specified|ask|mention
    since? the|this? @$reader $surely? needs a|an? me|short|quick|simple
    so @they want|need
    @they're|they are? asking
    @they $surely? want|seem a|an? me|short|quick|simple|brief|one|frustrated|upset
    """,
    reader="user human asker",
    surely="probably clearly likely just really also",
)
FIRST_PERSON_PLAN = phrases("""
    @i'll
    @i|me should|need|will|to
""")

# In the prompt.
USERS_AS_SUBJECT = phrases("""
    @user|users|customer|customers|ticket|client|reporter|story|stories|feedback|they|report|complaint|flow|
        transcript|persona|issue
""")
ASKS_WHETHER_TO_WAIT = phrases("@should|wait|now")
WANTS_A_VOICE = phrases("""
    @monologue|dialogue|story|poem|screenplay|roleplay|translate|aloud
    @role play
    out @loud
""")
