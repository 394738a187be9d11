"""The checks on a subscription. Its address comes from a user, and the server will send requests to it."""

import base64
import re

from cryptography.hazmat.primitives.asymmetric import ec

from hanpan.core.errors import HanpanError
from hanpan.store.subscriptions import Subscription

# The whole address is matched as it was given, so no parser can find another host, a port or a user in it.
_ENDPOINT = re.compile(
    r"https://(?:(fcm\.googleapis\.com|android\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com)"
    r"|(?:[a-z0-9][a-z0-9-]{0,62}\.){1,3}(notify\.windows\.com|push\.apple\.com))/[!-~]+"
)
_AUTH_BYTES = 16
_UNCOMPRESSED_POINT_BYTES = 65


def service_of(endpoint: str) -> str:
    """The push service that an address belongs to. Refuses any but https to one that browsers are known to use."""
    if found := _ENDPOINT.fullmatch(endpoint):
        return found[1] or found[2]
    raise HanpanError("unknown_push_service")


def check(subscription: Subscription) -> None:
    """Refuses a subscription that no message may be sent to, or that none can be encrypted for."""
    service_of(subscription.endpoint)
    try:
        point, auth = _decoded(subscription.p256dh), _decoded(subscription.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise HanpanError("bad_push_keys") from None
    if (len(point), len(auth)) != (_UNCOMPRESSED_POINT_BYTES, _AUTH_BYTES):
        raise HanpanError("bad_push_keys")


def _decoded(key: str) -> bytes:
    return base64.b64decode(key + "=" * (-len(key) % 4), b"-_", validate=True)
