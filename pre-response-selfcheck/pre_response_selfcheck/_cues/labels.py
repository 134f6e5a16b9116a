"""How a writer numbers or nicknames the things that they are weighing."""

from .._words import word_set

# Numbered, these mean nothing without the list, wherever that was.
CHOICES = word_set("option approach alternative hypothesis")
# Numbered, these may be real names ("phase 3 trial"), so the thinking must have introduced them.
COUNTED = CHOICES | word_set("""
    action angle architecture area arm assumption attempt avenue batch blocker branch bucket bug candidate case
    category cause change check choice chunk class cluster cohort combination combo concern condition config
    configuration constraint culprit defect design direction draft driver effect error experiment explanation failure
    finding fix flow gap goal group guess idea implementation interpretation issue item lane layout lead lens lever
    mechanism method milestone mitigation mode model move outcome part pass patch path pattern phase piece plan policy
    possibility priority problem proposal prototype query question reading reason recipe remedy repro risk round route
    rule run scenario schema scheme set setup shape sketch slice solution source stage step strategy stream suspect
    symptom tactic take task technique test theme theory tier track trial tweak type variant wave workaround
    workstream
""")
# Any other noun makes a label where the thinking sets out a series of it, except these, which the world numbers.
NUMBERED_BY_THE_WORLD = word_set("""
    act age answer article book chapter client column core cpu day disk division episode equation figure file floor
    game generation gpu grade hepatitis host hour http index layer level line machine month node number page person
    player port process python quarter region replica request room row season section series server service shard side
    size sprint statement tab table team thread transaction user version vitamin volume week worker year zone
""")
# Once the reader has spoken of these, their numbers come from the subject and not from the writer.
GRADES = word_set("category class part phase question round stage tier type")
SPELLED = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}

# These see the sentence with its capitals.
NUMBERED = r"""(?x)
    \b(?P<noun>[A-Za-z]{3,16}?)(?:(?:s|(?<=[hsx])es)(?=\s\w\s(?:and|or)\s\w\b|\s\w,\s\w\b))?[\s-](?:\#|\((?=\w\)))?
      (?P<index>[A-HX-Z]|[1-9]|I{1,3}|(?<=\()[a-e]|one|two|three|four|five|[Aa]lpha|[Bb]eta|[Gg]amma)
      (?![\w%+/-]|[.,:]\d)
    """
# "Itinerary A is", "Invariant 2:"
INTRODUCED = r"(?<![A-Za-z])([A-Za-z]{3,16}) ([12ABXY])(?: ?[:=(—–)]| (?:-|[a-z]+s) )"
# "H2", "#3"
CODE = r"(?<![\w./#-])(?P<noun>[A-Z]|(?<!at )(?<!the )\#)(?P<index>[1-9])(?![\w%/-]|\.\d)"
# "go with B", "pick (c)"
LETTER = r"""(?x)
    (?:^|\b
        (?:with|recommend|pick|picked|choose|chose|prefer|over|than|leaves|out|suggest|is|was|[Ii]t's|so|but|for
          |did|do)\s)
      (?P<noun>)
      (?P<index>\((?:[a-e1-5]|i{1,3})\)|[B-D](?=[.,;]|$|\s(?:is|was|and|because|since|would|wins|instead|over|as|for)\b))
    """

# How the thinking introduces a label, as plain patterns to be given the `label` and its `index`.
_MEANING = r"(?P<meaning>[^.;\n]{{1,200}})"
_CLAUSE = r"^|(?<=[.:;,] )"
INTRODUCTIONS = (
    r"{label}\)? ?(?:[:=(—–]|- |, |(?:is|was|would|will|means|covers)\b)" + _MEANING,
    r"\({label}\)|[Cc]all (?:it|this|that) {label}",
    rf"(?:{_CLAUSE}|(?<=[Ll]et |and )(?=\w be )|(?=\())\(?{{index}}(?:[):.]| =| is| be| -) {_MEANING}",
    rf"(?:{_CLAUSE}){{label}} {_MEANING}",
)

# Codes that name something real when the subject is right.
REAL_CODES = {
    "h": word_set("heading headings html seo tag tags half"),
    "q": word_set("quarter quarterly revenue sales year roadmap budget quartile launch release when deadline"),
    "l": word_set("cache caches norm regularization regularisation layer support"),
    "p": word_set("priority priorities triage severity incident"),
    "a": word_set("paper cell cells spreadsheet"),
    "b": word_set("cell cells spreadsheet vitamin"),
    "f": word_set("key keys press shortcut score"),
    "m": word_set("mac macbook apple chip"),
    "s": word_set("aws bucket storage"),
    "r": word_set("cloudflare"),
    "v": word_set("api version"),
}

_NAME = r"""["'“]?(?P<name>[\w-]+(?:\s[\w-]+){0,3}?)(?<!\s\w)
    (?=["'”]|\s?[.,;:()—–\n]|$|\s(?:for|from|since|because|and|here|below|to|so|vs)\b)"""
