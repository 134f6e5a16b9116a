"""How a writer numbers or nicknames the things that they are weighing."""

from .._words import Cue, word_set

# Numbered, these mean nothing without the list, wherever that was.
CHOICES = word_set("option approach alternative hypothesis")
# Numbered, these may be real names ("phase 3 trial"), so the thinking must have introduced them.
COUNTED = CHOICES | word_set("""
    angle assumption attempt batch blocker branch bucket bug candidate case category cause change check choice chunk class
    cluster cohort concern config configuration constraint culprit design direction draft error experiment explanation
    failure finding fix flow gap goal group guess idea interpretation issue item lane layout lead lever method milestone
    mode model part pass patch path pattern phase piece plan possibility problem proposal prototype query question reading
    reason repro risk round route run scenario schema scheme set setup shape slice solution stage step strategy stream
    suspect task test theme theory thread tier track trial type variant wave workaround workstream
""")
SPELLED = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}

# These see the sentence with its capitals.
NUMBERED = Cue(
    r"""\b(?P<noun>[A-Za-z]{3,16}?)(?:e?s(?=~\w~(?:and|or)~\w\b|~\w,~\w\b))?~\#?\(?
    (?P<index>[A-H]|[1-9]|I{1,3}|(?<=\()[a-e]|one|two|three|four|five|[Aa]lpha|[Bb]eta|[Gg]amma)(?![\w%+/-]|[.,:]\d)"""
)
CODE = Cue(r"(?<![\w./#-])(?P<noun>[A-Z]|\#)(?P<index>[1-9])(?![\w%/-]|\.\d)")
LETTER = Cue(
    r"""(?:^|\b(?:with|recommend|pick|picked|choose|chose|prefer|over|than|leaves|out|suggest|is|was|it's|so|but|for|did|do)~)
    (?P<noun>)(?P<index>\([a-e1-5]\)|[B-D](?=[.,;]|$|~(?:is|was|and|because|since|would|wins|instead|over|as|for)\b))"""
)

# Codes that name something real when the subject is right.
REAL_CODES = {
    "h": word_set("heading headings html seo tag tags half"),
    "q": word_set("quarter quarterly revenue sales year roadmap budget quartile"),
    "l": word_set("cache caches norm regularization regularisation layer support"),
    "p": word_set("priority priorities triage severity incident"),
    "m": word_set("mac macbook apple chip"),
    "s": word_set("aws bucket storage"),
    "r": word_set("cloudflare"),
    "v": word_set("api version"),
}

NAMING = Cue(
    r"""(?i)\b(?:
      (?: (?:i'll|i~will|let's|let~me|i'm|i~am|we'll|i|gonna|going~to)~(?:just~)?(?:call|dub|label|nickname|term|christen)(?:ing)?
        | (?:^|(?<=[.;:,(—–]~)|(?<=[(—\n]))(?:call|dub|label|nickname)(?:l?ing|bing)? )
      ~(?:it|this|that|them|these|those|(?:the|this|that|these|those)~\w+(?:~\w+)?(?=~(?:the~|["'“])))(?:~ones?)?
    | (?:what|which)~i(?:'ll|~will|'m)?~call(?:ing)?
    | (?:refer(?:ring)?~to|think(?:ing)?~of)~(?:it|this|that|them|these|those)~as
    | (?:my~)?(?:shorthand|nickname|codename|working~name)(?:~for~(?:it|this|them))?(?::|~is) | henceforth | hereafter
    ),?~(?:the~|an?~)?["'“]?(?P<name>[\w-]+(?:~[\w-]+){0,3})"""
)
NAMING_WORDS = ("all", "dub", "label", "name", "term", "christen", "efer", "hink", "horthand", "enceforth", "ereafter")
FOR_SHORT = Cue(r"""[,(—–]~?(?:the~|or~)?["'“]?(?P<name>[\w-]+(?:~[\w-]+){0,2})["'”]?,?~for~short""")
# A name in quotation marks that the writer hands to something: ... (the "cold path").
SCARE_QUOTED = Cue(r"""(?:(?:[(—–:,=]|\b(?:is|are|that's))~?(?:the|my)~|[(—–]~?)["'“](?P<name>[a-z]+(?:[~-][a-z]+){0,2})[.,]?["'”]""")

# Metaphors that make a nickname of the word after them, unless the pair is a term of the trade.
FIGURATIVE = word_set("""
    ghost zombie phantom franken vampire gremlin goblin haunted cursed evil rogue limbo sneaky monster whale naughty
    purgatory graveyard landmine sledgehammer scalpel bandaid lazarus undead spooky
""")
TERMS_OF_THE_TRADE = word_set("process processes read reads type types dependency dependencies twin button text ap")
