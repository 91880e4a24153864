"""Installing the service, and taking it away again."""

import re
from dataclasses import dataclass
from importlib.resources import files

from tabletop.appliance import build_file, places
from tabletop.appliance.config_txt import with_settings
from tabletop.appliance.hotspot import Hotspot
from tabletop.appliance.machine import Machine
from tabletop.errors import Malformed, UserError
from tabletop.hardware.build import boot_settings, kernel_modules
from tabletop.hardware.build.boot import CONFIG_TXT
from tabletop.table.storage.folder import DataFolder

VOICES = f"{places.DATA}/voices"


@dataclass(frozen=True)
class Wishes:
    """What is not mentioned stays as it is."""

    build: str | None = None
    hotspot: Hotspot | None = None
    no_hotspot: bool = False
    voice: str | None = None


@dataclass(frozen=True)
class Installed:
    staff_pin: str
    needs_reboot: bool


def install(machine: Machine, wishes: Wishes) -> Installed:
    """Whatever can be refused is refused before anything changes."""
    chosen = build_file.choose(machine, wishes.build)
    config = with_settings(machine.read(CONFIG_TXT) or b"", boot_settings(chosen.build))
    _check(machine, wishes)

    build_file.put(machine, chosen)
    for source, name in places.COPIES.items():
        content = (files("tabletop.systemd") / source).read_bytes()
        machine.write(name, content, 0o755 if name == places.LAUNCHER else 0o644)
    for unit in places.STARTED:
        machine.link(f"{places.AT_BOOT}/{unit}", f"../{unit}")
    for_next_boot = [
        machine.write(CONFIG_TXT, config),
        _put_modules(machine, kernel_modules(chosen.build)),
        _put_hotspot(machine, wishes),
    ]
    pin = _staff_pin(machine)

    machine.run("systemd-sysusers", places.SYSUSERS)
    machine.run("chown", "-R", "-h", f"{places.USER}:", places.DATA)
    if wishes.voice:
        _fetch_voice(machine, wishes.voice)
    machine.run("systemctl", "daemon-reload")
    machine.run("systemctl", "restart", *places.STARTED)
    return Installed(pin, needs_reboot=any(for_next_boot))


def uninstall(machine: Machine, *, purge: bool) -> None:
    """Without `purge` the data, the build file and the user who owns them stay."""
    config = machine.read(CONFIG_TXT)
    without_ours = with_settings(config or b"", ())
    if units := [unit for unit in places.STARTED if machine.read(places.COPIES[unit])]:
        machine.run("systemctl", "stop", *units)
    if config is not None:
        machine.write(CONFIG_TXT, without_ours)
    links = (f"{places.AT_BOOT}/{unit}" for unit in places.STARTED)
    for name in (*links, *places.COPIES.values(), places.MODULES, places.HOTSPOT):
        machine.remove(name)
    machine.run("systemctl", "daemon-reload")
    if purge:
        for name in (places.DATA, places.SETTINGS, f"{places.UNITS}/tabletop.service.d"):
            machine.remove(name)
        if f"\n{places.USER}:".encode() in (machine.read("/etc/passwd") or b""):
            machine.run("userdel", places.USER)
    machine.remove(places.PROGRAM)  # last, since it is what is running


def _check(machine: Machine, wishes: Wishes) -> None:
    if wishes.voice is not None and not re.fullmatch(r"\w+_\w+-\w+-\w+", wishes.voice, re.ASCII):
        raise Malformed("--voice takes the name of a Piper voice, such as en_US-john-medium.")
    if not machine.is_live:
        if wishes.voice:
            raise Malformed("--voice is a download, and --root only writes files.")
    elif machine.read(CONFIG_TXT) is None:
        raise UserError(
            f"There is no {CONFIG_TXT}, so this is not Raspberry Pi OS Bookworm or later. "
            "`tabletop serve` runs anywhere."
        )
    elif not machine.path(places.PYTHON).exists():
        raise UserError(
            f"The service runs from {places.PROGRAM}, which is not there yet. "
            "In a clone of the project, run `sudo scripts/install` with these options."
        )


def _put_modules(machine: Machine, modules: list[str]) -> bool:
    if not modules:
        return machine.remove(places.MODULES)
    return machine.write(places.MODULES, "".join(f"{module}\n" for module in modules).encode())


def _put_hotspot(machine: Machine, wishes: Wishes) -> bool:
    """It begins at the next boot. Now, it would cut off whoever is installing over Wi-Fi."""
    if wishes.hotspot:
        return machine.write(places.HOTSPOT, wishes.hotspot.keyfile(), 0o600)
    return wishes.no_hotspot and machine.remove(places.HOTSPOT)


def _staff_pin(machine: Machine) -> str:
    with machine.changing(f"{places.DATA}/staff-pin") as pin_file:
        pin_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return DataFolder(pin_file.parent).staff_pin()


def _fetch_voice(machine: Machine, voice: str) -> None:
    """Afresh each time: that mends a broken download, and the newest voice is the one used."""
    download = ("-m", "piper.download_voices", "--force-redownload", "--download-dir", VOICES)
    machine.run("runuser", "-u", places.USER, "--", places.PYTHON, "-I", *download, voice)
