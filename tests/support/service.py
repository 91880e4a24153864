"""A real `tabletop serve` on loopback."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.support.evening import STAFF_PIN, TABLE_CODE

TABLETOP = (sys.executable, "-m", "tabletop")


def environment(**extra):
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return inherited | {"TABLETOP_TABLE_CODE": TABLE_CODE, "TABLETOP_STAFF_PIN": STAFF_PIN} | extra


class Service:
    """Started on entry and ended on exit. After `kill`, `start` uses the same port and data."""

    def __init__(self, folder, *args, command="serve", program=TABLETOP, env=None, cwd=None):
        self.data = Path(folder) / "data"
        self.port = 0
        self.process = None
        self._log = Path(folder) / "serve.log"
        self._command = [*program, command, "--host", "127.0.0.1", "--data", self.data, *args]
        self._options = {"env": environment(**(env or {})), "cwd": cwd}

    def __enter__(self):
        self.start()
        self.token = self.login(TABLE_CODE)
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def launch(self):
        self._log.parent.mkdir(parents=True, exist_ok=True)
        with self._log.open("w") as log:
            command = [*map(str, self._command), "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._options)

    def start(self):
        self.launch()
        found = self.until(self._address_or_exit, seconds=90)
        self.port = int(found[1])

    def _address_or_exit(self):
        assert self.process.poll() is None, self.output
        return re.search(r"http://127\.0\.0\.1:(\d+) ", self.output)

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @staticmethod
    def until(check, seconds=30):
        deadline = time.monotonic() + seconds
        while not (found := check()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return found

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)

    def request(self, method, path, body=None, token=None):
        """The status and the JSON of one request. `token` is the table's unless given, or ''."""
        token = self.token if token is None else token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
            body = body if isinstance(body, bytes) else json.dumps(body)
        connection = self.connect()
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())
        finally:
            connection.close()

    def post(self, path, body=None, token=None):
        status, answer = self.request("POST", path, body or {}, token)
        assert status == 200, answer
        return answer

    def login(self, code):
        return self.post("/api/login", {"code": code}, token="")["token"]

    def view(self, token=None):
        status, answer = self.request("GET", "/api/view", token=token)
        assert status == 200, answer
        return answer

    def act(self, kind, token=None, **fields):
        return self.post("/api/actions", {"type": kind, **fields}, token)

    def start_game(self, seats=7, game="hello-neighbor", cards="physical", bots=(), **rules):
        seats = list(range(1, seats + 1)) if isinstance(seats, int) else seats
        body = {"game": game, "cards": cards, "seats": seats, "bots": list(bots), "rules": rules}
        return self.post("/api/games", body)
