"""What a run did, and what went wrong in it."""

import logging
import traceback
from collections import Counter
from contextlib import contextmanager

EXAMPLE_LENGTH = 1500


class Findings:
    """A run goes on after a fault. It keeps the first example of each kind."""

    def __init__(self):
        self.counts = Counter()
        self.trying = ""  # the input to blame for a crash
        self._faults = {}

    def count(self, name, number=1):
        self.counts[name] += number

    def fault(self, kind, example):
        first = {"times": 0, "example": str(example)[-EXAMPLE_LENGTH:]}
        self._faults.setdefault(kind, first)["times"] += 1

    def expect(self, condition, kind, example):
        if not condition:
            self.fault(kind, example)

    def crash(self, error):
        """Crashes are of one kind if they come from one line."""
        last = traceback.extract_tb(error.__traceback__)[-1]
        kind = f"{type(error).__name__} in {last.name}, line {last.lineno}"
        self.fault(kind, f"{''.join(traceback.format_exception(error))}{self.trying}")

    @contextmanager
    def watching_the_log(self):
        """A table survives its own errors, and only logs them."""
        handler = logging.Handler(logging.ERROR)
        handler.emit = self._logged
        logging.root.addHandler(handler)
        try:
            yield
        finally:
            logging.root.removeHandler(handler)

    def _logged(self, record):
        if record.exc_info:
            self.crash(record.exc_info[1])
        else:
            self.fault("a logged error", record.getMessage())

    def summary(self, **figures):
        return {**dict(sorted(self.counts.items())), **figures, "faults": self._faults}
