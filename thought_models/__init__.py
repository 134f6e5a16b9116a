"""A model's name to a callable. The only package that uses the network."""

from ._errors import ModelError
from ._names import load
from ._process import Command
from ._quoting import blockquote
from ._reply import Reply, as_turn

__all__ = ["Command", "ModelError", "Reply", "as_turn", "blockquote", "load"]
