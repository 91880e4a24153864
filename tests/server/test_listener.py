"""The real server, on real sockets."""

import itertools
import json
import signal
import socket
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tabletop.server.listener import MAX_CONNECTIONS, SPARE_THREADS
from tabletop.server.streams import MAX_STREAMS
from tests.support.service import Service


@pytest.fixture
def service(tmp_path):
    with Service(tmp_path) as running:
        yield running


def open_stream(service, stack, token=None, path="/api/stream"):
    connection = stack.enter_context(closing(service.connect()))
    connection.request("GET", path, headers={"Authorization": f"Bearer {token}"} if token else {})
    return connection.getresponse()


def read_view(stream):
    line = next(line for line in stream if line.startswith(b"data: "))
    return json.loads(line.removeprefix(b"data: "))


def test_200_watchers_and_a_heap_of_idle_sockets_cannot_keep_a_player_out(service):
    with ExitStack() as stack:
        crowd = [open_stream(service, stack) for _ in range(200)]
        assert sum(stream.status == 200 for stream in crowd) >= MAX_STREAMS
        assert crowd[-1].status == 503
        for _ in range(MAX_CONNECTIONS):
            stack.enter_context(closing(service.connect())).connect()
        token = service.post("/api/seats/3", {"name": "Kit"})["token"]
        stream = open_stream(service, stack, token)
        assert read_view(stream)["me"]["name"] == "Kit"
        service.start_game()
        assert read_view(stream)["game"]["phase"] == "setup"


@pytest.mark.parametrize("path", ["//api/stream", "/api/%73tream?again=1"])
def test_streams_leave_room_for_requests_however_their_address_is_spelt(service, path):
    with ExitStack() as stack:
        for _ in range(SPARE_THREADS + 1):
            read_view(open_stream(service, stack, path=path))
        assert service.view()["game"] is None


def test_a_stream_that_is_no_longer_read_is_hung_up_on(service):
    service.start_game()
    with socket.socket() as phone:
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        phone.connect(("127.0.0.1", service.port))
        phone.sendall(
            f"GET /api/stream HTTP/1.1\r\nAuthorization: Bearer {service.token}\r\n\r\n".encode()
        )
        phone.recv(1)
        peer = f":{phone.getsockname()[1]:04X} 01 "  # ESTABLISHED, with the phone at the far end
        names = itertools.cycle("ab")

        def hung_up():
            for _ in range(20):
                service.act("rename", seat=1, name=next(names))
            return peer not in Path("/proc/net/tcp").read_text()

        assert peer in Path("/proc/net/tcp").read_text()
        service.until(hung_up, seconds=120)
    assert "Traceback" not in service.output


def test_a_big_body_is_refused_before_it_is_sent_and_while_it_is(service):
    with closing(service.connect()) as connection:
        connection.putrequest("POST", "/api/actions")
        connection.putheader("Content-Length", 10**9)
        connection.endheaders()
        response = connection.getresponse()
        assert (response.status, "64 KB" in json.load(response)["error"]) == (413, True)
    assert service.request("POST", "/api/actions", b"x" * 5_000_000)[0] == 413
    assert service.request("POST", "/api/actions", b"{}".ljust(65_536))[0] == 400


def test_sigterm_ends_the_streams_and_the_process_cleanly(service):
    with ExitStack() as stack:
        read_view(open_stream(service, stack))
        service.process.send_signal(signal.SIGTERM)
        assert service.process.wait(20) == 0
    assert "Traceback" not in service.output