_NAMING_VERB = r"""
    (?: (?:i'll|i\swill|let's|let\sme|i'm|i\sam|we'll|i|gonna|going\sto)\s(?:just\s)?
        (?:call|dub|label|nickname|term|christen)(?:ing)?
      | (?:^|(?<=[.;:,—–]\s)|(?<=[(—\n]))(?:call|dub|label|nickname|name(?=\sthis))(?:l?ing|bing)? )"""
_THING_NAMED = r"""
    (?: (?:the|this|that|these|those)(?:\s[\w-]+){1,4}?(?=\s(?:the\s|["'“]))
      | the\s\w+\s(?:group|kind|type|set|sort) | it|this|that|them|these|those )(?:\sones?)?"""
# "I'll call these husks", "refer to the old flow as the back door".
NAMING = rf"""(?xi)\b
    (?: {_NAMING_VERB}\s{_THING_NAMED}
      | (?:what|which)\si(?:'ll|\swill|'m)?\scall(?:ing)?
      | i(?:'ll|\swill)\s(?:name|tag)\s(?:it|this|them|these|those)
      | (?: (?:i|i'll|i'm|will|let's|let\sme|going\sto)\s(?:refer(?:ring)?\sto|think(?:ing)?\sof|denote|label)
          | (?<!\w\s)(?:refer\sto|think\sof|denote|label) )(?:\s[\w-]+){{0,6}}?\sas
      | (?:my\s)?(?:shorthand|nickname|codename|working\sname)(?:\sfor\s(?:it|this|them))?(?::|\sis)
      | henceforth | hereafter )
    ,?\s["'“]?(?:the\s|an?\s)?{_NAME}
    """
FOR_SHORT = (
    r"""[,(—–] ?(?:the |or )?["'“]?(?P<name>[\w-]+(?: [\w-]+){0,2})["'”]?,? (?:for short|from (?:now|here) on)"""
)
# Words that the draft treats as a thing which the reader knows.
DEFINITE = r"\b(?:the|my|your|our|those|these|all|\d+) (?=(?P<words>[a-z-]+(?: [a-z-]+){0,2}))"
# What stands before and after a name that the thinking hands to something in passing.
SET_OFF = (
    ((r"""["'“]$"""), (r"""^[.,]?["'”]""")),
    (
        (r"(?:[(—–,=]|\b(?:that's|they're|(?:this|that|these|those|they) (?:is|are))) ?(?:the|my|our|an?) $"),
        (r"^[).,;]"),
    ),
    ((r"(?:^|[.;:,] |\b(?:the|an?) )$"), (r"^, (?:basically|so to speak|if you like)")),
)
# With any word before it, one of these is a name that says little: "the cheap fix", "the gray set".
VAGUE = word_set("""
    approach bucket camp category fix flavor flavour group hack hypothesis idea option pile plan route scenario
    set solution strategy theory track trick variant
""")
# These rank a thing and do not name it: "the best option".
RANKING = r"est$|^(?:better|worst|right|wrong|correct|real|actual|same|usual|standard|recommended|main)$"
DEFINITION = r"""["'”]?(?::| is| are) ([^.\n]{1,160})"""
# Names that sound made up but that the trade has.
ESTABLISHED = tuple(
    name.strip()
    for name in [
        "\n        blast radius",
        " cache stampede",
        " circuit breaker",
        " code smell",
        " cold start",
        " critical path",
        " dead letter",
        " dry run",
        "\n        edge case",
        " evil twin",
        " fast path",
        " ghost button",
        " ghost text",
        " god class",
        " god object",
        " golden file",
        " happy path",
        "\n        hot path",
        " long tail",
        " magic number",
        " memory leak",
        " noisy neighbo",
        " phantom dependenc",
        " phantom read",
        "\n        phantom type",
        " poison pill",
        " prop drilling",
        " race condition",
        " retry storm",
        " slow path",
        " smoke test",
        " split brain",
        "\n        stale closure",
        " strangler fig",
        " thundering herd",
        " zombie process\n    ",
    ]
)
# What follows "call it" where that is an idiom or a function call, and what names only a quantity.
NOT_NAMES = word_set("""
    again amount day done equation even first function good later number once point quits time total twice using value
    variable with without
""")

# Metaphors that make a nickname of the word after them, unless the pair is a term of the trade.
FIGURATIVE = word_set("""
    bandaid cursed evil franken ghost goblin graveyard gremlin haunted landmine lazarus limbo monster naughty phantom
    purgatory rogue scalpel sledgehammer sneaky spooky undead vampire whale zombie
""")

# After a label that opens a sentence, these verbs say what the thing is.
DESCRIBING = word_set("""
    adds consists covers creates introduces involves keeps means migrates moves opens puts removes replaces runs sends
    splits stores uses
""")
