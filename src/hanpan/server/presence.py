"""Who is at a table now."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

# A program that plays over plain HTTP counts as connected for this long after each call.
POLL_SECONDS = 30

# A reader that falls this far behind is dropped, and catches up with `since` when it reconnects.
_MOST_UNSENT_BYTES = 16 << 20

SPECTATOR = -1


class Viewer(NamedTuple):
    """Who is looking, and the seat that they asked for: a number, `SPECTATOR`, or None for whichever is theirs."""

    person: str | None
    seat: int | None = None


@dataclass(eq=False)
class Watcher:
    """One open socket, and the messages that it has yet to be sent."""

    viewer: Viewer
    wants_presence: bool
    rev: int = 0
    overflowed: bool = False
    _unsent: deque[str] = field(default_factory=deque)
    _size: int = 0
    _ready: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: str) -> None:
        if self._size > _MOST_UNSENT_BYTES:
            self.overflowed = True
        if not self.overflowed:
            self._unsent.append(message)
            self._size += len(message)
            self._ready.set()

    async def next_message(self, timeout: float) -> str | None:
        """None if there was nothing to send for this long."""
        if not self._unsent:
            self._ready.clear()
            try:
                async with asyncio.timeout(timeout):
                    await self._ready.wait()
            except TimeoutError:
                return None
        self._size -= len(self._unsent[0])
        return self._unsent.popleft()


class Presence:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._polled: dict[str, float] = {}

    def note_call(self, person: str, now: float) -> None:
        self._polled[person] = now

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._polled.pop(watcher.viewer.person or "", None)

    def people(self, now: float) -> set[str]:
        polling = {person for person, at in self._polled.items() if now - at < POLL_SECONDS}
        return polling | {watcher.viewer.person for watcher in self.watchers if watcher.viewer.person}

    def spectators(self, seated: set[str | None]) -> int:
        """A guest counts once, however many tabs they have; a stranger's every socket counts."""
        return len({watcher.viewer.person or watcher for watcher in self.watchers} - seated)
