"""Queries about tables: saving what changed, and reading one back."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from hanpan.store import group_tables, outages, outbox, pubsub, results
from hanpan.store.database import DamagedError
from hanpan.store.dialects import Statement, insert_new
from hanpan.store.schema import entries, names, people, seats, tables
from hanpan.table import codec, effects, moves, notices, votes
from hanpan.table.codec import Names, StoredEntry
from hanpan.table.entries import Entry
from hanpan.table.results import Outcome
from hanpan.table.seats import Person
from hanpan.table.table import Order, Table
from hanpan.table.time_control import Outage

# For this long, other processes leave a pending move to the one that has taken it on.
LEASE_SECONDS = 5

_CHANGING = ("version", "rev", "status", "turn", "waits_on", "deadline", "leased_until", "orders", "updated_at")
_AT_BASE = {"id": "id", "version": "base_version", "rev": "base_rev", "updated_at": "base_at"}
_CREATE = Statement.insert(tables)
_ADVANCE = Statement.update(tables, _CHANGING, _AT_BASE)
_APPEND = Statement.insert(entries)
_NAME = Statement.insert(names)
_SEAT = Statement.insert(seats, replacing=True)
_ROW = select(*tables.c["version", "rev", "updated_at", "deadline", "orders", "by_days", "created_at"]).where(
    tables.c.id == bindparam("table")
)
_LOG = (
    select(*(entries.c[name] for name in StoredEntry._fields))
    .where(entries.c.table_id == bindparam("table"), entries.c.rev.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.rev)
)
_NAMES = select(names.c.person_id, names.c.name).where(names.c.table_id == bindparam("table")).order_by(names.c.number)


class OutdatedError(Exception):
    """The stored table is not the one that a change was made to."""


class Head(NamedTuple):
    """Where a stored table stands: its count of writes, and its last entry's number and time.

    The count includes the writes of orders and deadlines, and is never shown. The time tells this log from another
    of the same length, which a database that was put back to an earlier state may come to hold.
    """

    version: int = 0
    rev: int = 0
    at: float = 0


class Change(NamedTuple):
    """What is new at a table, as plain values that the database's thread can read while the table moves on."""

    id: str
    base: Head
    row: dict[str, Any]
    entries: list[StoredEntry]
    names: list[dict[str, Any]]
    seats: list[dict[str, Any]]
    outcome: Outcome | None = None
    notices: Sequence[outbox.Edit] = ()


class Rows(NamedTuple):
    """What was read of a table. Unless it is the whole log, `entries` follow the head that was asked about."""

    head: Head
    deadline: float | None
    orders: dict[str, Any]
    entries: list[StoredEntry]
    names: list[Person]
    is_whole: bool
    outages: Sequence[Outage]

    def passes_through(self, head: Head) -> bool:
        """Whether this whole log has the entry at which a table once stood."""
        return head.rev == 0 or (head.rev <= len(self.entries) and self.entries[head.rev - 1].at == head.at)


