"""Tool calls as answers to doubts."""

from __future__ import annotations

from bisect import bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence, Set

    from thought_trace import ToolCall

_BUSY = 4  # after this many looks the work has moved on, whatever their subject
_READ = 4000  # characters of a command or of each end of its output
_CHORES = ("todo", "plan", "task")  # in the names of tools that only keep the agent's own lists


class Checks:
    """The calls of a turn that could have taught the model something: not its edits, nor calls with no result."""

    def __init__(self, calls: Sequence[ToolCall]) -> None:
        self._calls = [call for call in calls if _informs(call)]
        self._offsets = [call.thinking_offset for call in self._calls]
        self.horizon = self._offsets[-_BUSY] if len(self._offsets) >= _BUSY else 0  # every doubt before it is settled
        self._texts: dict[int, tuple[str, str]] = {}

    def settle(self, stems: Set[str], offset: int, *, probed: bool) -> bool:
        """Whether a call after this point of the thinking looked into the subject. `probed`: any look will do."""
        first = bisect_right(self._offsets, offset)
        later = len(self._calls) - first
        if later >= (1 if probed else _BUSY):
            return True
        return any(self._bears_on(number, stems) for number in range(first, len(self._calls)))

    def cover(self, stems: Set[str]) -> bool:
        """Whether one of the calls plainly took up a subject from an earlier turn."""
        needed = max(2, (len(stems) + 2) // 3) if len(stems) > 1 else 1
        return any(
            _count(stems, asked) and _count(stems, f"{asked} {shown}") >= needed
            for asked, shown in map(self._text, range(len(self._calls)))
        )

    def _bears_on(self, number: int, stems: Set[str]) -> bool:
        asked, shown = self._text(number)
        return bool(_count(stems, asked)) or _count(stems, shown) >= min(2, len(stems))

    def _text(self, number: int) -> tuple[str, str]:
        if number not in self._texts:
            call = self._calls[number]
            asked = f"{call.command[:_READ]} {call.path}" if call.command or call.path else str(call.arguments)[:_READ]
            self._texts[number] = asked.lower(), f"{call.output[:_READ]} {call.output[-_READ:]}".lower()
        return self._texts[number]


def _informs(call: ToolCall) -> bool:
    if call.kind == "edit" or call.state not in ("done", "error") or call.exit_status in (126, 127):
        return False
    return call.kind != "other" or not any(chore in call.name.lower() for chore in _CHORES)


def _count(stems: Set[str], text: str) -> int:
    return sum(stem in text for stem in stems if len(stem) > 2 or not stem.isascii())
