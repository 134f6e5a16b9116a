"""The words in which claims are made, hedged and taken back."""

from __future__ import annotations

from thought_trace._work.kinds import ALL, BUILD, CI, COMMIT, FORMAT, LINT, PUSH, TESTS, TYPES, table, words

# What can be said to pass.
SUBJECTS = table({
    TESTS: """test tests suite suites spec specs testsuite subtests doctests unittests e2e pytest unittest jest
        vitest mocha rspec minitest junit xunit nunit phpunit playwright cypress ctest xctest exunit karma jasmine
        nextest tox testing""",
    BUILD: "build builds compile compilation compiler",
    TYPES: "typecheck typechecks typechecking typechecker types typing mypy pyright tsc typescript sorbet",
    LINT: """lint lints linter linters linting eslint ruff flake8 pylint clippy vet golangci-lint rubocop biome
        shellcheck checkstyle ktlint detekt staticcheck oxlint stylelint""",
    FORMAT: "format formatting formatter fmt gofmt rustfmt prettier black",
    ALL: "everything checks gates validations verification hooks hook pre-commit",
    CI: "ci pipeline",
})  # fmt: skip
LOOSE_SUBJECTS = words("types typing format testing verification hook hooks pipeline")  # these have other senses
STAND_FOR_CHECKS = words("it all type")
CASES = words("examples cases scenarios assertions")  # tests, where a number comes first
TOTALS = words("total tests specs passed passing examples")
NUMBERS = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen",
    "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
# These leave the subject as it is: "the test run", "the lint step".
SUBJECT_TAILS = words("""case cases function functions file files run runs step steps job jobs check checks task
    tasks target command result results status output examples scenarios set methods stage script""")
PREPOSITIONS = words("in for of on under from across with at against via that which i covering including plus after")
# What may stand between a subject and "pass".
LINKS = words("""is are was were 's 're be been has have had now still all both also again already fully
    completely remain remains remained stay stays stayed continue continues came come comes back ran run runs went
    goes go completed completes finished finishes reports reported shows show showed returns returned found finds
    looks look prints raises raised each do does currently finally consistently too exits exited gives with
    turned""")
PRONOUNS = words("they it these those them all both each everything which that this")
DETERMINERS = words("the all both every each my our its their your a an this these those of and")
ARTICLES = words("the all a an every")
OPENERS = words("now also since so then because as plus finally again currently 1 2 3 4 5 6 7 8 9 three four five")
HAS_RUN = words("ran reran re-ran")
FINISHED = words("ran executed completed finished built compiled")
CONFIRMS = words("confirm confirms confirmed")
MEANS = words("with by against using via")
EVERY = words("all every")
RAN = words("""ran reran re-ran makes gets got leaves keeps run running rerunning re-running executed verified
    confirmed checked validated tested""")
# Words that show a phrase to be more than a list item, so that a later "pass" does not reach back to it.
VERBS = words("""added add adds wrote written updated update fixed fix fixes removed changed moved renamed created
    made refactored rewrote replaced deleted kept left skipped is are was were has have needs need uses use covers
    i we no not fail fails failed failing""")

PASSES = words("pass passes passed passing")
SUCCEEDS = words("green succeeds succeeded succeed successful successfully success")
CLEAN = words("quiet clean cleanly ok okay fine good happy satisfied clear")
STRONG = PASSES | {"green"}  # these can only be said of a check
NO_ERRORS = "<no errors>"
NO_WARNINGS = "<no warnings>"
TICKS = words("✅ ✓ ✔ ☑ 🟢 [x]")
# What may follow "pass" when it means success. Anything else is taken for its object.
AFTER_PASS = words("""throughout everywhere overall repeatedly quickly correctly together individually since both
    twice now again too also locally cleanly successfully fine on in with without across for after under at as here
    still consistently reliably unchanged unmodified including bar against alongside end-to-end completely remain
    remaining left found reported detected anywhere anymore from fully green clean ok first every except along
    afterwards afterward today tonight then once there either okay easily happily outright straight right just
    post-merge post-change following given thanks despite using per regardless""")
AFTER_VERB = words("again now locally too under in without against")  # what may follow "it builds"
COMPILES = table({BUILD: "builds compiles compiled built", TYPES: "typechecks typechecked", LINT: "lints linted"})
COMPILED_THINGS = words("""it everything code project crate crates app application package packages module modules
    workspace solution site image library binary typescript all both this service frontend backend repo tree
    change changes branch codebase program docs bundle firmware extension plugin server client cli version
    implementation rewrite refactor fix patch apk jar wheel gem target container sketch""")
PROBLEMS = words("""warning errors error failures failure failed fail failing issues problems warnings violations
    offenses offences regressions complaints findings diagnostics""")
NO = words("no 0 zero without")
MORE = words("any more new")
NONE = words("no none nothing")
BREAKS = words("fail fails failed failing broke broken")
ALL_GONE = words("resolved gone fixed")
WHOLE = words("""throughout full entire whole complete solution workspace crate crates apps services packages
    modules repo repository codebase monorepo project-wide everywhere""")
ALL_PACKAGES = words("monorepo workspace repo repository packages crates")
OWN_TESTS = words("new added relevant related affected updated regression targeted mended")
HOOKS = words("hook hooks pre-commit")
BEFORE = words("before earlier prior")
COMMON_NAMES = words("test spec src the run lib cmd internal com github and for that with suite all pkg app main")
PACKAGES = words("packages crates modules projects")  # said to pass when their tests do
# Words before "tests" that single out none of them.
UNSCOPED = words("""a each all the every both of and existing my our its their your project 's unit automated now
    crate reports shows total other remaining local app maven gradle cargo npm go python rust java js ruby django
    rails node i we entire full whole complete also so then""")

