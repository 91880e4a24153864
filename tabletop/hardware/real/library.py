"""The only module that touches the `mfrc522` package, which is under the GPL and optional.

The rig uses its register names, register access and chip set-up. Its constructor, reset and close
are left out, because they call RPi.GPIO or do not wait for the chip.
"""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from tabletop.hardware.real.buses import Spi
from tabletop.hardware.real.faults import missing_package


def registers_over(spi: Spi) -> Any:
    """The package's MFRC522 object on this bus. Its caller resets the chip before set-up."""
    return _bare_class()(spi)


@cache
def _bare_class() -> Any:
    class Bare(_import_package().MFRC522):  # type: ignore[misc]
        def __init__(self, spi: Spi) -> None:
            self.spi = spi

        def MFRC522_Reset(self) -> None:  # noqa: N802
            pass

    return Bare


def _import_package() -> Any:
    """Import it with an empty RPi.GPIO, which fails on a Pi 5, and leave no trace of either."""
    stand_ins = {name: ModuleType(name) for name in ("RPi", "RPi.GPIO")}
    before = _loaded()
    sys.modules.update(stand_ins)
    try:
        return import_module("mfrc522")
    except ImportError as error:
        raise missing_package(error.name or "mfrc522") from None
    finally:
        for name in _loaded().keys() - before.keys():
            del sys.modules[name]
        sys.modules.update(before)


def _loaded() -> dict[str, ModuleType]:
    modules = sys.modules.copy().items()
    return {name: module for name, module in modules if name.split(".")[0] in ("RPi", "mfrc522")}
