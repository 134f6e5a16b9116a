"""Pronouns that need something to stand for, and prompts that offer nothing."""

from .._words import Cue, word_set

_LEAD = r"^(?:(?:yes|no|ok|okay|so|well|unfortunately|sadly|good~news|bad~news|turns~out|looks~like|done|sorry)[,:]?~)?"
_VERB = r"""
    (?:'s|'re|'ll|'ve
      |~(?:is|was|are|were|has|have|had|does|did|do|will|would|should|can|could|might|may|must|need|keep
          |[a-z]+n't|still|also|only|never|all|both|one|ones|broke|made|took|went|got|left|means
          |works|fails|needs|happens|breaks|fixes|makes|seems|looks|explains|causes|keeps|comes|leaves
          |[a-z]+ed(?=~(?:it|them|the|a|an|in|on|too|again)\b|[.,])))\b
    """

SUBJECT = Cue(
    rf"""
    {_LEAD}
      (?P<pronoun>(?:it|they|he|she|its|their|his|her)\b|(?:both|neither|all)~of~them
        |(?:this|that|these|those|both|neither)(?={_VERB}|~[a-z]+s~(?:them|it|the|an?|your)\b))
    """
)
OBJECT = Cue(
    rf"""
    {_LEAD}(?:i(?:'ve|'d|'ll)?~|we~|you~(?:should|can|need~to)~|just~)?(?:\w+~){{0,3}}?
      (?:[a-z]+ed|with|fix|do|did|ran|took|put|left|broke|rewrote|wrote|built|set|sent|made|try|remove|delete|use|start~with)~
      (?P<pronoun>it|them|him|her|those|th(?:at|is)~one|that(?=[.,;])|both~of~them)
      (?=[.,;]|~(?:off|on|first|now|up|down|for|and|but|so|to|in|back|out|again|all|with|from|because)\b)
    """,
    needs="it them him her those one that",
)
# Any word that stands in for a name, wherever it is in a sentence.
STAND_IN = Cue(
    rf"""
    \b(?:it|they|them|he|she|him|the~others?(?:~ones?|~thing)?(?=[.,;]|~[a-z]+(?:ed|n't)\b|~is\b)|since~then)\b
    | \b(?P<pointing>this|that|these|those)(?={_VERB}|[.,;])
    """
)
NAMES_A_THING = Cue(r"\b(?:the(?!~(?:others?|same)\b)|an?|your|my|our|\d+)~\w|\ufffc")
ASKS_ABOUT_A_THING = Cue(r"^(?:why|is|are|was|were|does|do|did|can|should|will|how~(?:does|do)|what~(?:does|do))\b")
OPENERS = word_set(
    """
    all both he he's her his it it'll it's its neither she she's that that's their these they they'll they're they've
    this those
"""
)

# "It" and "that" which stand for nothing, or for the request as a whole.
EMPTY = Cue(
    r"""
    ^\W*(?:\w+[,:]~)?
      (?:it(?:'s|~is|~was|~would~be|~will~be|~isn't|~might~be|~may~be)~(?:\w+~){1,3}(?:to|that|whether|if|how)\b
        |it~(?:looks|seems|sounds|appears)~(?:like|that|as|the|you|to~me)|it~(?:turns|turned)~out
        |it~(?:depends|doesn't~(?:much~|really~)?matter|makes~(?:no|little))
        |it(?:'s|~is)~
          (?:been|time|worth|going|all|an?|the(?!~(?:better|best|\w+er)\b)|\d|(?:mostly~|nearly~|almost~)?done
            |ready|fine|no)\b
        |it~(?:took|takes|went(?!~(?:away|down|up|off|back)))\b
        |(?:that|this)(?:'s|~is|~was)~(?:an?|the|all|it|done|everything|right|correct|fine|what|how|now|no)\b
        |(?:that|this)~(?:depends|makes~sense|sounds)|(?:got|found|nailed)~it
        |(?:they|both)(?:'re|~are)~(?:all~)?(?:done|the)\b)
    """
)
# The reply takes an earlier try for granted.
PRESUPPOSES = Cue(
    r"""
    \b(?:either|as~well|too)[.,;!] | \bthe~other~(?:ones?|two|way|thing)\b
    | \bsame~(?:thing|way|problem|error|reason)\b | \bth(?:at|is)~one\b
    """
)
POINTS = Cue(r"\b(?:that|this|these|those|them|they|(?<!did~)(?<!how's~)(?<!how~is~)it)\b|\bit~(?!go)\w")
YES_OR_NO = Cue(r"^(?:is|are|was|were|do|does|did|has|have)~(?:everything|all|we|you|it)\b(?!~any)")
FOLLOWS_UP = Cue(
    r"""
    \b(?:(?<!did~)(?<!how's~)(?<!how~is~)it|that|this|those|these|them|they|try|tried|again|too|also|other|same
        |instead)\b
    """
)

SINGULAR = {"it", "this", "that"}
PEOPLE = {"he", "she", "him", "his", "her"}
PLURAL = {"they", "them", "their", "these", "those", "both", "neither", "both of them"}
GIVES_A_NAME = Cue(  # sees the prompt with its capitals
    r"[a-z,]~[A-Z][a-z]|@\w|^(?!Wh|How|Any|Give|Is|Can|Did)[A-Z][a-z]+(?:'s|~said|~\w+ed|~wants)"
)
NAMES_A_PERSON = Cue(
    r"""
    \b(?:he|she|him|his|her|author|manager|boss|colleague|coworker|reviewer|lead|wife|husband|mother|father|mom|dad
        |son|daughter|friend|brother|sister|teammate|customer|client|intern|user|person|man|woman|maintainer|owner
        |cto|ceo)\b
    """
)
NAMES_SEVERAL = Cue(
    r"""
    \b(?:[a-z]{2,}[^\Wsu'](?<!thi)(?<!doe)(?<!need)(?<!goe)(?<!new)s|and|or|vs|two|three|both|they|them|these|those
        |people|data|team|children|support|vendor|company|every|each|all|any)\b
    """
)
ASKS_WHICH = Cue(r"\b(?:which|should~(?:i|we))\b[^.?]{0,120}\bor\b|\bor\b[^.?]{0,80}[.?:,]~which\b")
ASKS_FOR_A_FINDING = Cue(
    r"""
    \b(?:review|audit|(?:do|make)~an?~\w+~(?:pass|sweep)|whether~any\w*|inspect|triage|thoughts~on|assess
        |look~(?:over|into|through)|go~(?:over|through)|check~.{0,30}\bfor|scan|investigate|summari[sz]e|any
        |anything|find|which|what(?:'s|~is)~(?:wrong|causing|blocking|left|breaking|slowing|eating)
        |what~(?:broke|caused|happened|changed|did~you))\b
    """
)
# A search of a whole place, whose finding can hardly be the place itself.
ASKS_FOR_A_SURVEY = Cue(
    r"""
    \banything\b(?!.*\b(?:with|about|in)~(?:my|this|the)\b)
    | \b(?:the|our|my|this)~(?:whole~)?(?:codebase|repo|repository|project|logs|dashboards|alerts|backlog)\b
    | ^(?:audit|scan)\b
    """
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