class StoredTable:
    """A table in memory, with what the store is known to hold of it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.head = Head()
        self._names = Names()
        self._notices: list[notices.Notice] = []

    @classmethod
    def from_rows(cls, table_id: str, rows: Rows) -> "StoredTable":
        """The table from its whole log."""
        with _reading():
            stored = cls(effects.rebuild(table_id, _decoded(rows)))
            stored._take_row(rows)
        return stored

    def catch_up(self, rows: Rows) -> Iterator[None]:
        """Take in what other processes wrote. It yields after each of their commands but the last."""
        table = self.table
        with _reading():
            # The entries of one command share their time.
            commands = [list(group) for _, group in groupby(_decoded(rows), key=lambda entry: entry.at)]
            for written in commands:
                effects.catch_up(table, written)
                if table.rev < rows.head.rev:
                    table.orders.clear()
                    yield
            self._take_row(rows)

    def change(
        self, new: Sequence[Entry], now: float, leased: bool = False, subscribers: Container[str] | None = None
    ) -> Change:
        """The write for these new entries. With `leased`, this process will itself make any pending move.

        Where the `subscribers` are known, the notices of everyone else are left out.
        """
        table, base, known = self.table, self.head, len(self._names.people)
        self.head = Head(base.version + 1, table.rev, table.updated_at)
        stored = [codec.encode(entry, self._names) for entry in new]
        status, turn = table.status, table.turn
        waits_on = None if turn is None else "server" if moves.pending_move(table, now) else "person"
        row = {
            "version": self.head.version,
            "rev": table.rev,
            "status": status,
            "turn": turn,
            "waits_on": waits_on,
            "deadline": table.deadline,
            "leased_until": now + LEASE_SECONDS if leased and waits_on == "server" else 0,
            "orders": {
                str(seat): {"stage": stage, "moves": ordered, "repeat": repeat, "draft": draft}
                for seat, (stage, ordered, repeat, draft) in table.orders.items()
            },
            "updated_at": table.updated_at,
        }
        if not base.rev:
            row |= _fixed_columns(table)
        named = [
            {"table_id": table.id, "number": number, "person_id": person.id, "name": person.name}
            for number, person in enumerate(self._names.people[known:], known)
        ]
        only_moves = status == "playing" and all(entry.kind == "move" for entry in stored)
        # Neither kind of entry is written once a game is over.
        finishes = status == "over" and any(entry.kind in ("move", "stopped") for entry in stored)
        outcome = Outcome.of(table) if finishes else None
        before, self._notices = self._notices, notices.current(table, waits_on == "person")
        notified = outbox.edits(table, before, self._notices, new[0].actor if new else None, now, subscribers)
        return Change(table.id, base, row, stored, named, [] if only_moves else _seat_rows(table), outcome, notified)

    def _take_row(self, rows: Rows) -> None:
        """Give a table that has taken in its entries what they don't say."""
        self.head, self.table.outages = rows.head, rows.outages
        if rows.entries:
            self._names = Names(rows.names)
        self.table.orders = {
            int(seat): Order(each["stage"], each["moves"], each["repeat"], each.get("draft", False))
            for seat, each in rows.orders.items()
        }
        if self.table.current_turn and rows.deadline is not None:
            self.table.current_turn.deadline = float(rows.deadline)
        self._notices = notices.current(self.table, moves.pending_move(self.table, rows.head.at) is None)


def _decoded(rows: Rows) -> list[Entry]:
    known = Names(rows.names)
    return [codec.decode(entry, known) for entry in rows.entries]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise DamagedError("table_damaged") from error


def _fixed_columns(table: Table) -> dict[str, Any]:
    return {
        "game": table.rules.id,
        "turn_seconds": table.settings.turn_seconds,
        "rated": table.settings.rated,
        "by_days": table.time_control.by_days,
        "created_at": table.created_at,
    }


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    places = table.earned_places
    return [
        {
            "table_id": table.id,
            "seat": number,
            "person_id": seat.person,
            "name": seat.name,
            "bot": seat.bot,
            "bot_character": seat.character,
            "place": places[number] if places else None,
            "awaited": seat.awaited,
            "answer_due": votes.answer_due(table, seat.person),
        }
        for number, seat in enumerate(table.seats)
    ]


