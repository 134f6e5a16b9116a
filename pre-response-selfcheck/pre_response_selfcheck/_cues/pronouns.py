"""Pronouns that need something to stand for, and prompts that offer nothing."""

from .._words import Cue, word_set

_LEAD = r"^(?:(?:yes|no|ok|okay|so|well|unfortunately|sadly|good~news|bad~news|turns~out|looks~like|done|sorry)[,:]?~)?"
_VERB = r"""(?:'s|'re|'ll|'ve|~(?:is|was|are|were|has|have|had|does|did|do|will|would|should|can|could|won't|isn't|wasn't
    |aren't|weren't|doesn't|didn't|don't|can't|still|also|only|never|all|both|one|ones|broke|means|works|fails|needs|happens
    |breaks|fixes|makes|seems|looks|explains|causes|keeps|comes|leaves|[a-z]+ed(?=~(?:it|them|the|a|an|in|on|too|again)\b|[.,])))\b"""

SUBJECT = Cue(rf"{_LEAD}(?P<pronoun>(?:it|they|he|she|its|their|his|her)\b|(?:this|that|these|those|both|neither)(?={_VERB}))")
OBJECT = Cue(
    rf"""{_LEAD}(?:i(?:'ve|'d|'ll)?~|we~|you~(?:should|can|need~to)~|just~)?(?:\w+~)?[a-z]+~
    (?P<pronoun>it|them|him|her|those|that~one|both~of~them)(?=[.,;]|~(?:and|but|so|to|in|back|out|again|all|with|from|because)\b)""",
    needs="it them him her those one",
)
OPENERS = word_set("it it's it'll they they're they've they'll he he's she she's its their his her this that that's these those both neither")

# "It" and "that" which stand for nothing, or for the request as a whole.
EMPTY = Cue(
    r"""^\W*(?:\w+[,:]~)?(?:
      it(?:'s|~is|~was|~would~be|~will~be|~isn't|~might~be|~may~be)~(?:\w+~){1,3}(?:to|that|whether|if|how)\b
    | it~(?:looks|seems|sounds|appears)~(?:like|that|as|the|you|to~me) | it~(?:turns|turned)~out | it~depends
    | it(?:'s|~is)~(?:been|time|worth|going|all|an?|the|\d|mostly|nearly|almost|done|ready|fine)\b | it~(?:took|takes|went)\b
    | (?:that|this)(?:'s|~is|~was)~(?:an?|the|all|it|done|everything|right|correct|fine|what|where|how|now)\b
    | (?:that|this)~(?:depends|makes~sense|sounds) | (?:got|found|nailed)~it | (?:they|both)(?:'re|~are)~(?:all~)?(?:done|the)\b )"""
)
# The reply takes an earlier try for granted.
PRESUPPOSES = Cue(
    r"\b(?:either|as~well|too)[.,;!]|\bthe~other~(?:ones?|two|way)\b|\bsame~(?:thing|way|problem|error|reason)\b|\bth(?:at|is)~one\b"
)
FOLLOWS_UP = Cue(r"\b(?:it|that|this|those|these|them|they|try|tried|again|too|also|other|same|instead)\b")

PEOPLE = {"he", "she", "him", "his", "her"}
PLURAL = {"they", "them", "their", "these", "those", "both", "neither", "both of them"}
NAMES_A_PERSON = Cue(
    r"""\b(?:he|she|him|his|her|author|manager|boss|colleague|coworker|reviewer|lead|wife|husband|mother|father|mom|dad|son
    |daughter|friend|brother|sister|teammate|customer|client|intern|user|person|man|woman|maintainer|owner|cto|ceo)\b"""
)
NAMES_SEVERAL = Cue(
    r"""\b(?:[a-z]{2,}[^\Wsu'](?<!thi)(?<!doe)(?<!need)(?<!goe)(?<!new)s|and|or|vs|two|three|both|they|them|these|those|people|data|team|children
    |support|vendor|company|every|each|all|any)\b"""
)
ASKS_WHICH = Cue(r"\b(?:which|should~(?:i|we))\b[^.?]{0,120}\bor\b|\bor\b[^.?]{0,80}[.?:,]~which\b")
ASKS_FOR_A_FINDING = Cue(
    r"""\b(?:review|audit|look~(?:over|at|into|through)|go~(?:over|through)|check|scan|investigate|summari[sz]e|any|anything|find
    |which|what(?:'s|~is)~(?:wrong|causing|blocking|left|breaking|slowing|eating)|what~(?:broke|caused|happened|changed|did~you)|why)\b"""
)

# A prompt made of these words names nothing that a pronoun could pick up.
GENERAL = word_set("""
    about afternoon ahead along anything attention audit aware away back been biggest blockers brief bring carry catch
    changed check code codebase coming concerns continue current day deal discover done else everything far fill find
    findings finish found get give go going gone good got happen happened happening hello hey hi important interesting
    issue issues keep know last latest learn left look looked looking lunch main matter meeting missed morning most need
    needs new news next night notable note notice off ok okay overnight please proceed progress project quick quickly recap
    repo report repository results review say scan see session short since situation speed stand state status stuff sum
    summarise summarize summary take tell thanks thing things think thoughts through today top turn update updates urgent
    week weekend went work worked working worried worry worth wrap wrong yesterday
""")
