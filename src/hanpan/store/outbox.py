"""The outbox: the notifications that wait to be sent, a row for each subscribed device.

A row is written in the transaction that gives rise to it, and deleted in the one that outdates it. It holds no name
and no words: those are read when it is sent. A sender leases a row by moving its `due_at` ahead.
"""

from collections.abc import Collection, Container, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, tuple_, update

from hanpan.store import subscriptions as subscribed
from hanpan.store.dialects import Statement
from hanpan.store.schema import credentials, names, outbox, seats, subscriptions, tables
from hanpan.table.notices import Kind, Notice, reminder_seconds
from hanpan.table.seats import Seat
from hanpan.table.table import Status, Table
from hanpan.table.time_control import DAY

# A notice waits this long, for a page that is being looked at to say that it has been seen.
GRACE_SECONDS = 4
# A page that is being looked at keeps the reminder at least this far off.
LOOKING_SECONDS = 60
# Longer than a sender waits for a push service.
LEASE_SECONDS = 30

_KEY = (outbox.c.table_id, outbox.c.credential, outbox.c.kind)
_PUT = Statement.insert(outbox, replacing=True)
_REMOVE = delete(outbox).where(*(column == bindparam(f"old_{column.name}") for column in _KEY))
# Locked, so that none is deleted before the rows that refer to it are written.
_DEVICES = (
    select(credentials.c.person_id, subscriptions.c.credential)
    .join(credentials)
    .where(credentials.c.person_id.in_(bindparam("people")))
    .with_for_update(read=True, key_share=True, of=subscriptions)
)


class Edit(NamedTuple):
    """A notice for each of a person's devices, as of the table's `rev`. Without `due_at` it is withdrawn."""

    table_id: str
    person_id: str
    kind: Kind
    due_at: float | None = None
    rev: int = 0
    seat: int | None = None


class Scene(NamedTuple):
    """What a notification may say of its table. `creator` is the name of whoever set it up. The lists are by seat."""

    game: str
    status: Status
    deadline: float | None
    turn_seconds: int | None
    creator: str | None
    seats: list[Seat]
    places: list[int | None]
    answers_due: list[float | None]


class Delivery(NamedTuple):
    """A leased row, with all that is needed to send it. `attempts` includes this one."""

    table_id: str
    credential: str
    kind: Kind
    seat: int | None
    attempts: int
    leased_until: float
    person_id: str
    subscription: subscribed.Subscription
    scene: Scene


def invite(connection: Connection, person_ids: Collection[str], table_id: str, now: float) -> None:
    """Call these people to a stored table that waits for players, on each device that has notifications on."""
    write(connection, [Edit(table_id, person_id, "invited", now + GRACE_SECONDS) for person_id in person_ids])


def edits(
    table: Table, before: list[Notice], after: list[Notice], actor: str | None, now: float, only: Container[str] | None
) -> list[Edit]:
    """What a change to a table's notices does to the outbox. Its actor has seen what it led to.

    `only` holds at least everyone who has a subscription, where that is known.
    """
    if only is not None:
        before = [notice for notice in before if notice.person in only]
        after = [notice for notice in after if notice.person in only]
    found = [Edit(table.id, notice.person, notice.kind) for notice in before if notice not in after]
    for person, kind, seat, _ in (notice for notice in after if notice not in before):
        if kind == "reminder":
            due_at = (table.deadline or 0) - reminder_seconds(table.settings.turn_seconds or 0)
            found += [Edit(table.id, person, kind, due_at, table.rev, seat)] * (due_at > now)
        elif person != actor:
            found.append(Edit(table.id, person, kind, now + GRACE_SECONDS, table.rev, seat))
    return found


def write(connection: Connection, changes: Sequence[Edit]) -> None:
    """Those for people without a subscription come to nothing. Of two for the same notice, the later counts."""
    if not changes:
        return
    devices: dict[str, list[str]] = {}
    for person_id, credential in connection.execute(_DEVICES, {"people": list({each.person_id for each in changes})}):
        devices.setdefault(person_id, []).append(credential)
    removed, added = [], []
    for edit in {each[:3]: each for each in changes}.values():
        for credential in devices.get(edit.person_id, ()):
            if edit.due_at is None:
                removed.append({"old_table_id": edit.table_id, "old_credential": credential, "old_kind": edit.kind})
            else:
                added.append({**edit._asdict(), "credential": credential, "attempts": 0})
    if removed:
        connection.execute(_REMOVE, removed)
    _PUT.run(connection, added)


