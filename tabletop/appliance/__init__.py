"""The rig as an appliance: its installer, and its dealings with systemd."""
