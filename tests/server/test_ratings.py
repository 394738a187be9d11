"""Rated games, results and opponents over HTTP."""

from hanpan.server.realtime import forfeits
from hanpan.table.matchmaking import opponents
from hanpan.table.rated import ABANDONED_SECONDS
from tests.server.callers import RACE, Caller, code, eventually, sit_down
from tests.server.harness import serving


def test_a_table_is_rated_only_if_that_is_asked_for_and_its_result_moves_the_rating_and_the_opponents(server):
    (casual,) = sit_down(server, RACE, ("me", "level1"))
    assert not casual.post("U/resign")["settings"]["rated"]
    assert casual.get("/api/ui/results")["ratings"] == {}
    assert casual.get("/api/ui/opponents", game=RACE) == ["level1"] * 3 != opponents(RACE, None)

    host, guest = sit_down(server, RACE, rated=True)
    assert host.get("U/result") is None
    assert host.get("/api/ui/tables")[0]["rated"]
    assert host.refused("U/hints", seq=1) == (403, "rated_no_hints")
    host.post("U/leave")
    page = guest.get("/api/ui/results")
    rating = page["ratings"][RACE]["rating"]
    assert page["results"] == [guest.get("U/result")]
    assert (page["results"][0]["seats"][1]["after"], rating["provisional"]) == (rating, True)
    assert not any(seat["is_mine"] for seat in Caller(server).visit(host).get("U/result")["seats"])
    for caller, value in (guest, rating["value"]), (Caller(server), None):
        assert caller.get("/api/ui/opponents", game=RACE) == opponents(RACE, value)
    assert code(host.call("GET", "/api/ui/opponents?game=chess"))[1] == "unknown_game"


def test_an_abandoned_game_is_lost_at_the_next_rated_table_or_after_a_day_of_the_server(tmp_path, monkeypatch):
    with serving(tmp_path) as server:
        returning, gone = (sit_down(server, RACE, ("me", "level1"), rated=True)[0] for _ in range(2))
        server.skipped_seconds = ABANDONED_SECONDS + 1
        server.restart()
        returning.create(RACE, ["me", "level1"], rated=True)
        assert returning.get("/api/ui/results")["results"][0]["seats"][0]["quit"] == "left"
        assert gone.get()["status"] == "playing"
        monkeypatch.setattr(forfeits, "DAY", 0.05)
        server.restart()
        assert eventually(lambda: gone.get("U/result"))["seats"][0]["place"] == 2
