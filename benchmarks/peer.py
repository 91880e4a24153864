"""The peer: the Mission Pinball Framework, on its virtual platform with one switch and a light."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measures import SCRATCH, scratch_folder

VERSION = "0.81.0"
_VENV = SCRATCH / f"mpf-{VERSION}"
_CONFIG = """\
#config_version=6
mpf:
  report_crashes: never
hardware:
  platform: virtual
playfields:
  playfield:
    tags: default
    default_source_device: None
switches:
  wedge:
    number: 1
lights:
  seat:
    channels:
      white:
        number: 1
light_player:
  wedge_active:
    seat: white
  wedge_inactive:
    seat: black
"""


@contextmanager
def machine_folder():
    if not (_VENV / "bin/mpf").exists():
        subprocess.run([sys.executable, "-m", "venv", _VENV], check=True)
        subprocess.run([_VENV / "bin/pip", "install", "--quiet", f"mpf=={VERSION}"], check=True)
    with scratch_folder() as name:
        (Path(name) / "config").mkdir()
        (Path(name) / "config/config.yaml").write_text(_CONFIG)
        with running(name):  # the first start fills its config cache
            pass
        yield name


@contextmanager
def running(folder):
    """The process, and the seconds from its launch until a switch first lit the light."""
    command = [_VENV / "bin/python", "-P", Path(__file__).with_name("peer_probe.py"), folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    began = time.perf_counter()
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            if process.stdout.readline() != "ready\n":
                raise RuntimeError("MPF did not start")
            yield process, time.perf_counter() - began
        finally:
            process.kill()


def switch_to_light(process):
    """The seconds that one isolated press takes."""
    print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())
