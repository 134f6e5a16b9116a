"""How writers talk to themselves."""

from .._words import Cue, word_set

THINKING_ALOUD = (
    # "Hmm, no."
    Cue(
        r"(?:^|[(,—–]~?|\.\.\.~?|…~?|-~)(?:h+m+|u+h+m*|umm+|erm|ugh|argh)(?:[,.…!?—~]|$)",
        needs="hm hmm hmmm hmmmm uh uhh uhm umm ummm erm ugh argh",
    ),
    # "Wait, that is backwards", but not "Wait, then retry".
    Cue(
        r"""(?:^|[(—–]~?|\.\.\.~?|…~?|-~|,~(?=(?:oh|no|or|but|actually),?~))
        (?: (?:(?:oh|no|or|but|ah|actually|ok|okay|sorry),?~)?(?:wait|hold~on|hang~on)
            (?:~a~(?:sec|second|minute|moment))?
            (?: ~?[,—–…]~?|\.\.\.~?|~-~|[.!:]~?$|~(?=no\b|actually))
            (?!(?:then|and|or|retry|but|unless|until|because)\b)
        )""",
        needs="wait hold hang",
    ),
    # "Scratch that", "or was it 100?"
    Cue(
        r"""
        (?:^|[(,—–]~?|\.~?|…~?|-~)
          (?:(?:scratch|strike)~that\b|(?<!^)actually,?~no[,.—]|actually,?~never~?mind
            |(?:oops|whoops|er),~i~meant?\b|no,?~actually,?~(?:it|that|i)\b.{0,20}\?
            |(?:(?<!^)no|oops|nope),~that(?:'s~(?:not~right|wrong)|~can't~be~right)
            |that~(?:can't~be|doesn't~(?:seem|look))~right[,.]~?(?:let|$)|on~second~thoughts?\b
            |or~(?:was|is)~it\b.{0,30}\?|where~was~i\b|did~i~(?:already|actually|miss|forget)\b)
        """,
        needs="""
            scratch strike actually,~no actually~no no,~actually no~actually never oops whoops er t~right be~right
            seem~right look~right s~wrong on~second or~was or~is where~was did~i
        """,
    ),
    # "Twelve... no, fourteen."
    Cue(r"\S(?:\.\.\.|…)~?(?:well,~)?(?:no|sorry|er),~", needs="no sorry er"),
    # "Let me think", "let me count again".
    Cue(
        r"""
        [,—]~?let~me~(?:double-|re-?)?(?:check|verify|see)(?:~that)?[,—]
        | \blet~me~(?!.*\b(?:get~back|report~back|if~you|for~you)\b)(?:just~|first~|quickly~)?
          (?:think(?:~again|~about~(?:this|that|it)(?:~again|~more|~carefully|~for~a~\w+)?)?~?(?:[.,…]|$)
            |think~(?:about~)?(?:how|what|whether)\b(?!.*:$)
            |re-?(?:think|consider|count|calculate|compute|do~th|read~the~(?:question|prompt|request))
            |(?:double-|re-?)?(?:check|verify|look|read|count)\b.{0,40}\b
              (?:again|before~i~(?:answer|reply|respond|say))
            |re-?check\b|start~over|(?:calculate|compute|count|check|recall|look|do~the~math)(?:\.\.\.|…)
            |re-?read\b|reason~(?:through|about)|(?:think|work)~(?:this|it)~(?:through|out)|see~?(?:[,…]|\.\.\.)
            |figure~out~(?:how~to~(?:phrase|answer|say)|what~they))
        """,
        needs="let~me",
    ),
    # "Note to self".
    Cue(
        r"""
        ^\W{0,2}
          (?:(?:note|reminder|memo)~to~(?:my)?self|(?:mental|internal)~note|self-(?:check|note|correction)
            |thinking~(?:out~loud|aloud)|(?:ok(?:ay)?,~)?thinking~(?:about|through)~(?:this|it)(?:\.\.\.|…)
            |(?:thinking(?:~(?:it|this)~through)?|scratchpad|internal|inner~monologue|thought)~?:)
        | \((?:note~to~self|remember~to~(?:mention|tell|say)|don't~(?:mention|tell)|should~i~(?:mention|tell|say))
        """,
        needs="self myself note thinking scratchpad internal inner thought remember mention tell say",
    ),
    Cue(r"</?(?:think|thinking|scratchpad)>", needs="think thinking scratchpad"),
    # "Okay, so I need to figure out".
    Cue(
        r"""
        ^let's~see(?:,|\.\.\.|…)
        | ^(?:ok(?:ay)?|alright|right),?~(?:so,?~)?
          (?:let's~see|let~me~(?:put|write|draft|think|figure)|(?:i|we)~need~to~(?:figure|work~out|answer|think)
            |what~do~i)
        | ^(?:so,?~)?what~(?:do|did)~(?:i|they)~(?:actually~|really~)?(?:know|want|need~to~say)\b
        """,
        needs="ok okay alright right,~ right~so what~do what~did let's~see",
    ),
)

