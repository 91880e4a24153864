"""The key readers' figures: real drivers and threads, over the chip models, in real time.

Run it with `python -m benchmarks.readers`.
"""

import json
import sys
import time
from importlib import import_module
from queue import SimpleQueue
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

from tabletop.hardware.build import load_build
from tabletop.hardware.inputs import Input, TagRead
from tabletop.hardware.rig import open_rig
from tests.chips import Bench
from tests.hardware.harness import KEY, JsonMemory, watched

TRIALS = 40
SWITCH_INTERVAL = 0.0005  # as `tabletop serve` sets it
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
    return {"key_seen_ms": summary(seen), "removal_ms": summary(removed)}


def summary(seconds: list[float]) -> dict[str, float]:
    figures = {
        "median": median(seconds),
        "p95": quantiles(seconds, n=20, method="inclusive")[-1],
        "max": max(seconds),
    }
    return {name: round(value * 1000, 1) for name, value in figures.items()}


def measure(trials: int = TRIALS) -> dict[str, object]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        return {
            "transfers": {
                "empty_poll": transfers_per_poll(),
                "poll_with_a_key": transfers_per_poll(KEY),
                "stock_empty_poll": stock_transfers_per_empty_poll(),
            },
            "table": delays("table", trials),
            "full": delays("full", trials),
        }
    finally:
        sys.setswitchinterval(usual)


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
