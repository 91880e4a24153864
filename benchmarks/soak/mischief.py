"""All that goes on around a game: noisy sensors, loose wires, lost phones and bad requests."""

import json
import socket
from collections import deque
from contextlib import suppress

from tabletop.hardware.mock import KEYS
from tests.support.evening import BANK_CARD

TAGS = (*KEYS, *KEYS, BANK_CARD, "08a1b2c3")  # the last is a phone's
VANISHED = 12  # at a time: the network gives up on each in the end
UNDO_CHANCE = 0.3  # at each step, that the oldest mischief ends

_BAD_BODIES = (
    b"",
    b"[]",
    b'{"type":',
    b'{"type": "\xff"}',
    b'{"a":' + b"[" * 5000,
    b'{"type": "give_key", "to": 1e999}',
    b" " * 70_000,
)
_BAD_PATHS = ("/api/actions", "/api/games", "/api/mock/tag", "/api/mock/touch", "/api/seats/99")
_BAD_HTTP = (
    b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
    b"GET /api/view HTTP/1.1\r\nno colon\r\n\r\n",
    b"GET /%ff%00/../ HTTP/1.1\r\n\r\n",
    b"GET /api/view HTTP/1.1\r\nCookie: " + b"\xfe" * 20_000 + b"\r\n\r\n",
    b"POST /api/actions HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
    b"POST /api/actions HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n\r\n",
)
_CUT_SHORT = b'POST /api/actions HTTP/1.1\r\nContent-Length: 500\r\n\r\n{"type"'


class Mischief:
    def __init__(self, service, client, findings, chance):
        self._service = service
        self._client = client
        self._findings = findings
        self._chance = chance
        rig = client.look()["rig"]
        self._pads, self._readers = rig["pads"], rig["readers"]
        self._devices = [device["name"] for device in rig["devices"]]
        self._to_undo = deque()
        self._vanished = deque()
        self._weights = {
            self.stray_touch: 6,
            self.palm: 2,
            self.stray_tags: 4,
            self.flickering_key: 2,
            self.device_fault: 2,
            self.malformed_request: 2,
            self.malformed_http: 1,
            self.vanished_phone: 1,
        }

    def step(self, how_often):
        chance = self._chance
        if self._to_undo and chance.random() < UNDO_CHANCE:
            self._mock(*self._to_undo.popleft())
        if chance.random() < how_often:
            (deed,) = chance.choices(list(self._weights), self._weights.values())
            deed()
            self._findings.count(f"mischief: {deed.__name__}")

    def _mock(self, route, body):
        self._client.send(f"/api/mock/{route}", body)

    def _for_a_while(self, route, body, **undoing):
        self._to_undo.append((route, body | undoing))
        self._mock(route, body)

    def stray_touch(self):
        pad = self._chance.choice(self._pads)
        self._for_a_while("touch", {"pad": pad, "down": True}, down=False)

    def palm(self):
        for _ in range(3):
            self.stray_touch()

    def _reader(self):
        return self._chance.choice(["door", self._chance.choice(self._readers)])

    def stray_tags(self):
        uids = self._chance.sample(TAGS, self._chance.choice([1, 1, 2]))
        self._for_a_while("tag", {"reader": self._reader(), "uids": uids}, uids=[])

    def flickering_key(self):
        reader, key = self._reader(), self._chance.choice(KEYS)
        for uid in (key, None) * 2:
            self._mock("tag", {"reader": reader, "uid": uid})

    def device_fault(self):
        device, fault = map(self._chance.choice, (self._devices, ("unplugged", "reset")))
        self._for_a_while("fault", {"device": device, "fault": fault}, fault=None)

    def malformed_request(self):
        path, body = map(self._chance.choice, (_BAD_PATHS, _BAD_BODIES))
        answer = self._client.send(path, body, refusals=(400, 404, 413))
        self._findings.expect(isinstance(answer, str), "a bad request passed", (path, body[:99]))

    def malformed_http(self):
        request = self._chance.choice(_BAD_HTTP)
        with _dial(self._service, request) as wire:
            status = wire.recv(12)
        # No answer at all is a kill, which the next request will notice.
        self._findings.expect(status[9:10] in b"4", "bad HTTP was not refused", (status, request))

    def vanished_phone(self):
        """It stops reading a stream, or writing a request, and never says goodbye."""
        token = self._client.token(self._chance.choice([None, *self._client.phones]))
        request = self._chance.choice([_stream_request(token), _stream_request(), _CUT_SHORT])
        self._vanished.append(_dial(self._service, request))
        if len(self._vanished) > VANISHED:
            self._vanished.popleft().close()

    def close(self):
        while self._vanished:
            self._vanished.pop().close()


class Screen:
    """A table screen that follows the stream, and reconnects whenever it ends."""

    def __init__(self, service, client, findings):
        self._service = service
        self._client = client
        self._findings = findings
        self._wire = None
        self._unread = b""

    def read(self):
        if self._wire is None:
            self._wire = _dial(self._service, _stream_request(self._client.token()))
            self._wire.setblocking(False)
        with suppress(BlockingIOError):
            while data := self._wire.recv(1 << 20):
                *lines, self._unread = (self._unread + data).split(b"\n")
                for line in lines:
                    if line.startswith(b"data: "):
                        self._client.inspect(json.loads(line.removeprefix(b"data: ")), "screen")
                        self._findings.count("streamed_views")
            self.close()

    def close(self):
        if self._wire:
            self._wire.close()
        self._wire, self._unread = None, b""


def _stream_request(token=None):
    header = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"GET /api/stream HTTP/1.0\r\n{header}\r\n".encode()


def _dial(service, request):
    wire = socket.create_connection(("127.0.0.1", service.port), timeout=30)
    try:
        wire.sendall(request)
    except OSError:
        wire.close()
        raise
    return wire
