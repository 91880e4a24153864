"""What the benchmarks share: summaries, the cost of a process, and a crowd of streams."""

import json
import os
import re
import selectors
import socket
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

SCRATCH = Path(__file__).parent.parent / "build"


def scratch_folder():
    """On the checkout's disk, since a temporary folder in memory would flatter the journal."""
    SCRATCH.mkdir(exist_ok=True)
    return TemporaryDirectory(dir=SCRATCH)


def milliseconds(seconds, tail=99):
    high = quantiles(seconds, n=100, method="inclusive")[tail - 1]
    figures = {"median": median(seconds), f"p{tail}": high, "max": max(seconds)}
    return {name: round(value * 1000, 3) for name, value in figures.items()}


def resident_megabytes(pid):
    kilobytes = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return round(int(kilobytes) / 1024, 1)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def report(figures, targets):
    """Print the figures, and exit with 1 if any target, given as `name: met`, was missed."""
    missed = [name for name, met in targets.items() if not met]
    print(json.dumps({**figures, "missed": missed}, indent=2))
    sys.exit(bool(missed))


class Audience:
    """Open streams on loopback, read by one thread. Each reconnects when the server ends it."""

    _VERSION = re.compile(rb'data: \{"version":(\d+)')

    def __init__(self, port, streams=50):
        self._port = port
        self._selector = selectors.DefaultSelector()
        self._versions = [0] * streams
        for number in range(streams):
            self._connect(number)
        self.await_version(1)

    def _connect(self, number):
        stream = socket.create_connection(("127.0.0.1", self._port))
        stream.sendall(b"GET /api/stream HTTP/1.0\r\n\r\n")
        self._selector.register(stream, selectors.EVENT_READ, number)

    def read(self, timeout):
        for key, _ in self._selector.select(timeout):
            data = key.fileobj.recv(1 << 20)
            if versions := self._VERSION.findall(data):
                self._versions[key.data] = int(versions[-1])
            if not data:
                self._selector.unregister(key.fileobj).fileobj.close()
                self._connect(key.data)

    @property
    def version(self):
        """The newest that every stream has been sent."""
        return min(self._versions)

    def await_version(self, version):
        deadline = time.monotonic() + 10
        while self.version < version:
            if time.monotonic() > deadline:
                raise TimeoutError(f"a stream never saw version {version}")
            self.read(1)

    def listen(self, seconds):
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self.read(left)

    def close(self):
        for key in list(self._selector.get_map().values()):
            key.fileobj.close()
        self._selector.close()
