"""Watching and playing."""

from typing import Any

import msgspec
from flask import Blueprint, Response
from msgspec import Struct

from tabletop.games import catalogue
from tabletop.games.play import Seat
from tabletop.games.rules import Game
from tabletop.server.guard import credentials, needs, viewer
from tabletop.server.site import answer, body, own_view, raw_body, service, site
from tabletop.server.streams import STREAM_PATH
from tabletop.table.access import Level
from tabletop.table.actions import NewGame
from tabletop.table.preferences import Preferences

routes = Blueprint("play", __name__)


@routes.get("/api/health")
@needs(Level.WATCHER, any_token=True)
def health() -> Response:
    devices = service().newsstand.latest.devices
    return answer({"ok": all(device.ok for device in devices), "devices": devices})


@routes.get("/api/view")
@needs(Level.WATCHER)
def view() -> Response:
    return own_view()


@routes.get(STREAM_PATH)
@needs(Level.WATCHER)
def stream() -> Response:
    return Response(site().streams.open(credentials()), mimetype="text/event-stream")


@routes.post("/api/actions")
@needs(Level.TABLE)
def act() -> Response:
    service().act(raw_body(), viewer().seat)
    return own_view()


@routes.post("/api/games")
@needs(Level.TABLE)
def new_game() -> Response:
    wanted, desk = body(NewGame), service().desk
    service().request(lambda: desk.new_game(wanted))
    return own_view()


@routes.get("/api/games")
@needs(Level.WATCHER)
def games() -> Response:
    preferences = service().table.preferences  # replaced whole, so safe to read here
    return answer({"games": [_describe(game, preferences) for game in catalogue().values()]})


def _describe(game: Game, preferences: Preferences) -> dict[str, Any]:
    return {
        "name": game.name,
        "title": game.title,
        "players": (game.players.start, game.players[-1]),
        "reference": game.reference,
        "seat_names": game.seat_names,
        "cards": {
            cards: {"rules": _describe_rules(preferences.house_rules_for(game, cards, {}))}
            for cards in game.modes
        },
    }


def _describe_rules(usual: Struct) -> dict[str, dict[str, Any]]:
    """Each house rule as a flat JSON schema, from which a page can build a form."""
    kind = type(usual)
    seat = msgspec.json.schema(Seat)
    described = {}
    for rule, schema in msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"].items():
        options = [option for option in schema.pop("anyOf", ()) if option["type"] != "null"]
        flat = {**(options[0] if options else {}), **schema, "default": getattr(usual, rule)}
        described[rule] = flat | {"type": "seat"} if seat.items() <= flat.items() else flat
    return described
