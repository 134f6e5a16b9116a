"""Placeholders left in a draft. These patterns see the sentence with its capitals."""

from .._words import phrases, word_set

_SLOT = r"""
    (?:name|date|time|link|url|number|value|amount|version|count|figure|details?|description|summary|reason
      |results?|path|file|filename|company|owner|id|percentage|duration|ticket|explanation|example|cause|source
      |hash|sha|commit|title|team|person|service|region|year|reference|email|address|metric|cost|price|total
      |screenshot|table|chart|section|steps|x|n)
    """

ANY_BRACKET = r"[\[<{] ?[A-Za-z](?![^\]]{0,80}\]\()|\((?:T[OBK]|FIX|fill)| here\)"
# "[insert figure]", "<name of owner>", "{{date}}"
BRACKETED = rf"""(?x)
    (?i:(?<![\w\]])[\[<{{(]{{1,2}}\s?
      (?:todo|tbd|tk|fixme|placeholder|citation\sneeded|fill\s(?:this\s)?in)\b[^\]>}})]{{0,80}}[\]>}})]
      |(?<![\w\]])[\[<{{]{{1,2}}\s?
        (?:insert|add|paste|put|describe|explain|enter|your|check|verify|confirm|link\sto|list|expand|elaborate
          |mention|include|cite|update|finish|write|need)[\s_][^\]>}}]{{1,80}}[\]>}}]
      |\((?:insert|add|paste|put)\s[^)]{{1,60}}\shere\)
      |(?<![\w\]])[\[<{{(][^\]>}})\[<{{(]{{1,60}}[\s_](?:goes\shere|(?<!see\s)here(?!\)))[\]>}})]
      |(?<![\w\]/=:.-])\[(?:[a-z']+[\s_]){{0,3}}(?![xn]\]){_SLOT}(?:\s[\w\s-]{{1,40}})?\]
      |(?<![\w/=:.-])<(?!(?:table|section|summary|details|title|time|link|path|source|address|figure|[xn])>)
        (?:[a-z']+\s){{0,3}}{_SLOT}(?:\s[\w\s-]{{1,40}})?>
      |(?<![\w/=:$.@-])
        (?:\{{\{{\s?[\w.]{{1,40}}\s?\}}\}}|\{{[a-z]{{3,}}(?:_[a-z]+)*\}}|\$?\{{(?:[a-z]+_){{0,2}}(?![xn]\}}){_SLOT}\}})
        (?!/))
      (?![(\[:])
    | (?<=\w\s)(?:\[[XN]\]|<[XN]>)
    | (?<![\w/=:.-])<(?:[A-Z]+_){{0,3}}(?:[A-Z]{{3,}}|[XN])>(?=[\s.,]|$)(?!\s(?:tag|element))
    """
# "TODO: add the link", "XX ms", "___"
BARE = r"""(?x)
    (?:^|[(—–|]\s?|[.:;-]\s|\.\.\.)(?:TODO|FIXME|TKTK)
      (?:\.\.\.|\s?[:—–-]\s?[a-zA-Z]|\s(?:add|fill|insert|write|check|explain)\b|[.)]?$)
    | \b(?:is|was|are|of|by|to|about|at|took|takes)\s(?:TODO|TK|TKTK|XXX|\?\?)(?=[\s.,:%]|$)
      (?!\s(?:comment|marker|item|list|note))
    | (?<![\w./-])
      (?:\$(?:X+|TBD)\b
        |(?:XX+|NN+|X{1,2}\.X+)\s?(?:%|(?:ms|s|seconds|minutes|hours|rows|[kMG]B|tests|files|users)\b)|[XN]%)
    | ^TBD:\s[a-z] | \bINSERT\s[A-Z\s]{1,40}\sHERE\b
    | TBD\s?\((?:write|add|fill|insert|check)
    | \b(?:[Rr]oughly|[Aa]bout|[Aa]round)\s[NX]\s(?:users|rows|hours|days|minutes|tests)\b
    | \b(?:is|was|by|to|about|took|takes)\sTBD\s?(?:%|ms|seconds|minutes|rows)
    | \bPLACEHOLDER\b | \bINSERT_\w+ | \b[A-Z_]+_HERE\b | \#[A-Z]+_(?:NUMBER|ID)\b
    | \w\s\$?(?:_{3,}|\?\?\?|\#X{3,})(?=[\s.,%)]|$)(?!\s(?:comment|marker))
    | ^Lorem\sipsum | :\s[Ll]orem\sipsum | ^[\w\s]{1,30}:\s(?:\?\?\?|_{3,})\.?$
    """

# The prompt asks for a template, or asks about placeholders.
WANTS_GAPS = phrases("""
    @template|templates|boilerplate|placeholder|placeholders|skeleton|blank|blanks|todo|todos|fixme|fixmes|syntax|
        usage|format|jinja|handlebars|mustache|interpolate|interpolation|lorem|reusable|canned
    @fill in
""")
USAGE = r"^(?:run|type|use|call|pass|execute|try) | --?[a-z]"  # a command line written without backticks
EXPLAINS_GAPS = word_set(
    "replace replacing substitute swap placeholder placeholders bracketed brackets template literal"
)
# Only the sender of a letter can fill these in.
PERSONAL = r"(?i)\[.*(?:your|name|address|phone|recipient)"
WANTS_A_LETTER = phrases("@draft|write|compose .. .. letter|email|mail|note|message|invitation")
