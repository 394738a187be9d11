"""Queries about who is at a table through which server, where several share the database."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, tuple_

from hanpan.store import check_ins, pubsub
from hanpan.store.schema import presence, servers

# A server that has not checked in for this long is dead, and nobody is connected through it.
DEAD_SECONDS = 10


class Present(NamedTuple):
    """Who is at one table through one server.

    `people` have a socket open, and so do this many `strangers`. `callers` count as connected until their time.
    """

    people: list[str]
    strangers: int
    callers: dict[str, float]


class Report(NamedTuple):
    table_id: str
    server_id: str
    present: Present


def report(connection: Connection, reports: Sequence[Report]) -> None:
    latest = {(each.table_id, each.server_id): each.present for each in reports}
    connection.execute(delete(presence).where(tuple_(presence.c.table_id, presence.c.server_id).in_(latest)))
    rows: list[dict[str, Any]] = [
        {"table_id": table_id, "server_id": server_id, "present": present._asdict()}
        for (table_id, server_id), present in latest.items()
        if any(present)
    ]
    if rows:
        connection.execute(insert(presence), rows)
    pubsub.publish(connection, (pubsub.Notification(table_id) for table_id, _ in latest))


def elsewhere(connection: Connection, table_id: str, server_id: str) -> list[Present]:
    query = select(presence.c.present).where(presence.c.table_id == table_id, presence.c.server_id != server_id)
    return [Present(**present) for present in connection.scalars(query)]


def check_in(connection: Connection, own: check_ins.CheckIn, seen_at: dict[str, float]) -> bool:
    """Say that this server is up, and remove those that are dead. True if its own reports had been removed.

    The caller keeps `seen_at`, with when each server was last known to be up: one that is connecting again has no
    check-in meanwhile.
    """
    check_ins.publish(connection, own)
    listed = set(connection.scalars(select(servers.c.id)))
    if own.server_id not in listed:
        connection.execute(insert(servers).values(id=own.server_id, seen_at=own.at))
    others = {server_id: min(seen_at.get(server_id, own.at), own.at) for server_id in listed - {own.server_id}}
    for each in check_ins.latest(connection) if others else ():
        if each.server_id in others:
            others[each.server_id] = max(others[each.server_id], each.at)
    seen_at.clear()
    seen_at.update(others)
    if silent := [server_id for server_id, at in others.items() if at < own.at - DEAD_SECONDS]:
        dead = select(servers.c.id).where(servers.c.id.in_(silent)).with_for_update(skip_locked=True)
        for server_id in connection.scalars(dead).all():
            check_out(connection, server_id)
    return own.server_id not in listed


def check_out(connection: Connection, server_id: str) -> None:
    connection.execute(delete(servers).where(servers.c.id == server_id))
    theirs = delete(presence).where(presence.c.server_id == server_id).returning(presence.c.table_id)
    pubsub.publish(connection, map(pubsub.Notification, connection.scalars(theirs).all()))
