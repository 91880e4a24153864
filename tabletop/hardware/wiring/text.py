"""The pin table, the parts list and the boot settings, for a terminal or a printer."""

from collections import Counter
from collections.abc import Iterator

from tabletop.hardware.build import Build, boot_settings, kernel_modules
from tabletop.hardware.build.boot import CONFIG_TXT
from tabletop.hardware.wiring.circuit import Part, by_header_pin, circuit, describe_end, pin_name


def wiring_text(build: Build) -> str:
    parts = circuit(build)
    sections = {
        "Header (pin 1 is at the SD card end, in the inner row)": _pin_table(parts),
        "At each part": _at_the_parts(parts),
        "Parts": _shopping(build, parts),
        f"Boot settings in {CONFIG_TXT} (the installer adds them)": boot_settings(build),
        "Kernel modules (the installer loads them)": kernel_modules(build),
    }
    blocks = [f'Build "{build.name}", {build.seat_count} seats. Wire it with the power off.']
    for title, lines in sections.items():
        if body := "".join(f"\n  {line}" for line in lines):
            blocks.append(title + body)
    return "\n\n".join(blocks)


def _pin_table(parts: list[Part]) -> Iterator[str]:
    yield "Pin  Name    Goes to"
    for pin, ends in by_header_pin(parts).items():
        label = f"{pin:3}  {pin_name(pin):6}"
        for part, wire in ends:
            yield f"{label:11}  {describe_end(part, wire)}"
            label = ""


def _at_the_parts(parts: list[Part]) -> Iterator[str]:
    for part in parts:
        yield f"{part.name}: {part.note}"
        for wire in (*part.wires, *part.outputs):
            if isinstance(wire.to, str):
                yield f"  {wire.terminal:8} -> {wire.to}"


def _shopping(build: Build, parts: list[Part]) -> Iterator[str]:
    items = Counter({"Raspberry Pi 3, 4, 5 or Zero 2 W, with its supply and SD card": 1})
    for part in parts:
        items.update(part.buy)
    if parts:
        items["breadboard and set of jumper wires"] = 1
    if build.speaker:
        items["USB speaker (optional)"] = 1
    return (f"{count:3} x {item}" for item, count in items.items())