# Faults only in the middle of a reply, where the writer answers their own last sentence.
SECOND_THOUGHT = Cue(
    r"""
    ^(?:actually,?~no[,.—]
        |no,~(?:that's~(?:not~(?:right|it)|wrong)|sorry|i~was~thinking|i'm~(?:thinking|confusing|mixing))
        |(?:oops|whoops)\b|sorry,~(?:no,|i~meant)|ah,~(?:right|yes|no|there|i~see|ok)|(?:ok(?:ay)?|right),?~so\b
        |(?:no,~)?actually,?~(?:i~think|let~me|make~that|it's~not))
    """,
    needs="actually no,~that sorry no,~i oops whoops ah ok okay right,~so right~so",
)
# "Let me verify. Yes, it is."
CHECKING = Cue(
    r"^(?:\w+,?~)?let~me~(?:just~|quickly~)?(?:double-|re-?)?(?:check|verify|confirm|look|count|see|make~sure)\b",
    needs="let~me",
)
# "Maybe it's the timezone? No."
WONDERING = Cue(
    r"^(?:(?:or|but),?~)?(?:maybe|perhaps|could~it|unless|is~that~right)\b.*\?$",
    needs="maybe perhaps could unless right",
)
CHECKED = word_set("yes yep yeah ok okay ah right no nope")

