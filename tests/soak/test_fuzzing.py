"""Seeded slices of the benchmark's fuzzing. Each must also get past the first refusals."""

from benchmarks.soak.fuzz_files import fuzz_backups, fuzz_toml
from benchmarks.soak.fuzz_routes import fuzz_routes
from benchmarks.soak.fuzz_tags import fuzz_tags
from tabletop.hardware.real import rc522
from tabletop.hardware.real.iso14443 import Heard


def test_no_bytes_from_a_reader_make_a_crash_a_hang_or_a_key():
    found = fuzz_tags(episodes=30, seed=1)
    assert found["faults"] == {}
    assert found["garbled_bytes"] > 100


def test_a_driver_that_believes_every_reply_is_caught(monkeypatch):
    def gullible(transceive):
        transceive(b"\x52", 7)
        part = transceive(b"\x93\x20", 0)
        return part if isinstance(part, Heard) else part[:4].hex()

    monkeypatch.setattr(rc522, "identify", gullible)
    assert "a phantom key" in fuzz_tags(episodes=1, seed=1)["faults"]


def test_no_request_to_any_route_breaks_the_table(tmp_path):
    found = fuzz_routes(tmp_path, tables=3, seed=1)
    assert found["faults"] == {}
    assert 0 < found["accepted"] < found["requests"]


def test_a_spoilt_build_or_deck_is_refused_or_works(tmp_path):
    found = fuzz_toml(tmp_path, files=80, seed=1)
    assert found["faults"] == {}
    assert 0 < found["builds_accepted"] < found["builds"]
    assert 0 < found["decks_accepted"] < found["decks"]


def test_a_spoilt_backup_is_refused_or_works(tmp_path):
    found = fuzz_backups(tmp_path, sources=2, files_each=15, seed=1)
    assert found["faults"] == {}
    assert 0 < found["backups_accepted"] < found["backups"]
