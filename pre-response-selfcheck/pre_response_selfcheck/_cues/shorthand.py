"""The marks of notes written for oneself."""

from .._words import Cue, word_set

ARROWS = ("→", "←", "⇒", "⟶", "⟹", "➜", "➔", "↦", "->", "=>", ">>")
LINK = Cue("|".join(ARROWS) + r"|(?<=[a-z]{2})~>~(?=[a-z]{2})")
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
NO_VOWELS = Cue(r"(?<![\w./-])[b-df-hj-np-tv-xz]{3,6}(?![\w/-]|\.\w)")
NAMES = word_set(
    "cpp dpkg gdb grpc hmm http https jpg kms lldb mbps nth nvm npx pdb pnpm psql pwd scp sqlx trpc tsc tsx zsh"
)
# "w/o", "b/c", "repro'd"
SLASHED = Cue(
    r"""
    (?<![\w/])(?:w/o?|b/c|s/b|w/in|d/t|@)(?=~)
    | (?<=[a-z])(?:~?\+\+|--)(?=[~,.;]|$)
    | \b[a-z]+'d\b(?<!\bi'd)(?<!you'd)(?<!we'd)(?<!ey'd)(?<!it'd)(?<!he'd)(?<!at'd)
    """
)
OPERATORS = Cue(r"(?<=[a-z])~?(?:=|!=|≠|\+|&|\|)~(?=[a-z])|(?<=[a-z])=(?=[a-z])")

CHEMISTRY = Cue(r"\b[A-Z][a-z]?\d?[A-Z][\w()]{0,10}~\+~\d?[A-Z]")

# What makes a string of words a sentence.
GLUE = word_set("""
    a an and are as be because by for from go goes has have i in is it its now of so that the then these this to was
    we were when which with you your
""")
WANTS_A_CAUSE = Cue(r"\b(?:why|how~did|cause[ds]?|happened|wrong)\b")
WANTS_A_SEQUENCE = Cue(
    r"""
    \b(?:order|sequence|flow|path|pipeline|chain|stages?|states?|steps?|life~?cycle|transitions?|route|hierarchy
        |precedence|where|shorthand|terse|arrows?|notation|diagram|reaction|convert|conversion|mapping|renam\w+
        |cycle|trace|how~does~\w+~work)\b
    """
)
