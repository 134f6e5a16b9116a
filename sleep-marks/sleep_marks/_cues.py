"""Wording that decides what belongs in a mark."""

OWN_COMMANDS = ("thought-cycle mark", "thought-cycle restore", "thought-cycle before-turn")

# How a sentence begins in which the agent speaks of itself.
FIRST_PERSON = ("I ", "I'", "I’", "我")

# In an intention, these leave it for after the reply.
PUT_OFF = (
    " next",
    " later",
    " after",
    " then",
    " still",
    " remain",
    " todo",
    " tomorrow",
    " need to",
    "下一步",
    "接下来",
)
