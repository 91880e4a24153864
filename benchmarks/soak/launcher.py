"""`tabletop`, on a clock that runs fast, so that a game's timers and bots take little time."""

import time
from functools import partial

from tabletop.cli import _serving, main

SPEED = 40

_serving.Options = partial(_serving.Options, clock=lambda: time.monotonic() * SPEED)
main()
