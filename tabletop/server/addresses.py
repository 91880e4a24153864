"""Where phones can find the rig. It is an IP address, since `.local` fails on some of them."""

import ifaddr

HOTSPOT = "10.42.0.1"  # NetworkManager's; guests are there even if a cable is plugged in
_USELESS = ("127.", "169.254.")  # loopback, and a link with no router
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


def reachable_host(bound_to: str) -> str:
    """Read afresh each time: a Pi is often up before its Wi-Fi is."""
    if bound_to not in ("0.0.0.0", "::", ""):
        return f"[{bound_to}]" if ":" in bound_to else bound_to
    addresses = [
        entry.ip
        for adapter in sorted(ifaddr.get_adapters(), key=_is_virtual)
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(_USELESS)
    ]
    return HOTSPOT if HOTSPOT in addresses else next(iter(addresses), "127.0.0.1")


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return adapter.nice_name.lower().startswith(_VIRTUAL)
