"""One module a command. Each has `add_arguments(parser)` and `run(args)`, which returns the exit status."""

COMMANDS = {
    "audit": "check your agents' replies against what they thought and ran",
    "receipt": "show the files that a turn changed, the checks it ran and what it did in git",
    "dismiss": "record that a finding is a false alarm",
    "compare": "check one reply against the thinking and commands behind it",
    "rules": "list the rules that check replies, or explain one",
    "before-turn": "remind an agent of what its recent turns left open",
    "selfcheck": "check that a draft is clear to someone who did not watch the work",
    "mark": "save your instructions and a session's open work for a later session",
    "restore": "print the instructions and open work that mark saved",
    "install": "add the skills and hooks to your agents",
    "uninstall": "remove what install added",
    "doctor": "check each agent's set-up and say how to fix it",
    "hook": "handle a hook event (your agent runs this; you don't need to)",
    "split": "give one task to two models and show what each answer left out",
    "loop": "check the ThoughtLoop skills, or measure their effect on your agent",
}
