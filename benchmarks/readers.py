"""The key readers' figures: real drivers and threads, over the chip models, in real time."""

import time
from importlib import import_module
from queue import SimpleQueue
from random import Random
from unittest.mock import patch

from benchmarks.measures import milliseconds, report
from tabletop.cli._runtime import tune_for_threads
from tabletop.hardware.build import load_build
from tabletop.hardware.inputs import Input, TagRead
from tabletop.hardware.rig import open_rig
from tests.chips import Bench
from tests.hardware.harness import KEY, JsonMemory, watched

TRIALS = 40
KEYS_AT_REST = {"seat-2": "04e716aabbcc80", "seat-9": "04e7165b19a380"}  # on `full`


def transfers_per_poll(*uids: str) -> int:
    with watched("table") as table:
        table.bench.place(*uids)
        chip = table.start().bench.readers["door"]
        before = chip.transfers
        table.threads["readers"].run()
        return chip.transfers - before


def stock_transfers_per_empty_poll() -> int:
    with Bench("table") as bench:
        stock = import_module("mfrc522.MFRC522")
        with patch.object(stock, "GPIO"):  # it cannot start without an RPi.GPIO that works
            reader = stock.MFRC522()
        chip = bench.readers["door"]
        before = chip.transfers
        reader.MFRC522_Request(reader.PICC_REQIDL)
        return chip.transfers - before


def delays(name: str, trials: int) -> dict[str, dict[str, float]]:
    """From placing a key, and from lifting it, until the table is told."""
    heard: SimpleQueue[Input] = SimpleQueue()
    chance, seen, removed = Random(0), [], []

    def await_read(began: float, place: str, uid: str | None) -> float:
        while not isinstance(read := heard.get(timeout=5), TagRead) or read.first:
            pass
        if (read.reader, read.uid) != (place, uid):
            raise RuntimeError(f"expected {uid} on {place}, and read {read}")
        return time.monotonic() - began

    with Bench(name) as bench:
        rig = open_rig(load_build(name), mock=False, memory=JsonMemory())
        for place in KEYS_AT_REST.keys() & rig.parts.readers:
            bench.place(KEYS_AT_REST[place], on=place)
        free = sorted(rig.parts.readers - KEYS_AT_REST.keys())
        rig.start(heard.put)
        try:
            for _ in range(trials):
                place = chance.choice(free)
                time.sleep(chance.uniform(0.02, 0.2))
                bench.place(KEY, on=place)
                seen.append(await_read(time.monotonic(), place, KEY))
                time.sleep(chance.uniform(0.02, 0.2))
                bench.lift(on=place)
                removed.append(await_read(time.monotonic(), place, None))
        finally:
            rig.stop()
    return {"key_seen_ms": milliseconds(seen, 95), "removal_ms": milliseconds(removed, 95)}


def measure(trials: int = TRIALS) -> dict[str, dict]:
    return {
        "transfers": {
            "empty_poll": transfers_per_poll(),
            "poll_with_a_key": transfers_per_poll(KEY),
            "stock_empty_poll": stock_transfers_per_empty_poll(),
        },
        "table": delays("table", trials),
        "full": delays("full", trials),
    }


if __name__ == "__main__":
    tune_for_threads()
    figures = measure()
    targets = {"an empty poll in 60 transfers": figures["transfers"]["empty_poll"] <= 60}
    for name, most in (("table", 60), ("full", 250)):
        targets[f"{name}: a key seen in {most} ms"] = figures[name]["key_seen_ms"]["p95"] <= most
        targets[f"{name}: its removal in 400 ms"] = figures[name]["removal_ms"]["p95"] <= 400
    report(figures, targets)
