"""Wording that decides what belongs in a mark."""

OWN_COMMANDS = tuple(
    f"{program} {name}" for program in ("thought-cycle", "thought_cycle") for name in ("mark", "restore", "before-turn")
)

# How a command begins that changes and tests nothing.
LOOKING = (
    *("cd ", "pwd ", "ls ", "cat ", "head ", "tail ", "nl ", "wc ", "echo ", "sed -n ", "rg ", "grep ", "find "),
    *("git status ", "git diff ", "git log ", "git show "),
)

# A sentence about a check that was not run has one of these words, and names the check.
RUNNING = (" run", " ran ", " rerun", " re-run", "运行")
# How a sentence names a check, and what shows it in a command.
CHECKS = {
    ("test", "suite", "测试"): ("test", "jest", "rspec", "tox"),
    ("lint",): ("lint", "ruff", "clippy", "flake8"),
    ("build", "构建"): ("build", "make", "compile"),
    ("typecheck", "type-check", "type check"): ("typecheck", "type-check", "tsc", "mypy", "pyright"),
}

# How a sentence begins in which the agent speaks of itself, or of what it left undone.
OWN_WORK = ("I ", "I'", "I’", "我", "Not run", "Not tested", "Not verified", "Not checked", "Untested", "Unverified")

# A prompt made of these words alone asks for nothing new.
ASSENT = (
    *("ok", "okay", "y", "yes", "yep", "yeah", "sure", "please", "thanks", "thank", "you", "great", "good"),
    *("continue", "proceed", "go", "on", "ahead", "do", "it", "好", "好的", "继续"),
)

# In an intention, these leave it for after the reply.
PUT_OFF = (
    *(" next", " later", " afterward", " eventually", " tomorrow"),
    *(" still need", " still have", " remain", " todo", "下一步", "接下来"),
)
