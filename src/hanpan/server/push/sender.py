"""Sends what is due in the outbox, apart from the tables: no move ever waits for a push service."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import httpx
from sqlalchemy import Connection

from hanpan.core.errors import HanpanError
from hanpan.server.push import addresses, vapid
from hanpan.server.push.client import Answer, PushClient
from hanpan.server.push.messages import message
from hanpan.store import outbox, subscriptions
from hanpan.store.database import DamagedError, Database, StoreError
from hanpan.store.outbox import Delivery
from hanpan.store.subscriptions import Subscription
from hanpan.table.notices import reminder_seconds

MAX_IN_FLIGHT = 100
# The wait after a failure doubles from the first to the longest. All the attempts take about ten hours.
FIRST_RETRY_SECONDS = 5
MAX_RETRY_SECONDS = 3600
MAX_ATTEMPTS = 20
_MAX_RETRY_AFTER_SECONDS = 24 * 3600
_GONE = (404, 410)
_TOO_MANY_REQUESTS = 429
# A reminder may be this much early.
_SLACK_SECONDS = 60

log = logging.getLogger(__name__)


class PushSender:
    """A process's part in emptying the outbox. A message is sent at least once: twice only if its sender dies.

    Attributes:
        subscribers: Everyone who has a subscription, and perhaps some who had. Moves at others' tables need not ask
            the store. None where other servers may take subscriptions too.
    """

    def __init__(
        self, database: Database, clock: Callable[[], float], transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self.subscribers: set[str] | None = None if database.is_shared else set()
        self._database, self._clock = database, clock
        self._client = PushClient(transport)
        self._private_key: str | None = None
        self._in_flight: set[asyncio.Task[None]] = set()
        self._failures: dict[str, set[str]] = {}

    async def open(self) -> None:
        if self.subscribers is not None:
            self.subscribers |= await self._database.read(subscriptions.subscribers)

    async def close(self) -> None:
        """What is under way is given up, and sent again when its lease has ended."""
        for task in self._in_flight:
            task.cancel()
        await self.wait()
        await self._client.close()

    async def wait(self) -> None:
        """Until what is under way has been answered."""
        await asyncio.gather(*self._in_flight, return_exceptions=True)

    async def public_key(self) -> str:
        return vapid.public_key(await self._key())

    async def subscribe(self, person_id: str, credential: str, subscription: Subscription) -> bool:
        """Refuses one that can't be sent to. False if the device has just been signed out."""
        addresses.check(subscription)
        now = self._clock()

        def store(connection: Connection) -> bool:
            is_added = subscriptions.add(connection, person_id, credential, subscription, now)
            outbox.add_reminders(connection, person_id, now)
            return is_added

        if self.subscribers is not None:
            self.subscribers.add(person_id)
        return await self._database.run(store)

    async def send_due(self) -> None:
        """Lease what is due, as far as there is room, and start to send it."""
        room = MAX_IN_FLIGHT - len(self._in_flight)
        if room <= 0 or self.subscribers == set():
            return
        for delivery in await self._database.run(outbox.lease, self._clock(), room):
            task = asyncio.create_task(self._deliver(delivery))
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)

    async def _key(self) -> str:
        self._private_key = self._private_key or await self._database.run(subscriptions.private_key, vapid.generate)
        return self._private_key

    async def _deliver(self, delivery: Delivery) -> None:
        run = self._database.run
        try:
            # The store has logged these, and the row is due again when its lease ends.
            with suppress(StoreError, DamagedError):
                if delivery.attempts > MAX_ATTEMPTS or _is_outdated(delivery):
                    await run(outbox.discard, delivery)
                elif later := _postponed_until(delivery, self._clock()):
                    await run(outbox.postpone, delivery, later)
                else:
                    await self._send(delivery)
        except Exception:
            log.exception("A notification could not be sent.")

    async def _send(self, delivery: Delivery) -> None:
        run, subscription = self._database.run, delivery.subscription
        key, worded = await self._key(), message(delivery, self._clock())
        try:
            answer = await self._client.send(key, subscription, worded)
        except HanpanError:
            return await run(subscriptions.remove, delivery.credential, subscription.endpoint)
        if answer.status in _GONE:
            return await run(subscriptions.remove, delivery.credential, subscription.endpoint)
        service = addresses.service_of(subscription.endpoint)
        if answer.status and httpx.codes.is_success(answer.status):
            self._failures.pop(service, None)
            return await run(outbox.finish, delivery)
        self._log_failure(service, answer)
        if answer.status and answer.status != _TOO_MANY_REQUESTS and not httpx.codes.is_server_error(answer.status):
            return await run(outbox.finish, delivery, self._clock())
        doubled = min(FIRST_RETRY_SECONDS << (delivery.attempts - 1), MAX_RETRY_SECONDS)
        wait = max(doubled, min(answer.retry_after, _MAX_RETRY_AFTER_SECONDS))
        return await run(outbox.finish, delivery, self._clock() + wait, keep=True)

    def _log_failure(self, service: str, answer: Answer) -> None:
        """Each cause once, until the service has taken a message again."""
        causes = self._failures.setdefault(service, set())
        if answer.cause not in causes:
            log.warning("The push service %s did not take a notification: %s.", service, answer.cause)
            causes.add(answer.cause)


def _is_outdated(delivery: Delivery) -> bool:
    """An invitation belongs to no seat, so no move has withdrawn it."""
    scene = delivery.scene
    has_room = scene.status == "waiting" and any(
        seat.is_open or seat.person == delivery.person_id for seat in scene.seats
    )
    return delivery.kind == "invited" and not has_room


def _postponed_until(delivery: Delivery, now: float) -> float | None:
    """A deadline moves when an outage is given back. One that has passed is about to move, or to end its turn."""
    deadline = delivery.scene.deadline
    if delivery.kind != "reminder" or deadline is None:
        return None
    if deadline <= now:
        return now + _SLACK_SECONDS
    due_at = deadline - reminder_seconds(delivery.scene.turn_seconds or 0)
    return due_at if due_at > now + _SLACK_SECONDS else None
