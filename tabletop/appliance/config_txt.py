"""Our block in the Pi's config.txt. Every byte outside it is its owner's."""

import re
from collections.abc import Sequence

from tabletop.errors import Malformed
from tabletop.hardware.build.boot import CONFIG_TXT

BEGIN = b"# BEGIN tabletop"
END = b"# END tabletop"
_BLOCK = re.compile(
    rb"^%s(?:(?!%s).)*?^%s[^\n]*\n?" % (BEGIN, BEGIN, END), re.MULTILINE | re.DOTALL
)


def with_settings(config: bytes, settings: Sequence[str]) -> bytes:
    """The file with just these lines in our block, or with no block if there are none."""
    before, *after = _BLOCK.split(config)
    if any(marker in part for part in (before, *after) for marker in (BEGIN, END)):
        raise Malformed(
            f'{CONFIG_TXT} has one of the lines "{BEGIN.decode()}" and "{END.decode()}" without '
            "the other. Delete what is left of that block, and run this again."
        )
    if not settings:
        return before + b"".join(after)
    if before and not before.endswith(b"\n"):
        before += b"\n"
    lines = (
        BEGIN + b": the installer rewrites these lines",
        b"[all]",  # ends a section for one model
        *(setting.encode() for setting in settings),
        END,
    )
    return before + b"".join(line + b"\n" for line in lines) + b"".join(after)
