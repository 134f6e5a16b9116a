"""Cues for the last sentences of the thinking: what it concluded, and what it means to do next."""

CUES = {
    "answer": """
        @answer|result|total|conclusion|verdict is|be|should|must|would
        ,|the|final @answer , !,
        so|thus|therefore|i'll|let's|, @answer !,
        @boxed
    """,
    "conclusion": """
        , and? @so|therefore|thus|hence|overall|ultimately
        , in @conclusion|summary|short
        to @sum|summarize|summarise|conclude
        @putting it|this|that|all|everything|these .. together
        that|which|this|it @gives|makes|leaves|means|comes|equals|totals
    """,
    # A choice between ways to go on.
    "decision": """
        $will|i'm|,|i|so just? @go|going|stick|settle with|on
        i|i'll @conclude|recommend|choose|pick
        i|i've|we|we've now? @decided|opted|chose|chosen|settled to|on|for|the
        the|best|my|right|root|real|correct|better @fix|cause|culprit|solution|choice|winner|guess|problem|bug|
            option is
        is the .. @fix|cause|culprit|solution|choice|winner|answer|option|fit|pick
        is the right|best|better? @one|call ,|to|here|for
        best|simplest|cleanest|safest|right|better @approach|way|plan is
        @wins ,
        it|that|this @has|needs|must to? be a|an|the
        @has|needs|must|should to? be q ,
    """,
    "intent": """
        i'll|we'll|will|then|i|we|still|now|, also|still|then|now? @need|needs|have|plan|intend|want|ought|
            going to !say|answer|tell|assume|guess|respond|be
        @i'll|we'll !say|answer|tell|assume|guess|go|just|respond|reply|stick|mention|give|explain|present|state|
            provide|summarize
        @let me !think|recall|see|reconsider|answer|summarize|give|provide|explain|tell
        i|we @should|must !say|answer|tell|be|respond|mention|note|give|explain|sound|provide
        , @next|todo|tomorrow|afterwards|later|remaining ,|step|steps|up|i|is|work
        @after that
    """,
}
