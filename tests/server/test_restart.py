"""Memory is only a cache: restarts, a failing disk, and clocks across all of them."""

import asyncio
import threading
from unittest.mock import ANY

import pytest
from sqlalchemy.exc import OperationalError

from hanpan.server.realtime import manager
from hanpan.store import tables
from tests.server.callers import GEARWORKS, RACE, Caller, eventually, sit_down
from tests.server.harness import serving


def stored(server, caller):
    """Straight from the database, so that looking wakes nothing."""

    async def load():
        return await server.database.run(tables.load, caller.table_id)

    return server.run(load())


def test_a_restart_changes_nothing_that_anyone_sees(server):
    host, guest = sit_down(server, GEARWORKS, cookie=True)
    seq = host.get()["seq"]
    host.play("buy card", "pass")
    host.post("U/order", stage="play 1", moves=["pass"], repeat=True)
    guest.post("U/chat", text="잠깐만")
    host.post("U/votes", kind="undo", seq=host.get()["seq"])
    guest.post("U/order", stage="play 1", moves=["pass"], draft=True)
    before = [host.get(), guest.get()]
    server.restart()
    for table in before:
        table["votes"][0]["seconds_left"] = ANY
    assert [host.get(), guest.get()] == before
    assert host.post("T/moves", seq=seq, move="buy card")["rev"] == before[0]["rev"]


@pytest.mark.parametrize("outage", [7, 600])
def test_a_clock_that_stood_for_a_vote_goes_on_from_there_after_an_outage(server, outage):
    host, guest = sit_down(server, RACE, turn_seconds=30)
    host.play("go 4")
    server.pass_time(10)
    left = host.post("U/votes", kind="undo", seq=host.get()["seq"])["seconds_left"]
    server.stop()
    server.skipped_seconds += outage
    server.start()
    for vote in guest.get()["votes"]:
        guest.call("POST", f"U/votes/{vote['id']}", json={"agree": False})
    table = guest.wait_for(lambda table: not table["votes"])
    assert (table["turn"], table["seconds_left"]) == (1, pytest.approx(left, abs=8))


def test_a_bots_turn_goes_on_after_a_restart_with_nobody_looking(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(server.manager.context.bot_runner, "choose", lambda *_: asyncio.Event().wait())
        (host,) = sit_down(server, RACE, ("greedy", "me"))
        server.stop()
    server.start()
    eventually(lambda: stored(server, host).turn == 1)


def test_nobody_sees_a_move_before_it_is_stored(server, monkeypatch):
    host, guest = sit_down(server, RACE)
    saving, may_finish, save = threading.Event(), threading.Event(), tables.save

    def slow_save(*args):
        saving.set()
        may_finish.wait()
        save(*args)

    with guest.socket() as watching, host.socket() as moving:
        seq = watching.table()["seq"]
        monkeypatch.setattr(tables, "save", slow_save)
        moving.send(type="move", seq=seq, move="go 4")
        try:
            assert saving.wait(60)
            assert Caller(server).call("GET", "/metrics").status_code == 200
            with pytest.raises(TimeoutError):
                watching.connection.recv(0.2)
        finally:
            may_finish.set()
        assert watching.table()["seq"] == seq + 1


def test_a_move_that_the_disk_refuses_never_happened_and_can_be_sent_again(server, monkeypatch):
    host, guest = sit_down(server, RACE)
    before, save = host.get(), tables.save

    def failing_save(*args):
        save(*args)
        raise OperationalError("COMMIT", None, OSError("disk is full"))

    with guest.socket() as socket:
        socket.table()
        with monkeypatch.context() as patch:
            patch.setattr(tables, "save", failing_save)
            assert host.refused("T/moves", seq=before["seq"], move="go 4") == (503, "not_stored")
        assert host.get() == before
        host.play("go 5")
        assert [event["square"] for event in socket.table()["events"]] == [5]


def test_a_table_that_was_forgotten_while_idle_comes_back(server, monkeypatch):
    host, _ = sit_down(server, RACE, cookie=True)
    before, room = host.get(), server.manager.room(host.table_id)
    with monkeypatch.context() as patch:
        patch.setattr(manager, "IDLE_SECONDS", 0)
        server.pass_time(0)
    assert server.manager.room(host.table_id) is not room
    assert host.get() == before


class TestClocks:
    @pytest.fixture
    def server(self, tmp_path):
        """Its clock stands, or a sweep that took a second would make a step of `pass_time` look like an outage."""
        with serving(tmp_path, stopped_at=1000) as running:
            yield running

    def test_the_server_sends_the_time_left_and_a_bot_moves_when_it_is_gone(self, server):
        host, _ = sit_down(server, RACE, turn_seconds=600)
        server.pass_time(200)
        assert host.get()["seconds_left"] == 400
        server.pass_time(400)
        eventually(lambda: stored(server, host).turn == 1)
        assert [event["seat"] for event in host.get()["events"] if event["type"] == "timed_out"] == [0]

    @pytest.mark.parametrize("stopped", [True, False], ids=["restart", "sleeping laptop"])
    def test_downtime_is_charged_to_nobody(self, server, stopped):
        host, _ = sit_down(server, RACE, turn_seconds=600)
        server.pass_time(200)
        if stopped:
            server.stop()
        server.skipped_seconds += 10**5
        if stopped:
            server.start()
        for _ in range(2):
            table = host.get()
            assert table["turn"] == 0
            assert table["seconds_left"] == 400
            server.restart()
