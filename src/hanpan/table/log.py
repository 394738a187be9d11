"""A table's log: the entries that are stored, and the events that they are shown as."""

import random
from array import array
from bisect import bisect_right
from collections.abc import Set
from functools import lru_cache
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


Happening = Event | Secret


@lru_cache(maxsize=30_000)
def _shared(_game: str, happening: Happening) -> Happening:
    """The same things happen at table after table, and would otherwise be most of a server's memory."""
    return happening


class EventLog:
    """The game's events and the table's own, in the order in which they happened."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._revs = array("i")
        self._lines: list[Happening | dict[str, Any]] = []
        self._undone: set[int] = set()

    def add(self, rev: int, happening: Happening | dict[str, Any]) -> None:
        self._revs.append(rev)
        self._lines.append(happening if isinstance(happening, dict) else _shared(self._game, happening))

    def take_back(self, from_rev: int) -> None:
        self._undone.update(self._after(from_rev - 1))

    def since(self, rev: int, seat: int | None) -> list[dict[str, Any]]:
        """What happened after `rev`, as JSON values that `seat` may see."""
        shown = []
        for index in self._after(rev):
            line = self._lines[index]
            if isinstance(line, dict):
                shown.append({**line, "rev": self._revs[index], "source": "table"})
            else:
                event = {**as_seen_by(line, seat).to_dict(), "rev": self._revs[index], "source": "game"}
                shown.append({**event, "undone": True} if index in self._undone else event)
        return shown

    def of_game(self, seat: int) -> tuple[Event, ...]:
        """The game's history as `seat` saw it."""
        standing = (line for index, line in enumerate(self._lines) if index not in self._undone)
        return tuple(as_seen_by(line, seat) for line in standing if not isinstance(line, dict))

    def _after(self, rev: int) -> range:
        return range(bisect_right(self._revs, rev), len(self._lines))
