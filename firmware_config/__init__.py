"""The builds and boot settings, installed as `tabletop.firmware_config`."""
