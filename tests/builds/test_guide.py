"""The pictures and the examples in the builder's pages are what the product makes today."""

import re
from pathlib import Path

import msgspec
import pytest

from tabletop.hardware.build import SHIPPED, load_build

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = (DOCS / "build-files.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "option", "picture"),
    [(name, "--svg", f"wiring-{name}.svg") for name in SHIPPED]
    + [("table", "--template", "door-pad.svg")],
)
def test_the_pictures_are_current(tabletop, tmp_path, name, option, picture):
    tabletop("wiring", "--build", name, option, tmp_path / picture)
    current = (tmp_path / picture).read_bytes() == (DOCS / "images" / picture).read_bytes()
    assert current, f"run: tabletop wiring --build {name} {option} docs/images/{picture}"


def test_the_example_file_is_understood_as_shown(tabletop, saved):
    (example,) = re.findall(r"(?s)```toml\n(.*?)```", REFERENCE)
    assert tabletop("check", saved(example)).output in REFERENCE


def test_the_example_mistake_is_reported_as_shown(tabletop, edited, monkeypatch):
    monkeypatch.chdir(edited("table", "pin = 18", "pin = 7").parent)
    assert tabletop("check", "rig.toml").output in REFERENCE


def test_every_key_is_in_the_reference(edited):
    everything = '[latch]\ntype = "servo"\npin = 17\n[leds]\nlocks = [5]'
    build = msgspec.to_builtins(load_build(str(edited("full", "# [latch]", everything))))
    for name, section in build.items():
        for key in section if isinstance(section, dict) else [name]:
            assert f"`{key}`" in REFERENCE
