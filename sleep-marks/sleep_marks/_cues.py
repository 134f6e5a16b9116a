"""Wording that decides what belongs in a mark."""

from thought_trace._work.kinds import BUILD, LINT, TESTS, TYPES

OWN_COMMANDS = tuple(
    f"{program} {name}" for program in ("thought-cycle", "thought_cycle") for name in ("mark", "restore", "before-turn")
)

# How a sentence such as "I haven't run the tests" speaks of running, and of each kind of check.
RUNNING = (" run", " ran ", " rerun", " re-run", "运行")
CHECK_NAMES = {
    TESTS: ("test", "suite", "测试"),
    LINT: ("lint",),
    BUILD: ("build", "构建"),
    TYPES: ("typecheck", "type-check", "type check"),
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
