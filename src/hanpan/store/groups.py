"""Queries about groups and their members.

A link is a group's id and its `key`, which is empty until the link is renewed. Members need only the id, so the link
that they have kept goes on working.
"""

import hmac
import secrets
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, insert, select, update

from hanpan.store.schema import group_members, group_tables, groups, people, result_seats
from hanpan.table import limits
from hanpan.table.errors import NotAllowedError, NotFoundError, NotNowError
from hanpan.table.groups import Group, Member
from hanpan.table.ids import ID_LENGTH, new_table_id

_KEY_LENGTH = 16


class Visit(NamedTuple):
    """A group as one caller has reached it. `me` is their row, if they are or were a member."""

    group: Group
    me: Member | None

    @property
    def is_member(self) -> bool:
        return self.me is not None and self.me.state == "joined"

    def require_member(self) -> Member:
        if self.me is None or not self.is_member:
            raise NotAllowedError("not_member")
        return self.me


def visit(connection: Connection, link: str, person_id: str | None, lock: bool = False) -> Visit:
    """Refuses a link that leads nowhere for this caller. With `lock`, others wait to change the group."""
    link = link.lower()
    group = load(connection, link[:ID_LENGTH], lock) if link.isascii() and link.isalnum() else None
    if group is None:
        raise NotFoundError("no_such_group")
    found = Visit(group, group.member(person_id))
    # Chat apps let whatever follows a link stick to its end.
    if not found.is_member and not hmac.compare_digest(link[: len(group.link)], group.link):
        raise NotAllowedError("group_link_renewed")
    return found


def load(connection: Connection, group_id: str, lock: bool = False) -> Group | None:
    if lock:
        _lock(connection, group_id)
    return next(iter(load_all(connection, groups.c.id == group_id)), None)


def load_all(connection: Connection, which: ColumnElement[bool]) -> list[Group]:
    """These groups, the one with the latest table first."""
    rows = connection.execute(select(groups).where(which).order_by(groups.c.active_at.desc(), groups.c.id))
    found = {row.id: Group(row.id, row.key, row.name, []) for row in rows}
    columns = (people.c.name if name == "name" else group_members.c[name] for name in Member._fields)
    query = select(group_members.c.group_id, *columns).join(people).where(group_members.c.group_id.in_(found))
    for group_id, *member in connection.execute(query.order_by(group_members.c.number)):
        found[group_id].members.append(Member(*member))
    return list(found.values())


def of_person(connection: Connection, person_id: str) -> list[Group]:
    mine = select(groups.c.id).join(group_members)
    mine = mine.where(group_members.c.person_id == person_id, group_members.c.state == "joined")
    latest = mine.order_by(groups.c.active_at.desc(), groups.c.id).limit(limits.MAX_LISTED_GROUPS)
    return load_all(connection, groups.c.id.in_(latest.correlate(None)))


def create(connection: Connection, person_ids: Iterable[str], now: float) -> Group:
    group = Group(new_table_id(), "", None, [])
    connection.execute(insert(groups).values(id=group.id, key=group.key, created_at=now, active_at=now))
    enrol(connection, group, person_ids)
    return group


def enrol(connection: Connection, group: Group, person_ids: Iterable[str]) -> None:
    """Make members of those who never were, as far as there is room."""
    for person_id in person_ids:
        if group.member(person_id) is None and not group.is_full:
            _add_member(connection, group, person_id)


def add_device(connection: Connection, group: Group, known: Member, person_id: str) -> None:
    """Count another guest as the same player. They don't get that one's place in the order of members."""
    if not group.is_full:
        _add_member(connection, group, person_id, player=known.player, state=known.state, is_called=known.is_called)


def _add_member(connection: Connection, group: Group, person_id: str, **given: Any) -> None:
    row = {"number": group.next_number, "player": secrets.token_hex(8), "state": "joined", "is_called": True, **given}
    connection.execute(insert(group_members).values(group_id=group.id, person_id=person_id, **row))
    group.members.append(Member(person_id=person_id, name="", **row))


