"""Putting the hooks and skills into the agents' settings, checking them, and taking them out again.

Each part (`_hook_entries` or `_hook_file`, `_thinking`, `_skills`, `_protocol`) has an `add` and a `remove`, which
only write to a `Plan`. The plan is shown, and then applied whole or not at all.
"""
