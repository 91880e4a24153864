"""The routes. Each module is one subject, and its `routes` is a blueprint."""
