"""Measurements of the finished product. Each module has a `measure()`. They need Linux."""
