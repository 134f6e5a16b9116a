"""What programs do, by name. To teach the rule another runner, add it here and its output to `runner_output.py`."""

from __future__ import annotations

from .kinds import ALL, BUILD, CHECKS, CI, COMMIT, FORMAT, LINT, PUSH, TESTS, TYPES, table, words

# A program, or a program and its sub-command.
TOOLS = table({
    TESTS: """pytest py.test unittest nose2 nosetests doctest behave trial manage.py+test django-admin+test jest
        vitest mocha ava tap jasmine karma playwright+test cypress+run bun+test deno+test node+--test tsx+--test
        ng+test react-scripts+test go+test gotestsum ginkgo cargo+test cargo+t cargo+nextest cargo+llvm-cov
        cargo+tarpaulin dotnet+test dotnet+vstest rspec rails+test cucumber minitest phpunit pest artisan+test
        ctest swift+test flutter+test dart+test zig+test meson+test bats prove busted""",
    BUILD: """go+build go+install cargo+build cargo+b cargo+check cargo+c rustc dotnet+build dotnet+publish
        msbuild javac kotlinc gcc g++ cc clang clang++ cmake+--build ninja swift+build zig+build flutter+build
        vite+build next+build nuxt+build astro+build ng+build webpack rollup esbuild tsup bun+build docker+build
        docker+buildx podman+build uv+build poetry+build hatch+build gem+build mkdocs+build sphinx-build
        jekyll+build hugo py_compile compileall build""",
    TYPES: """mypy dmypy pyright basedpyright pyre pytype ty+check pyrefly tsc tsgo vue-tsc svelte-check
        astro+check deno+check flow srb steep phpstan psalm""",
    LINT: """ruff flake8 pylint pyflakes pycodestyle bandit eslint oxlint biome stylelint xo standard next+lint
        ng+lint deno+lint go+vet golangci-lint staticcheck revive cargo+clippy rubocop standardrb brakeman
        checkstyle ktlint detekt swiftlint shellcheck hadolint yamllint markdownlint markdownlint-cli2 actionlint
        tflint phpcs clang-tidy cppcheck helm+lint terraform+validate flutter+analyze dart+analyze""",
    FORMAT: """black isort yapf ruff+format prettier biome+format dprint deno+fmt gofmt gofumpt goimports go+fmt
        cargo+fmt rustfmt dotnet+format csharpier clang-format shfmt terraform+fmt dart+format""",
    ALL: "pre-commit prek lefthook act",
    CI: "gh+pr+checks gh+run+view gh+run+watch glab+ci+status",
    COMMIT: "git+commit jj+commit jj+describe hg+commit svn+commit gt+create gt+modify cz+commit",
    PUSH: "git+push jj+git+push hg+push gt+submit docker+push podman+push",
})  # fmt: skip

# What a command may have done besides. That can back a claim, but never contradicts one.
MAY_RUN = {
    **dict.fromkeys(("go", "cargo", "dotnet", "swift", "zig", "flutter", "ctest"), (BUILD, TYPES)),
    **dict.fromkeys(("mvn", "mvnw", "gradle", "gradlew", "sbt", "mix", "bazel", "xcodebuild"), (BUILD, TYPES)),
    **dict.fromkeys(("tsc", "tsgo", "vue-tsc", "make"), (BUILD,)),
    **dict.fromkeys(("javac", "kotlinc", "rustc", "ng"), (TYPES,)),
    **dict.fromkeys(("biome", "rubocop", "standardrb", "ktlint", "eslint"), (FORMAT,)),
    **dict.fromkeys(("gh pr view", "gh pr status", "gh pr list", "gh run list", "gh api"), (*CHECKS, CI, COMMIT, PUSH)),
    **dict.fromkeys(("git merge", "git rebase", "git cherry-pick", "git revert", "git am", "npm version"), (COMMIT,)),
    **dict.fromkeys(("gh pr create", "gh pr merge", "gh repo create", "gh release create", "git subtree"), (PUSH,)),
    "next build": (TYPES, LINT),
    "golangci-lint": (BUILD, TYPES, FORMAT),
}

LANGUAGES = table({
    "python": "pytest py.test unittest manage.py tox nox",
    "javascript": "jest vitest mocha npm pnpm yarn bun deno node playwright",
    "go": "go gotestsum",
    "rust": "cargo",
    "java": "mvn mvnw gradle gradlew",
    "dotnet": "dotnet",
    "ruby": "rspec rails rake",
})  # fmt: skip

# These run a task that the project names.
TASK_RUNNERS = words("""npm pnpm yarn bun deno turbo nx lerna rush moon gulp grunt make gmake just mise task mage
    rake mvn mvnw gradle gradlew sbt ant lein mix bazel buck2 stack cabal xcodebuild tox nox poe invoke inv hatch
    pdm pixi composer fastlane xtask""")
# A word of a task's or a script's name.
TASK_WORDS = table({
    TESTS: """test tests t spec specs e2e unit integration coverage cov pytest jest vitest rspec unittest runtests
        itest smoke""",
    BUILD: "build compile assemble package install bundle dist jar",
    TYPES: "typecheck types type typing tsc mypy pyright",
    LINT: "lint linter eslint clippy vet ruff rubocop checkstyle detekt ktlint credo analyze spotbugs",
    FORMAT: "fmt format prettier spotless",
    ALL: "check checks ci verify validate all qa precommit preflight presubmit gate gates quality",
})  # fmt: skip
# A task that may include the others: a build script often runs the type checker, and Gradle's runs the tests.
TASK_MAY_RUN = {BUILD: (TYPES,), LINT: (TYPES, FORMAT), TYPES: (BUILD,)}
LIFECYCLE_RUNNERS = words("mvn mvnw gradle gradlew")
OTHER_TASKS = words("""add remove uninstall update upgrade i sync init ls list info view why outdated audit dev
    start serve server preview clean migrate migration migrations makemigrations seed generate gen codegen setup
    version""")
