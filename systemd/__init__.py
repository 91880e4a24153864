"""The service files, installed as `tabletop.systemd`."""
