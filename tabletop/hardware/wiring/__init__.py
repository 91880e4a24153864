"""Instructions for the builder, all made from the build file."""

from tabletop.hardware.wiring.diagram import wiring_svg
from tabletop.hardware.wiring.door_pad import door_pad_svg
from tabletop.hardware.wiring.text import wiring_text

__all__ = ["door_pad_svg", "wiring_svg", "wiring_text"]