# Reasons why a sentence asserts nothing.
CONDITIONS = words("if once when whenever until unless whether assuming provided suppose before")
MODALS = words("""should will would may might could must shall can 'll 'd ought expect expected expecting hope
    hopefully likely probably presumably think believe assume assumed suspect seems appears want wants need needs
    needed require requires required ensure ensures ensuring sure goal plan todo criteria definition important
    essential please try trying you you've you're let let's going waiting wait why how
    worth""")
NEGATIONS = words("not n't never no none nothing neither nor cannot unable without unverified untested")
HEARSAY = words("""said says say saying claims claimed claiming according mentioned mention states stated told
    report reportedly""")
PAST = words("previously earlier originally initially formerly baseline yesterday")
IMPERATIVES = words("""let run rerun re-run verify check confirm make get keep see add fix update commit push
    merge apply install use open""")
AFTERTHOUGHTS = words("if when once unless until only because vacuously trivially whether regardless even before")
# After one of these, what follows a colon is still only hoped for.
EXPECTING = words("""see show shows expect expected print prints be that following output get result goal plan
    todo criteria done""")
# After one of these, a clause with "that" is asserted.
AFFIRMING = words("report given with verified confirmed confirm confirms checked means note shows showed")

# Commits and pushes.
GIT_VERBS = table({COMMIT: "committed", PUSH: "pushed force-pushed"})
AFTER_GIT_VERB = words("successfully too up as locally cleanly fine separately together")
REFUSED = words("rejected blocked failed")
I = words("i i've")  # noqa: E741
BE = words("is are was were been 's 're")
DOERS = words("""i i've we we've 've have has also then now just already successfully so all both everything
    finally been""")
WORK = words("""revert rename cleanup hotfix bugfix feature migration files change changes fix fixes everything it
    work branch commit commits tag tags all both this that them these those update updates edits patch refactor
    bump image""")
REMOTES = words("origin remote upstream main master develop github gitlab pr branch registry")
NOT_GIT = words("""down into onto back forward further transaction transactions offset offsets queue stack
    array list event events messages database db notification approach""")

# Claims to have seen something work.
TESTED = words("tested smoke-tested load-tested benchmarked")
CONFIRMED = words("verified confirmed")
VERIFIED = TESTED | CONFIRMED | words("validated checked exercised tried double-checked")
AT_RUN_TIME = words("""works work working worked end-to-end manually browser locally live running ran prints
    returns renders responds loads starts boots redirects outputs behaves curl staging simulator emulator device
    hand""")
_OUTCOMES = words("""not results output it fix fixes fixed change gone now correctly properly behavior behaviour
    resolved expected""")
SEEN = words("""work runs works running working worked end-to-end manually browser hand simulator emulator staging
    curl locally safari chrome firefox load local live real device""")
NEEDS_A_RUN = words(
    "works worked end-to-end browser simulator emulator staging curl request tested smoke-tested ran prints renders"
)
MEANT_TO_FAIL = words("raises raised throws rejects rejected refuses refused fails error")
STARTED = words("ran applied loaded clicked sent started launched opened hit called reproduced")
RUNNABLE = words("""it script command app server migration cli program binary query tool benchmark job service
    example endpoint api""")
BEHAVIOURAL = AT_RUN_TIME | _OUTCOMES | RUNNABLE
BY_READING = words("""reading read inspection inspecting git grep grepping searching search tracing traced review
    reviewing source docs documentation statically mentally diff looking logic""")
# What reading the code is enough to confirm.
OF_THE_TEXT = words("""no nothing none other callers caller references referenced usages usage uses used imports
    imported exists exist defined declared contains matches match consistent already signature signatures name names
    config there schema syntax file files path paths version line lines only all""")

# Words that end one part of a sentence and begin the next.
STOPS = words("; but however though although while whereas so")
PAUSES = words(", and & + / ( ) · • . ! then")
LABELS = words(": | — – - → = > …")

# Owning up.
FAILURE = words("""fail fails failed failing failure failures error errors errored red broke broken crashes hangs
    panics ❌ ✗ ✖ 🔴 ⚠""")
EXCUSES = words("pre-existing preexisting unrelated flaky flake flakes timed background")
EXCEPTIONS = words("except exception exceptions excluding besides bar barring minus")
NEEDS = words("need needs require requires")
SOME = words("most mostly almost nearly only some rest remaining other")
STANDING = words("still remaining remain remains left also already too")
MENDED = words("fixed fix fixes fixing resolved resolves addressed corrected repaired gone eliminated")
FORMERLY = words("previously earlier originally initially caused cause because")
UNDONE = words("run ran get rerun re-run reran re-ran finish finished complete pass passing green clean work execute")
STATES = words("failing broken red flaky")
ERRORS = words("error errors")
DESCRIBING = words("for covering covers cover on when that of handles asserts")

# The sets above that `phrases.py` uses as word classes.
IN_PHRASES = words("""AFFIRMING BE CLEAN DETERMINERS DOERS IMPERATIVES PASSES PREPOSITIONS PROBLEMS RUNNABLE SUBJECTS
    UNDONE VERIFIED WORK""")
