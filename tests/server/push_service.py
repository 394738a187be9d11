"""A stand-in for the push services, on loopback. It checks and decrypts a message by the RFCs, without pywebpush."""

import asyncio
import base64
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"
MAX_BODY_BYTES = 4096


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Received(NamedTuple):
    message: dict
    headers: dict
    claims: dict
    key: str


class Subscriber:
    """A browser's end of a subscription. The service gives the `answers` in turn, and after them 201."""

    def __init__(self, host="fcm.googleapis.com"):
        self.endpoint = f"https://{host}/send/{secrets.token_hex(8)}"
        self.answers = []
        self.requests = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    def subscription(self, language="en"):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        return {"endpoint": self.endpoint, **keys, "language": language}

    def take(self):
        """What the service has been sent for it since the last call, whatever it answered."""
        requests, self.requests = self.requests, []
        return [Received(self._decrypted(body), headers, *self._verified(headers)) for headers, body in requests]

    def titles(self):
        return [each.message["title"] for each in self.take()]

    def _decrypted(self, body):
        """RFC 8291."""
        assert len(body) <= MAX_BODY_BYTES
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])

    def _verified(self, headers):
        """RFC 8030 and 8292."""
        assert headers["content-encoding"] == "aes128gcm"
        assert int(headers["ttl"]) > 0
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", headers["authorization"]).groups()
        halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        public_key(decoded(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decoded(signed.partition(".")[2]))
        assert claims["aud"] == f"https://{httpx.URL(self.endpoint).host}"
        assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        return claims, key


class PushService(httpx.AsyncBaseTransport):
    """It is also the transport that leads a server's every request to it, and `asked` has where each was meant for."""

    def __init__(self):
        self.asked = []
        self._subscribers = {}
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                subscriber = service._subscribers[f"https://{self.headers['Host']}{self.path}"]
                body = self.rfile.read(int(self.headers["Content-Length"]))
                answer = subscriber.answers.pop(0) if subscriber.answers else 201
                subscriber.requests.append(({name.lower(): value for name, value in self.headers.items()}, body))
                status, headers = answer if isinstance(answer, tuple) else (answer, {})
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def subscriber(self, host="fcm.googleapis.com"):
        subscriber = Subscriber(host)
        self._subscribers[subscriber.endpoint] = subscriber
        return subscriber

    async def handle_async_request(self, request):
        self.asked.append(str(request.url))
        subscriber = self._subscribers.get(str(request.url))
        if subscriber and subscriber.answers[:1] == [HANG]:
            # Here and not in the handler, which a short time limit might keep the request from reaching.
            subscriber.answers.pop(0)
            subscriber.requests.append((dict(request.headers), await request.aread()))
            await asyncio.Event().wait()
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self._server.server_port)
        async with httpx.AsyncHTTPTransport(verify=False) as loopback:
            local = httpx.Request(request.method, url, headers=request.headers, content=await request.aread())
            answer = await loopback.handle_async_request(local)
            return httpx.Response(answer.status_code, headers=answer.headers, content=await answer.aread())
