"""Loopback detection, and the proxy exemption for loopback traffic."""

import ipaddress
import os
from urllib.request import getproxies

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


def is_loopback(host: str) -> bool:
    """Whether `host`, a name or an IP address without a port, always refers to this machine."""
    name = host.strip("[]").lower().removesuffix(".")
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def exempt_from_proxies(host: str) -> None:
    """Add `host` and the loopback hosts to `no_proxy`, for libraries whose HTTP client cannot be configured."""
    proxies = getproxies()
    exempt_hosts = [name.strip() for name in proxies.pop("no", "").split(",")]
    if not proxies or "*" in exempt_hosts:
        return
    # On macOS and Windows any *_proxy variable hides the system's proxies, which downloads still need.
    for scheme, url in proxies.items():
        os.environ.setdefault(f"{scheme}_proxy", url)
    hosts = dict.fromkeys(filter(None, [*exempt_hosts, *LOOPBACK_HOSTS, host.strip("[]")]))
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = ",".join(hosts)
