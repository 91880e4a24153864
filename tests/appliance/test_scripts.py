"""scripts/install and the `tabletop` launcher: copies of them, on a PATH of stand-ins."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop.appliance import places

PROJECT = Path(__file__).parents[2]


class Shell:
    """Its PATH has harmless tools, and stand-ins that note how they were called."""

    def __init__(self, folder):
        self.folder = folder
        self._calls = folder / "calls"
        self._calls.touch()
        (folder / "bin").mkdir()
        for tool in ("bash", "dirname", "mktemp", "cp", "rm"):
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.stand_in("bin/id", "echo 0")

    def stand_in(self, name, then=""):
        path = self.folder / name
        self.write(path, f'#!/bin/sh\necho "{path.name} $*" >> {self._calls}\n{then}\n')

    def copy(self, source, name, moved):
        """A copy of one of the project's scripts, whose system paths lead into our folder."""
        text = (PROJECT / source).read_text()
        for path in moved:
            assert f"={path}" in text
            text = text.replace(path, f"{self.folder}{path}")
        self.write(self.folder / name, text)

    @staticmethod
    def write(path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def run(self, name, *args):
        environment = {"PATH": str(self.folder / "bin"), "TMPDIR": str(self.folder)}
        command = [self.folder / name, *args]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def calls(self, program):
        lines = self._calls.read_text().replace(str(self.folder), "").splitlines()
        return [line.partition(" ")[2] for line in lines if line.startswith(f"{program} ")]


@pytest.fixture
def pi(tmp_path):
    shell = Shell(tmp_path)
    shell.copy("scripts/install", "clone/scripts/install", [places.PROGRAM, "/usr/bin/python3"])
    shell.copy("scripts/venv.sh", "clone/scripts/venv.sh", [])
    shell.copy("systemd/launcher.sh", "launcher", [places.PROGRAM, places.DATA])
    for name in ("pyproject.toml", "setup.py", "README.md", "tabletop", "web", "firmware_config"):
        (tmp_path / "clone" / name).symlink_to(PROJECT / name)
    (tmp_path / "clone/systemd").symlink_to(PROJECT / "systemd")
    venv = f"{places.PROGRAM[1:]}/venv/bin"
    for name in ("bin/apt-get", "bin/chown", "usr/bin/python3", f"{venv}/pip", f"{venv}/tabletop"):
        shell.stand_in(name)
    shell.stand_in("clone/scripts/run")
    shell.stand_in("bin/dpkg-query", "exit 1")
    return shell


def test_a_small_pi_gets_no_node_and_compiles_nothing(pi):
    done = pi.run("clone/scripts/install", "--build", "my rig.toml")
    assert done.returncode == 0, done.stderr
    packages = pi.calls("apt-get")[1].partition("--no-install-recommends ")[2]
    assert packages == "python3-venv python3-lgpio python3-spidev espeak-ng alsa-utils avahi-daemon"
    assert "-m venv --system-site-packages /opt/tabletop/venv" in pi.calls("python3")
    project, library = pi.calls("pip")
    assert "--only-binary :all:" in project
    assert "[" not in project
    assert library.endswith("--only-binary :all: --no-deps mfrc522==0.0.7")
    assert pi.calls("tabletop") == ["install --build my rig.toml"]
    assert not list(pi.folder.glob("tmp.*"))


def test_it_pins_the_same_libraries_as_the_pi_extra(pi):
    pi.run("clone/scripts/install", "--build", "table")
    for call in pi.calls("pip"):
        assert f'"{call.split()[-1]};' in (PROJECT / "pyproject.toml").read_text()


def test_the_options_bring_their_own_packages(pi):
    pi.run("clone/scripts/install", "--hotspot=Cellar", "--voice", "en_US-john-medium")
    assert pi.calls("apt-get")[1].endswith("network-manager dnsmasq-base")
    assert "[voice] " in pi.calls("pip")[0]


def test_an_upgrade_leaves_apt_alone(pi):
    pi.stand_in("bin/dpkg-query", "printf installed")
    assert pi.run("clone/scripts/install").returncode == 0
    assert pi.calls("apt-get") == []


def test_with_root_it_installs_no_package(pi):
    pi.run("clone/scripts/install", "--build", "table", "--root", "image")
    assert pi.calls("run") == ["install --build table --root image"]
    assert pi.calls("apt-get") == pi.calls("pip") == []


@pytest.mark.parametrize(
    ("program", "behaviour", "complaint"),
    [
        ("bin/id", "echo 1000", "with sudo"),
        ("usr/bin/python3", "exit 1", "Bookworm or later"),
        ("bin/apt-get", "exit 100", "apt failed"),
        ("opt/tabletop/venv/bin/pip", "exit 1", "pip failed"),
    ],
)
def test_a_step_that_fails_ends_the_install(pi, program, behaviour, complaint):
    pi.stand_in(program, behaviour)
    done = pi.run("clone/scripts/install", "--build", "table")
    assert done.returncode == 1
    assert complaint in done.stderr
    assert pi.calls("tabletop") == []


def test_under_sudo_the_launcher_uses_the_services_data_and_gives_it_back(pi):
    data = pi.folder / places.DATA[1:]
    data.mkdir(parents=True)
    where = "from tabletop.table.storage.folder import DataFolder; print(DataFolder().path)"
    pi.stand_in("opt/tabletop/venv/bin/tabletop", f"{sys.executable} -c '{where}'; exit 3")
    done = pi.run("launcher", "restore", "backup.db")
    assert (done.returncode, done.stdout) == (3, f"{data}\n")
    assert pi.calls("chown") == [f"-R -h tabletop: {places.DATA}"]


def test_without_sudo_the_launcher_shows_no_pin_of_some_other_folder(pi):
    pi.stand_in("bin/id", "echo 1000")
    assert "sudo tabletop pin" in pi.run("launcher", "pin").stderr
    pi.run("launcher", "wiring", "--build", "table")
    assert pi.calls("tabletop") == ["wiring --build table"]
    assert pi.calls("chown") == []
