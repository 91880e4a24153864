"""The virtual rig. These routes work the mock drivers, and do not exist on real ones."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import UNSET, Meta, Struct, UnsetType

from tabletop.errors import Malformed
from tabletop.hardware.protocols import MockSensors
from tabletop.server import text
from tabletop.server.guard import needs
from tabletop.server.site import body, own_view, service
from tabletop.table.access import Level

routes = Blueprint("mock", __name__, url_prefix="/api/mock")

Word = Annotated[str, Meta(max_length=40)]


class Touch(Struct, forbid_unknown_fields=True):
    pad: Word
    down: bool


class Tags(Struct, forbid_unknown_fields=True):
    reader: Word
    uid: Word | UnsetType | None = UNSET
    uids: tuple[Word, ...] | UnsetType = UNSET


class Fault(Struct, forbid_unknown_fields=True):
    device: Word
    fault: Word | None


def _sensors() -> MockSensors:
    sensors = service().rig.mock
    assert sensors is not None
    return sensors


def _handled() -> Response:
    service().settle()
    return own_view()


@routes.post("/touch")
@needs(Level.TABLE)
def touch() -> Response:
    touched = body(Touch)
    _sensors().touch(touched.pad, down=touched.down)
    return _handled()


@routes.post("/tag")
@needs(Level.TABLE)
def tag() -> Response:
    match body(Tags):
        case Tags(reader, None, UnsetType()):
            _sensors().place(reader)
        case Tags(reader, str(uid), UnsetType()):
            _sensors().place(reader, uid)
        case Tags(reader, UnsetType(), tuple(uids)):
            _sensors().place(reader, *uids)
        case _:
            raise Malformed(text.ONE_OF_UID_OR_UIDS)
    return _handled()


@routes.post("/fault")
@needs(Level.TABLE)
def fault() -> Response:
    wanted = body(Fault)
    _sensors().fault(wanted.device, wanted.fault)
    return _handled()
