"""Queries that add up all of a person's results in one game."""

from sqlalchemy import Connection, func, select
from typing_extensions import TypedDict

from hanpan.store.schema import result_seats, results


class HeadToHead(TypedDict):
    """How often a person finished ahead of a bot in rated games, and how often behind it."""

    ahead: int
    behind: int


class Tally(TypedDict):
    """A person's finished games, but for those in which their device had several seats. `opponents` are by bot."""

    games: int
    wins: int
    opponents: dict[str, HeadToHead]


def of_person(connection: Connection, person_id: str, game: str) -> Tally:
    seat, other = result_seats.c, result_seats.alias().c
    own = (
        select(results.c.id, results.c.rated, func.min(seat.place).label("place"))
        .join(result_seats)
        .where(seat.person_id == person_id, results.c.game == game)
        .group_by(results.c.id)
        .having(func.count() == 1)
        .subquery()
        .c
    )
    games, wins = connection.execute(select(func.count(own.id), func.count().filter(own.place == 1))).one()
    counts = func.count().filter(own.place < other.place), func.count().filter(own.place > other.place)
    met = select(other.bot, *counts).where(other.result_id == own.id, own.rated, other.bot.is_not(None))
    rows = connection.execute(met.group_by(other.bot))
    return {
        "games": games,
        "wins": wins,
        "opponents": {bot: {"ahead": ahead, "behind": behind} for bot, ahead, behind in rows},
    }
