"""The two kinds of lamp: plain LEDs on pins, and an APA102 strip."""

from collections.abc import Mapping
from contextlib import ExitStack

from tabletop.hardware.build import Leds, Pixels
from tabletop.hardware.layout import by_lamp
from tabletop.hardware.patterns import DARK, Glow
from tabletop.hardware.real.buses import open_spi
from tabletop.hardware.real.pins import Pins, can_dim

Frame = Mapping[str, Glow]  # a lamp that is left out is dark

DUTY_STEPS = 100  # lgpio sets whole percents
START_FRAME = [0, 0, 0, 0]
FULL_CURRENT = 0xFF  # the marker bits E0, and the brightest of 32 steps: lower ones flicker


def _scale(level: float, steps: int) -> int:
    """What is lit at all stays lit, however far the brightness is turned down."""
    return max(1, round(level * steps)) if level > 0 else 0


class LedLamps:
    def __init__(self, settings: Leds, pins: Pins, held: ExitStack) -> None:
        self._leds = {
            lamp: held.enter_context(pins.claim_dimmable(pin))
            for lamp, pin in by_lamp(settings.seats, settings.locks).items()
        }
        self._dims = all(map(can_dim, self._leds.values()))
        self._duties = dict.fromkeys(self._leds, 0.0)
        held.callback(self.draw, {}, 0.0)
        self.detail = f"{len(self._leds)} LEDs."
        if not self._dims:
            self.detail += " This pin factory has no PWM, so dim lights are off."

    def draw(self, frame: Frame, brightness: float) -> None:
        for lamp, led in self._leds.items():
            level = frame.get(lamp, DARK).level
            if self._dims:
                duty = _scale(level * brightness, DUTY_STEPS) / DUTY_STEPS
            else:
                duty = float(level > 0.4 and brightness > 0)
            if duty != self._duties[lamp]:
                led.value = duty
                self._duties[lamp] = duty


class PixelLamps:
    def __init__(self, settings: Pixels, held: ExitStack) -> None:
        self._spi = held.enter_context(open_spi(settings))
        lamp_of = {pixel: lamp for lamp, pixel in by_lamp(settings.seats, settings.locks).items()}
        self._lamps = [lamp_of.get(pixel, "") for pixel in range(1, settings.count + 1)]
        # Each pixel passes data on half a clock late. SK9822 clones latch on four more zeros.
        self._end_frame = [0] * (4 + (settings.count + 15) // 16)
        held.callback(self.draw, {}, 0.0)
        self.detail = f"{settings.count} APA102 pixels."

    def draw(self, frame: Frame, brightness: float) -> None:
        data = [*START_FRAME]
        for lamp in self._lamps:
            level, colour = frame.get(lamp, DARK)
            data.append(FULL_CURRENT)
            data += [_scale(part * level * brightness, 255) for part in reversed(colour)]
        self._spi.xfer2(data + self._end_frame)
