"""Queries about Web Push subscriptions, and the key that they are made with. A device has at most one."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from hanpan.store.dialects import insert_new
from hanpan.store.schema import credentials, subscriptions, vapid_key
from hanpan.table.limits import MAX_SUBSCRIPTIONS

_WITH_PEOPLE = subscriptions.join(credentials)


class Subscription(NamedTuple):
    """Where a browser takes messages, and their keys. `site` is the host name under which it has the page."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class Device(NamedTuple):
    """A subscribed device. It `is_failing` while the last message to it has not been accepted."""

    person_id: str
    credential: str
    subscription: Subscription
    is_failing: bool


FIELDS = tuple(subscriptions.c[name] for name in Subscription._fields)


def private_key(connection: Connection, generate: Callable[[], str]) -> str:
    """The VAPID key, which is made when it is first needed. Of servers that make one together, the first wins."""
    stored = select(vapid_key.c.private_key)
    if connection.scalar(stored) is None:
        insert_new(connection, vapid_key, {"id": 1, "private_key": generate()})
    key: str = connection.execute(stored).scalar_one()
    return key


def add(connection: Connection, person_id: str, credential: str, subscription: Subscription, now: float) -> bool:
    """Store a device's subscription in place of its last, keeping its outbox. False if it has been signed out."""
    device = select(credentials.c.digest).where(credentials.c.digest == credential)
    if connection.scalar(device.with_for_update()) is None:
        return False
    own = subscriptions.c.credential == credential
    # The browser has been another guest's.
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == subscription.endpoint, ~own))
    values = {**subscription._asdict(), "subscribed_at": now, "retry_at": None}
    if not connection.execute(update(subscriptions).where(own).values(values)).rowcount:
        connection.execute(insert(subscriptions).values(credential=credential, **values))
    others = select(subscriptions.c.credential).join(credentials).where(credentials.c.person_id == person_id, ~own)
    oldest = connection.scalars(others.order_by(subscriptions.c.subscribed_at.desc()).offset(MAX_SUBSCRIPTIONS - 1))
    connection.execute(delete(subscriptions).where(subscriptions.c.credential.in_(oldest.all())))
    return True


def remove(connection: Connection, credential: str, endpoint: str | None = None) -> None:
    """With an `endpoint`, only if the device has not been given another since."""
    same = [] if endpoint is None else [subscriptions.c.endpoint == endpoint]
    connection.execute(delete(subscriptions).where(subscriptions.c.credential == credential, *same))


def remove_at_other_sites(connection: Connection, ending: str, site: str) -> None:
    """Deletes those that were made under a host name with this ending, other than `site`."""
    connection.execute(delete(subscriptions).where(subscriptions.c.site.endswith(ending), subscriptions.c.site != site))


def devices(connection: Connection, person_ids: Collection[str]) -> list[Device]:
    query = select(credentials.c.person_id, subscriptions.c.credential, subscriptions.c.retry_at, *FIELDS)
    rows = connection.execute(query.select_from(_WITH_PEOPLE).where(credentials.c.person_id.in_(person_ids)))
    return [Device(row.person_id, row.credential, Subscription(*row[3:]), row.retry_at is not None) for row in rows]


def subscribers(connection: Connection) -> set[str]:
    return set(connection.scalars(select(credentials.c.person_id).select_from(_WITH_PEOPLE)))
