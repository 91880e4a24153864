"""The Pi's GPIO header: gpiozero's mock pins, on the bench's clock and wired to the models."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

from gpiozero import Device, GPIOPinInUse
from gpiozero.pins.mock import MockFactory, MockPWMPin

from .clocks import Clock

HISTORY = 1024  # changes kept for each pin


class Change(NamedTuple):
    time: float
    level: float


class Header:
    """The wires, by BCM number. They outlive the pins, which a factory drops when it closes."""

    def __init__(self, clock: Clock, held_by_a_bus: Callable[[int], bool]) -> None:
        self.clock = clock
        self.held_by_a_bus = held_by_a_bus
        self.pins: dict[int, Any] = {}
        self.inputs: dict[int, bool | None] = {}
        self._history: dict[int, deque[Change]] = defaultdict(lambda: deque(maxlen=HISTORY))
        self._watchers: dict[int, list[Callable[[], None]]] = defaultdict(list)

    def is_output(self, number: int) -> bool:
        return number in self.pins and self.pins[number].function == "output"

    def level(self, number: int) -> float:
        """What the Pi puts out: 0, 1 or a PWM duty. A pin that is not an output gives 0."""
        return float(self.pins[number].state) if self.is_output(number) else 0.0

    def frequency(self, number: int) -> float | None:
        return self.pins[number].frequency if self.is_output(number) else None

    def history(self, number: int) -> list[Change]:
        """The latest changes of `level`, oldest first."""
        return list(self._history[number])

    def watch(self, number: int, watcher: Callable[[], None]) -> None:
        self._watchers[number].append(watcher)

    def drive(self, number: int, level: bool | None) -> None:
        """Drive a pin from outside, or with None leave it to its pull resistor."""
        self.inputs[number] = level
        if number in self.pins:
            self.pins[number].follow_wire()

    def note_change(self, number: int) -> None:
        history, level = self._history[number], self.level(number)
        if level != (history[-1].level if history else 0.0):
            history.append(Change(self.clock(), level))
        for watcher in self._watchers[number]:
            watcher()

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Make every MockFactory, whoever creates it, hand out this header's pins."""
        construct = MockFactory.__init__
        pins: dict[Any, WiredPin] = {}
        reservations: dict[Any, list[Any]] = defaultdict(list)

        def construct_on_header(factory: Any, revision: Any = None, pin_class: Any = None) -> None:
            construct(factory, revision, WiredPin)
            factory.header, factory.ticks = self, self.clock
            factory.pins, factory._reservations = pins, reservations

        with (
            patch.dict("os.environ", GPIOZERO_PIN_FACTORY="mock"),
            patch.object(MockFactory, "__init__", construct_on_header),
            patch.object(Device, "pin_factory", MockFactory()),
        ):
            try:
                yield
            finally:
                # A device left open would keep its blinking thread.
                for reference in [ref for holders in reservations.values() for ref in holders]:
                    if (device := reference()) is not None:
                        device.close()


class WiredPin(MockPWMPin):  # type: ignore[misc]
    """A mock pin that refuses a bus's line, and leaves the keeping of history to the header."""

    _state: float

    def __init__(self, factory: Any, info: Any) -> None:
        self._header: Header = factory.header
        self._bcm = int(info.name.removeprefix("GPIO"))
        if self._header.held_by_a_bus(self._bcm):
            raise GPIOPinInUse(f"{info.name} is held by a bus")
        super().__init__(factory, info)
        self._header.pins[self._bcm] = self
        self.follow_wire()

    def follow_wire(self) -> None:
        if self._function == "input":
            level = self._header.inputs.get(self._bcm)
            if level or (level is None and self._pull == "up"):
                super().drive_high()
            else:
                super().drive_low()

    # The stock pin calls these when its pull changes, but a pull loses to a driven wire.
    drive_high = drive_low = follow_wire

    def _set_function(self, value: str) -> None:
        super()._set_function(value)
        self._header.note_change(self._bcm)

    def _change_state(self, value: float) -> bool:
        if value == self._state:
            return False
        self._state, self._last_change = value, self._header.clock()
        self._header.note_change(self._bcm)
        return True
