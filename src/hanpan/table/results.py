"""The result of a finished game, which outlasts its table, and a person's results and ratings as the page gets them."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from hanpan.table import updates
from hanpan.table.render import players
from hanpan.table.seats import Seat
from hanpan.table.table import Table

Quit = Literal["resigned", "left"]

# A rating is provisional while its deviation is above this.
_PROVISIONAL_DEVIATION = 160


class RatingInfo(TypedDict):
    """A rating on Elo's scale, its standard deviation, and the rated games behind it. A bot's has neither."""

    value: float
    deviation: float
    games: int
    provisional: bool


class SeatResult(updates.Player):
    """One seat of a finished game. Only a bot's own seat has `bot`.

    A person who `quit` has the last place that was left if they resigned, and else the very last: they `left` if they
    forfeited a rated game, or a bot played so much of another that its place is not theirs.
    In a rated game each seat has its rating `before`, and a person's also `after`.
    """

    is_mine: bool
    place: int
    quit: Quit | None
    before: RatingInfo | None
    after: RatingInfo | None


class GameResult(TypedDict):
    """A finished game. `id` is its table's, which can be opened as long as `has_table`."""

    id: str
    game: str
    options: updates.Json
    finished_at: float
    rated: bool
    has_table: bool
    seats: list[SeatResult]


class RatingPoint(TypedDict):
    """A person's rating after the game `id`."""

    id: str
    at: float
    rating: RatingInfo


class GameRating(TypedDict):
    """A person's rating in one game. `history` has it after each of their latest rated games, the oldest first."""

    rating: RatingInfo
    history: list[RatingPoint]


class ResultsPage(TypedDict):
    """Some of a person's results, the latest first. `next` asks for those before them, if there are any.

    The first page has their `ratings` too, by game, for the games in which they have one.
    """

    ratings: dict[str, GameRating]
    results: list[GameResult]
    next: str | None


class Rating(NamedTuple):
    value: float
    deviation: float = 0.0
    games: int = 0

    def info(self) -> RatingInfo:
        value, deviation, games = self
        provisional = deviation > _PROVISIONAL_DEVIATION
        return {"value": value, "deviation": deviation, "games": games, "provisional": provisional}


# Before the first rated game. Most people begin among the weaker bots.
INITIAL = Rating(1000.0, 300.0)


class SeatOutcome(NamedTuple):
    """A seat of a finished game; see `SeatResult`. One without a `bot` is a person's, even if they were deleted."""

    person: str | None
    name: str | None
    bot: str | None
    character: int | None
    place: int
    quit: Quit | None = None
    before: Rating | None = None
    after: Rating | None = None


class Outcome(NamedTuple):
    """A finished game. Until `rating.rate` has had a rated one, only its bots have ratings."""

    id: str
    game: str
    options: Mapping[str, Any]
    finished_at: float
    rated: bool
    seats: list[SeatOutcome]

    @classmethod
    def of(cls, table: Table) -> "Outcome | None":
        """None unless the game is over and has places."""
        if (places := table.places) is None:
            return None
        seats = [_seat_outcome(table, number, place) for number, place in enumerate(places)]
        return cls(table.id, table.rules.id, table.options, table.played_at, table.settings.rated, seats)

    def seen_by(self, person: str | None, has_table: bool = True) -> GameResult:
        shown = players([Seat(None if seat.bot else "", seat.name, seat.bot, seat.character) for seat in self.seats])
        return {
            "id": self.id,
            "game": self.game,
            "options": self.options,
            "finished_at": self.finished_at,
            "rated": self.rated,
            "has_table": has_table,
            "seats": [
                {
                    **player,
                    "is_mine": person is not None and seat.person == person,
                    "place": seat.place,
                    "quit": seat.quit,
                    "before": seat.before and seat.before.info(),
                    "after": seat.after and seat.after.info(),
                }
                for player, seat in zip(shown, self.seats, strict=True)
            ],
        }


def _seat_outcome(table: Table, number: int, place: int) -> SeatOutcome:
    """A rated game counts for whoever began it, so that nobody can hand a lost game, or a won one, to another guest."""
    rated = table.settings.rated
    seat = (table.first_seats if rated else table.seats)[number]
    if seat.is_bots_own:
        anchor = table.anchors[number] if rated else None
        return SeatOutcome(None, None, seat.bot, seat.character, place, before=Rating(anchor) if anchor else None)
    outcome = SeatOutcome(None if seat.person in table.erased else seat.person, seat.name, None, None, place)
    if number in table.resigned:
        return outcome._replace(quit="left" if number in table.forfeited else "resigned")
    if not rated and table.was_played_by_bot(number):
        return outcome._replace(place=max(len(table.seats), 2), quit="left")
    return outcome
