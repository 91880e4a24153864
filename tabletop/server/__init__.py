"""The dashboard: access, routes and streams."""
