"""A base class for plain data.

Importing `dataclasses` takes about half as long as starting Python, which a hook cannot afford.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

    from typing_extensions import Self, dataclass_transform
else:

    def dataclass_transform():
        return lambda cls: cls


@dataclass_transform()
class Record:
    """Fields are declared as in a dataclass. Defaults are shared by all instances, so they must be immutable."""

    _fields: ClassVar[tuple[str, ...]] = ()
    # Fields added after a release. They stay last, so that a subclass's positional arguments keep their places.
    _added_later: ClassVar[tuple[str, ...]] = ()
    _names: ClassVar[frozenset[str]] = frozenset()
    _required: ClassVar[frozenset[str]] = frozenset()
    _counts: ClassVar[range] = range(1)  # of values that are enough without any named ones

    def __init_subclass__(cls) -> None:
        declared = (name for name in cls.__annotations__ if not name.startswith("_"))
        cls._fields = tuple(sorted(dict.fromkeys((*cls._fields, *declared)), key=cls._added_later.__contains__))
        cls._names = frozenset(cls._fields)
        cls._required = frozenset(name for name in cls._fields if not hasattr(cls, name))
        cls._counts = range(max(map(cls._fields.index, cls._required), default=-1) + 1, len(cls._fields) + 1)

    def __init__(self, *values: Any, **named: Any) -> None:
        if named:
            count = len(values) + len(named)
            if values:
                named.update(zip(self._fields, values))
            fits = len(named) == count and self._names.issuperset(named) and named.keys() >= self._required
        else:
            named, fits = dict(zip(self._fields, values)), len(values) in self._counts
        if not fits:
            fields = ", ".join(name if name in self._required else f"[{name}]" for name in self._fields)
            raise TypeError(f"{type(self).__name__} takes {fields}")
        self.__dict__ = named

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**{**self._asdict(), **changes})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(other) is type(self) and self._asdict() == other._asdict()

    def __hash__(self) -> int:
        return hash(tuple(self._asdict().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"
