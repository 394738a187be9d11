import threading

import pytest

from hanpan.core.position import make_view
from hanpan.study.remote import RemoteSeat
from tests.server.callers import RACE, WORKSHOP, Caller, good_move
from tests.server.harness import serving

MOODY = """
import os
class Moody:
    def choose(self, view):
        return view.legal_moves()[0] if os.environ.get("MENDED") else 1 / 0
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(tmp_path, path="/games") as running:
        yield running


def start_when_joined(host):
    def start():
        host.wait_for(lambda table: all(seat["name"] for seat in table["seats"]))
        host.post("T/start")

    threading.Thread(target=start, daemon=True).start()


@pytest.mark.parametrize("game", [RACE, WORKSHOP, "high-card"])
def test_a_remote_bot_gets_the_true_view_and_plays_on_through_a_restart(server, game, high_card):
    host = Caller(server, "Mina")
    host.create(game, ["greedy", "open"])
    seat, views = RemoteSeat(f" {server.url}/t/{host.table_id}/tv#x "), []
    seat.sit_down("Robo", lambda _: None)
    host.post("T/start")

    def choose(view):
        if not views:
            server.restart()
        views.append(view)
        position = server.position(host.table_id)
        assert view == make_view(position, 1, server.hall.rooms[host.table_id].table.events.of_game(1))
        return good_move(server, seat.table)

    assert list(seat.play(choose)) == ["connected", "dropped", "connected"]
    assert seat.table["ending"] == "finished"


def test_a_bot_that_fails_shows_its_traceback_and_the_same_command_goes_back_to_its_seat(
    server, run, tmp_path, monkeypatch
):
    (tmp_path / "moody.py").write_text(MOODY)
    host = Caller(server, "Mina")
    host.create(WORKSHOP, ["open", "greedy"])
    command = "connect", f"{server.url}/t/{host.table_id}", "--bot", tmp_path / "moody.py"
    start_when_joined(host)
    failure = run(*command)[0]
    assert "moody.py" in failure.splitlines()[1]
    assert "ZeroDivisionError" in failure
    monkeypatch.setenv("MENDED", "1")
    assert "The game is over" in run(*command)[1]
    assert host.get()["seats"][0]["name"] == "moody"


def test_a_wrong_link_or_a_missing_table_is_one_clear_line(server, run):
    assert "is no table's link" in run("connect", server.url, "--bot", "greedy")[2]
    assert run("connect", f"{server.url}/t/nosuch", "--bot", "greedy")[2].startswith("hanpan: The server says: ")
    server.stop()
    assert "No Hanpan answers" in run("connect", f"{server.url}/t/nosuch", "--bot", "greedy")[2]
