"""Where the server can be reached, and so which address an invite link has."""

import ipaddress
import re
from dataclasses import dataclass, field
from functools import cached_property

import httpx
import ifaddr

from hanpan.core.errors import HanpanError, quoted
from hanpan.table.catalogue import Reach

_EVERY_ADDRESS = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs: addresses that a friend's phone can't usually reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vbox|tun|tap|wg|zt|tailscale|virtual|vmware|vpn", re.I)
# A host and a path that need no escaping. The path must not begin like one of the server's own.
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+/(?!(api|t|assets|healthz|metrics)/)([\w~-][\w.~-]*/)*", re.ASCII)


@dataclass(frozen=True)
class Site:
    """The server's addresses, and whom it trusts.

    Attributes:
        public_url: As `clean_public_url` gives it.
        proxies: The networks that the host has named as proxies. None if they have not said.
        metrics_token: The bearer token that opens `/metrics` from anywhere.
    """

    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    proxies: tuple[str, ...] | None = None
    metrics_token: str | None = field(default=None, repr=False)

    @cached_property
    def path(self) -> str:
        """The sub-path that everything is under, ending in a slash."""
        return httpx.URL(self.public_url).path if self.public_url else "/"

    @property
    def reach(self) -> Reach:
        if self.public_url:
            return "anyone"
        return "computer" if is_loopback(self.host) else "network"

    @property
    def local_url(self) -> str:
        return self._url("localhost" if self.host in _EVERY_ADDRESS else self.host)

    def shared_urls(self) -> list[str]:
        """The addresses for other computers, the likeliest first. Those on this network change when the Wi-Fi does."""
        if self.public_url:
            return [self.public_url]
        if is_loopback(self.host):
            return []
        return [self._url(host) for host in (lan_addresses() if self.host in _EVERY_ADDRESS else [self.host])]

    def base_url(self, scheme: str, asked_host: str) -> str:
        """What links begin with. The host's own `localhost` is of no use to their friends."""
        is_local = is_loopback(without_port(asked_host)) or asked_host.startswith("0.0.0.0")
        shared = self.shared_urls() if self.public_url or is_local else []
        return shared[0] if shared else f"{scheme}://{asked_host}/"

    def is_own_origin(self, origin: str, asked_host: str) -> bool:
        own = [f"http://{asked_host}/", f"https://{asked_host}/", self.public_url or ""]
        return "://" in origin and any(url.lower().startswith(f"{origin.lower()}/") for url in own)

    def _url(self, host: str) -> str:
        return str(httpx.URL(scheme="http", host=host, port=self.port, path=self.path))


def clean_public_url(text: str) -> str:
    """The address as a browser would spell it, ending in a slash. Without a scheme it is https."""
    typed = text.strip()
    try:
        url = httpx.URL(typed if "://" in typed else f"https://{typed}")
        clean = str(url.copy_with(path=url.path.rstrip("/") + "/", fragment=None))
    except (httpx.InvalidURL, ValueError):
        raise HanpanError("bad_public_url", value=quoted(text, 80)) from None
    if not _PUBLIC_URL.fullmatch(clean) or not url.host or not 0 <= (url.port or 0) <= 65535:
        raise HanpanError("bad_public_url", value=quoted(text, 80))
    return clean


def clean_proxies(text: str) -> tuple[str, ...]:
    """Addresses and networks, with commas or spaces between them."""
    networks = []
    for word in text.replace(",", " ").split():
        try:
            networks.append(str(ipaddress.ip_network(word.strip("[]"), strict=False)))
        except ValueError:
            raise HanpanError("bad_proxy", value=quoted(word)) from None
    return tuple(networks)


def without_port(host_header: str) -> str:
    return re.sub(r":\d+$", "", host_header).strip("[]")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of a home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if isinstance(found.ip, str):
                address = ipaddress.IPv4Address(found.ip)
                if not address.is_loopback and not address.is_link_local:
                    virtual = bool(_VIRTUAL.search(adapter.nice_name))
                    ranked.append((virtual, not found.ip.startswith("192.168."), not address.is_private, found.ip))
    return [address for *_, address in sorted(ranked)]
