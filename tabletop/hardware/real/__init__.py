"""Real drivers. They reach hardware only through spidev, smbus2 and gpiozero, once started."""

from tabletop.hardware import layout
from tabletop.hardware.build import Build
from tabletop.hardware.drivers import Drivers, Pads
from tabletop.hardware.real.buzzer import BuzzerDriver
from tabletop.hardware.real.device import Runtime
from tabletop.hardware.real.latch import LatchDriver
from tabletop.hardware.real.lights import LightsDriver
from tabletop.hardware.real.pads import ElectrodeDriver
from tabletop.hardware.real.pins import Pins
from tabletop.hardware.real.readers import ReadersDriver
from tabletop.hardware.real.switches import SwitchDriver

__all__ = ["Runtime", "real_drivers"]


def real_drivers(build: Build, runtime: Runtime) -> Drivers:
    pins = Pins(build.gpio)
    pads: list[Pads] = [
        ElectrodeDriver(pad_set, build.mpr121, runtime)
        if build.mpr121 and pad_set.thresholds
        else SwitchDriver(pad_set, pins, runtime)
        for pad_set in layout.pad_sets(build)
    ]
    return Drivers(
        tuple(pads),
        ReadersDriver(build.readers, pins, runtime) if build.readers else None,
        LightsDriver(build, pins, runtime) if layout.lamps(build) else None,
        BuzzerDriver(build.buzzer, pins, runtime) if build.buzzer else None,
        LatchDriver(build.latch, pins, runtime) if build.latch else None,
    )
