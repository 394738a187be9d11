"""Queries about personal links, each of which signs any device in as its person.

The store has only the digest of a link's key. So that the link can be shown again, each device that has made or used
it also has the key encrypted with its token, of which the store again has only the digest.
"""

import hmac
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, func, insert, select, update
from typing_extensions import TypedDict

from hanpan.store import devices, people, personal_data, progress, schema
from hanpan.store.schema import credentials, personal_links, seats, tables
from hanpan.table import limits
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.seats import Person


class Link(NamedTuple):
    """A person's link. `key` is None for a device that doesn't know it."""

    created_at: float
    key: str | None


class Belongings(TypedDict):
    """What a guest has, by which someone can tell whether they are that guest. `has_more` is results or groups."""

    name: str
    unfinished: int
    finished: int
    has_progress: bool
    has_more: bool


def _cipher(text: str, token: str, link_digest: str) -> str:
    """Encrypts or decrypts a key. The pad is used for no other, since it follows from that key's digest."""
    pad = hmac.digest(token.encode(), link_digest.encode(), "sha256")
    return bytes(one ^ other for one, other in zip(bytes.fromhex(text), pad, strict=False)).hex()


def _seal(connection: Connection, key: str, token: str) -> None:
    sealed = _cipher(key, token, people.digest(key))
    connection.execute(
        update(credentials).where(credentials.c.digest == people.digest(token)).values(sealed_link=sealed)
    )


def of_device(connection: Connection, token: str) -> Link | None:
    query = select(*personal_links.c["created_at", "digest"], credentials.c.sealed_link)
    query = query.join(credentials, credentials.c.person_id == personal_links.c.person_id)
    row = connection.execute(query.where(credentials.c.digest == people.digest(token))).first()
    if row is None:
        return None
    key = _cipher(row.sealed_link or "", token, row.digest)
    return Link(row.created_at, key if people.digest(key) == row.digest else None)


def key_for(connection: Connection, token: str, renews: bool, now: float) -> str:
    """The key of the link of this device's person. It is new if they had none, or with `renews`."""
    person_id = people.lock_owner(connection, people.digest(token))
    if not renews and (link := of_device(connection, token)):
        if link.key is None:
            raise NotNowError("link_unknown_here")
        return link.key
    key = secrets.token_hex(people.SECRET_BYTES)
    connection.execute(delete(personal_links).where(personal_links.c.person_id == person_id))
    connection.execute(insert(personal_links).values(person_id=person_id, digest=people.digest(key), created_at=now))
    _seal(connection, key, token)
    return key


def owner(connection: Connection, key: str) -> Person:
    query = select(*schema.people.c["id", "name"]).join(personal_links)
    row = connection.execute(query.where(personal_links.c.digest == people.digest(key))).first()
    if row is None:
        raise NotAllowedError("personal_link_ended")
    return Person(*row)


def sign_in(connection: Connection, key: str, token: str | None, now: float, user_agent: str) -> str:
    """Returns the device's token as the link's person: `token`, if it has one already, or else a new one.

    Past the limit, the device that was seen longest ago is signed out. A refusal could shut a person out for good.
    """
    people.lock(connection, owner(connection, key).id)
    # The link may have been ended while this waited for the lock.
    person = owner(connection, key)
    known = [device.credential for device in devices.of_person(connection, person.id)]
    if token is None or people.digest(token) not in known:
        devices.remove(connection, known[limits.MAX_DEVICES - 1 :])
        token = people.add_credential(connection, person.id, now, user_agent)
    _seal(connection, key, token)
    return token


def belongings(connection: Connection, person: Person) -> Belongings:
    seated = tables.c.id.in_(select(seats.c.table_id).where(seats.c.person_id == person.id))
    count = select(func.count()).select_from(tables).where(seated)
    unfinished, finished = (
        connection.execute(count.where(which)).scalar_one()
        for which in (tables.c.status != "over", tables.c.status == "over")
    )
    kept = _tables_that_keep(connection, person.id)
    has_more = not kept.isdisjoint([schema.result_seats, schema.group_members])
    return Belongings(
        name=person.name,
        unfinished=unfinished,
        finished=finished,
        has_progress=schema.progress in kept,
        has_more=has_more,
    )


def _tables_that_keep(connection: Connection, person_id: str) -> set[Table]:
    """Those of the schema in which a guest has something that `hanpan prune` would keep them for."""
    # Whoever is in a log has a name or a seat too, or has passed that seat on. And reading all the logs is slow.
    return {
        column.table
        for column, guests in personal_data.kept_guests()
        if column.table is not schema.entries and connection.scalar(guests.where(column == person_id).limit(1))
    }


def bring_progress(connection: Connection, former_id: str, person_id: str) -> None:
    """Merge a device's former guest's progress into its person's. The former keeps it only if it may be missed."""
    for each in sorted([former_id, person_id]):
        people.lock(connection, each)
    refused = progress.save(connection, person_id, progress.since(connection, former_id, 0))
    has_link = connection.scalar(select(personal_links.c.digest).where(personal_links.c.person_id == former_id))
    if not refused and not has_link and len(devices.of_person(connection, former_id)) == 1:
        personal_data.delete_rows(connection, schema.progress.c.person_id, former_id)


def drop_if_empty(connection: Connection, person_id: str, credential: str) -> bool:
    """Sign a device's former guest out of it if they have nothing at all. Returns whether it did."""
    if _tables_that_keep(connection, person_id):
        return False
    devices.remove(connection, [credential])
    return True