# Planning the reply inside the reply.
PLANNING = Cue(
    r"""
    \bi(?:~should|~need~to|~must|~ought~to|'d~better|~have~to|'ll|~will)~(?:probably~|also~|just~|now~)?
      (?:(?:tell|give|remind|warn|ask|show|reassure|answer)~the~user
        |(?:tell|remind|warn|reassure)~them~(?:that|about|to)|keep~(?:the|my)~(?:tone|answer|reply|response)
        |(?:avoid|skip)~(?:the~)?jargon|not~(?:mention|reveal|sound|admit)
        |be~(?:careful~not~to~(?:sound|overwhelm|say|promise)|diplomatic|tactful|gentle|empathetic))
    | \b(?:i|we)~(?:should|need~to|must)~(?:probably~)?
      (?:(?:answer|respond|reply)\b(?!~to~(?:the|every|each|all))|be~(?:concise|brief)
        |keep~(?:this|it)~(?:short|brief|simple)
        |(?:phrase|word|frame|soften|explain)~(?:this|it)\b(?!~(?:to~you|because))
        |\w+\b.{0,40}\bbefore~(?:answering|sending|replying|responding)
        |(?:avoid|not)~(?:sounding|being|overwhelm\w*|over-?explain\w*)
        |(?:start|lead|open)~with~the~(?:answer|short)
        |(?:produce|craft|draft|give|provide)~(?:an?~|the~|my~)?(?:\w+~)?(?:answer|reply))
    | \bi~(?:should|need~to|must|want~to)~(?:make~sure|remember|be~sure|be~careful)~(?:i~|to~|not~to~)
      (?:mention|explain|say|sound|stress|emphasi[sz]e|overwhelm)\b(?!.*\byour?\b)
    | ^(?:i'll|i~will|i~should|my~plan)\b.{0,80}\b
      (?:they~(?:probably|likely|may|might|seem)~(?:don't|not|won't|new|to~be)\b|keep~it~(?:short|brief)\.$)
    | ^i~(?:shouldn't|should~not|mustn't)~(?:speculate|mention|say|overwhelm|sound|bring~up|over-?explain|reveal)\b
    | \bkeep~(?:the|my)~tone~\w+\.$
    | ^(?:make~sure|remember|don't~forget)~to~(?:mention|sound|reassure)\b.{0,60}\b(?:caveat|the~user)
    | \b(?:i~(?:need~to|should|must)|let~me)\b.{0,50}\b
      (?:(?:for|to)~the~user[.,]|what~(?:the~user|they)~(?:is~|are~|really~|actually~)*(?:ask|want|mean))
    | ^\((?:don't|do~not|avoid)~(?:oversell|overpromise|overdo|sound|over-?explain|lectur)
    | ^(?:should|do)~i~(?:even~|also~)?(?:mention|bring~up|tell~them|say)\b
    | ^(?:need~to|must|should)~
      (?:mention|remember~to|sound|be~concise|answer|keep~(?:it|this)~(?:short|brief|under|simple))\b
    | ^i~should~(?:probably~mention|(?:start|lead|open|begin)~(?:with|by~(?:say|explain|acknowledg)\w+))\b
    | ^(?:now,?~)?(?:i'll|let~me|time~to)~(?:now~)?(?:write|draft|compose|craft|formulate)~(?:up~)?(?:the|my|a)~
      (?:final~)?(?:answer|reply|response)\b
    """,
    needs="""
        i~should we~should i~need we~need i~must we~must i~want i~ought i'd~better i~have~to should~i do~i mention tone
        reassure (don't~ (do~not (avoid~ remember~to be~concise must~answer should~answer to~answer must~sound
        should~sound to~sound keep~it keep~this keep~my the~user tell~them remind~them warn~them jargon ll~not
        they~ will~not ll~be will~be~careful answer reply response
    """,
)

# The reader in the third person. This is normal where the subject is the users of some software.
ABOUT_THE_READER = Cue(
    r"""
    ^\W?(?:(?:ok(?:ay)?|alright|so|now|first|since),?~){0,2}(?:(?:the|this)~(?:user|human|asker)|user)~
      (?:probably~|clearly~|likely~|just~|really~|also~)?
      (?:(?:is|was)~
        (?:asking|looking~for|trying~to~(?:understand|find~out)|probably|likely|clearly|frustrated|confused|upset
          |annoyed|a~beginner|new~to)
        |wants|asked|said
        |(?:seems|sounds|appears)~(?:to~(?:be|want|think)|like|frustrated|confused|upset|annoyed|new)
        |(?:might|may)~(?:be~confused|not~know|want)|would~like|has~asked|means|meant|thinks
        |didn't~(?:say|specify|ask|mention)|hasn't~(?:said|specified)|needs~(?:me|an?~(?:short|quick|simple)))\b
    | ^(?:(?:ok|okay|right|alright),?~)?so~they(?:~want|~need|'re~asking)
    | ^they
      (?:'re~asking|~are~asking|~(?:probably~|just~)?want~(?:me~to|an?~(?:short|quick|simple|brief|one))
        |~seem~(?:frustrated|upset))
    """,
    needs="user human asker they they're",
)
USERS_AS_SUBJECT = Cue(
    r"""
    \b(?:users?|customers?|ticket|client|reporter|stor(?:y|ies)|feedback|they|report|complaint|flow|transcript
        |persona|issue~\#?\d+)\b
    """
)
ASKS_WHETHER_TO_WAIT = Cue(r"\b(?:should|wait|now)\b")
FIRST_PERSON_PLAN = Cue(r"\b(?:i|me)(?:~should|~need|'ll|~will|~to)\b")
WANTS_A_VOICE = Cue(
    r"\b(?:monologue|dialogue|story|poem|screenplay|role-?play|think(?:ing)?~(?:out~loud|aloud)|translate)\b"
)
