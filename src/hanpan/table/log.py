"""A table's log: the entries that are stored, and the events that they are shown as."""

import random
from bisect import bisect_right
from collections.abc import Set
from dataclasses import dataclass
from typing import Any, NamedTuple

from hanpan.core.events import Event, Secret, as_seen_by
from hanpan.table.seats import Person


class Entry(NamedTuple):
    """One thing done at a table. Entries are stored for ever: a `kind` and its `data` never change their meaning."""

    rev: int
    kind: str
    actor: str | None
    at: float
    data: dict[str, Any]


class Occasion(NamedTuple):
    """All that an action needs from the world: the time, chance, and the people who are connected."""

    now: float
    rng: random.Random
    present: Set[str] = frozenset()


class Call(NamedTuple):
    """A person acting on an occasion."""

    person: Person
    occasion: Occasion


@dataclass(slots=True)
class _Line:
    rev: int
    happening: Event | Secret | dict[str, Any]
    undone: bool = False


class EventLog:
    """The game's events and the table's own, in the order in which they happened."""

    def __init__(self) -> None:
        self._lines: list[_Line] = []

    def add(self, rev: int, happening: Event | Secret | dict[str, Any]) -> None:
        self._lines.append(_Line(rev, happening))

    def take_back(self, from_rev: int) -> None:
        for line in self._after(from_rev - 1):
            line.undone = not isinstance(line.happening, dict)

    def since(self, rev: int, seat: int | None) -> list[dict[str, Any]]:
        """What happened after `rev`, as JSON values that `seat` may see."""
        shown = []
        for line in self._after(rev):
            if isinstance(line.happening, dict):
                shown.append({**line.happening, "rev": line.rev, "source": "table"})
            else:
                event = {**as_seen_by(line.happening, seat).to_dict(), "rev": line.rev, "source": "game"}
                shown.append({**event, "undone": True} if line.undone else event)
        return shown

    def of_game(self, seat: int) -> tuple[Event, ...]:
        """The game's history as `seat` saw it."""
        standing = (line.happening for line in self._lines if not line.undone)
        return tuple(as_seen_by(happening, seat) for happening in standing if not isinstance(happening, dict))

    def _after(self, rev: int) -> list[_Line]:
        return self._lines[bisect_right(self._lines, rev, key=lambda line: line.rev) :]