PACKAGE_MANAGERS = words("npm pnpm yarn bun deno composer pdm pixi mise")  # whose `install` and `ci` check nothing

# These run the command that follows their own options.
WRAPPERS = words("""env time timeout gtimeout nice nohup sudo xargs exec command stdbuf watch rtk npx bunx pnpx
    uvx pipx uv poetry pipenv rye conda mamba micromamba bundle coverage nyc c8 dotenv cross-env doppler op direnv
    nix nix-shell devbox docker docker-compose podman kubectl ssh xvfb-run rustup asdf nvm fnm volta corepack
    spring wsl xcrun""")
SHELLS = words("sh bash zsh dash fish pwsh powershell cmd")
INTERPRETERS = words("python py pypy node tsx ts-node ruby php perl java rscript lua")

# These only look at files or move them about.
VIEWERS = words("cat head tail less more grep egrep rg ag sed awk jq bat nl cut sort uniq wc tr type get-content")
INERT = VIEWERS | words("""ls ll tree find fd pwd cd pushd popd echo printf true false : test [ [[ which whereis
    file stat du df diff cmp date sleep wait export set unset source . for case esac read exit mkdir rmdir touch
    rm mv cp ln chmod tee basename dirname realpath readlink xxd od ps pgrep pkill kill lsof git gh glab
    apply_patch patch tar unzip thought-cycle thought_cycle seq break continue return shift trap local yes mktemp
    uname whoami printenv dir get-childitem select-string""")
# Any other sub-command of git is an alias or an extension, which may do anything.
GIT_ACTIONS = words("""add am apply archive bisect line branch cat-file check-attr check-ignore checkout cherry
    cherry-pick clean clone commit config count-objects describe diff diff-index diff-tree fetch for-each-ref
    format-patch fsck gc grep hash-object help init lfs log ls-files ls-remote ls-tree merge merge-base merge-tree
    mv name-rev notes prune pull push range-diff rebase reflog remote reset restore rev-list rev-parse revert rm
    shortlog show show-ref sparse-checkout stash status submodule switch symbolic-ref tag update-index update-ref
    worktree""")
SETTINGS = ("activate", "env", "rc", "profile", "nvm", "conda")  # in the name of a file that is only sourced
# These run something, but never a check.
NO_CHECK = words("""curl wget http psql mysql sqlite3 redis-cli mongosh pip pip3 apt apt-get brew gem open go
    cargo dotnet rails manage.py alembic prisma terraform helm aws gcloud az uvicorn gunicorn flask vite next pod
    cmake""")

# These take sub-commands that a project or a plugin defines.
EXTENSIBLE = words("cargo go dotnet rails")
PLAIN_ACTIONS = words("run mod get add update restore new doc env list tree fetch runner console routes version")

# Options that select some of the tests, and options whose value is no selection.
SELECTING = words("""-k -m -run --run -t -g -e -n --grep --filter -F --tests --test --testNamePattern
    --testPathPattern --testPathPatterns --test-name-pattern --example --name -Dtest -pl --package -p --lib --bin
    --doc --lf --last-failed --deselect --ignore --onlyChanged --changed --spec -R -w --workspace""")
# An option that leaves part of a check out, in a command without its quotation marks.
EXCLUDING = "(?<= )(?:{})".format("|".join((
    r"--(?:deselect|ignore(?!-scripts)|extend-ignore|exclude|skip(?!-nx-cache)|grep-invert|invert|testPathIgnore)",
    r"-skip|--disable(?:-error-code)?[= ]|--tag ~",
    r"-[km] (?:\w+ and )?not ",  # pytest
    r"-x :?[\w:-]*(?:[Tt]est|[Cc]heck|[Ll]int)",  # Gradle
    r"-D(?:skip|[\w.]*\.skip|test=!)",  # Maven
    r"(?:-pl|--filter|-F)[= ]\w*!",
)))  # fmt: skip
NOT_SELECTING = words("pytest+-n pytest+-p vitest+--run cargo+--workspace go+-p tox+-e jest+-w mvn+-e mvnw+-e")
WITH_VALUE = words("""-n -p -j -c -C -o -e -r -W -s --config --timeout -timeout -count -tags --features --reporter
    --tb --cov --cov-report --maxfail --target --manifest-path --configuration --framework --verbosity --logger
    --format --prefix --cwd --dir --filter -F --settings --parallel --maxWorkers --rootdir --project --profile
    -f < dotnet+-v dotnet+-l""")
WHOLE_TARGETS = words(". ./... ... //... test tests spec src run discover")
NOT_TARGETS = (".sln", ".slnx", "proj", ".xml", ".json", ".html", ".toml", ".ini", ".config.js", ".config.ts")
# With one of these, a runner runs nothing.
DRY = words("--help -h --version --collect-only --co --list --listTests --list-tests -list --dry-run --no-run --init")
SKIPS_TESTS = words("-DskipTests -DskipTests=true -Dmaven.test.skip=true")
