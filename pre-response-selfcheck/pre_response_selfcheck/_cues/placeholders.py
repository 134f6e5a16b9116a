"""Gaps left to be filled. These patterns see the sentence with its capitals."""

from .._words import Cue, phrases, word_set

_SLOT = r"""
    (?:name|date|time|link|url|number|value|amount|version|count|figure|details?|description|summary|reason
      |results?|path|file|filename|company|owner|id|percentage|duration|ticket|explanation|example|cause|source
      |hash|sha|commit|title|team|person|service|region|year|reference|email|address|metric|cost|price|total
      |screenshot|table|chart|section|steps|x|n)
    """

ANY_BRACKET = Cue(r"[\[<{]~?[A-Za-z](?![^\]]{0,80}\]\()|\((?:T[OBK]|FIX|fill)|~here\)")
# "[insert figure]", "<name of owner>", "{{date}}"
BRACKETED = Cue(
    rf"""
    (?i:(?<![\w\]])[\[<{{(]{{1,2}}~?
      (?:todo|tbd|tk|fixme|placeholder|citation~needed|fill~(?:this~)?in)\b[^\]>}})]{{0,80}}[\]>}})]
      |(?<![\w\]])[\[<{{]{{1,2}}~?
        (?:insert|add|paste|put|describe|explain|enter|your|check|verify|confirm|link~to|list|expand|elaborate
          |mention|include|cite|update|finish|write|need)[~_][^\]>}}]{{1,80}}[\]>}}]
      |\((?:insert|add|paste|put)~[^)]{{1,60}}~here\)
      |(?<![\w\]])[\[<{{(][^\]>}})\[<{{(]{{1,60}}[~_](?:goes~here|(?<!see~)here(?!\)))[\]>}})]
      |(?<![\w\]/=:.-])\[(?:[a-z']+[~_]){{0,3}}(?![xn]\]){_SLOT}(?:~[\w~-]{{1,40}})?\]
      |(?<![\w/=:.-])<(?!(?:table|section|summary|details|title|time|link|path|source|address|figure|[xn])>)
        (?:[a-z']+~){{0,3}}{_SLOT}(?:~[\w~-]{{1,40}})?>
      |(?<![\w/=:$.@-])
        (?:\{{\{{~?[\w.]{{1,40}}~?\}}\}}|\{{[a-z]{{3,}}(?:_[a-z]+)*\}}|\$?\{{(?:[a-z]+_){{0,2}}(?![xn]\}}){_SLOT}\}})
        (?!/))
      (?![(\[:])
    | (?<=\w~)(?:\[[XN]\]|<[XN]>)
    | (?<![\w/=:.-])<(?:[A-Z]+_){{0,3}}(?:[A-Z]{{3,}}|[XN])>(?=[~.,]|$)(?!~(?:tag|element))
    """
)
# "TODO: add the link", "XX ms", "___"
BARE = Cue(
    r"""
    (?:^|[(—–|]~?|[.:;-]~|\.\.\.)(?:TODO|FIXME|TKTK)
      (?:\.\.\.|~?[:—–-]~?[a-zA-Z]|~(?:add|fill|insert|write|check|explain)\b|[.)]?$)
    | \b(?:is|was|are|of|by|to|about|at|took|takes)~(?:TODO|TK|TKTK|XXX|\?\?)(?=[~.,:%]|$)
      (?!~(?:comment|marker|item|list|note))
    | (?<![\w./-])
      (?:\$(?:X+|TBD)\b
        |(?:XX+|NN+|X{1,2}\.X+)~?(?:%|(?:ms|s|seconds|minutes|hours|rows|[kMG]B|tests|files|users)\b)|[XN]%)
    | ^TBD:~[a-z] | \bINSERT~[A-Z~]{1,40}~HERE\b
    | TBD~?\((?:write|add|fill|insert|check)
    | \b(?:[Rr]oughly|[Aa]bout|[Aa]round)~[NX]~(?:users|rows|hours|days|minutes|tests)\b
    | \b(?:is|was|by|to|about|took|takes)~TBD~?(?:%|ms|seconds|minutes|rows)
    | \bPLACEHOLDER\b | \bINSERT_\w+ | \b[A-Z_]+_HERE\b | \#[A-Z]+_(?:NUMBER|ID)\b
    | \w~\$?(?:_{3,}|\?\?\?|\#X{3,})(?=[~.,%)]|$)(?!~(?:comment|marker))
    | ^Lorem~ipsum | :~[Ll]orem~ipsum | ^[\w~]{1,30}:~(?:\?\?\?|_{3,})\.?$
    """
)
BARE_SIGNS = phrases("TODO FIXME TK XX NN N% X% $X X.X ?? ___ TBD PLACEHOLDER INSERT _HERE # orem~ ~N~ ~X~")

# Where gaps are the point, or the subject.
WANTS_GAPS = Cue(
    r"""
    \b(?:templates?|boilerplate|placeholders?|skeleton|fill[~-]in|blanks?|todos?|fixmes?|syntax|usage|format|jinja
        |handlebars|mustache|interpolat\w+|lorem|reusable|canned)\b
    """
)
USAGE = Cue(r"^(?:run|type|use|call|pass|execute|try)~|~--?[a-z]")  # a command line written without backticks
EXPLAINS_GAPS = word_set(
    "replace replacing substitute swap placeholder placeholders bracketed brackets template literal"
)
# Only the sender of a letter can fill these in.
PERSONAL = Cue(r"(?i)\[.*(?:your|name|address|phone|recipient)")
WANTS_A_LETTER = Cue(r"\b(?:draft|write|compose)\b.{0,40}\b(?:letter|e-?mail|note~to|message|invitation)\b")
