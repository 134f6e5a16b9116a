"""Pronouns that need something to stand for, and prompts that offer nothing."""

import re

from .._words import phrases, word_set

_LEAD = r"""
    ^(?:(?:yes|no|ok|okay|so|well|unfortunately|sadly|good\snews|bad\snews|turns\sout|looks\slike|done|sorry)[,:]?\s)?
    """
_VERB = r"""
    (?:'s|'re|'ll|'ve
      |\s(?:is|was|are|were|has|have|had|does|did|do|will|would|should|can|could|might|may|must|need|keep
          |[a-z]+n't|still|also|only|never|all|both|one|ones|broke|made|took|went|got|left|means
          |works|fails|needs|happens|breaks|fixes|makes|seems|looks|explains|causes|keeps|comes|leaves
          |[a-z]+ed(?=\s(?:it|them|the|a|an|in|on|too|again)\b|[.,])))\b
    """

SUBJECT = rf"""(?x)
    {_LEAD}
      (?P<pronoun>(?:it|they|he|she|its|their|his|her)\b|(?:both|neither|all)\sof\sthem
        |(?:this|that|these|those|both|neither)(?={_VERB}|\s[a-z]+s\s(?:them|it|the|an?|your)\b))
    """
OBJECT = rf"""(?x)
    {_LEAD}(?:i(?:'ve|'d|'ll)?\s|we\s|you\s(?:should|can|need\sto)\s|just\s)?(?:\w+\s){{0,3}}?
      (?:[a-z]+ed|with|fix|do|did|ran|took|put|left|broke|rewrote|wrote|built|set|sent|made|try|remove|delete|use|start\swith)\s
      (?P<pronoun>it|them|him|her|those|th(?:at|is)\sone|that(?=[.,;])|both\sof\sthem)
      (?=[.,;]|\s(?:off|on|first|now|up|down|for|and|but|so|to|in|back|out|again|all|with|from|because)\b)
    """
# Any word that stands in for a name, wherever it is in a sentence.
STAND_IN = rf"""(?x)
    \b(?:it|they|them|he|she|him|the\sothers?(?:\sones?|\sthing)?(?=[.,;]|\s[a-z]+(?:ed|n't)\b|\sis\b)|since\sthen)\b
    | \b(?P<pointing>this|that|these|those)(?={_VERB}|[.,;])
    """
NAMES_A_THING = r"\b(?:the(?! (?:others?|same)\b)|an?|your|my|our|\d+) \w|\ufffc"
ASKS_ABOUT_A_THING = phrases("""
    , @why|is|are|was|were|does|do|did|can|should|will
    , @how|what does|do
""")
OPENERS = word_set(
    """
    all both he he's her his it it'll it's its neither she she's that that's their these they they'll they're they've
    this those
"""
)

# "It" and "that" which stand for nothing, or for the request as a whole.
EMPTY = phrases("""
    @it's|it is|was|would|will|isn't|might|may .. to|that|whether|if|how
    @it's .. to|that|whether|if|how
    @it looks|seems|sounds|appears like|that|as|the|you|to
    @it turns|turned out
    @it depends|took|takes
    @it doesn't much|really? matter
    @it makes no|little
    @it went !away|down|up|off|back
    @it's|it is? mostly|nearly|almost? been|time|worth|going|all|a|an|done|ready|fine|no
    @it's|it is? the !better|best|faster|cheaper|safer|simpler
    @that's|that|this is|was? a|an|the|all|it|done|everything|right|correct|fine|what|how|now|no
    @that|this depends|sounds
    @that|this makes sense
    got|found|nailed @it
    @they're|they|both are? all? done|the
""")
# The reply takes an earlier try for granted.
PRESUPPOSES = phrases("""
    @either|too ,
    as @well ,
    the @other one|ones|two|way|thing
    @same thing|way|problem|error|reason
    this|that @one
""")

# In the prompt.
POINTS = phrases("@that|this|these|those|them|they|it", unless="did|how's|is @it go|going|,")
YES_OR_NO = phrases(", @is|are|was|were|do|does|did|has|have everything|all|we|you|it !any|anything")
FOLLOWS_UP = phrases(
    "@it|that|this|those|these|them|they|try|tried|again|too|also|other|same|instead", unless="did|how's|is @it"
)

SINGULAR = {"it", "this", "that"}
PEOPLE = {"he", "she", "him", "his", "her"}
PLURAL = {"they", "them", "their", "these", "those", "both", "neither", "both of them"}
GIVES_A_NAME = (  # sees the prompt with its capitals
    r"[a-z,] [A-Z][a-z]|@\w|^(?!Wh|How|Any|Give|Is|Can|Did)[A-Z][a-z]+(?:'s| said| \w+ed| wants)"
)
NAMES_A_PERSON = phrases("""
    @he|she|him|his|her|author|manager|boss|colleague|coworker|reviewer|lead|wife|husband|mother|father|mom|dad|son|
        daughter|friend|brother|sister|teammate|customer|client|intern|user|person|man|woman|maintainer|owner|cto|ceo
""")
_SEVERAL = r"""(?x)
    \b(?:[a-z]{2,}[^\Wsu'](?<!thi)(?<!doe)(?<!need)(?<!goe)(?<!new)s|and|or|vs|two|three|both|they|them|these|those
        |people|data|team|children|support|vendor|company|every|each|all|any)\b
    """
ASKS_WHICH = phrases("""
    @which|should .. .. ,? .. .. or
    or .. .. ,? , @which
""")
ASKS_FOR_A_FINDING = phrases("""
    @review|audit|inspect|triage|assess|scan|investigate|summarise|summarize|any|anything|find|which
    do|make a|an .. @pass|sweep
    @thoughts on
    @look|go over|into|through
    @check .. for
    what's|what is? @wrong|causing|blocking|left|breaking|slowing|eating|broke|caused|happened|changed
    what @did you
""")
# A search of a whole place, whose finding can hardly be the place itself.
ASKS_FOR_A_SURVEY = phrases(
    """
    @anything
    the|our|my|this whole? @codebase|repo|repository|project|logs|dashboards|alerts|backlog
    , @audit|scan
    """,
    unless="@anything .. with|about|in my|this|the",
)

# A prompt made of these words names nothing that a pronoun could pick up.
GENERAL = word_set("""
    about advice advise afternoon ahead along alright anything around attention audit aware away back been biggest
    blockers brief bring carry catch changed check code codebase coming concerning concerns continue current day deal
    discover done else everything far fill find findings finish first flag flags focus folks found get give go going
    gone good got happen happened happening health hello hey hi highlights how's idea ideas important interesting
    issue issues keep know last lately latest learn left long look looked looking luck lunch main matter meeting missed
    morning most need needed needs new news next night notable note notice off ok okay overall overnight please
    priority problem problems proceed progress project quick quickly quo ready really recap recommend recommendation
    repo report repository results review risk risks run say scan see session shipped short since situation speed
    stand state status stuck stuff suggest sum summarise summarize summary surprises take tell thanks thing things
    think thoughts through tldr today tomorrow top turn update updates urgent verdict version week weekend went
    whatever work worked working worried worry worth wrap wrong yesterday
""")
# The thinking may use these for whatever the prompt named.
STAND_INS = word_set(
    "code function method class file script diff change changes patch handler module command query test job"
)


def names_several(text: str) -> bool:
    """Whether the text has a plural, or anything else that "they" could stand for."""
    return bool(re.search(_SEVERAL, text.lower()))
