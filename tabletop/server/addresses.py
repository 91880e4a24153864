"""Where phones can find the rig. It is an IP address, since `.local` fails on some of them."""

from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def reachable_host(bound_to: str) -> str:
    """Read afresh each time: a Pi is often up before its Wi-Fi is."""
    if bound_to not in ("0.0.0.0", "::", ""):
        return f"[{bound_to}]" if ":" in bound_to else bound_to
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), address.is_link_local, str(address))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and isinstance(address := ip_address(entry.ip), IPv4Address)
        and not address.is_loopback
    ]
    return min(candidates, key=lambda c: c[:2])[2] if candidates else "127.0.0.1"
