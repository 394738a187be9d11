"""Queries that tie tables to groups: a rematch makes a group or joins its own, and whoever plays becomes a member.

A table's row here outlives the table, as its result does.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select, update

from hanpan.store import groups, schema
from hanpan.store.schema import entries, group_tables, names, people, seats, tables
from hanpan.table.codec import StoredEntry
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.groups import Group, TableGroup
from hanpan.table.seats import ERASED_NAME


def follow(connection: Connection, table_id: str, written: Sequence[StoredEntry]) -> None:
    """Bring a table's group up to these entries, which have just been written with the table's seats."""
    for entry in written:
        if entry.kind == "rematch":
            _follow_rematch(connection, table_id, entry)
        elif entry.kind in ("started", "transferred") and (group := group_of(connection, table_id, lock=True)):
            if entry.kind == "started":
                _follow_start(connection, group, table_id)
            elif not entry.data["voted"]:
                _follow_seat(connection, group, entry.data["old"], entry.data["new"])


def _follow_rematch(connection: Connection, table_id: str, entry: StoredEntry) -> None:
    group = group_of(connection, table_id, lock=True) or _found(connection, table_id, entry.at)
    asker = group and group.member(entry.actor)
    if group and not (asker and asker.state == "removed"):
        attach(connection, group.id, entry.data["table"], entry.at)


def _follow_start(connection: Connection, group: Group, table_id: str) -> None:
    """A game that no member has any part in is not the group's, and so is no way into it."""
    players = _players(connection, table_id)
    if any(map(group.has_joined, [*players, _creator(connection, table_id)])):
        groups.enrol(connection, group, players)
    else:
        detach(connection, table_id)


def _follow_seat(connection: Connection, group: Group, old_id: str, new_id: str) -> None:
    """A seat that moves to another guest has gone to another device of the same player."""
    old, new = group.member(old_id), group.member(new_id)
    if old and not new:
        groups.add_device(connection, group, old, new_id)
    elif old and new and old.player != new.player and old.state == new.state == "joined":
        # They had joined a second time, on a device that didn't know them.
        is_duplicate = not groups.has_played(connection, group, [old_id])
        if is_duplicate:
            groups.forget_member(connection, group.id, old_id)


def _found(connection: Connection, table_id: str, now: float) -> Group | None:
    """A new group of the table's players, if it has at least two."""
    players, creator = _players(connection, table_id), _creator(connection, table_id)
    if len(players) < 2:
        return None
    group = groups.create(connection, sorted(players, key=lambda player: player != creator), now)
    attach(connection, group.id, table_id, now)
    # The result may be in the name of a device that had the seat earlier.
    moves = select(entries.c.data).where(entries.c.table_id == table_id, entries.c.kind == "transferred")
    for move in connection.scalars(moves.order_by(entries.c.rev.desc())).all():
        if (new := group.member(move["new"])) and not group.member(move["old"]) and not move.get("voted"):
            groups.add_device(connection, group, new._replace(state="left"), move["old"])
    return group


def _players(connection: Connection, table_id: str) -> list[str]:
    """The guest of each seat that is a person's, unless they have been erased."""
    seated = select(seats.c.person_id).join(people).where(seats.c.table_id == table_id, people.c.name != ERASED_NAME)
    return list(connection.scalars(seated.order_by(seats.c.seat)))


def _creator(connection: Connection, table_id: str) -> str | None:
    # A log's first name is that of whoever set the table up.
    first: str | None = connection.scalar(select(names.c.person_id).filter_by(table_id=table_id, number=0))
    return first


def group_of(connection: Connection, table_id: str, lock: bool = False) -> Group | None:
    group_id = connection.scalar(select(group_tables.c.group_id).where(group_tables.c.table_id == table_id))
    return groups.load(connection, group_id, lock) if group_id else None


def count(connection: Connection, group_id: str) -> int:
    """The number of the group's latest table."""
    return connection.scalar(select(func.max(group_tables.c.number)).where(group_tables.c.group_id == group_id)) or 0


def attach(connection: Connection, group_id: str, table_id: str, now: float, has_called: bool = False) -> None:
    row = {"table_id": table_id, "number": count(connection, group_id) + 1, "called_at": now if has_called else None}
    created = connection.execute(select(entries.c.data).filter_by(table_id=table_id, rev=1)).scalar_one()
    connection.execute(insert(group_tables).values(group_id=group_id, settings=created["settings"], **row))
    connection.execute(update(schema.groups).where(schema.groups.c.id == group_id).values(active_at=now))


def detach(connection: Connection, table_id: str) -> None:
    connection.execute(delete(group_tables).where(group_tables.c.table_id == table_id))


def seen_by(connection: Connection, table_id: str, person_id: str | None) -> TableGroup:
    """Only a member is told of a table's group."""
    if group := group_of(connection, table_id):
        return {"group": group.title() if group.has_joined(person_id) else None, "can_make": False}
    players = _players(connection, table_id)
    is_over = connection.scalar(select(tables.c.status).where(tables.c.id == table_id)) == "over"
    return {"group": None, "can_make": is_over and len(players) > 1 and person_id in players}


def make_group(connection: Connection, table_id: str, person_id: str, now: float) -> TableGroup:
    """Make a group of a finished table's players, unless it has one."""
    connection.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
    if person_id not in _players(connection, table_id):
        raise NotAllowedError("no_seat")
    if seen_by(connection, table_id, person_id)["can_make"]:
        _found(connection, table_id, now)
    elif group_of(connection, table_id) is None:
        raise NotNowError("group_needs_two")
    return seen_by(connection, table_id, person_id)
