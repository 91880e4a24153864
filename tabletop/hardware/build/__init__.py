"""Build files: which parts a rig has, and how they are wired."""

from tabletop.hardware.build.boot import boot_settings, kernel_modules
from tabletop.hardware.build.load import SHIPPED, build_path, load_build, parse_build
from tabletop.hardware.build.model import (
    Build,
    Buzzer,
    Gpio,
    Latch,
    Leds,
    Mpr121,
    Pixels,
    Readers,
    Speaker,
)

__all__ = [
    "SHIPPED",
    "Build",
    "Buzzer",
    "Gpio",
    "Latch",
    "Leds",
    "Mpr121",
    "Pixels",
    "Readers",
    "Speaker",
    "boot_settings",
    "build_path",
    "kernel_modules",
    "load_build",
    "parse_build",
]
