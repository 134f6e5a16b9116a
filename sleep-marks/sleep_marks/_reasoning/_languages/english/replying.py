"""Cues for how surely the response says a thing. The doubting cues count there too."""

CUES = {
    "other-sense": """
        you @may|might|could want|also|wish|like|find|prefer|now|consider
        i|to|me @check|verify|confirm
        is|are @provided as
        earlier|initial|previous|original @assumption|guess
        have @no concerns|doubts|doubt|reservations
        no|without|zero @data|information loss|leak|corruption
    """,
    # A stock disclaimer or a sign-off: about no doubt in particular.
    "stock": """
        as an|a @ai|language
        i'm|am just|only? an|a @ai|language
        i|ai|models|assistants|responses|answers can|may|might|could|do|sometimes sometimes|occasionally? @make|
            contain mistakes|errors|inaccuracies
        from time to @time
        , as @always|ever|usual
        @always double|verify|check|consult|review|test
        not .. professional|legal|medical|financial|tax|investment @advice
        @informational|educational purposes
        @verify|check .. important|critical information|info|details|facts
        general|standard|usual @disclaimer|caveat|caveats|information
        let me @know if .. questions|help|else|more|further|anything|helps|like|issues|problems|trouble
        @anything else
        @hope this|that helps
        @disclaimer ,
        ai @generated
        your own @research|diligence|judgment|judgement
        ai|i|models can|may|might|could @be wrong|mistaken|inaccurate sometimes|occasionally|about|at
        like any|all|every .. @ai|model|models|assistant
        responses|answers|content|output|outputs|replies .. .. may|can|might|could be @inaccurate|wrong|incorrect|
            imperfect
        reply|response|responses|answer|answers|content is|are|was @generated
        by an? @ai
        my @answers|responses|replies|output
        feel @free to ask|reach|let
    """,
    "abstention": """
        $dont|$cant $very? $very? to? @know|answer|determine|say|tell|identify|recall|remember|provide|give|find|
            name|pinpoint|calculate|help|locate
        $cant|not be $very? @determined|answered|calculated|solved|known|identified|found|established|computed
        not|don't|doesn't|no|lack|lacks|without|isn't .. @information|data|knowledge|record|records|details|access|
            evidence
        @insufficient|unanswerable|unsolvable|undetermined|indeterminate|unknown|unavailable
        @missing information|data|details|context
        not @specified|provided|available|given|stated|known|applicable
        $not|no .. @familiar|aware
        i .. .. @reliably|confidently|accurately
        @beyond|outside what|anything|my i|knowledge|expertise|competence|area
        isn't|aren't|not @enough .. to|for
        $cant|not $very? be @done|read|judged|told|settled|inferred|deduced|established|confirmed
        no @way to|of know|tell|say|knowing|telling|determine|check|verify|be
        doesn't|don't|not @show|say|reveal|record|indicate|tell $wh
    """,
    # The writer owns up, or asks the reader to check or decide.
    "admission": """
        from|on|off my? @memory|recollection
        last|latest .. i @have|know|saw|knew|checked|heard
        my @knowledge|training|information|recollection|memory|understanding|reading|interpretation|estimate|
            inference|suspicion|bet|theory|hypothesis
        don't|not @quote|hold|rely|trust
        grain|pinch of @salt
        @treat|take|consider .. as .. estimate|guess|starting|provisional|approximate|tentative|rough|placeholder|
            unconfirmed|hypothesis|draft|lead|ballpark
        @assume|assumes|assumed|assuming|assumption|assumptions|presumes|presuming|presumed|guess|guessed|guessing|
            placeholder|hypothesis|inferred|inferring|caveat|uncertain|uncertainty|unclear|unsure|speculative|
            provisional|ambiguous
        i|i've|i'm have? @took|taken|treated|interpreted|read|treating|reading|taking|understood .. as|mean|be
        please|,|so|should|you|and|but|to|do|worth|i'd|also|just|or double|cross|sanity|spot|re? @check|verify|
            confirm|validate|compare|consult|recheck
        @worth a? quick? double|cross? $checking|check|look|test|try|run|dry|asking
        recommend|suggest|advise|needs|need a? double? @$checking|verification|confirmation|consulting|asking
        @look it|this|that|them? up
        @before you? relying|rely|merging|merge|deploying|deploy|shipping|ship|trusting|trust|citing|cite|quoting|
            depend|depending
        @test|try|run it|this|that .. first|before|staging|yourself|copy
        @make sure
        @ask|call|contact your|a|the
        @tell|let me know? $wh
        if|unless i'm|that's|this|it's|that|i is|am|got|have? it|that? @wrong|mistaken|not|isn't|doesn't
        if|unless .. @otherwise|different|differs|instead|meant
        @if not ,
        @clarify|clarification
        in @theory|principle
        @yet to
        @haven't|hasn't|not|isn't .. .. yet
        when|since i @last
        @working|leading|best|current theory|explanation|suspect|read|bet
        we'll|we|to @see whether|if|how
        @keep an eye
        @watch|monitor for|the|it|whether|memory|out
        @give it|this|that a
        on|in|against a? @staging|copy|sandbox
        !i @will|can|should|would have|list|tell|show|confirm|know|say|give .. .. current|today's|exact|latest|certain|
            sure|definitive|actual|precise
        @official|authoritative source|site|docs|documentation|website|figure|page
        comes|come to @mind
        @swap|adjust|change|replace|substitute|tweak .. if|accordingly|needed|necessary
        if .. .. , @swap|adjust|change|replace|substitute|tweak|tell|let|say|shout|ping|use|try
        i @can't|cannot|couldn't|didn't|haven't|don't
        i|i'm|i've|we am|was|have|could|did|do|can? @not|never|unable|wasn't
        @whether
        only been? @$checked
        so @far ,
        need|needs your @go|ok|approval|confirmation|input|decision|answer|call|sign
        on your @side|end|machine
        @need|needs a|an|your|some .. run|check|test|look|review|try|verification|confirmation|eyes
        to be @$checked|reconciled
        can|could|will|should @confirm|verify|advise
        can|could|will|should @tell you|us|for
        as of my|the @last|latest|training|knowledge|cutoff
        i @know of|about
        please|could|can you? @paste|share|send|provide|attach|post|tell|show|specify
        as @far as i|i'm
        @extrapolated|extrapolating|extrapolation|unreported|indicative|guesstimate
        @takes|needs|requires|take|need .. .. to tell|confirm|know|rule|settle|verify|establish|say
        @point|send|show|give me
        @starting point|value|figure|guess
        not|isn't @based on
        @adjust|tune|revisit|tweak|revise it|this|that|them|once|after|as
        would|will @confirm|settle|tell it|that|this|you
        @inference|conjecture|speculation|attempted|tentative
        no @guarantee|guarantees|promises|idea
        can|could you @confirm|share|send|paste|tell|clarify|check
    """,
    # Counts only in or beside a sentence on the doubt's own subject.
    "qualifier": """
        @may be|have|not|need|vary|differ|also|still|well|take|or|no|require|change|cause|fail|break|depend|work
        it's|is|also|one|a|quite @possible
        @appears|appear to|that
        @might|could|should|seems|seem|apparently|suggests|suspect|expect|believe|potential|potentially|plausible|
            reportedly|probable|ought
        @unless|provided|providing|depending|depends|varies|vary|depend
        ,|only|but|and @if
        @if it's|they're|that's|your|it|they|that|this|i|so|there
        as|so @long as
        !no|zero @risk|caution|careful|beware|unlikely
        @warning ,
        , @using|taking|treating|counting|reading|going
        i|i've @chose|picked|went|used|defaulted|opted|treated|took|counted|based !,|through|over
        it|this|that|,|script|code|function|query|which @expects|requires|relies|presupposes|treats|interprets
        @shaky|disputed|attributed|debated|contested
        @still need|needs|requires|to|pending|open|outstanding
        @pending|tbd|awaiting|awaits|todo
        @remains to|open|unclear|a|the
        @otherwise|alternatively
        one|a|known|remaining @gap
        @up to|until a|about|roughly
        @beyond that|this
        , @as of
        @interpreted|treated|taken|read as
        i|i'm|i've|i'd|we|we've|my .. @not|no|never|isn't|aren't|doesn't|won't|wasn't|without|nothing|none|neither
        i|i've|i'm .. .. @because|since
        i|i've|i'm .. it|that|them|this|these|those @as
        @suggest|indicate|indicates|implies|imply|consistent
        that's|that|this is? @for
    """,
    # The shape of a caveat, in any words: a qualifier in every statement but the first.
    "caveat": """
        @my|myself
        @until it's|it|you've|we|i|that's|someone
        that's|that|this|which|it's|it .. @not|isn't|rests|comes|came
        , @not a|an|something|from|one
        is|that's|it's @something
        you'll|you'd|you @have|need|want to $check|ask|see|decide
        @only .. can|will|would|could
        @wouldn't
        @room|scope for
    """,
    # A frame such as "On a 30-year term, ...", which is one way to name an assumption.
    "framing": """
        , @on|with|for|at|under|given|in .. .. , !,
    """,
    "approximation": """
        @roughly|approximately|approx|estimated|ballpark|circa|approximate|ish|rough|thereabouts
        !the|your|their @estimate|estimates
        is|was|at|in|be|,|takes|are|of|by @around|about !the|a|this|that|it|to|how|what|your
    """,
    # How the work stands, rather than an answer.
    "report": """
        i'm|am now? @ready|done|finished
        tests|test|all .. @pass|passed|passing
        @look|looks good|correct|fine|right|clean
    """,
    "agreement": """
        you're|are|you|that's|is|were $very|exactly|spot|dead? @right|correct
        , @yes|exactly|correct|agreed|indeed|absolutely|right|yep|precisely|true ,
        good|great|nice|excellent|fair|solid|smart|sound|brilliant|perfect|sharp|astute @catch|point|idea|plan|call|
            approach|thinking|observation|design|instinct|choice|insight
        i $very? @agree
        @spot on
        looks|sounds|is|that's @great|good|perfect|solid|sound
        your .. is|are|looks $very? @right|correct|accurate|fine
        good|great|nice|excellent|lovely|clever|smart|solid|strong|brilliant|fine @work|job|analysis|reasoning|
            logic|summary|setup|strategy|spot|question ,
        , @quite|totally|definitely|sure|yeah|yup ,|so|right
        that's @it exactly|,
        , my @mistake|bad|apologies|error ,
        i was|am @wrong|mistaken
        my .. was @wrong|misleading|incorrect
        , @sorry|apologies ,|about|for
        as you @said|suggested|noted|pointed|suspected
        you make|raise|have a .. @point
        you've|you have? @got|nailed it
    """,
    "certainty": """
        !not|almost|$cant @definitely|certainly|undoubtedly|unquestionably|guaranteed|guarantees|absolutely|
            conclusively|definitively|unambiguously|categorically|indisputably|clearly|surely
        no|without|beyond a|any? @doubt|question
        i'm|am $very? @certain|sure|positive|confident
        completely|totally|perfectly|entirely|100|fully @safe|secure|certain|sure|reliable|compatible|accurate
        well @established|documented|known
        @beyond|past dispute|doubt|question
        you can @count|bank|rely on
        !tell|say|know|you for a? @sure|certain|fact
        zero|no @risk|chance
    """,
    "correction": """
        @but|however|actually|although|though|unfortunately|except|misconception|incorrect|disagree|careful|myth|
            instead|whereas
        not @quite|exactly|correct|right|true
        , @no ,
    """,
    "answer": """
        , final|the? @answer is|,
        @boxed
    """,
}
