"""`tabletop doctor`: tests each device of a build, and says how to mend what fails."""

import time
from typing import TypeVar

import click
from msgspec import Struct, json

from tabletop.hardware.build import load_build
from tabletop.hardware.inputs import DeviceStatus, Input
from tabletop.hardware.layout import TOUCH, reader_name
from tabletop.hardware.rig import Rig, open_rig
from tabletop.hardware.survey import PadTiming, ReadQuality, Survey
from tabletop.vocabulary import Sound

T = TypeVar("T")

WATCH_SECONDS = 1.5  # long enough for several rounds of eleven readers


class Finding(Struct, frozen=True):
    name: str
    ok: bool
    detail: str


class Forgetful:
    """The doctor tests the rig as its build file describes it, and stores nothing."""

    def recall(self, name: str, kind: type[T], default: T) -> T:
        return default

    def remember(self, name: str, value: object) -> None:
        pass


@click.command()
@click.option("--build", "source", required=True, metavar="NAME|FILE", help="The build to test.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, as /api/health does.")
@click.option("--mock", is_flag=True, help="Test mock drivers, to see what a sound rig reports.")
def command(source: str, as_json: bool, mock: bool) -> None:
    """Test each device, and report poll times.

    Stop the service first, and keep hands off the pads. Each light comes on in turn and the
    buzzer sounds; the latch stays shut. Exits with 1 if a device has a fault.
    """
    rig = open_rig(load_build(source), mock=mock, memory=Forgetful())
    statuses, survey = _examine(rig, seconds=0 if mock else WATCH_SECONDS)
    figures = {reader_name(place): _reader_figures(each) for place, each in survey.readers.items()}
    figures[TOUCH] = _pad_figures(survey.pad_timing)
    devices = [
        Finding(each.name, each.ok, each.detail + (figures.get(each.name, "") if each.ok else ""))
        for each in statuses
    ]
    faults = sum(not device.ok for device in devices)
    if as_json:
        click.echo(json.format(json.encode({"ok": not faults, "devices": devices})))
    else:
        click.echo(f"The {rig.name} build, on {'mock' if mock else 'real'} drivers:\n")
        for device in devices:
            verdict = click.style("ok   ", "green") if device.ok else click.style("FAULT", "red")
            click.echo(f"{verdict} {device.name:<15} {device.detail}")
        click.echo(f"\nFaults: {faults} of {len(devices)} devices." if faults else "\nNo faults.")
    if faults:
        raise SystemExit(1)


def _examine(rig: Rig, seconds: float) -> tuple[list[DeviceStatus], Survey]:
    statuses: dict[str, DeviceStatus] = {}

    def note(news: Input) -> None:
        # A fault stands even if the device comes back: a loose wire does that.
        if isinstance(news, DeviceStatus):
            earlier = statuses.get(news.name)
            if earlier is None or earlier.ok:
                statuses[news.name] = news

    try:
        rig.start(note)
        rig.play(Sound.JINGLE)
        lamps = rig.workshop.survey().lamps or (None,)
        for lamp in lamps:
            rig.workshop.light(lamp)
            time.sleep(seconds / len(lamps))
        survey = rig.workshop.survey()
    finally:
        rig.stop()
    return list(statuses.values()), survey


def _reader_figures(quality: ReadQuality) -> str:
    if quality.poll_ms is None or quality.round_ms is None:
        return ""
    text = f" A poll takes {quality.poll_ms} ms, and comes every {quality.round_ms} ms."
    if polls := quality.good + quality.missed + quality.garbled:
        tag = quality.uid or ("several tags" if quality.several else "something")
        text += f" Read {tag} in {quality.good} of {polls} polls."
    return text


def _pad_figures(timing: PadTiming | None) -> str:
    if timing is None:
        return ""
    polls = f" A poll comes every {timing.poll_ms} ms." if timing.poll_ms else ""
    return f"{polls} Race resolution: {timing.resolution_ms} ms."
