"""One request to a push service. pywebpush encrypts it; httpx sends it, which neither blocks nor follows redirects."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import httpx

from hanpan.server.push import addresses, vapid
from hanpan.server.push.messages import Message
from hanpan.store.subscriptions import Subscription

# For the whole request, up to the answer's headers. Its body is not read.
TIMEOUT_SECONDS = 10.0


class Answer(NamedTuple):
    """A service's status, or None if it gave none. `cause` is for the log, and `retry_after` in seconds."""

    status: int | None
    cause: str
    retry_after: float = 0


class PushClient:
    """Sends messages to the known push services. Tests give it a `transport` that leads to their stand-in."""

    def __init__(self, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._transport = transport
        self._http: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()

    async def send(self, private_key: str, subscription: Subscription, message: Message) -> Answer:
        """Raises `HanpanError`, and sends nothing, if the subscription is not one that may be sent to."""
        addresses.check(subscription)
        url = httpx.URL(subscription.endpoint)
        body = await asyncio.to_thread(_encrypted, subscription, message.payload)
        headers = {
            "Authorization": vapid.authorization(private_key, url.host, subscription.site),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(message.ttl),
            "Topic": message.topic,
            # A phone that is saving its battery holds back any less urgent.
            "Urgency": "high",
        }
        http = await self._open()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), http.stream("POST", url, content=body, headers=headers) as got:
                return Answer(got.status_code, f"status {got.status_code}", _retry_after(got))
        except (httpx.HTTPError, TimeoutError) as error:
            # Its message may quote the address, which is a secret.
            return Answer(None, type(error).__name__)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def _open(self) -> httpx.AsyncClient:
        """In a thread, since reading the certificates would hold up the tables."""
        async with self._opening:
            self._http = self._http or await asyncio.to_thread(
                httpx.AsyncClient, transport=self._transport, follow_redirects=False, timeout=None
            )
            return self._http


def _encrypted(subscription: Subscription, payload: bytes) -> bytes:
    # It imports two HTTP libraries of its own, which would slow every start of the server.
    from pywebpush import WebPusher

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(payload, "aes128gcm")["body"])


def _retry_after(response: httpx.Response) -> float:
    """The header holds seconds or a date."""
    value = response.headers.get("retry-after", "")
    with suppress(ValueError, OverflowError):
        return float(int(value)) if value.isdigit() else parsedate_to_datetime(value).timestamp() - time.time()
    return 0
