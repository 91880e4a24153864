"""Every route of the API, asked by staff and by a seat, in the middle of every kind of game."""

import json
import re
from random import Random
from urllib.parse import quote

from msgspec import Struct, inspect

from benchmarks.soak.findings import Findings
from benchmarks.soak.invariants import impossible_in_view
from benchmarks.soak.players import choose_action, choose_game
from benchmarks.soak.values import ODD, mutated, plausible, scrambled, words_in
from tabletop.games import catalogue
from tabletop.table.actions import TABLE_ACTIONS
from tabletop.table.preferences import Preferences
from tests.support.evening import Evening

REQUESTS_A_TABLE = 150
# A stream does not end, and the others would end the fuzzer's own session or the machine's.
LEFT_OUT = {"play.stream", "staff.sign_out", "staff.keep_screen", "staff.shut_down"}
ACTIONS = "/api/actions"


def _shapes(route):
    """The structs that a route's own code names, which is where it says what it reads."""
    named = (route.__globals__.get(name) for name in route.__code__.co_names)
    shapes = [each for each in named if isinstance(each, type) and issubclass(each, Struct)]
    return shapes or [Preferences]


class Fuzzer:
    def __init__(self, table, chance, findings):
        self._table = table
        self._chance = chance
        self._findings = findings
        self._staff = table.staff()
        self._games = table.leader.get("/api/games").json["games"]
        self._routes = [
            rule
            for rule in table.app.url_map.iter_rules()
            if rule.rule.startswith(("/api/", "/join")) and rule.endpoint not in LEFT_OUT
        ]
        wanted = self._new_game()
        view = table.leader.ok("/api/games", wanted)
        self._phone = table.take_seat(wanted["seats"][0])
        self._kinds = catalogue()[wanted["game"]].modes[wanted["cards"]].postable + TABLE_ACTIONS
        named = (view["rig"], view["game"].get("deck"), wanted, list(table.keys), "unplugged")
        self._words = sorted(words_in(list(named)))

    def _new_game(self):
        return choose_game(self._games, self._table.service.rig.seats, self._chance)

    def _plausible(self, kinds):
        return plausible(inspect.type_info(self._chance.choice(kinds)), self._words, self._chance)

    def _body(self, rule):
        if rule.endpoint == "play.new_game":
            return self._new_game()
        if rule.endpoint == "staff.prefer" and self._chance.random() < 0.5:
            game = self._new_game()
            return {"house_rules": {game["game"]: game["rules"]}}
        return self._plausible(_shapes(self._table.app.view_functions[rule.endpoint]))

    def _word(self, _=None):
        word = self._chance.choice(self._chance.choice([ODD, range(12)]))
        return quote(str(word), safe="", errors="surrogatepass")

    def _encode(self, body):
        roll = self._chance.random()
        data = json.dumps(mutated(body, self._chance) if roll < 0.4 else body).encode()
        return scrambled(data, self._chance) if roll > 0.95 else data

    def step(self):
        chance = self._chance
        seated = chance.random() < 0.5 and self._phone.get("/api/view").status_code == 200
        asker = self._phone if seated else self._staff
        roll, rule = chance.random(), chance.choice(self._routes)
        if roll < 0.3:  # this moves the game on, to states that are worth fuzzing
            self._table.wait(chance.uniform(0, 3))
            self._ask(asker, ACTIONS, self._encode(choose_action(asker.view, chance)))
        elif roll < 0.6:
            self._ask(asker, ACTIONS, self._encode(self._plausible(self._kinds)))
        else:
            query = f"?{chance.choice(['before', 'code', 'to', 'as'])}={self._word()}"
            path = re.sub("<.*?>", self._word, rule.rule) + query
            body = self._encode(self._body(rule)) if "POST" in rule.methods else None
            self._ask(self._staff, path, body)

    def _ask(self, asker, path, body):
        findings, before = self._findings, self._staff.view
        findings.trying = (path[:200], (body or b"")[:400])
        with asker.get(path) if body is None else asker.post(path, body) as response:
            status, answer = response.status_code, response.get_json(silent=True)
        after, asked = self._staff.view, (*findings.trying, answer)
        findings.count("requests")
        findings.count("accepted", status < 400)
        findings.expect(status < 500, f"status {status}", asked)
        if status >= 400:
            sentence = (answer or {}).get("error", "")
            is_sentence = sentence.endswith((".", "?")) and len(sentence) < 400
            findings.expect(is_sentence, "a refusal without a short sentence", asked)
            findings.expect(after == before, "a refusal changed the table", asked)
        for invariant in impossible_in_view(after):
            findings.fault(
                f"not true: {invariant}", (after["game"], after["lights"], findings.trying)
            )

    def restart(self):
        """Whatever was accepted must also be stored, and read back."""
        before = self._staff.view
        self._table.restart()
        after = self._staff.view
        if before["game"] and not before["demo"]:
            changed = [part for part in ("game", "log", "places") if after[part] != before[part]]
            self._findings.expect(not changed, f"a restart changed {changed}", (before, after))


def fuzz_routes(folder, tables, seed):
    findings, chance = Findings(), Random(seed)
    with findings.watching_the_log():
        for number in range(tables):
            build = chance.choice(["starter", "table", "full"])
            with Evening(folder / f"table-{number}", build, seed=chance.random()) as table:
                fuzzer = Fuzzer(table, chance, findings)
                for _ in range(REQUESTS_A_TABLE):
                    fuzzer.step()
                fuzzer.restart()
    return findings.summary()
