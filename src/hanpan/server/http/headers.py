"""The security headers, which tell a browser what our responses may do."""

_DEFAULT_HEADERS = [
    # Whatever isn't the page, such as a record or a QR code opened in a tab, may run and load nothing.
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation, and a proxy would log it as the referrer of other requests.
    (b"referrer-policy", b"strict-origin"),
    (b"cache-control", b"no-store"),
]
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
}
# A service worker is bound by its script's policy, not the page's. It loads an icon, and renews its subscription.
WORKER_HEADERS = {"Content-Security-Policy": "default-src 'none'; img-src 'self'; connect-src 'self'"}


def with_default_headers(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given = {name for name, _ in headers}
    return [*headers, *(header for header in _DEFAULT_HEADERS if header[0] not in given)]


def page_headers(is_https: bool) -> dict[str, str]:
    # On plain http a browser ignores this one, with an error in its console.
    return {**_PAGE_HEADERS, "Cross-Origin-Opener-Policy": "same-origin"} if is_https else _PAGE_HEADERS