def join(connection: Connection, link: str, person_id: str) -> None:
    """Whoever comes back has their results again, and is last in the order of members."""
    group, me = found = visit(connection, link, person_id, lock=True)
    if found.is_member:
        return
    if group.is_full:
        raise NotNowError("group_full", limit=limits.MAX_GROUP_MEMBERS)
    if me is None:
        _add_member(connection, group, person_id)
    else:
        _change(connection, group, group_members.c.person_id == person_id, state="joined", number=group.next_number)


def leave(connection: Connection, link: str, person_id: str) -> None:
    """On all the member's devices. Nothing is kept of one without a result. A group ends with its last member."""
    group, me = found = visit(connection, link, person_id, lock=True)
    if me and found.is_member:
        theirs = (group_members.c.player == me.player) & (group_members.c.state == "joined")
        devices = [member for member in group.members if member.player == me.player]
        if has_played(connection, group, [member.person_id for member in devices]):
            _change(connection, group, theirs, state="left")
        else:
            connection.execute(delete(group_members).where(group_members.c.group_id == group.id, theirs))
        _delete_if_empty(connection, group.id)


def remove(connection: Connection, link: str, person_id: str, player: str) -> None:
    """Put out a member who joined after the caller, and renew the link, which they could use under another name."""
    found = visit(connection, link, person_id, lock=True)
    group, me = found.group, found.require_member()
    if other := group.players.get(player):
        if not me.may_remove(other):
            raise NotAllowedError("joined_earlier")
        _change(connection, group, group_members.c.player == player, state="removed")
        _renew(connection, group)


def renew_link(connection: Connection, link: str, person_id: str) -> None:
    found = visit(connection, link, person_id, lock=True)
    found.require_member()
    _renew(connection, found.group)


def _renew(connection: Connection, group: Group) -> None:
    connection.execute(update(groups).where(groups.c.id == group.id).values(key=new_table_id()[:_KEY_LENGTH]))


def rename(connection: Connection, link: str, person_id: str, name: str | None) -> None:
    found = visit(connection, link, person_id, lock=True)
    found.require_member()
    connection.execute(update(groups).where(groups.c.id == found.group.id).values(name=name, named_by=person_id))


def set_called(connection: Connection, link: str, person_id: str, is_called: bool) -> None:
    found = visit(connection, link, person_id, lock=True)
    _change(connection, found.group, group_members.c.player == found.require_member().player, is_called=is_called)


def has_played(connection: Connection, group: Group, person_ids: Collection[str]) -> bool:
    """Whether any of these guests has a result in the group."""
    here = select(group_tables.c.table_id).where(group_tables.c.group_id == group.id)
    theirs = select(result_seats.c.seat).where(
        result_seats.c.person_id.in_(person_ids), result_seats.c.result_id.in_(here)
    )
    return connection.scalar(theirs.limit(1)) is not None


def forget_member(connection: Connection, group_id: str, person_id: str) -> None:
    theirs = group_members.c.group_id == group_id, group_members.c.person_id == person_id
    connection.execute(delete(group_members).where(*theirs))


def erase_member(connection: Connection, _: Column[Any], person_id: str) -> None:
    """Take a guest out of all their groups."""
    theirs = select(group_members.c.group_id).where(group_members.c.person_id == person_id)
    for group_id in connection.scalars(theirs.order_by(group_members.c.group_id)).all():
        _lock(connection, group_id)
        forget_member(connection, group_id, person_id)
        _delete_if_empty(connection, group_id)


def download(connection: Connection, person_id: str) -> list[dict[str, Any]]:
    """The groups that a guest is or was in."""
    shown = groups.c.name, groups.c.created_at, group_members.c.state, group_members.c.is_called
    query = select(*shown).join(group_members).where(group_members.c.person_id == person_id)
    return [dict(row) for row in connection.execute(query.order_by(groups.c.created_at)).mappings()]


def _lock(connection: Connection, group_id: str) -> None:
    connection.execute(select(groups.c.id).where(groups.c.id == group_id).with_for_update())


def _change(connection: Connection, group: Group, which: ColumnElement[bool], **values: Any) -> None:
    connection.execute(update(group_members).where(group_members.c.group_id == group.id, which).values(values))


def _delete_if_empty(connection: Connection, group_id: str) -> None:
    members = select(group_members.c.person_id).filter_by(group_id=group_id, state="joined")
    connection.execute(delete(groups).where(groups.c.id == group_id, ~members.exists()))
