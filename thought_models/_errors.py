"""The error of a call that brought no answer."""


class ModelError(Exception):
    """A model gave no answer. The message is one line that names the cause and holds no key."""
