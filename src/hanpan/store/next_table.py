"""Queries for a group's next table: what its set-up begins as, and storing it together with the call to the members."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from hanpan.store import group_tables, groups, outbox, results, schema, tables
from hanpan.store.schema import entries, seats
from hanpan.table import limits
from hanpan.table.entries import Settings
from hanpan.table.errors import NotNowError
from hanpan.table.groups import CreatedTable, Group, LastTable, Member, NextTable
from hanpan.table.results import SeatOutcome
from hanpan.table.seats import Seat
from hanpan.table.updates import Json

_LINKS = schema.group_tables.c
_ITS_TABLE = schema.tables.c.id == _LINKS.table_id


def prepare(connection: Connection, link: str, person_id: str, game: str) -> NextTable:
    found = groups.visit(connection, link, person_id)
    group, me = found.group, found.require_member()
    last = _last_stored(connection, group, me, game) or _last_pruned(connection, group, me, game)
    return {"group": group.title(), "seen": group_tables.count(connection, group.id), "last": last}


def _last_stored(connection: Connection, group: Group, me: Member, game: str) -> LastTable | None:
    """The seats and the clock of the group's latest table, with the rules of its latest table of this game."""
    latest = (
        select(_LINKS.table_id, entries.c.data, *schema.tables.c["turn_seconds", "by_days", "rated"])
        .join(schema.tables, _ITS_TABLE)
        .join(entries, (entries.c.table_id == _LINKS.table_id) & (entries.c.rev == 1))
        .where(_LINKS.group_id == group.id)
        .order_by(_LINKS.number.desc())
        .limit(1)
    )
    if (last := connection.execute(latest).first()) is None:
        return None
    same_game = connection.execute(latest.where(schema.tables.c.game == game)).first()
    rows = connection.execute(select(seats).where(seats.c.table_id == last.table_id).order_by(seats.c.seat))
    seated = [Seat(row.person_id, row.name, None if row.person_id else row.bot) for row in rows]
    settings = Settings(
        last.data["settings"]["shuffle"], True, last.turn_seconds, rated=last.rated, by_days=last.by_days
    )
    return _last_table(seated, me, same_game.data["options"] if same_game else {}, settings)


def _last_pruned(connection: Connection, group: Group, me: Member, game: str) -> LastTable | None:
    """The same from its results, which don't have the clock."""
    result = schema.results.c
    latest = select(result.id).join(schema.group_tables, _LINKS.table_id == result.id)
    latest = latest.where(_LINKS.group_id == group.id).order_by(_LINKS.number.desc()).limit(1)
    ids = [*connection.scalars(latest), *connection.scalars(latest.where(result.game == game))]
    if not (outcomes := results.outcomes(connection, ids)):
        return None
    options = next((outcome.options for outcome in outcomes if outcome.game == game), {})
    return _last_table(outcomes[0].seats, me, options, Settings(rated=outcomes[0].rated))


def _last_table(seated: Sequence[Seat | SeatOutcome], me: Member, options: Json, settings: Settings) -> LastTable:
    mine = [seat.name or "" for seat in seated if seat.person == me.person_id]
    if mine:
        mine.remove(me.name if me.name in mine else mine[0])
    return {
        "bots": [seat.bot for seat in seated],
        "companions": mine,
        "options": options,
        "shuffle": settings.shuffle,
        "turn_seconds": settings.turn_seconds,
        "by_days": settings.by_days,
        "rated": settings.rated,
    }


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
