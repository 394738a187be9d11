"""Queries for a group's next table: what its set-up begins as, and storing it together with the call to the members."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from hanpan.store import group_tables, groups, outbox, results, schema, tables
from hanpan.store.schema import entries, seats
from hanpan.table import limits
from hanpan.table.entries import Settings
from hanpan.table.errors import NotNowError
from hanpan.table.groups import CreatedTable, Group, Holder, LastTable, Member, NextTable
from hanpan.table.results import SeatOutcome
from hanpan.table.seats import Seat
from hanpan.table.time_control import time_control

_LINKS = schema.group_tables.c
_ITS_TABLE = schema.tables.c.id == _LINKS.table_id


class _Played(NamedTuple):
    """One of a group's tables. An option that each seat has its own value of is in the order of `seats`."""

    seats: Sequence[Seat | SeatOutcome]
    options: Mapping[str, Any]
    settings: Settings


def prepare(connection: Connection, link: str, person_id: str, game: str) -> NextTable:
    """The seats and settings of the group's latest table, with the rules of its latest table of this game."""
    found = groups.visit(connection, link, person_id)
    group, me = found.group, found.require_member()
    latest = _latest(connection, group, None)
    last = latest and _last_table(latest, _latest(connection, group, game), me)
    return {"group": group.title(), "seen": group_tables.count(connection, group.id), "last": last}


def _latest(connection: Connection, group: Group, game: str | None) -> _Played | None:
    """From its log, or once that has been pruned, from its result."""
    stored, result = schema.tables.c, schema.results.c
    its_game = func.coalesce(stored.game, result.game)
    query = (
        select(_LINKS.table_id, _LINKS.settings, stored.id.label("stored_id"))
        .outerjoin(schema.tables, _ITS_TABLE)
        .outerjoin(schema.results, result.id == _LINKS.table_id)
        .where(_LINKS.group_id == group.id, its_game.is_not(None) if game is None else its_game == game)
    )
    if (row := connection.execute(query.order_by(_LINKS.number.desc()).limit(1)).first()) is None:
        return None
    settings = Settings(**row.settings)
    if row.stored_id is None:
        outcomes = results.outcomes(connection, [row.table_id])
        return next((_Played(each.seats, each.options, settings) for each in outcomes), None)
    opening = select(entries.c.kind, entries.c.data).where(entries.c.kind.in_(("created", "started")))
    data = {entry.kind: entry.data for entry in connection.execute(opening.filter_by(table_id=row.table_id))}
    rows = connection.execute(select(seats).where(seats.c.table_id == row.table_id).order_by(seats.c.seat))
    seated = [Seat(each.person_id, each.name, None if each.person_id else each.bot) for each in rows]
    if "started" in data:
        # The options are in the order that the seats had before they were shuffled.
        seated = [seated[data["started"]["order"].index(number)] for number in range(len(seated))]
    return _Played(seated, data["created"]["options"], settings) if "created" in data else None


def _last_table(latest: _Played, same_game: _Played | None, me: Member) -> LastTable:
    holders, settings = _holders(latest.seats, me), latest.settings
    return {
        "bots": [seat.bot for seat in latest.seats],
        "companions": [seat.name or "" for seat, by in zip(latest.seats, holders, strict=True) if by == "companion"],
        "options": dict(same_game.options) if same_game else {},
        "option_holders": _holders(same_game.seats, me) if same_game else [],
        "shuffle": settings.shuffle,
        "turn_seconds": settings.turn_seconds,
        "by_days": time_control(settings.turn_seconds, settings.by_days).by_days,
        "rated": settings.rated,
    }


def _holders(seated: Sequence[Seat | SeatOutcome], me: Member) -> list[Holder]:
    holders: list[Holder] = [
        "companion" if seat.person == me.person_id else "bot" if seat.bot else "friend" for seat in seated
    ]
    if on_my_device := [number for number, holder in enumerate(holders) if holder == "companion"]:
        holders[next((number for number in on_my_device if seated[number].name == me.name), on_my_device[0])] = "me"
    return holders


def add(
    connection: Connection, link: str, person_id: str, seen: int, change: tables.Change, now: float
) -> CreatedTable:
    """Store a new table as the group's, unless another with an open seat has come after the `seen` first."""
    found = groups.visit(connection, link, person_id, lock=True)
    group, me = found.group, found.require_member()
    newer = (
        select(_LINKS.table_id)
        .join(schema.tables, _ITS_TABLE)
        .join(seats, seats.c.table_id == _LINKS.table_id)
        .where(_LINKS.group_id == group.id, _LINKS.number > seen, schema.tables.c.status == "waiting")
        .where(seats.c.person_id.is_(None), seats.c.bot.is_(None))
    )
    if other := connection.scalar(newer.order_by(_LINKS.number).limit(1)):
        raise NotNowError("group_has_table", table=other)
    has_open_seat = any(seat["person_id"] is None and seat["bot"] is None for seat in change.seats)
    called = [each for each in group.joined if has_open_seat and each.is_called and each.player != me.player]
    may_call = _recent_calls(connection, group, now) < limits.GROUP_CALLS
    tables.save(connection, [change])
    group_tables.attach(connection, group.id, change.id, now, has_called=may_call and bool(called))
    if may_call:
        outbox.invite(connection, [each.person_id for each in called], change.id, now)
    return {"id": change.id, "called": len({each.player for each in called}) if may_call or not called else None}


def _recent_calls(connection: Connection, group: Group, now: float) -> int:
    is_recent = _LINKS.called_at.between(now - limits.GROUP_CALLS_SECONDS, now + limits.GROUP_CALLS_SECONDS)
    return connection.execute(select(func.count()).where(_LINKS.group_id == group.id, is_recent)).scalar_one()
