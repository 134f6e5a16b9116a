"""The error that every package raises for bad input."""


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the input and the cause."""
