"""The server's VAPID key, by which a push service knows that a message is from whom the browser subscribed to."""

import time
from functools import lru_cache

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urlencode

# Apple asks that a token be renewed no more often than this, and no service takes one that lasts more than a day.
_RENEW_SECONDS = 3600
_VALID_SECONDS = 12 * 3600


def generate() -> str:
    """A new private key, as PEM."""
    key = Vapid02()
    key.generate_keys()
    return str(key.private_pem().decode())


@lru_cache(maxsize=1)
def public_key(private_key: str) -> str:
    """What a browser subscribes with."""
    key = Vapid02.from_pem(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def authorization(private_key: str, service_host: str, site: str) -> str:
    """The header's value. Its subject, by which a service could reach the host, is the page's own address."""
    return _signed(private_key, service_host, site, int(time.time()) // _RENEW_SECONDS * _RENEW_SECONDS)


@lru_cache(maxsize=256)
def _signed(private_key: str, service_host: str, site: str, issued_at: int) -> str:
    key = Vapid02.from_pem(private_key.encode())
    # Its own check refuses a host name without a dot. That is for the service to judge.
    key.conf["no-strict"] = True
    claims = {"aud": f"https://{service_host}", "sub": f"https://{site}", "exp": issued_at + _VALID_SECONDS}
    return str(key.sign(claims)["Authorization"])
