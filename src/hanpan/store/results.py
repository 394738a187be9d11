"""Queries about results and ratings. A result is written with the move that ends its game, and outlasts `prune`."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Row, Select, delete, exists, literal, select, tuple_, update

from hanpan.store.dialects import Statement, insert_new
from hanpan.store.schema import entries, people, ratings, result_seats, results, seats, tables
from hanpan.table import rating
from hanpan.table.rated import ABANDONED_SECONDS
from hanpan.table.results import INITIAL, GameRating, GameResult, Outcome, Rating, RatingPoint, ResultsPage, SeatOutcome
from hanpan.table.seats import ERASED_NAME

_RESULT, _SEAT = Statement.insert(results), Statement.insert(result_seats)


def record(connection: Connection, outcomes: Sequence[Outcome]) -> None:
    """Store these games' results, and move the ratings of those who played a rated one.

    The caller has just advanced their tables' rows, which only one transaction can do from a given version.
    """
    players = {(seat.person, each.game) for each in outcomes if each.rated for seat in each.seats if seat.person}
    # After the tables' rows and in one order, so that two servers that finish games of the same people take turns.
    current = {player: _locked_rating(connection, *player) for player in sorted(players)}
    games, seated = [], []
    for outcome in outcomes:
        if outcome.rated:
            outcome = rating.rate(outcome, [current.get((seat.person or "", outcome.game)) for seat in outcome.seats])
            current |= {(seat.person, outcome.game): seat.after for seat in outcome.seats if seat.person and seat.after}
        games.append(outcome._asdict())
        seated += [_seat_row(outcome.id, number, seat) for number, seat in enumerate(outcome.seats)]
    _RESULT.run(connection, games)
    _SEAT.run(connection, seated)
    for (person, game), new in current.items():
        connection.execute(update(ratings).where(_rating_is(person, game)).values(new._asdict()))


def _rating_is(person: str, game: str) -> ColumnElement[bool]:
    return (ratings.c.person_id == person) & (ratings.c.game == game)


def _locked_rating(connection: Connection, person: str, game: str) -> Rating:
    insert_new(connection, ratings, {"person_id": person, "game": game, **INITIAL._asdict()})
    query = select(*(ratings.c[name] for name in Rating._fields)).where(_rating_is(person, game))
    return Rating(*connection.execute(query.with_for_update()).one())


def _seat_row(result_id: str, number: int, seat: SeatOutcome) -> dict[str, Any]:
    before, after = seat.before, seat.after
    return {
        "result_id": result_id,
        "seat": number,
        "person_id": seat.person,
        "name": seat.name,
        "bot": seat.bot,
        "bot_character": seat.character,
        "place": seat.place,
        "quit": seat.quit,
        "rating_before": before and before.value,
        "deviation_before": before and before.deviation,
        "rating_after": after and after.value,
        "deviation_after": after and after.deviation,
        "rated_games": after and after.games,
    }


def _seat_outcome(row: Row[Any]) -> SeatOutcome:
    games = row.rated_games or 0
    before = None if row.rating_before is None else Rating(row.rating_before, row.deviation_before, max(games - 1, 0))
    after = None if row.rating_after is None else Rating(row.rating_after, row.deviation_after, games)
    return SeatOutcome(row.person_id, row.name, row.bot, row.bot_character, row.place, row.quit, before, after)


def _ids_of(person_id: str) -> Select[Any]:
    return select(result_seats.c.result_id).where(result_seats.c.person_id == person_id).correlate(None)


def outcomes(connection: Connection, ids: Collection[str] | Select[Any]) -> list[Outcome]:
    """The results of those of these tables that have one, the latest first."""
    query = select(results, result_seats).join(result_seats).where(results.c.id.in_(ids))
    order = results.c.finished_at.desc(), results.c.id.desc(), result_seats.c.seat
    found = []
    for _, group in groupby(connection.execute(query.order_by(*order)), key=lambda row: row.id):
        rows = list(group)
        first, seated = rows[0], [_seat_outcome(row) for row in rows]
        found.append(Outcome(first.id, first.game, first.options, first.finished_at, first.rated, seated))
    return found


def seen_by(connection: Connection, ids: Collection[str] | Select[Any], person_id: str | None) -> list[GameResult]:
    """Like `outcomes`, as the page gets them."""
    stored = set(connection.scalars(select(tables.c.id).where(tables.c.id.in_(ids))))
    return [each.seen_by(person_id, each.id in stored) for each in outcomes(connection, ids)]


def page(
    connection: Connection, person_id: str, game: str | None, before: str | None, most: int, most_points: int
) -> ResultsPage:
    """A person's latest results, or those that precede the result `before`."""
    query = select(results.c.id).where(
        results.c.id.in_(_ids_of(person_id)), *([results.c.game == game] if game else [])
    )
    if before is not None:
        last = results.alias()
        at = select(last.c.finished_at).where(last.c.id == before).scalar_subquery()
        query = query.where(tuple_(results.c.finished_at, results.c.id) < tuple_(at, literal(before)))
    ids = connection.scalars(query.order_by(results.c.finished_at.desc(), results.c.id.desc()).limit(most + 1)).all()
    return {
        "ratings": _ratings_with_history(connection, person_id, most_points) if before is None else {},
        "results": seen_by(connection, ids[:most], person_id),
        "next": ids[most - 1] if len(ids) > most else None,
    }


