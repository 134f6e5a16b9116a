"""One module a command. Each has `add_arguments(parser)` and `run(args)`, which returns the exit status."""

COMMANDS = {
    "audit": "check your agents' replies against what they thought and ran",
    "receipt": "show what a turn changed, checked and did in git",
    "dismiss": "record that a finding is a false alarm",
    "compare": "check one reply against the thinking behind it",
    "rules": "list the rules, or explain one",
    "before-turn": "print the briefing that opens a turn",
    "selfcheck": "read a draft as an outsider would",
    "mark": "save a session's rules and open work, or list the rules that are kept",
    "restore": "print the rules and open work that were saved",
    "install": "add the skills and hooks to your agents",
    "uninstall": "remove what install added",
    "doctor": "check each agent's set-up and say how to fix it",
    "hook": "answer an agent's hook event from standard input",
    "split": "give one task to two models and show what each answer left out",
    "loop": "validate, measure and evaluate the ThoughtLoop pack",
}
