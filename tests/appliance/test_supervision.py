"""The service as systemd sees it: its messages on a real socket, and SIGTERM."""

import json
import socket
import sys
from pathlib import Path
from threading import Event, Thread
from uuid import uuid4

import pytest

from tabletop.appliance.notify import supervised
from tabletop.hardware.build import build_path
from tests.appliance.on_the_bench import LATCH_PIN
from tests.support.evening import STAFF_PIN, TABLE_CODE
from tests.support.service import Service


class Systemd:
    def __init__(self, listener, address, name):
        self.environment = {"NOTIFY_SOCKET": name, "WATCHDOG_USEC": "80000"}
        self._listener = listener
        listener.bind(address)

    def next(self, seconds=30):
        self._listener.settimeout(seconds)
        try:
            return self._listener.recv(100).decode()
        except TimeoutError:
            return None


@pytest.fixture
def listener():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as opened:
        yield opened


@pytest.fixture
def systemd(listener, monkeypatch):
    name = f"tabletop-test-{uuid4()}"
    stand_in = Systemd(listener, f"\0{name}", f"@{name}")
    monkeypatch.delenv("WATCHDOG_PID", raising=False)
    for variable, value in stand_in.environment.items():
        monkeypatch.setenv(variable, value)
    return stand_in


def test_the_service_says_ready_alive_and_stopping_and_logs_no_code(listener, tmp_path_factory):
    folder = tmp_path_factory.mktemp("s")  # a socket's path must be short
    systemd = Systemd(listener, str(folder / "notify"), str(folder / "notify"))
    with Service(folder, env=systemd.environment | {"WATCHDOG_USEC": "800000"}) as service:
        assert [systemd.next() for _ in range(3)] == ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]
        service.process.terminate()
        assert "STOPPING=1" in iter(systemd.next, None)
        assert service.process.wait(30) == 0
    output = service.output.replace(service.url, "")
    assert TABLE_CODE not in output
    assert STAFF_PIN not in output


def test_the_watchdog_goes_hungry_while_the_loop_is_stuck(table, systemd):
    stuck, freed = Event(), Event()
    job = Thread(target=table.service.call, args=(lambda: stuck.set() or freed.wait(),))
    job.start()
    stuck.wait()
    with supervised(table.service.settle):
        heard = [systemd.next(), systemd.next(seconds=0.3)]
        freed.set()
        assert heard == ["READY=1", None]
        assert systemd.next() == "WATCHDOG=1"
    job.join()


def test_a_loop_that_comes_back_late_feeds_it_again(systemd):
    answers = [TimeoutError()]

    def settle():
        if answers:
            raise answers.pop()

    with supervised(settle):
        assert [systemd.next(), systemd.next()] == ["READY=1", "WATCHDOG=1"]


def test_another_process_s_watchdog_is_left_alone(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_PID", "1")
    with supervised(lambda: None):
        assert [systemd.next(), systemd.next(seconds=0.2)] == ["READY=1", None]


def test_a_socket_that_has_gone_does_not_stop_the_table(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    with supervised(lambda: None):
        assert "systemd could not be told READY=1" in caplog.text


def win_for_the_kids(service):
    service.start_game(seats=5)
    for _ in range(3):
        service.act("next_phase")
    keys = range(1, service.view()["game"]["keys_in_supply"] + 1)
    for seat in keys:
        service.act("give_key", to=seat)
    for seat in keys:
        service.act("call_vote", seat=seat)
        service.act("vote_result", passed=True)
        service.act("unlock")


def test_sigterm_in_the_middle_of_a_win_leaves_every_output_off(tmp_path):
    build = tmp_path / "rig.toml"
    table = build_path("table").read_text().partition("[speaker]")[0]
    build.write_text(f'{table}\n[latch]\ntype = "relay"\npin = {LATCH_PIN}\nseconds = 5\n')
    start_in = tmp_path / "read-only"
    start_in.mkdir(mode=0o555)
    program = (sys.executable, "-m", "tests.appliance.on_the_bench")
    env = {"PYTHONPATH": str(Path(__file__).parents[2])}
    with Service(tmp_path, "--build", build, program=program, env=env, cwd=start_in) as service:
        win_for_the_kids(service)
        assert service.request("GET", "/api/health")[1]["ok"]
        service.process.terminate()
        assert service.process.wait(30) == 0
    levels = json.loads(service.output.splitlines()[-1])
    were_on = {output for output, (_, ever) in levels.items() if ever}
    assert were_on >= {"seat-1", "seat-5", "lock-1", "buzzer", "latch"}
    assert [output for output, (last, _) in levels.items() if last] == []
    assert not list(start_in.iterdir())