def ratings_of(connection: Connection, person_id: str) -> dict[str, Rating]:
    """By game, for the games in which the person has one."""
    rows = connection.execute(select(ratings).where(ratings.c.person_id == person_id))
    return {row.game: Rating(row.value, row.deviation, row.games) for row in rows}


def _ratings_with_history(connection: Connection, person_id: str, most_points: int) -> dict[str, GameRating]:
    found: dict[str, GameRating] = {}
    seat = result_seats.c
    for game, current in ratings_of(connection, person_id).items():
        query = (
            select(results.c.id, results.c.finished_at, seat.rating_after, seat.deviation_after, seat.rated_games)
            .join(result_seats)
            .where(seat.person_id == person_id, results.c.game == game, seat.rated_games > current.games - most_points)
            .order_by(seat.rated_games)
        )
        history: list[RatingPoint] = [
            {"id": id_, "at": at, "rating": Rating(value, deviation, games).info()}
            for id_, at, value, deviation, games in connection.execute(query)
        ]
        found[game] = {"rating": current.info(), "history": history}
    return found


def abandoned(connection: Connection, now: float, person_id: str | None = None) -> list[str]:
    """The rated tables without a clock that have waited too long for a move: everyone's, or one person's."""
    has_moved = exists().where(
        entries.c.table_id == tables.c.id,
        entries.c.kind.in_(("started", "move")),
        entries.c.at > now - ABANDONED_SECONDS,
    )
    query = select(tables.c.id).where(tables.c.rated, tables.c.status == "playing", tables.c.turn_seconds.is_(None))
    if person_id:
        query = query.where(tables.c.id.in_(select(seats.c.table_id).where(seats.c.person_id == person_id)))
    return list(connection.scalars(query.where(~has_moved)))


def forget(connection: Connection, ids: Collection[str]) -> None:
    """Deletes these tables' results, but for a rated one, on which its players' ratings rest."""
    unrated = select(results.c.id).where(results.c.id.in_(ids), ~results.c.rated)
    connection.execute(delete(result_seats).where(result_seats.c.result_id.in_(unrated)))
    connection.execute(delete(results).where(results.c.id.in_(ids), ~results.c.rated))


def forget_names(connection: Connection, result_id: str) -> None:
    """Calls the result's people by their own names, in place of those that they had at its table."""
    own = select(people.c.name).where(people.c.id == result_seats.c.person_id).scalar_subquery()
    theirs = result_seats.c.result_id == result_id, result_seats.c.person_id.is_not(None)
    connection.execute(update(result_seats).where(*theirs).values(name=own))


def download(connection: Connection, person_id: str) -> list[GameResult]:
    """All of a person's results, the latest first."""
    return seen_by(connection, _ids_of(person_id), person_id)


def erase(connection: Connection, _: Column[Any], person_id: str) -> None:
    """Deletes the results that were nobody's but this person's. In the others their seat stays, with no name."""
    seat, other = result_seats.c, result_seats.alias().c
    has_others = exists().where(other.result_id == seat.result_id, other.person_id != person_id)
    alone = connection.scalars(select(seat.result_id).where(seat.person_id == person_id, ~has_others).distinct()).all()
    for result_id in alone:
        connection.execute(delete(result_seats).where(seat.result_id == result_id))
        connection.execute(delete(results).where(results.c.id == result_id))
    nameless = {"person_id": None, "name": ERASED_NAME}
    connection.execute(update(result_seats).where(seat.person_id == person_id).values(nameless))
