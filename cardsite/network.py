"""This machine's own names and addresses, read from its interfaces without sending anything."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]
EVERY_INTERFACE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs have private addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "bridge"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt"),
)


def interfaces() -> list[tuple[str, str]]:
    """Every (interface name, IPv4 address) of this machine."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    return [(each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]


def lan_address(host: str, candidates: Iterable[tuple[str, str]]) -> str:
    """The address at which others on the network reach a server listening on `host`, or ""."""
    usable = [
        (name.lower().startswith(VIRTUAL), not ip.is_private, not address.startswith("192.168."), address)
        for name, address in candidates
        if host in (*EVERY_INTERFACE, address)
        if not (ip := IPv4Address(address)).is_loopback and not ip.is_link_local
    ]
    return min(usable)[-1] if usable else ""


def in_url(host: str) -> str:
    """The host as it is written in a URL or a Host header."""
    return f"[{host}]" if ":" in host else host


def own_names(host: str, candidates: Iterable[tuple[str, str]]) -> list[str]:
    """What a browser may have typed to reach a server listening on `host`."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    names = [*LOOPBACK_NAMES, in_url(host), name, short, f"{short}.local"]
    return list(dict.fromkeys(names + [address for _, address in candidates]))