def save(connection: Connection, changes: Sequence[Change]) -> None:
    """Write the changes. Raises `OutdatedError` if one doesn't follow on from its table's stored head."""
    # In one order, so that two servers never wait for each other.
    changes = sorted(changes, key=lambda change: change.id)
    created, advanced, appended, named, seated = [], [], [], [], []
    for change in changes:
        version, rev, at = change.base
        if rev:
            advanced.append({"id": change.id, "base_version": version, "base_rev": rev, "base_at": at, **change.row})
        else:
            created.append({"id": change.id, **change.row})
        appended += [{"table_id": change.id, **entry._asdict()} for entry in change.entries]
        named += change.names
        seated += change.seats
    if _ADVANCE.run(connection, advanced) != len(advanced):
        raise OutdatedError
    for statement, rows in (_CREATE, created), (_APPEND, appended), (_NAME, named), (_SEAT, seated):
        statement.run(connection, rows)
    # People on one device may take back the end of a game.
    if undone := [entry["table_id"] for entry in appended if entry["kind"] == "undone"]:
        results.forget(connection, undone)
    if outcomes := [change.outcome for change in changes if change.outcome]:
        results.record(connection, outcomes)
    for change in changes:
        # A change of moves alone has no seats.
        if change.seats:
            group_tables.follow(connection, change.id, change.entries)
    outbox.write(connection, [edit for change in changes for edit in change.notices])
    pubsub.publish(connection, (_notification(change) for change in changes))


def _notification(change: Change) -> pubsub.Notification:
    row = change.row
    return pubsub.Notification(change.id, row["version"], row["waits_on"] == "server" and not row["leased_until"])


def read(connection: Connection, table_id: str, known: Head | None = None) -> Rows | None:
    """A table's row, and its entries after `known`; or its whole log, if that doesn't pass through `known`."""
    with _reading():
        row = connection.execute(_ROW, {"table": table_id}).first()
        if row is None:
            return None
        head = Head(row.version, row.rev, row.updated_at)
        down = outages.since(connection, row.created_at) if row.by_days else ()
        if known and (head.rev, head.at) == (known.rev, known.at):
            return Rows(head, row.deadline, row.orders, [], [], is_whole=False, outages=down)
        first = known.rev if known and known.rev < head.rev else 1
        wanted = {"table": table_id, "first": first, "last": head.rev}
        log = [StoredEntry(*entry) for entry in connection.execute(_LOG, wanted)]
        if len(log) != head.rev - first + 1:
            raise DamagedError("table_damaged")
        follows = known is not None and (log[0].rev, log[0].at) == (known.rev, known.at)
        # An erasure has changed the names and the chat of the entries that are known.
        follows = follows and all(entry.kind != "erased" for entry in log[1:])
        if first > 1 and not follows:
            return read(connection, table_id)
        named = [Person(*person) for person in connection.execute(_NAMES, {"table": table_id})]
        return Rows(head, row.deadline, row.orders, log[1:] if follows else log, named, not follows, down)


def load(connection: Connection, table_id: str) -> Table | None:
    """The stored table, replayed from its log. Raises `DamagedError` if that can't be done."""
    rows = read(connection, table_id)
    return rows and StoredTable.from_rows(table_id, rows).table


def repair(connection: Connection, table_id: str) -> Table | None:
    """Like `load`, and writes again the rows that follow from the log, as a damaged file may have lost them."""
    with _reading():
        _replace_lost_names(connection, table_id)
    table = load(connection, table_id)
    if table:
        row = StoredTable(table).change([], 0).row | _fixed_columns(table)
        connection.execute(update(tables).where(tables.c.id == table_id).values(row))
        connection.execute(delete(seats).where(seats.c.table_id == table_id))
        connection.execute(insert(seats), _seat_rows(table))
    return table


def _replace_lost_names(connection: Connection, table_id: str) -> None:
    """Each by its guest's own name, with a count if several people shared the guest's device."""
    owners: dict[int, str] = {}
    for entry in connection.execute(select(entries.c.actor, entries.c.data).where(entries.c.table_id == table_id)):
        for part in {"person": entry.actor, **entry.data}, entry.data.get("holder"), *entry.data.get("seats", ()):
            if isinstance(part, dict) and part.get("name") is not None:
                owners[part["name"]] = part["person"]
    for number, person in owners.items():
        if name := connection.scalar(select(people.c.name).where(people.c.id == person)):
            count = sum(other == person for earlier, other in owners.items() if earlier <= number)
            row = {"table_id": table_id, "number": number, "person_id": person}
            insert_new(connection, names, {**row, "name": name if count == 1 else f"{name} {count}"})
