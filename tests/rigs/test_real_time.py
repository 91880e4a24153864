"""The drivers' own threads, in real time. Each step waits for its effect, however late that is."""

from tests.chips import Bench
from tests.support.evening import Evening
from tests.support.service import Service

until = Service.until


def test_a_hand_and_a_key_reach_the_lights_through_real_threads(tmp_path):
    with Bench("table") as bench, Evening(tmp_path, mock=False, clock=bench.clock) as table:
        until(lambda: table.watcher.get("/api/health").json["ok"])
        table.start(seats=5, lever_seconds=15).skip_to_powers()
        table.act("give_key", to=2)
        until(lambda: bench.light("seat-2") == 1)

        def slap_until_heard():
            bench.touch("seat-4")
            bench.clock.sleep(0.1)
            bench.release("seat-4")
            bench.clock.sleep(0.6)  # so that the next is no false start
            return table.floor == 4

        until(slap_until_heard)
        table.staff().ok("/api/keys/enrol")
        bench.place(table.keys[0])
        until(lambda: table.view["rig"]["keys"] == {"door": 1})
        table.close()
        assert bench.light("seat-2") == 0
        assert bench.rpi_gpio.calls == []
