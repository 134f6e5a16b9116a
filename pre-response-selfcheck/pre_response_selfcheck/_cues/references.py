"""Words that point the reader at something, and what can be pointed at.

The rule takes the thing pointed at from the words of the phrase up to its anchor.
"""

from thought_trace._text.phrases import Phrases

from .._words import phrases, word_set

_CLASSES = {
    "the": "the my that those these our",
    "we": "i we i've we've",
    "told": """noted mentioned discussed explained described shown showed outlined stated said listed covered
        established detailed given gave flagged raised identified highlighted suggested proposed out demonstrated
        calculated computed derived sketched summarised summarized through over shared seen saw made linked provided
        presented introduced defined""",
    "spoke": """mentioned described outlined discussed showed talked laid sketched listed shared gave quoted cited sent
        flagged raised pointed warned explained proposed suggested""",
    "back": "above earlier previously before already",
    # After "above", these show that it is no preposition, as it is in "above the limit".
    "no_object": """, is are was were and but for to into will would should can still in with on then has have need
        needs apply applies show shows confirm confirms runs before first""",
    "account": """analysis point comparison explanation reasoning list note notes caveat warning table calculation
        estimate suggestion finding findings breakdown discussion summary concern recommendation message plan diagram
        example""",
    "exhibit": "table chart graph diagram plot screenshot matrix breakdown comparison",
    "choice": """option approach alternative hypothesis theory idea candidate possibility strategy explanation scenario
        solution plan design route one""",
    # A noun that is empty until something fills it.
    "empty": """approach assumption assumptions caveat caveats concern concerns constraint constraints exception
        exceptions gotcha gotchas guess hunch hypothesis idea ideas issue issues limitation limitations mistake option
        options problem problems reason reasons risk risks suspicion theory tradeoff tradeoffs trade trick
        workaround""",
    "shows": "show shows showed demonstrates illustrates proves indicates suggests confirms",
}
POINTERS = Phrases(
    {
        "other-sense": """
            and|or|is|are @below
            and|or @above
            @$choice is|was|would be? to
            @$choice , a|an|the
        """,
        # "the reason noted above", "the issue I mentioned", "my earlier analysis", "as I said"
        "back": """
            $the .. $we? just? $told @$back !the|a|an|this|that
            $the .. already|previously @$told !the|a|an|this|that
            !as|like $the .. $we just|already? @$spoke !below|here|in|at
            $the .. $we found|noticed|spotted|into|hit|considered @earlier|before|above $no_object
            $the .. from @earlier|before|above $no_object
            $the .. we|we've @identified|covered|went|agreed|settled on|over|through? $no_object
            my|our earlier|previous|prior|preceding .. @$account
            the|that|those earlier|preceding .. @$account
            the $account @earlier
            reason|point|step|item|option .. @above $no_object
            the same .. as @before|earlier|above|last
            as|like $we? have? just|already|previously? pointed|laid|worked? $told|agreed @$back $no_object
            as|like $we have? just|already|previously? @$told|agreed|found ,
            as|like just|already|previously? @noted|mentioned|discussed|explained|established|outlined|agreed ,
            see|per|as|from|given|of the? @above ,|for
            $we $told .. @above $no_object
            $the .. @above $no_object
            given|per what i @said|noted|described
            as you'll|you may? @recall|remember
            $we already @$told why|how|this|that
        """,
        # The same, with the noun after the anchor.
        "back-to-next": """
            @aforementioned|aforesaid
            afore|above|previously|earlier @mentioned|noted|discussed|described|stated !,|$no_object
            the @above !,
            going|coming|circling back to @the|my .. i|we|from
        """,
        "forward": """
            see|$told @below $no_object
            $the .. @below $no_object
        """,
        # "as the chart shows", "see my table"
        "exhibit": """
            see|seen|shown|clear|evident|visible|summarised|summarized .. from|in the|my .. @$exhibit ,|shows|for
            see|per|to|on|as the|my .. @$exhibit ,|shows|for|makes|illustrates
            see|to|in|per @table|figure|appendix 1|2|3|4|5|a|b|c !of|in
            the|my .. @chart|graph|diagram shows|makes|confirms
            the|my results|comparison @table shows|makes|confirms
            as my .. @ranking|analysis|calculation|calculations|list|notes|numbers|scoring show|shows
            the|my|see attached .. @$exhibit|spreadsheet|report|log|file
        """,
        # "as I worked out in my notes"
        "private": """
            in|from|per|see|during my earlier|own? scratch? @thinking|reasoning|scratchpad|notes|work|head
            1|2|3|4|5 on my @list
        """,
        # "the second approach", with no description after it
        "ordinal": """
            the first|second|third|fourth|other|last @$choice !i|you|we|that|which|in|of
            the @former|latter ,|is|was|would|because
        """,
    },
    _CLASSES,
)
# These count only in a draft that leaves most of its thinking unsaid: "that caveat", "as my counterexample shows".
FAINT_POINTERS = phrases(
    """
    that|those @$empty|steps
    the same|usual|other|earlier|previous|original|first|second|third|two|three @$empty
    my .. @$empty
    given|of|for|despite|with|mind|note|remember the @$empty
    the @caveat|caveats|catch|gotcha|limitation|exception still|applies|apply
    as|, the|my .. @$shows ,|why|this|it
    see|per|from|in|follow|use|apply|run the|my .. @analysis|breakdown|calculation|calculations|checklist|derivation|
        example|examples|excerpt|ranking|shortlist|sketch|snippet !of|in|at
    my @list !of
    the .. .. @make|makes it|this|that clear|obvious|plain
    the .. @speak|speaks for itself|themselves
    the .. @says it all
    see|per @point|item|note|section|step 1|2|3|4|5 ,
    the @highlighted|marked|circled|quoted|listed
    already @said|covered|explained
    as|like @before
    as|like last @time
    what i|we @said|discussed|agreed
    the previous @example|answer|message|section|step
    """,
    unless="""
    @$empty is|are|was|were that|to|a|an|the
    @$empty of|that|which|with|in|about|where|you
    """,
    **_CLASSES,
)
PROMISE = r"here(?:'s| is| are) (?:the|a|my|your) (?:\w+ ){0,2}\w+:$"
# The words of a pointer that do not name what it points at.
POINTING = word_set(f"""
    {_CLASSES["told"]} {_CLASSES["spoke"]} {_CLASSES["back"]} {_CLASSES["shows"]} , below previous prior preceding same
    see per like last agreed recall remember pointed laid set worked walked went found noticed spotted ran hit
    considered we've clear evident visible attached usual other original despite mind
""")

# In the prompt.
OFFERS_CHOICES = phrases("@or|vs|versus|two|three|four|both|between|options|either|these|compare|first|second|and")
RECALLS_A_CONVERSATION = phrases("""
    you just? @said|mentioned|told|suggested|wrote|gave|showed|proposed|recommended|described|listed|flagged
    we @discussed|agreed|talked|decided
    @earlier|again|remind|recap|yesterday
    last @time
    your @previous|last|plan|suggestion
""")

TABLES = word_set("table matrix comparison spreadsheet")
PICTURES = word_set("chart graph diagram plot screenshot figure picture image")
CODE = word_set("""
    call code command commands config diff example function log logs output patch query script snippet trace traceback
""")
PASTED = CODE | word_set("error message line text function stack warning regex")
LISTS = word_set("list steps checklist items points options instructions")
# Whatever was just said may be one of these.
ANY_STATEMENT = word_set("reason explanation point")
# "The line above" and its like say where something is in a file or a tree.
PLACES = word_set(
    "line lines directory folder level levels row rows cell layer frame comment one floor sky and or just"
)
