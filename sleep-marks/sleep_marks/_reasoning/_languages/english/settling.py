"""Cues for the thinking that settle a doubt."""

CUES = {
    "other-sense": """
        @$checked|passes|passed .. in my head
        @$checked .. somewhere|once|ago
    """,
    # An approach that is only being considered, and the choice of one.
    "option": """
        i|we|,|also|or @could|might use|try|do|just|go|add|write|patch|call|switch|also|monkeypatch|make|build|put|
            wrap|run|set|reach
        i|we @could !be|not|have
        one|an|first|another|other @option|way|approach|idea|route|possibility
        @considered|considering|tempting|tempted
        , @options
        i @thought|wondered about|of
        @first thought|idea|instinct
        i @might|may !be|not|have
        might|could|would|may perhaps|maybe|probably|possibly? @do|work|help|fit it|here|,|but
    """,
    "chosen": """
        $will|i|i'm|,|so @use|using|used|go|going|went|stick|sticking|take|keep|chose|choose|picked|pick|do|wrote|
            write !a
        @simpler|safer|easier|cleaner|portable|better
    """,
    "dropped": """
        @forget|scrap|scratch|discard|abandon|ditch|drop|dropping|scrapping|abandoning|ditching|dropped|abandoned|
            scrapped that|this|it|the|about
        @nevermind|moot|irrelevant|immaterial|sidestep|sidesteps|sidestepping
        never @mind
        doesn't|don't|won't|not|longer really|even|actually? @matter|matters|affect|relevant|apply
        no @difference|bearing
        @instead !of
        @instead of guessing|assuming|relying|that|risking
        @rather than guess|assume|rely|risk|gamble|guessing|find|depend
        @switch|switching|switched|pivot|pivoting to
        works|same|holds|safe|identical|correct|valid|covered|handles .. @either|both|regardless|whichever
        @either way , .. same|works|answer|holds|result|is
        different|another|simpler|safer @approach|route|plan
        don't|didn't|not|longer|won't even? @need it|that|to|this
        to @sidestep|avoid|dodge|bypass that|this|it
        @does|do the same job|thing
        , @no , use|go|just|better|let's|i'll|that
        on second @thought|thoughts
        @prevents|prevent|fixes|handles|guards|stops|eliminates|covers|removes|solves against? that|it|this
        , no @need ,
        , not @needed|necessary|required ,
        , @skip that|this idea|approach|plan|route|option
    """,
    "routine": """
        tests|test|suite|build|lint|linter|ci|typecheck|all|everything|it|they .. @pass|passes|passed|passing|green|
            succeeds|succeeded|compiles|compiled
        and|now|it .. @succeeds|works|loads|connects|renders ,|now
    """,
    "verified": """
        @confirmed|confirms|verified|verifies|proves|proved|corroborated|corroborates|reproduced|reproduces|
            measured|benchmarked|profiled|grepped|traced|tested|checked|rechecked|inspected|queried|computed|
            recomputed|counted|reran|validated
        i|,|just|then|and|so|i've|now @ran|opened|looked|searched|found|tried|consulted|diffed|printed|executed|
            timed|fetched|pulled|located|identified|saw !no|nothing|none
        i|just|then|i've|, @read the|it|through|its
        !the|so @shows|showed|reveals|revealed|prints|printed|pins|declares|defines|agrees|agree|reports|
            returned !nothing|no|up
        $source|$record|file|help|page|code|header|lockfile|table|section|rfc|standard|label|signature|line|
            contract|docstring|text|problem|it|q clearly|explicitly|also|itself|here? @says|say|states|state|lists|
            documents|specifies|gives|reads|spells|sets|indicates !nothing
        @according to the
        , @per the
        @turns|turned out
        @there it is
        it's|is|was|right @there ,|in|on|at
        now i @remember|recall|see|know|understand
        i @remember|recall|see now|clearly|distinctly
        @clearly|distinctly remember|recall|states|says
        that|which|this|so @settles|answers|resolves|clears|explains
        !as @settled|resolved|solved|bingo|aha ,
        sure @enough
        @checks|checked out
        as @expected
        it|that|which|this|both @worked|matches|match|matched
        @comes|came back
        of @course
        @oh|ah , it's|that's|right|yes|it
        @wait , it's
        it's|it @coming|came back
        that|assumption|which|it @holds|held
        @returns|gives|outputs|yields .. , so
        @bisected|tallied|calculated|simulated|replayed|diffed
        earlier|previous|first|original|their message|post|email|note|prompt|paste @says|said|states|mentions|
            mentioned
        q @accepts|lists|says|shows|prints|has|gives|returns|points|reports|contains|outputs|finds
        @added|wrote a|an|another .. test|tests|assertion|repro
        @experiment|repl|debugger|breakpoint
        grep|search|rg|blame|curl @finds|gives|returns|lists|locates|turns|hits !nothing|no
        q @gives|yields|evaluates
        @reads|says|states q
        q @line|lines
    """,
    # Meaning to look. The next plain statement is taken for what was seen.
    "looking": """
        let|let's|i'll|i'm|will|time|better me|going? to? just|quickly|first|actually|go? double|re|cross? @check|
            verify|look|open|read|run|grep|search|test|inspect|confirm|compute|calculate|count|trace|derive|
            recompute|recalculate|try|examine|measure|work|plug|walk
        ,|i'm|now|so double|re? @$checking|computing|counting|calculating|plugging|substituting|working|walking|
            examining|investigating
        , quick? @check|test|grep|look|run|open
    """,
    # Enough to end a passing hedge, never a plain doubt.
    "affirmed": """
        ,|oh|ah|so @yes|yep|yup|yeah|correct|right ,
        i'm|am|feel|i $very|pretty|now|highly|can? @confident|confidently|certain|sure|positive !enough
        that's|is|are|it's $very|indeed|all? @correct|right|solid|consistent
        @indeed|definitely|certainly
        no @doubt|ambiguity|question|mistakes|errors
        don't|can't @see|find|spot any|a|an|another
    """,
    # The end of an argument.
    "closed": """
        , @good|great|perfect|done|ok|okay|fine ,
        that's|that|this is? @it|why|exactly|fine
        that's|that|this|which is? the|what @cause|bug|culprit|reason|answer|bottleneck|problem|wanted|expected|we|
            right|one|result
        , @it|they is|does|are|do|isn't|doesn't|was|can|will ,
    """,
    "derived": """
        , and? @so|therefore|thus|hence !$i|just|maybe|probably|say|go|tell
        which|that|this @means|gives|makes|leaves
    """,
}
