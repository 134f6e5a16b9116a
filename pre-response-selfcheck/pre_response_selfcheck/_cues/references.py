"""Words that point the reader at something, and what can be pointed at."""

from .._words import Cue, word_set

_TOLD = r"""(?:noted|mentioned|discussed|explained|described|shown|showed|outlined|stated|said|listed|covered|established
    |detailed|given|gave|flagged|raised|identified|highlighted|suggested|proposed|pointed~out|laid~out|set~out|demonstrated
    |calculated|computed|derived|worked~out|sketched|summari[sz]ed|walked~through|went~(?:through|over)|shared|seen|saw)"""
_BACK = r"(?:above|earlier|previously|before|already)"
_ENDS = r"(?=~?[.,;:)!—–]|$|~(?:is|are|was|were|and|but|for|to|will|would|should|still|in|with|on|that|then|has|have|[a-z]+[^s]s)\b)"
_NOUN = r"(?P<noun>(?:[\w-]+~){0,2}?[\w-]+)"
_THE = r"(?:the|my|that|those|these|our)"
_TOLD_WORDS = """above earlier previously before already noted mentioned discussed explained established said outlined agreed
    described flagged raised showed recall remember"""

BACKWARD = (
    Cue(rf"\b{_THE}~{_NOUN}~(?:(?:that~)?(?:i|we)(?:'ve)?~)?(?:just~)?{_TOLD}~{_BACK}\b{_ENDS}", needs=_TOLD_WORDS),
    Cue(
        rf"""\b{_THE}~{_NOUN}~(?:that~)?(?:(?:i|we)(?:'ve)?~(?:just~|already~)?
        (?:mentioned|described|outlined|discussed|showed~you|talked~about|laid~out|sketched|listed)(?!~(?:below|here|in|at))
        |(?:(?:i|we)~(?:found|noticed|spotted|ran~into|hit|considered)|from)~(?:earlier|before|above){_ENDS})""",
        needs="mentioned described outlined discussed showed talked laid sketched listed earlier before above",
    ),
    Cue(
        rf"\b(?:afore-?mentioned|aforesaid|above-mentioned|(?:previously|earlier)[~-]{_TOLD})~(?P<noun>[\w-]+(?:~[\w-]+)?)",
        needs="aforementioned afore aforesaid above previously earlier",
    ),
    Cue(
        r"""\b(?:(?:my|our)~(?:earlier|previous|prior|preceding)|the~(?:earlier|preceding))~(?:[\w-]+~)?
        (?P<noun>analysis|point|comparison|explanation|reasoning|list|note|notes|caveat|warning|table|calculation|estimate
        |suggestion|findings?|breakdown|discussion|summary|concern|recommendation|message|plan|diagram|example)\b""",
        needs="earlier previous prior preceding",
    ),
    Cue(r"\bthe~above~(?P<noun>[a-z]+)", needs="above"),
    Cue(rf"\b{_THE}~{_NOUN}(?<!~and)(?<!~or)(?<!~is)(?<!~are)~above\b{_ENDS}", needs="above"),
    Cue(
        rf"""\b(?:as|like)~(?:(?:i|we)(?:'ve|~have)?~)?(?:(?:just|already|previously)~)?(?:{_TOLD}|agreed)
        (?:~{_BACK}\b{_ENDS}|(?<!shown)(?<!given)(?<!listed)(?<!stated)(?<!described)(?<!suggested)(?<!seen),)
        | \b(?:see|per|as|from|given|of)~(?:the~)?above\b(?=~?[.,;:)]|$|~for) | \bas~(?:you'll|you~may)~(?:recall|remember)\b
        | \b(?:i|we)(?:'ve)?~(?:already~{_TOLD}~(?:why|how|this|that)|{_TOLD}~(?:\w+~){{0,3}}above\b{_ENDS})""",
        needs=_TOLD_WORDS,
    ),
)
FORWARD = Cue(
    rf"\b(?:see|{_TOLD}|{_THE}~{_NOUN}(?<!~and)(?<!~or)(?<!~is)(?<!~are))~below\b{_ENDS}", needs="below"
)
EXHIBIT = Cue(
    r"""\b(?:(?:see|seen|shown|clear|evident|visible|summari[sz]ed)~(?:from|in)|see|per|refer~to|according~to|based~on|as)~
    (?:the|my)~(?:[\w-]+~){0,2}?(?P<noun>table|chart|graph|diagram|plot|screenshot|matrix|breakdown|comparison)\b
      (?=~?[.,;:)]|$|~(?:shows|for|makes|illustrates))
    | \b(?:the|my|see)~attached~(?:[\w-]+~)?(?P<attached>table|chart|graph|diagram|plot|screenshot|spreadsheet|report|log|file)
    """,
    needs="table chart graph diagram plot screenshot matrix breakdown comparison attached",
)
PRIVATE = Cue(
    r"""\b(?:in|from|per|see|during)~my~(?:earlier~|own~)?(?:thinking|reasoning|scratchpad|scratch~(?:notes|work)|notes|head)\b""",
    needs="thinking reasoning scratchpad scratch notes head",
)
ORDINAL = Cue(
    r"""\bthe~(?:(?:first|second|third|fourth|other|last)~(?:option|approach|alternative|hypothesis|theory|idea|candidate
    |possibility|strategy|explanation|scenario|solution|plan|design|route|one)|(?:former|latter)(?=[.,;]|~(?:is|was|would|because)\b))
    \b(?!~?[:(—–]|~(?:is|was|would~be)~to\b|~(?:i|you|we|that|which|in|of)\b|,~(?:an?|the|\w+ing)\b)""",
    needs="first second third fourth other last former latter",
)

OFFERS_CHOICES = Cue(r"\b(?:or|vs|versus|two|three|four|both|between|options|either|these|compare|first|second|and)\b|\n")
RECALLS_A_CONVERSATION = Cue(
    r"""\b(?:you~(?:just~)?(?:said|mentioned|told|suggested|wrote|gave|showed|proposed|recommended|described|listed|flagged)
    |we~(?:discussed|agreed|talked|decided)|earlier|again|remind|recap|last~time|yesterday|your~(?:previous|last|plan|suggestion))\b"""
)

TABLES = word_set("table matrix comparison spreadsheet")
PICTURES = word_set("chart graph diagram plot screenshot figure picture image")
CODE = word_set("code command commands snippet script query config example diff patch output log logs trace traceback")
LISTS = word_set("list steps checklist items points options instructions")
# "The line above" and its like say where something is in a file or a tree.
PLACES = word_set("line lines directory folder level levels row rows cell layer frame comment one floor sky and or just")