def add_reminders(connection: Connection, person_id: str, now: float) -> None:
    """For someone who has just subscribed: those of the turns that were theirs already."""
    to_move = (seats.c.table_id == tables.c.id) & (seats.c.seat == tables.c.turn)
    query = select(tables.c.id, tables.c.rev, tables.c.turn, tables.c.deadline, tables.c.turn_seconds)
    timed = tables.c.waits_on == "person", tables.c.deadline.is_not(None), tables.c.turn_seconds >= DAY
    # Locked, so that no move comes between reading a turn and writing its reminder.
    theirs = query.join(seats, to_move).where(seats.c.person_id == person_id, *timed).order_by(tables.c.id)
    reminders = [
        Edit(row.id, person_id, "reminder", row.deadline - reminder_seconds(row.turn_seconds), row.rev, row.turn)
        for row in connection.execute(theirs.with_for_update(read=True, of=tables))
    ]
    write(connection, [each for each in reminders if (each.due_at or 0) > now])


def mark_seen(connection: Connection, person_id: str, table_id: str, rev: int, now: float) -> None:
    """The person is looking at the table as of this `rev`, so none of their devices need be told of it."""
    own = outbox.c.credential.in_(select(credentials.c.digest).where(credentials.c.person_id == person_id))
    theirs, is_reminder = own & (outbox.c.table_id == table_id), outbox.c.kind == "reminder"
    connection.execute(delete(outbox).where(theirs, ~is_reminder, outbox.c.rev <= rev))
    later = now + LOOKING_SECONDS
    is_near = is_reminder & (outbox.c.due_at < later) & (outbox.c.attempts == 0)
    connection.execute(update(outbox).where(theirs, is_near).values(due_at=later))


def lease(connection: Connection, now: float, most: int) -> list[Delivery]:
    """The rows that have been due longest, but for those of devices that are backed off from."""
    query = select(*_KEY, outbox.c.seat, outbox.c.attempts, credentials.c.person_id, *subscribed.FIELDS)
    is_due = outbox.c.due_at <= now, func.coalesce(subscriptions.c.retry_at, 0) <= now
    due = query.select_from(outbox.join(subscriptions).join(credentials)).where(*is_due).order_by(outbox.c.due_at)
    rows = connection.execute(due.limit(most).with_for_update(skip_locked=True, of=outbox)).all()
    if not rows:
        return []
    until, leased = now + LEASE_SECONDS, tuple_(*_KEY).in_([tuple(row[:3]) for row in rows])
    connection.execute(update(outbox).where(leased).values(due_at=until, attempts=outbox.c.attempts + 1))
    scenes = _scenes(connection, {row.table_id for row in rows})
    return [
        Delivery(table, device, kind, seat, tried + 1, until, person, subscribed.Subscription(*rest), scenes[table])
        for table, device, kind, seat, tried, person, *rest in rows
    ]


def _scenes(connection: Connection, table_ids: Collection[str]) -> dict[str, Scene]:
    creator = select(names.c.name).where(names.c.table_id == tables.c.id, names.c.number == 0).scalar_subquery()
    query = select(tables.c.id, tables.c.game, tables.c.status, tables.c.deadline, tables.c.turn_seconds, creator)
    scenes = {
        table_id: Scene(game, status, deadline, turn_seconds, name, [], [], [])
        for table_id, game, status, deadline, turn_seconds, name in connection.execute(
            query.where(tables.c.id.in_(table_ids))
        )
    }
    for row in connection.execute(select(seats).where(seats.c.table_id.in_(table_ids)).order_by(seats.c.seat)):
        scenes[row.table_id].seats.append(Seat(row.person_id, row.name, row.bot, row.bot_character))
        scenes[row.table_id].places.append(row.place)
        scenes[row.table_id].answers_due.append(row.answer_due)
    return scenes


def _still_leased(delivery: Delivery) -> ColumnElement[bool]:
    """A row that a later move has written in its place is left alone."""
    return (tuple_(*_KEY) == delivery[:3]) & (outbox.c.due_at == delivery.leased_until)


def discard(connection: Connection, delivery: Delivery) -> None:
    connection.execute(delete(outbox).where(_still_leased(delivery)))


def postpone(connection: Connection, delivery: Delivery, due_at: float) -> None:
    """Give back a row that has not been tried."""
    connection.execute(update(outbox).where(_still_leased(delivery)).values(due_at=due_at, attempts=0))


def finish(connection: Connection, delivery: Delivery, retry_at: float | None = None, keep: bool = False) -> None:
    """Note an attempt. After one that failed, the device is sent nothing until `retry_at`; `keep` is to try again."""
    same = subscriptions.c.credential == delivery.credential, subscriptions.c.endpoint == delivery.subscription.endpoint
    has_changed = subscriptions.c.retry_at.is_distinct_from(retry_at)
    connection.execute(update(subscriptions).where(*same, has_changed).values(retry_at=retry_at))
    if keep:
        connection.execute(update(outbox).where(_still_leased(delivery)).values(due_at=retry_at))
    else:
        discard(connection, delivery)
