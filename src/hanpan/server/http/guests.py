"""Who a caller is. A name is enough to become a guest; a token, or a cookie that holds one, is the proof."""

import asyncio
import secrets
from collections.abc import Callable
from typing import NamedTuple

from starlette.datastructures import Headers

from hanpan.core.errors import HanpanError
from hanpan.store import devices, people
from hanpan.store.database import Database
from hanpan.table import limits
from hanpan.table.errors import NotNowError
from hanpan.table.seats import Person
from hanpan.table.text import clean_name

_MAX_CACHED = 20_000


class UnknownCallerError(HanpanError):
    """The call needs a guest, and has no good token."""


class Device(NamedTuple):
    """One of a guest's devices: the token by which it is known, and as `credential`, that token's digest."""

    person: Person
    credential: str
    token: str

    @property
    def id(self) -> str:
        return devices.id_of(self.credential)

    def require_id(self, shown: str) -> None:
        """Refuses a page that still shows another guest: another tab has switched, or a request came twice."""
        if shown != self.id:
            raise NotNowError("other_guest")


def user_agent_of(headers: Headers) -> str:
    return headers.get("user-agent", "")[: limits.MAX_USER_AGENT_LENGTH]


class Guests:
    """The stored guests, with a cache of who has which token."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._run, self._read = database.run, database.read
        self._now = now
        # Another server may rename a guest, or sign a device out.
        self._may_cache = not database.is_shared
        self._cache: dict[str, Person] = {}
        self._seen_at: dict[str, float] = {}

    async def admit(self, name: str, user_agent: str) -> tuple[Person, str]:
        """A new guest, and their token."""
        person = Person(secrets.token_hex(16), clean_name(name))
        token = await self._run(people.add_person, person, self._now(), user_agent)
        self._remember_visit(people.digest(token), self._now())
        return person, token

    async def find(self, token: str) -> Device | None:
        credential = people.digest(token)
        # The read may overtake a sign-out. That replaces the cache, so what was read before it is not kept.
        cache = self._cache
        person = cache.get(credential) or await self._read(people.find_person, credential)
        if person and self._may_cache:
            if len(cache) >= _MAX_CACHED:
                cache.clear()
            cache[credential] = person
        return person and Device(person, credential, token)

    async def rename(self, person: Person, name: str) -> Person:
        renamed = Person(person.id, clean_name(name))
        await self._run(people.rename, renamed)
        self._forget(person)
        return renamed

    def note_visit(self, device: Device, headers: Headers) -> None:
        """Store, now and then, that a device was seen. Nothing waits for that, and the store logs a failure."""
        now = self._now()
        if abs(now - self._seen_at.get(device.credential, 0)) >= limits.LAST_SEEN_SECONDS:
            self._remember_visit(device.credential, now)
            noting = self._run(devices.note_visit, device.credential, now, user_agent_of(headers))
            noting.add_done_callback(asyncio.Future.exception)

    def _remember_visit(self, credential: str, now: float) -> None:
        if len(self._seen_at) >= _MAX_CACHED:
            self._seen_at.clear()
        self._seen_at[credential] = now

    def clear_cache(self) -> None:
        self._cache = {}

    def _forget(self, person: Person) -> None:
        self._cache = {credential: known for credential, known in self._cache.items() if known.id != person.id}
