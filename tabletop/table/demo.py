"""Bots play game after game while nobody is using the table."""

from itertools import cycle

from tabletop.games import catalogue
from tabletop.games.rules import DEALT
from tabletop.table.table import Table

ENCORE_SECONDS = 15  # time to read the recap
RETURN_SECONDS = 120  # how long `tabletop demo` leaves a quiet lobby to whoever interrupted it


class Demo:
    def __init__(self, table: Table, always: bool) -> None:
        self._table = table
        self._always = always
        seats = len(table.rig.seats)
        games = [g for g in catalogue().values() if DEALT in g.modes and g.players.start <= seats]
        self._games = cycle(games)
        self._quiet_since = table.agenda.now - (RETURN_SECONDS if always else 0)
        self._ended_at: float | None = None

    def note_activity(self) -> None:
        self._quiet_since = self._table.agenda.now

    def follow(self) -> None:
        table, match = self._table, self._table.match
        patience = table.preferences.demo_after_seconds or (self._always and RETURN_SECONDS)
        if match is None or match.result is None:
            self._ended_at = None
        elif self._ended_at is None:
            self._ended_at = table.agenda.now

        if match and match.is_demo and self._ended_at is not None:
            table.agenda.set(self, self._ended_at + ENCORE_SECONDS, self._begin)
        elif patience and (match is None or self._ended_at is not None):
            quiet_since = max(self._quiet_since, self._ended_at or self._quiet_since)
            table.agenda.set(self, quiet_since + patience, self._begin)
        else:
            table.agenda.cancel(self)

    def _begin(self) -> None:
        table = self._table
        self.note_activity()  # if this fails, it is not tried again at once
        self._ended_at = None
        if game := next(self._games, None):
            players = table.chance.choice([n for n in game.players if n <= len(table.rig.seats)])
            seats = table.rig.seats[:players]
            table.back_to_lobby()
            table.begin(game, DEALT, seats, frozenset(seats), game.modes[DEALT].house_rules(), True)
