"""A table with a long run of events, as JSON that is built a piece at a time, no faster than its reader takes it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import NamedTuple

import orjson

from hanpan.table import pages, updates
from hanpan.table.render import Snapshot, Viewer

# The events of this many entries of a log are built at once.
_SHORT_REVS = 50


class Shown(NamedTuple):
    """A table for one viewer. If there are `batches`, they are its events."""

    table: updates.Table
    batches: Iterator[list[updates.Event]] | None = None

    def pieces(self, before: bytes = b"", after: bytes = b"") -> Iterator[bytes]:
        """Its JSON, between `before` and `after`. Each piece is whole UTF-8."""
        if self.batches is None:
            yield before + orjson.dumps(self.table) + after
            return
        rest = orjson.dumps({key: value for key, value in self.table.items() if key != "events"})
        yield before + rest[:-1] + b',"events":[' + orjson.dumps(next(self.batches, []))[1:-1]
        while text := orjson.dumps(next(self.batches, []))[1:-1]:
            yield b"," + text
        yield b"]}" + after


async def paced(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    for piece in pieces:
        yield piece
        # A quick reader never makes us wait, and must not hold up the other tables.
        await asyncio.sleep(0)


def is_long(snapshot: Snapshot, since: int) -> bool:
    return snapshot.table.rev - since > _SHORT_REVS


def show(snapshot: Snapshot, viewer: Viewer, since: int, is_paged: bool = False) -> Shown:
    if is_long(snapshot, since):
        return Shown(*pages.seen_in_batches(snapshot, viewer, since, is_paged))
    return Shown(snapshot.seen_by(viewer, since))
