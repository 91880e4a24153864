import json

import pytest
from click.testing import CliRunner

from tabletop.cli import doctor, main
from tests.chips import Bench, Fault

from .harness import KEY


@pytest.fixture(autouse=True)
def _short_watch(monkeypatch):
    monkeypatch.setattr(doctor, "WATCH_SECONDS", 0.4)


def run(*arguments):
    return CliRunner().invoke(main, ["doctor", *arguments], catch_exceptions=False)


def test_a_sound_rig_passes_with_its_figures():
    with Bench("table") as bench:
        bench.place(KEY)
        result = run("--build", "table", "--json")
        assert any(change.level for lamp in bench.wiring.leds for change in bench.history(lamp))
    report = json.loads(result.output)
    details = {device["name"]: device["detail"] for device in report["devices"]}
    assert (result.exit_code, report["ok"]) == (0, True)
    assert details.keys() == {"door-reader", "touch", "lights", "buzzer"}
    assert "A poll takes" in details["door-reader"]
    assert KEY in details["door-reader"]
    assert "Race resolution" in details["touch"]


def test_a_fault_is_printed_with_its_cure():
    with Bench("table") as bench:
        bench.inject("spi0", Fault.NOT_ENABLED)
        result = run("--build", "table")
    assert result.exit_code == 1
    assert "FAULT door-reader" in result.output
    assert "dtparam=spi=on" in result.output


def test_a_fault_stands_though_the_device_comes_back(monkeypatch):
    monkeypatch.setattr(doctor, "WATCH_SECONDS", 0.9)
    with Bench("table") as bench:
        bench.inject("touch", Fault.ABSENT)
        bench.header.watch(
            5, lambda: bench.light("seat-1") and bench.mend()
        )  # as the first light comes on
        result = run("--build", "table", "--json")
    assert [each["name"] for each in json.loads(result.output)["devices"] if not each["ok"]] == [
        "touch"
    ]


def test_mock_drivers_say_that_they_are_mocks():
    result = run("--build", "full", "--mock")
    assert result.exit_code == 0
    assert result.output.count("Mock driver.") == 14


def test_a_missing_build_file_is_one_message(tmp_path):
    result = run("--build", str(tmp_path / "gone.toml"))
    assert result.exit_code == 1
    assert "gone.toml" in result.output
