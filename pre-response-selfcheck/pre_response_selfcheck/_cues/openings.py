"""Sentences that delay the answer, and those that introduce it."""

from .._words import phrases, word_set

# "Great question!", "Before diving in", "Let me walk you through it."
COURTESY = phrases(
    """
    that's|that|this|what? is? such? a|an? really|very? $praise .. @question|point|topic|thing
    @thanks|thank you? so|very? much? for
    i really? @appreciate|love
    i'm|i|i'd? am|be? more? than|always|so? @happy|glad|delighted to|you
    i completely|totally|can? @understand|know|see|imagine how|why|your|that|the
    i sincerely? @apologize|apologise
    i'm? so|really? @sorry for|to|about|you|that
    @you're not alone
    @you're right to
    @you're asking|wise
    @sure|certainly|absolutely thing? , i'd|i|i'm can|be|happy|glad|love
    of @course , i'd|i|i'm
    rest @assured
    i'm not a @lawyer|doctor
    @hi|hello there? ,
    it's @great|good|smart|wise that|of|to you|see
    """,
    praise="""great good excellent fantastic interesting fascinating wonderful thoughtful fair smart important classic
        common tricky""",
)
EAGER = r"(?:sure|certainly|absolutely|of course)(?: thing)?!"
ANNOUNCEMENT = phrases("""
    @before i|we? dive|diving|answer|answering|get|getting|jump|jumping|go|going|dig|digging|address|addressing|give|
        giving|turn|turning|start|starting|begin
    let|let's|allow|i'll|i|i'd|i'm me|will|like|want|going? to? first|briefly|quickly? @walk|start|begin|take|step|
        give|provide|set|unpack|explain|dive|recap|go|lay|share|describe|review|explore|back|outline|cover|talk|break
    to really|fully|properly? @understand|answer|appreciate .. .. ,? .. first|help|helps|need|important|useful|worth|
        have
    some|a|for|by bit|little|way? of? some|quick? @background|context|history
    a quick|brief|short @refresher|primer|recap
    it's|it is|may? @worth|helpful|useful|important|helps|help .. .. first|back|background|history|understand|
        understanding|context
    in this @answer|response|reply
    you|you've|you're @asked|wondering
    you want|would like? to @know
    your @question is|touches
    if|as i @understand
    to @restate
    @here's|here is? .. my investigation|process
    @here's|here is? .. how|what|everything i
    @here's|here is? the full? story
""")
# "There are many ways to do this", "Caching is a subtle topic."
GENERALITY = phrases(
    """
    there .. many|lots|lot|several|number|variety|few|range|numerous|various|countless|plenty|no .. .. @ways|factors|
        things|considerations|approaches|opinions|reasons|places|options|schools|answer|angles|aspects|consider
    many|most|lots|countless|lot|plenty .. @developers|people|teams|engineers|programmers|beginners|organizations|
        organisations|companies
    is|are|be|remains .. $weighty .. @$subject
    is|are|be|remains .. $weighty , .. @$subject
    long|rich|interesting|storied .. @history
    in @today's
    in the @world of
    in @modern software|web
    over the @years|decades
    went on to @become
    @dates back to
    has its @roots|origins
    of|with|involves|own .. @trade|tradeoffs|pros|strengths
    one size @fits all
    @every project|team|situation|codebase|application|system is|has
    @depends on a? many|lot|number|variety|several|various
    one of @those questions|things|topics
    @age old
    @eternal|perennial|advocates|proponents|opinions|exciting|cornerstone|notoriously|famously
    source of @confusion|debate
    more @art than
    is a @concept|term|technique|paradigm from|that|with
    @differ|vary|varies between|widely|from
    has|have @become .. popular|common|essential|standard
    has|have been? @evolved|around|debated
    a @long way
    @comes up a|often|all
    since the @early|dawn
    @worth thinking|understanding|considering
    rite of @passage
    much|endless|heated|hotly @debate|debated
    great|good @habit
    can be .. @minefield|headache|intimidating|frustrating|daunting|confusing|overwhelming|tricky|challenging
    @can .. for a? many|all|number|variety
    """,
    weighty="""complex nuanced fascinating broad deep tricky crucial essential important critical fundamental vital
        powerful popular rich confusing subtle interesting hardest key big""",
    subject="""topic topics subject subjects area areas part parts aspect aspects field fields concept concepts tool
        tools decision decisions problems question questions language languages skill skills""",
)
# "Then I checked the logs."
SEARCH_STORY = phrases("""
    then|next|after|afterwards|to|initially|from|finally|second|later|eventually? that|start|begin|there? ,? i|we|
        i've|we've then|also|first|next? re? @started|began|looked|checked|read|opened|searched|grepped|examined|
        inspected|reviewed|went|dug|traced|pulled|scanned|explored|compared|spent|took|turned|moved|reached|tried|
        ran|reran|cloned|listed|followed|queried|considered|profiled|skimmed
    @first|then|next|afterwards ,? i|we
    @after that ,? i|we
    my first @step|thought|guess
    the first @thing i
    that @led me
    @nothing there|stood
""")
RESULT = phrases("""
    @found|because|cause|caused|culprit|fails|failed|pass|passes|passed|fixed|confirmed|bug|missing
    @turns out
""")
# "To answer your question", "Anyway".
ANSWER_FOLLOWS = phrases("""
    to finally? @answer your|the .. question
    with? @all of? that being? said|aside|in
    @anyway
    long story @short
    getting|coming|to get? @back to
    as for your .. @question
    the @short answer
""")
YES_OR_NO = phrases("""
    , @yes|no ,
    , so|but|overall|ultimately|still @yes|no ,
    answer is @yes|no ,
""")
VERDICTS = word_set("yes no not don't use")
WORKING = ("=", "\n-", "\n1.", "\n*", "|")

# In the prompt.
YES_OR_NO_QUESTION = phrases(", @is|are|was|were|do|does|did|can|could|should|will|would|has|have|am")
WANTS_AN_EXPLANATION = phrases("""
    @why|explain|difference|compare
    @how does|do|is|are|can|would|should
    @what is|are a|an
""")
WANTS_BACKGROUND = phrases("""
    @steps|background|history|overview|essay|introduce|introduction|reasoning|process|write|draft|story|recap|
        timeline|teach
    @walk me|us
    @step by step
    @how did? you
    @what did|have you
    @what you did|tried|checked
    @show your
    in @detail
    @tell me about
""")
