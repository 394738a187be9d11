"""Queries about a person's progress: JSON values by kind and id, which all their devices change.

Devices merge value by value. Of two changes to one value the later stands, except that nothing achieved is undone.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select, tuple_

from hanpan.store import people
from hanpan.store.schema import progress
from hanpan.table import limits

Key = tuple[str, str]

_ROW_BYTES = 100
_COUNTED_AS_A_KILOBYTE = 500


class Change(NamedTuple):
    """A value as JSON in ASCII, or None if it has been deleted, and when that was by its device's clock."""

    kind: str
    id: str
    value: str | None
    changed_at: float

    @property
    def key(self) -> Key:
        return self.kind, self.id


class Synced(NamedTuple):
    """What a device lacks to be at `version`, and those of its changes for which there was no room."""

    version: int
    changes: list[Change]
    refused: list[Key]


def sync(connection: Connection, credential: str, known_version: int, changes: Sequence[Change]) -> Synced:
    """Take a device's changes. It is sent all that is newer than its version, and what became of its own."""
    person_id = people.lock_owner(connection, credential)
    refused = save(connection, person_id, changes)
    sent = _stored(connection, person_id, [change.key for change in changes])
    lacking = {change.key: change for change in since(connection, person_id, known_version)} | sent
    return Synced(version(connection, person_id), list(lacking.values()), refused)


def cost(connection: Connection, person_id: str, known_version: int) -> float:
    """What a `sync` takes beyond its changes, in kilobytes: those of its answer, and a share of the values counted."""
    theirs, size = progress.c.person_id == person_id, func.coalesce(func.length(progress.c.value), 0) + _ROW_BYTES
    lacking = connection.scalar(select(func.sum(size)).where(theirs, progress.c.version > known_version)) or 0
    count = connection.execute(select(func.count()).where(theirs)).scalar_one()
    return lacking / 1024 + count / _COUNTED_AS_A_KILOBYTE


def version(connection: Connection, person_id: str) -> int:
    return connection.scalar(select(func.max(progress.c.version)).where(progress.c.person_id == person_id)) or 0


def since(connection: Connection, person_id: str, known_version: int) -> list[Change]:
    return [Change._make(row) for row in connection.execute(_of(person_id).where(progress.c.version > known_version))]


def save(connection: Connection, person_id: str, changes: Sequence[Change]) -> list[Key]:
    """Merge changes into the progress of a person who is locked. Returns those that would pass a limit."""
    if not changes:
        return []
    theirs = progress.c.person_id == person_id
    totals = select(func.count(progress.c.value), func.coalesce(func.sum(func.length(progress.c.value)), 0))
    count, size = connection.execute(totals.where(theirs)).one()
    stored, changed, refused = _stored(connection, person_id, [each.key for each in changes]), dict[Key, Change](), []
    # Deletions come first, since they make room.
    for change in sorted(changes, key=lambda each: each.value is not None):
        old = stored.get(change.key)
        new = _merged(old, change) if old else change
        before, after = (old and old.value) or "", new.value or ""
        more, longer = bool(after) - bool(before), len(after) - len(before)
        is_full = count + more > limits.MAX_PROGRESS_VALUES or size + longer > limits.MAX_PROGRESS_BYTES
        if len(after) > limits.MAX_PROGRESS_VALUE_BYTES or (is_full and longer > 0):
            refused.append(change.key)
        elif new != old:
            stored[new.key] = changed[new.key] = new
            count, size = count + more, size + longer
    if changed:
        _write(connection, person_id, list(changed.values()))
    return refused


def _merged(stored: Change, sent: Change) -> Change:
    later, earlier = (sent, stored) if sent.changed_at > stored.changed_at else (stored, sent)
    if later.value and earlier.value:
        if later.kind == "daily_puzzles" and earlier.value == "true":
            return later._replace(value=earlier.value)
        if later.kind == "tutorials":
            kept, other = json.loads(later.value), json.loads(earlier.value)
            if isinstance(kept, dict) and isinstance(other, dict) and other.get("finished") is True:
                return later._replace(value=encoded(kept | {"finished": True}))
    return later


def encoded(value: object) -> str:
    """In ASCII, which either database can store whatever the strings hold. Raises ValueError for NaN."""
    return json.dumps(value, allow_nan=False, separators=(",", ":"))


def _of(person_id: str) -> Select[Any]:
    return select(*progress.c[Change._fields]).where(progress.c.person_id == person_id)


def _has_key(keys: list[Key]) -> ColumnElement[bool]:
    kinds, ids = map(set, zip(*keys, strict=True))
    # SQLite looks a list of pairs up in no index.
    return progress.c.kind.in_(kinds) & progress.c.id.in_(ids) & tuple_(progress.c.kind, progress.c.id).in_(keys)


def _batches(keys: list[Key]) -> list[list[Key]]:
    most = limits.MAX_PROGRESS_CHANGES
    return [keys[start : start + most] for start in range(0, len(keys), most)]


def _stored(connection: Connection, person_id: str, keys: list[Key]) -> dict[Key, Change]:
    queries = (_of(person_id).where(_has_key(some)) for some in _batches(keys))
    return {(row.kind, row.id): Change._make(row) for query in queries for row in connection.execute(query)}


def _write(connection: Connection, person_id: str, changes: list[Change]) -> None:
    theirs, first = progress.c.person_id == person_id, version(connection, person_id) + 1
    for some in _batches([change.key for change in changes]):
        connection.execute(delete(progress).where(theirs, _has_key(some)))
    rows = [{"person_id": person_id, "version": number, **each._asdict()} for number, each in enumerate(changes, first)]
    connection.execute(insert(progress), rows)
    if any(change.value is None for change in changes):
        # A deletion is remembered so that other devices follow it, but only the latest are.
        deleted = theirs & progress.c.value.is_(None)
        latest = select(progress.c.version).where(deleted).order_by(progress.c.version.desc())
        if last_forgotten := connection.scalar(latest.offset(limits.MAX_PROGRESS_DELETIONS).limit(1)):
            connection.execute(delete(progress).where(deleted, progress.c.version <= last_forgotten))
