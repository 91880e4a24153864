"""kill -9 at a moment that nobody chose, with a write on its way."""

from contextlib import contextmanager, suppress
from itertools import count
from threading import Thread, Timer

from benchmarks.soak.client import HUNG_UP

LONGEST_FUSE = 0.08  # seconds from the first write


class Fuse:
    """While it burns, a second client changes a setting to ever higher numbers, without a pause."""

    def __init__(self, service, findings):
        self._service = service
        self._findings = findings
        self._numbers = count(1)
        self._acknowledged = 0

    @contextmanager
    def burning(self, chance):
        self._write()
        kill = Timer(chance.uniform(0, LONGEST_FUSE), self._service.kill)
        writer = Thread(target=self._keep_writing)
        writer.start()
        kill.start()
        try:
            yield
        finally:
            kill.join()
            writer.join()

    def _write(self):
        number = next(self._numbers)
        body = {"type": "speak_here", "screen": str(number)}
        status, answer = self._service.request("POST", "/api/actions", body)
        self._findings.expect(status == 200, f"a setting was answered with {status}", answer)
        self._acknowledged = number

    def _keep_writing(self):
        with suppress(*HUNG_UP):
            while True:
                self._write()

    def audit(self, view):
        kept, told = int(view["speaker"] or 0), self._acknowledged
        self._findings.expect(kept >= told, "an acknowledged setting was lost", (kept, told))
        self._findings.count("kills_between_write_and_answer", kept > told)
