"""A table as one line in a guest's list of games."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from hanpan.table import updates
from hanpan.table.notices import reminder_seconds
from hanpan.table.render import players
from hanpan.table.seats import Seat
from hanpan.table.table import Status, Table
from hanpan.table.time_control import TimeControl


class Waits(NamedTuple):
    """What a table on a server waits for.

    Attributes:
        on_person: Whether the seat to move must decide. If not, the server is about to move for it.
        answers_due: By seat, when the first vote that its person can answer expires.
    """

    control: TimeControl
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
        control, found = waits.control, []
        has_company = any(seat.player not in (None, person) for seat in self.seats)
        if self._has_turn(person) and waits.on_person and (control.by_days or waits.deadline or has_company):
            found.append(_due("move", waits.deadline and max(waits.deadline - now, 0), control))
        if (expires := waits.answers_due[held[0]]) and expires > now:
            found.append(_due("vote", expires - now, control))
        if control.by_days and self.seats[held[0]].awaited:
            found.append(_due("rematch", None, control))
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
            since = summary.updated_at if summary.waits.control.by_days else math.inf
            pressing.append(((_seconds_left(due), since), line))
        else:
            rest.append(line)
    return [line for _, line in sorted(pressing, key=lambda each: each[0])] + rest


def _due(what: Literal["move", "vote", "rematch"], left: float | None, control: TimeControl) -> updates.Due:
    """By days, a vote has as long as a turn, and either is urgent from the time of a turn's reminder."""
    is_urgent = left is not None and (not control.by_days or left <= reminder_seconds(control.vote_seconds))
    return {"what": what, "seconds_left": left, "is_urgent": is_urgent}


def _seconds_left(due: updates.Due) -> float:
    return math.inf if due["seconds_left"] is None else due["seconds_left"]
