"""Sensors and outputs: one small protocol for each, with a real and a mock driver."""
