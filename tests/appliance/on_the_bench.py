"""`tabletop` over chip models. At the end it prints each output's level, and if it was ever on."""

import json
import sys
from dataclasses import replace

from tabletop.cli import main
from tests.chips import TABLE, Bench

LATCH_PIN = 17

if __name__ == "__main__":
    with Bench(replace(TABLE, latch=LATCH_PIN)) as bench:
        main(standalone_mode=False)
        levels = {
            output: [bench.level(output), any(change.level for change in bench.history(output))]
            for output in (*TABLE.leds, "buzzer", "latch")
        }
        levels["reader"] = [bench.readers["door"].field_on, True]
        json.dump(levels, sys.stdout)
