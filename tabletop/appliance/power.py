"""Switching the Pi off. The service may not, so it leaves a file that a root unit watches for."""

import os
from pathlib import Path

from tabletop.errors import IllegalAction

# The unit sets it to a file under /run, so a request cannot outlive a boot.
REQUEST_VARIABLE = "TABLETOP_SHUTDOWN_FILE"


def can_shut_down() -> bool:
    return bool(os.environ.get(REQUEST_VARIABLE))


def request_shutdown() -> None:
    if not can_shut_down():
        raise IllegalAction(
            "Only a rig that runs the installed service can switch itself off. "
            "Shut this computer down in the usual way."
        )
    try:
        Path(os.environ[REQUEST_VARIABLE]).touch()
    except OSError as error:
        raise IllegalAction(f"The rig could not ask to be shut down ({error.strerror}).") from error
