"""A table as one line in a guest's list of games."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from hanpan.table import updates
from hanpan.table.render import players
from hanpan.table.seats import Seat
from hanpan.table.table import Status, Table


class Waits(NamedTuple):
    """What a table on a server waits for.

    Attributes:
        on_person: Whether the seat to move must decide. If not, the server is about to move for it.
        answers_due: By seat, when the first vote that its person can answer expires.
    """

    by_days: bool
    on_person: bool
    deadline: float | None
    answers_due: list[float | None]


class Summary(NamedTuple):
    """What a list needs of a table, which a store can give without replaying its log."""

    id: str
    game: str
    status: Status
    turn: int | None
    updated_at: float
    seats: list[Seat]
    places: list[int | None] | None
    resigned: list[int]
    rated: bool = False
    waits: Waits | None = None

    @classmethod
    def of(cls, table: Table) -> "Summary":
        places = table.earned_places
        return cls(
            table.id,
            table.rules.id,
            table.status,
            table.turn,
            table.updated_at,
            table.seats,
            places,
            table.resigned,
            rated=table.settings.rated,
        )

    def seen_by(self, person: str) -> updates.TableSummary:
        return {
            "id": self.id,
            "game": self.game,
            "status": self.status,
            "seats": players(self.seats),
            "my_seats": self._seats_of(person),
            "turn": self.turn,
            "my_turn": self._has_turn(person),
            "places": self.places,
            "resigned": self.resigned,
            "rated": self.rated,
            "updated_at": self.updated_at,
        }

    def due(self, person: str, now: float) -> updates.Due | None:
        """The most urgent thing that the table waits for from this person. A game that only rests waits for none."""
        waits, held = self.waits, self._seats_of(person)
        if waits is None or self.status == "over" or not held:
            return None
        found: list[updates.Due] = []
        has_company = any(seat.player not in (None, person) for seat in self.seats)
        if self._has_turn(person) and waits.on_person and (waits.by_days or waits.deadline or has_company):
            found.append({"what": "move", "seconds_left": waits.deadline and max(waits.deadline - now, 0)})
        if (expires := waits.answers_due[held[0]]) and expires > now:
            found.append({"what": "vote", "seconds_left": expires - now})
        if waits.by_days and self.seats[held[0]].awaited:
            found.append({"what": "rematch", "seconds_left": None})
        return min(found, key=_seconds_left, default=None)

    def _seats_of(self, person: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person == person]

    def _has_turn(self, person: str) -> bool:
        return self.turn is not None and self.seats[self.turn].player == person


def most_urgent_first(summaries: Iterable[Summary], person: str, now: float) -> list[updates.TableSummary]:
    """The tables at which something is due, and then the rest as they came.

    The least time left leads. Without a limit, games by days come next, the one that has waited longest first.
    """
    pressing: list[tuple[tuple[float, float], updates.TableSummary]] = []
    rest = []
    for summary in summaries:
        line = summary.seen_by(person)
        if summary.waits and (due := summary.due(person, now)):
            line["due"] = due
            pressing.append(((_seconds_left(due), summary.updated_at if summary.waits.by_days else math.inf), line))
        else:
            rest.append(line)
    return [line for _, line in sorted(pressing, key=lambda each: each[0])] + rest


def _seconds_left(due: updates.Due) -> float:
    return math.inf if due["seconds_left"] is None else due["seconds_left"]
