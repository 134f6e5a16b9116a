"""Words that point the reader at something, and what can be pointed at."""

from .._words import Cue, word_set

_TOLD = r"""
    (?:noted|mentioned|discussed|explained|described|shown|showed|outlined|stated|said|listed|covered|established
      |detailed|given|gave|flagged|raised|identified|highlighted|suggested|proposed|pointed~out|laid~out|set~out
      |demonstrated|calculated|computed|derived|worked~out|sketched|summari[sz]ed|walked~through
      |went~(?:through|over)|shared|seen|saw|made|linked|provided|presented|introduced|defined)
    """
_BACK = r"(?:above|earlier|previously|before|already)"
_ENDS = r"""
    (?=~?[.,;:)!—–]|$
      |~(?:is|are|was|were|and|but|for|to|into|will|would|should|can|still|in|with|on|then|has|have|needs?|apply
          |shows?|before|first|[a-z]+[^s]s)\b)
    """
# "Above" points back only when it is no preposition, as it is in "above the limit".
_NO_OBJECT = r"""
    (?!~
      (?:the|an?|this|that|it|them|its|your|our|my|their|each|every\w*|any\w*|all|other|which|what|average|normal
        |zero|sea|about|[a-z]+~(?:level|limit))\b
      |~?[^a-z.,;:)!—–~]|~[a-z]+[.,]?$)
    """
_NOUN = r"(?P<noun>(?:[\w-]+~){0,2}?[\w-]+)"
_THE = r"(?:the|my|that|those|these|our)"

