"""A model that follows a script."""


class Scripted:
    """Gives its replies in order, raising those that are exceptions. After them it has nothing to add."""

    def __init__(self, *replies):
        self.replies, self.prompts = list(replies), []

    def __call__(self, prompt):
        self.prompts.append(prompt)
        reply = self.replies.pop(0) if self.replies else "NOTHING"
        if isinstance(reply, Exception):
            raise reply
        return reply
