"""The marks of notes written for oneself."""

from .._words import Cue, word_set

ARROWS = ("→", "⇒", "⟶", "⟹", "➜", "➔", "↦", "->", "=>", ">>")
SYMBOLS = "✗✘↑↓Δ∴∵≫⊥¬∅↯↗↘"

# Clipped words that programmers do not write in prose, as they do "config" or "repo".
CLIPPED = word_set("""
    abt addl amt b4 bc bkt blk btwn buf calc cb cfg chg chk cnt conn conns cpl ctx cuz cx dbl dep del dflt dup
    dupe dups dx err errs esp evt exp fam fn fns fwd hdr hdrs idx impl incl incr inv inval lat mem mgr mig migr
    msg msgs nbd nec nxt obj obv perf perms pkg pkgs pls ppl prev prob probs proc pt qry rcv recv reqd req reqs res
    resp rm rpt sb sched sess shd shld sig srv svc svcs tbl tbd thx tmp tmrw tmr tok tx txn txns upd usr util val ver
    wk wkr wks wrt yday esc regr repl rdy stg dlq cust acct avail vuln pct ttl oom
""")
SLASHED = Cue(r"(?<![\w/])(?:w/o?|b/c|s/b|w/in|d/t|@)(?=~)|(?<=[a-z])(?:\+\+|--)(?=[~,.;]|$)|\b[a-z]+'d\b(?<!\bi'd)(?<!you'd)(?<!we'd)(?<!ey'd)(?<!it'd)(?<!he'd)(?<!at'd)")
OPERATORS = Cue(r"(?<=[a-z])~?(?:=|!=|≠|\+|&|\|)~(?=[a-z])|(?<=[a-z])=(?=[a-z])")

# What makes a string of words a sentence.
GLUE = word_set("""
    a an the is are was were be has have it its this that these you your i we to of in from with then and which when
    because so for as by now goes go
""")
WANTS_A_SEQUENCE = Cue(
    r"""\b(?:order|sequence|flow|path|pipeline|chain|stages?|states?|steps?|life~?cycle|transitions?|route|hierarchy|precedence
    |where|shorthand|terse|arrows?|notation|diagram|reaction|convert|conversion|mapping|renam\w+|versions?|cycle|trace)\b"""
)
