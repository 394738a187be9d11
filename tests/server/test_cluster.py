"""Several servers on one PostgreSQL, with no caller tied to any of them."""

from contextlib import ExitStack

import pytest

from hanpan.server.realtime import manager
from hanpan.store import presence
from tests.server import kills
from tests.server.callers import GEARWORKS, RACE, eventually, sit_down, through
from tests.server.harness import serving
from tests.server.processes import Process


@pytest.fixture
def pair(tmp_path, postgresql):
    url = postgresql.new_database()
    with serving(tmp_path, database=url) as one, serving(tmp_path, database=url, seed=2) as other:
        yield one, other


def test_a_move_at_one_server_is_at_once_true_at_the_other_and_reaches_its_sockets_in_order(pair):
    host, guest = sit_down(pair[0], RACE)
    callers = [host, through(pair[1], guest), through(pair[1], host), guest]
    with callers[1].socket() as socket:
        seq = socket.table()["seq"]
        for count, (caller, square) in enumerate(zip(callers, (2, 4, 5, 7), strict=True)):
            caller.post("T/moves", seq=seq + count, move=f"go {square}")
            assert callers[count - 1].get()["seq"] == seq + count + 1
        assert [socket.table()["seq"] for _ in callers] == [seq + 1, seq + 2, seq + 3, seq + 4]


def test_a_server_that_got_no_notification_still_judges_a_sockets_move_rightly(pair, monkeypatch):
    host, guest = sit_down(pair[0], RACE)
    with through(pair[1], guest).socket() as socket:
        socket.table()
        monkeypatch.setattr(pair[1].manager.rooms[host.table_id].__class__, "invalidate", lambda *_, **__: None)
        socket.send(type="move", seq=host.play("go 2")["seq"], move="go 4")
        assert socket.until(lambda table: table["turn"] == 0)["view"]["runners"][1]["square"] == 4


def test_an_order_given_at_one_server_is_carried_out_by_the_other_and_shown_to_nobody_else(pair):
    host, guest = sit_down(pair[0], GEARWORKS, cookie=True)
    with host.socket() as socket:
        socket.table()
        through(pair[1], guest).post("U/order", stage="play 1", moves=["pass"])
        host.get()
        assert socket.drain() == []
        host.play("pass")
        socket.until(lambda table: table["view"]["phase"] == "build")


def test_who_is_connected_is_known_everywhere_until_their_server_dies(pair, monkeypatch):
    host, guest = sit_down(pair[0], RACE, cookie=True)
    with through(pair[1], guest).socket() as socket:
        socket.table()
        host.wait_for(lambda table: table["seats"][1]["connected"])
        assert host.refused("U/votes", kind="replace", seat=1) == (409, "player_is_here")
        with monkeypatch.context() as patch:
            patch.setattr(pair[1].manager, "_sweep_store", lambda *_: manager._Sweep(None, [], set(), 0, False))
            patch.setattr(presence, "DEAD_SECONDS", 0)
            host.wait_for(lambda table: not table["seats"][1]["connected"])
        host.wait_for(lambda table: table["seats"][1]["connected"])


def test_a_clock_runs_out_once_however_many_servers_watch_it(pair):
    host, guest = sit_down(pair[0], RACE, turn_seconds=120)
    through(pair[1], guest).get()
    # In steps so short that the two servers' clocks never seem to have been set.
    for _ in range(120):
        for server in pair:
            server.pass_time(1)
    events = host.wait_for(lambda table: table["turn"] == 1)["events"]
    assert [event["seat"] for event in events if event["type"] == "timed_out"] == [0]


def test_games_go_on_across_two_servers_and_two_workers_while_one_of_each_is_killed(postgresql):
    url = postgresql.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Process(url, "--no-workers", port=kills.quiet_port())) for _ in range(2)]
        (waiting,) = sit_down(servers[1], RACE, ("greedy", "me"))
        assert waiting.get()["automatic"]
        workers = [stack.enter_context(Process(url, command="worker")) for _ in range(2)]
        waiting.wait_for(lambda table: table["turn"] == 1)

        def kill_one_of_each(moves_made):
            eventually(lambda: moves_made() > 20)
            servers[0].kill()
            workers[0].kill()

        kills.play_through(kill_one_of_each, servers, url, tables=2)
    assert not [line for process in (*servers, *workers) for line in process.log if "Traceback" in line]
