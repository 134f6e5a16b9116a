"""The signs of shorthand: arrows, symbols and shortened words."""

from .._words import phrases, word_set

ARROWS = ("→", "←", "⇒", "⟶", "⟹", "➜", "➔", "↦", "->", "=>", ">>")
LINK = "|".join(ARROWS) + r"|(?<=[a-z]{2}) > (?=[a-z]{2})"
SYMBOLS = "✗✘↑↓Δ∴∵≫⊥¬∅↯↗↘↔∥⊂"

# Clipped words that programmers do not write in prose, as they do "config" or "repo".
CLIPPED = word_set("""
    abt acc acct addl amt avail b4 bc bkt blk btwn buf calc cb cfg chg chk ckpt cmp cnt conn conns cpl ctx cur cust
    cuz cx dbl del dep dflt dlq dup dupe dups dx err errs esc esp est evt exp fam fd fn fns frm fwd hdr hdrs idx impl
    incl incr inv inval io lat mem mgr mig migr misc msg msgs mv nbd nec nxt obj obv oom ord pct perf perms pkg pkgs
    pls ppl prev prob probs proc procs pt qry rcv rdy recv regr repl req reqd reqs res resp rm rpt sb sched ser sess
    shd shld sig srv stg svc svcs tbd tbl thx til tkt tmp tmr tmrw tok tput ttl tx txn txns unsub upd usr usrs util
    val ver vuln wip wk wkr wks wrt yday
""")
# Any other word with its vowels dropped is clipped too, unless it is a name.
NO_VOWELS = r"(?<![\w./-])[b-df-hj-np-tv-xz]{3,6}(?![\w/-]|\.\w)"
NAMES = word_set(
    "cpp dpkg gdb grpc hmm http https jpg kms lldb mbps nth nvm npx pdb pnpm psql pwd scp sqlx trpc tsc tsx zsh"
)
# "w/o", "b/c", "repro'd"
SLASHED = r"""(?x)
    (?<![\w/])(?:w/o?|b/c|s/b|w/in|d/t|@)(?=\s)
    | (?<=[a-z])(?:\s?\+\+|--)(?=[\s,.;]|$)
    | \b[a-z]+'d\b(?<!\bi'd)(?<!you'd)(?<!we'd)(?<!ey'd)(?<!it'd)(?<!he'd)(?<!at'd)
    """
OPERATORS = r"(?<=[a-z]) ?(?:=|!=|≠|\+|&|\|) (?=[a-z])|(?<=[a-z])=(?=[a-z])"

CHEMISTRY = r"\b[A-Z][a-z]?\d?[A-Z][\w()]{0,10} \+ \d?[A-Z]"

# Small words that a sentence has and shorthand leaves out.
LINKING_WORDS = word_set("""
    a an and are as be because by for from go goes has have i in is it its now of so that the then these this to was
    we were when which with you your
""")
WANTS_A_CAUSE = phrases("""
    @why|cause|caused|causes|happened|wrong
    @how did
""")
WANTS_A_SEQUENCE = phrases("""
    @order|sequence|flow|path|pipeline|chain|stage|stages|state|states|step|steps|lifecycle|transition|transitions|
        route|hierarchy|precedence|where|shorthand|terse|arrow|arrows|notation|diagram|reaction|convert|conversion|
        mapping|rename|renamed|renames|renaming|cycle|trace
    how does .. @work
""")
