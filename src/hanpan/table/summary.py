"""A table as one line in a guest's list of games."""

from typing import NamedTuple

from hanpan.table import updates
from hanpan.table.render import players
from hanpan.table.seats import Seat
from hanpan.table.table import Status, Table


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
            "my_seats": [number for number, seat in enumerate(self.seats) if seat.person == person],
            "turn": self.turn,
            "my_turn": self.turn is not None and self.seats[self.turn].player == person,
            "places": self.places,
            "resigned": self.resigned,
            "rated": self.rated,
            "updated_at": self.updated_at,
        }
