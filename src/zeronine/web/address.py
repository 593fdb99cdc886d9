"""Where other devices can reach this server."""

from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr
from starlette.requests import HTTPConnection

# Networks that only this computer's own containers, virtual machines and tunnels are on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


@dataclass(frozen=True, slots=True)
class Address:
    host: str = "127.0.0.1"  # As bound, so always in digits.
    port: int = 8009
    public_url: str | None = None
    opened: tuple[str, ...] = ()  # The network addresses that the button has opened it on.

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.host).is_loopback

    @property
    def here(self) -> str:
        return self._url("127.0.0.1" if ip_address(self.host).is_unspecified else self.host)

    def from_other_devices(self) -> list[str]:
        """The likeliest first. Asked afresh each time, since a laptop moves between networks."""
        if self.public_url:
            return [self.public_url]
        if ip_address(self.host).is_unspecified:
            return [self._url(host) for host in network_addresses()]
        if self.opened:
            return [self._url(host) for host in network_addresses() if host in self.opened]
        return [] if self.is_loopback else [self.here]

    def to_invite_to(self, request: HTTPConnection) -> str | None:
        """An address that worked for the host works for a guest, unless it means "this device"."""
        if not self.public_url and not _means_this_device(request.url.hostname or ""):
            return f"{request.url.scheme}://{request.url.netloc}"
        return next(iter(self.from_other_devices()), None)

    def _url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}" if self.port == 80 else f"http://{name}:{self.port}"


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, read from its interfaces. No other host is contacted."""
    found = [
        ("virtual" in adapter.nice_name.lower() or adapter.name.startswith(_VIRTUAL), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return [ip for virtual, ip in found if not virtual] or [ip for _, ip in found]


def _means_this_device(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host in ("", "localhost") or host.endswith(".localhost")