BACKWARD = (
    # "the reason noted above"
    Cue(
        rf"""
        \b{_THE}~{_NOUN}~(?:(?:that~)?(?:i|we)(?:'ve)?~)?(?:just~)?(?:{_TOLD}~{_BACK}|(?:already|previously)~{_TOLD})\b
          (?!~(?:the|an?|this|that|\w+ing)\b)
        """,
        needs="above earlier previously before already",
    ),
    # "the issue I mentioned"
    Cue(
        rf"""
        \b{_THE}~{_NOUN}~(?:that~)?
          (?:(?:i|we)(?:'ve)?~(?:just~|already~)?
            (?:mentioned|described|outlined|discussed|showed~you|talked~about|laid~out|sketched|listed|shared
              |gave~you|quoted|cited|sent~you
              |flagged|raised|pointed~out|warned~(?:you~)?about|explained|proposed|suggested)
            (?!~(?:below|here|in|at))
            |(?:(?:i|we)~(?:found|noticed|spotted|ran~into|hit|considered)|from)~(?:earlier|before|above){_ENDS}
            |we~(?:identified|covered|went~(?:over|through)|agreed~on|settled~on){_ENDS})
        """,
        needs="""
            mentioned described outlined discussed showed talked laid sketched listed shared gave quoted cited sent
            flagged raised identified covered went agreed settled
            pointed warned explained proposed suggested earlier before above
        """,
    ),
    # "the aforementioned caveat"
    Cue(
        rf"\b(?:afore-?mentioned|aforesaid|above-mentioned|(?:previously|earlier)[~-]{_TOLD})~(?P<noun>[\w-]+)",
        needs="aforementioned afore aforesaid above previously earlier",
    ),
    # "my earlier analysis"
    Cue(
        r"""
        \b(?:(?:my|our)~(?:earlier|previous|prior|preceding)|(?:the|that|those)~(?:earlier|preceding))~(?:[\w-]+~)?
          (?P<noun>analysis|point|comparison|explanation|reasoning|list|note|notes|caveat|warning|table|calculation
            |estimate|suggestion|findings?|breakdown|discussion|summary|concern|recommendation|message|plan|diagram
            |example)\b
        """,
        needs="earlier previous prior preceding",
    ),
    Cue(r"\b(?:going|coming|circling)~back~to~(?:the|my)~(?P<noun>[\w-]+)~(?:i|we|from)\b", needs="back"),
    # "the table is above", "reason 2 above"
    Cue(
        r"""
        \b(?:the|my)~(?:\w+~)?(?P<noun>table|list|details|steps|code|breakdown|results|numbers|command)~
          (?:is|are)~above[.,]
        | \b(?P<counted>reason|point|step|item|option)~\w~above\b
        | \bthe~
          (?P<said>comparison|analysis|discussion|explanation|example|table|list|caveat|warning|point)~earlier\b
        """,
        needs="above earlier",
    ),
    Cue(r"\bthe~above~(?P<noun>[a-z]+)", needs="above"),
    # "the steps above"
    Cue(rf"\b{_THE}~{_NOUN}(?<!~and)(?<!~or)(?<!~is)(?<!~are)~above\b(?:{_ENDS}|{_NO_OBJECT})", needs="above"),
    Cue(r"\bthe~same~(?P<noun>[a-z]+)~as~(?:before|earlier|above|last~time)\b", needs="same"),
    # With no noun: "as I said", "see above".
    Cue(
        rf"""
        \b(?:as|like)~(?:(?:i|we)(?:'ve|~have)?~)?(?:(?:just|already|previously)~)?(?:{_TOLD}|agreed)
          (?:~{_BACK}\b{_ENDS}|(?<!shown)(?<!given)(?<!listed)(?<!stated)(?<!described)(?<!suggested)(?<!seen),)
        | \bas~we~(?:saw|found|established)[.,]
        | \b(?:see|per|as|from|given|of)~(?:the~)?above\b(?=~?[.,;:)]|$|~for)
        | \b(?:given|per)~what~i~(?:said|noted|described)\b
        | \bas~(?:you'll|you~may)~(?:recall|remember)\b
        | \b(?:i|we)(?:'ve)?~(?:already~{_TOLD}~(?:why|how|this|that)|{_TOLD}~(?:\w+~){{0,3}}above\b{_ENDS})
        """,
        needs="""
            above earlier previously recall remember as~i~ as~we~ as~i' as~we' like~i like~we what~i d~before n~before
            i~already we~already ve~already as~already as~just noted mentioned discussed explained established
            outlined agreed
        """,
    ),
)
FORWARD = Cue(
    rf"\b(?:see|{_TOLD}|{_THE}~{_NOUN}(?<!~and)(?<!~or)(?<!~is)(?<!~are))~below\b(?:{_ENDS}|{_NO_OBJECT})",
    needs="below",
)
# "as the chart shows", "see Table 2"
EXHIBIT = Cue(
    r"""
    \b(?:(?:see|seen|shown|clear|evident|visible|summari[sz]ed)~(?:\w+~){0,4}(?:from|in)|see|per|refer~to
        |according~to|based~on|as)~
      (?:the|my)~(?:[\w-]+~){0,2}?(?P<noun>table|chart|graph|diagram|plot|screenshot|matrix|breakdown|comparison)\b
      (?=~?[.,;:)]|$|~(?:shows|for|makes|illustrates))
    | \b(?:see|refer~to|in|per)~(?P<numbered>table|figure|appendix)~[1-9a-c]\b(?!~(?:of|in)\b)
    | \b(?:the|my)~(?:\w+~)?(?P<subject>chart|graph|diagram|(?:results|comparison)~table)~(?:shows|makes|confirms)\b
    | \bas~my~(?:\w+~)?(?P<own>ranking|analysis|calculations?|list|notes|numbers|scoring)~shows?\b
    | \b(?:the|my|see)~attached~(?:[\w-]+~)?
      (?P<attached>table|chart|graph|diagram|plot|screenshot|spreadsheet|report|log|file)
    """,
    needs="table chart graph diagram plot screenshot matrix breakdown comparison attached figure appendix as~my",
)
# "as I worked out in my notes"
PRIVATE = Cue(
    r"""
    \b(?:in|from|per|see|during|(?<=\d~)on)~my~(?:earlier~|own~)?
      (?:(?<=on~my~)list|thinking|reasoning|scratchpad|scratch~(?:notes|work)|notes|head)\b
    """,
    needs="thinking reasoning scratchpad scratch notes head list",
)
PROMISE = Cue(r"^here(?:'s|~is|~are)~(?:the|a|my|your)~(?:\w+~){0,2}?(?P<noun>\w+):$", needs="here here's")
# "the second approach", with no description after it
ORDINAL = Cue(
    r"""
    \bthe~
      (?:(?:first|second|third|fourth|other|last)~
        (?:option|approach|alternative|hypothesis|theory|idea|candidate|possibility|strategy|explanation|scenario
          |solution|plan|design|route|one)
        |(?:former|latter)(?=[.,;]|~(?:is|was|would|because)\b))\b
      (?!~?[:(—–]|~(?:is|was|would~be)~to\b|~(?:i|you|we|that|which|in|of)\b|,~(?:an?|the|\w+ing)\b)
    """,
    needs="the~first the~second the~third the~fourth the~other the~last former latter",
)
# Fainter pointers, which count only in a draft that holds its finding back.
FAINT = (
    # "that caveat", "the usual reason", "my second theory": a noun that is empty until something fills it.
    Cue(
        r"""
        \b(?:(?:that|those|the~(?:same|usual|other|earlier|previous|original|first|second|third|two|three)
              |my(?:~\w+)?|(?:given|of|for|despite|with|mind|note|remember)~the)~
            (?P<noun>approach|assumption|caveat|concern|constraint|exception|gotcha|guess|hunch|hypothesis|idea|issue
              |limitation|mistake|option|problem|reason|risk|(?<=those~)step|suspicion|theory|trade-?off|trick
              |workaround)s?
          |the~(?P<bare>caveat|catch|gotcha|limitation|exception)s?(?=~(?:still|appl)))\b
          (?!~?[:(—–]|~(?:is|are|was|were)~(?:that|to|an?|the|\w+ing)\b|~(?:of|that|which|with|in|about|where|you)\b)
        """
    ),
    # "as my counterexample shows", "see the excerpt"
    Cue(
        r"""
        \b(?:as~(?:the|my)|(?<!\w~)my)~(?:[\w-]+~){0,2}?(?P<noun>[\w-]+)~
          (?:show|demonstrate|illustrate|prove|indicate|suggest|confirm)(?:s|e?d)?(?=[.,;]|~(?:why|this|it)\b)
        | \b(?:see|per|from|in|follow|use|apply|run)~(?:the|my)~(?:[\w-]+~){0,2}?
          (?P<shown>analysis|breakdown|calculation|checklist|derivation|example|excerpt|(?<=my~)list|ranking
            |shortlist|sketch|snippet)s?\b
          (?!~?:|~(?:of|in|at)\b)
        | \bthe~(?:[\w-]+~){0,2}?(?P<evidence>[\w-]+)~(?:i~[a-z]+~)?
          (?:makes?~(?:it|this|that)~(?:clear|obvious|plain)|speaks?~for~(?:it|them)sel|says~it~all|shows?~why\.)
        | \b(?:see|per)~(?P<numbered>point|item|note|section|step)~\d(?=[.,;)])
        | \bthe~(?:highlighted|marked|circled|quoted|listed)~(?P<marked>[a-z]+)
        """
    ),
    # "as before", "like last time"
    Cue(
        r"""
        \b(?:already~(?:said|covered|explained)|(?:as|like)~(?:last~time|before)|what~(?:i|we)~(?:said|discussed|agreed)
          |the~previous~(?P<noun>example|answer|message|section|step))\b
        """
    ),
)

OFFERS_CHOICES = Cue(
    r"\b(?:or|vs|versus|two|three|four|both|between|options|either|these|compare|first|second|and)\b|\n"
)
RECALLS_A_CONVERSATION = Cue(
    r"""
    \b(?:you~(?:just~)?
        (?:said|mentioned|told|suggested|wrote|gave|showed|proposed|recommended|described|listed|flagged)
        |we~(?:discussed|agreed|talked|decided)|earlier|again|remind|recap|last~time|yesterday
        |your~(?:previous|last|plan|suggestion))\b
    """
)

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
