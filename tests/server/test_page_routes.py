"""What our page does with a table: a missing host, lists, rematches and replays."""

import re

import pytest

from hanpan.table.time_control import HOST_SECONDS
from tests.server.callers import GEARWORKS, RACE, Caller, code, play_out, sit_down


def test_a_removed_players_open_socket_shows_the_hand_no_more(server):
    host, guest = sit_down(server, GEARWORKS)
    with guest.socket("seat=1") as socket:
        socket.table()
        host.post("U/seats/1", holder="greedy", removes=True)
        table = socket.table()
    assert (table["seat"], table["view"]["players"][1]["hand"]) == (None, None)


def test_one_of_the_people_on_a_device_leaves_and_returns_alone(server):
    host, _ = sit_down(server, RACE, ("me", "me", "open"))
    table = host.post("U/leave?seat=1")
    assert ([bool(seat["bot"]) for seat in table["seats"]], table["is_host"]) == ([False, True, False], True)
    assert not any(seat["bot"] for seat in host.post("T/return?seat=1")["seats"])


def test_a_host_is_replaced_only_after_another_player_has_waited_for_them(server):
    host, guest = sit_down(server, RACE, cookie=True)
    server.pass_time(2 * HOST_SECONDS)
    with guest.socket() as socket:
        assert not socket.table()["is_host"]
        server.pass_time(HOST_SECONDS / 4)
        assert host.get()["is_host"]
        server.pass_time(HOST_SECONDS)
        assert socket.table()["is_host"]
    assert host.refused("U/end") == (403, "not_host")
    ended = guest.post("U/end")
    assert (ended["is_over"], ended["ending"], ended["places"]) == (True, "ended", None)


def test_my_tables_puts_my_turns_first_and_finished_games_last(server):
    me, ids = Caller(server, "Ann"), {}
    sit_down(server, RACE)
    for name, seats in (("my turn", ["me", "greedy"]), ("waiting", ["open", "me"]), ("over", ["me", "greedy"])):
        ids[name] = me.create(RACE, seats)["id"]
        if name != "waiting":
            me.post("T/start")
    places = play_out(me)["places"]
    listed = me.get("/api/ui/tables")
    assert [table["id"] for table in listed] == list(ids.values())
    assert [(table["my_turn"], table["places"]) for table in listed] == [(True, None), (False, None), (False, places)]
    assert (listed[1]["my_seats"], Caller(server).get("/api/ui/tables")) == ([1], [])


def test_everyone_who_asks_for_a_rematch_gets_the_same_table_and_its_bot_begins(server):
    host, guest = sit_down(server, RACE, ("me", "greedy", "open"))
    host.post("U/end")
    first, second = guest.post("U/rematch"), host.post("U/rematch")
    assert first["id"] == second["id"] == host.get()["rematch"] != host.table_id
    guest.table_id = first["id"]
    assert guest.wait_for(lambda table: table["legal_moves"])["seat"] == 1


def test_a_rematch_starts_when_the_last_player_asks_for_it(server):
    host, guest = sit_down(server, RACE, cookie=True, turn_seconds=30)
    assert guest.post("U/resign")["places"] == [1, 2]
    waiting = guest.post("U/rematch")
    assert (waiting["status"], [seat["awaited"] for seat in waiting["seats"]]) == ("waiting", [False, True])
    started = host.post("U/rematch")
    assert (started["id"], started["status"], started["is_host"]) == (waiting["id"], "playing", True)


def test_the_list_and_the_replay_tell_of_a_resignation_and_of_a_bots_play(server):
    host, guest = sit_down(server, RACE, ("me", "open", "greedy"))
    guest.post("U/resign")
    places = play_out(host)["places"]
    (listed,) = guest.get("/api/ui/tables")
    assert (listed["resigned"], listed["places"]) == ([1], [places[0], None, places[2]])
    replay = guest.ok("POST", "/api/ui/replay", content=guest.call("GET", "T/record").content)
    assert (replay["resigned"], replay["was_ended"], replay["steps"][-1]["places"]) == ([1], False, places)


def test_a_table_stays_on_the_list_of_a_host_without_a_seat(server):
    host, _ = sit_down(server, RACE, start=False)
    host.post("U/leave")
    assert [table["id"] for table in host.get("/api/ui/tables")] == [host.table_id]


def test_a_record_is_dated_in_the_zone_that_is_asked_for(server):
    (host,) = sit_down(server, RACE, ("me", "greedy"))
    east, west = (host.call("GET", f"T/record?utc_offset={minutes}&language=ko").text for minutes in (840, -720))
    assert re.search("Date: .*", east)[0] > re.search("Date: .*", west)[0]
    assert re.search("Players: 민지, [가-힣]", east)


def test_a_new_name_is_used_at_the_next_table(server):
    me = Caller(server, "Ann")
    assert me.post("/api/ui/me", name=" 안나 ")["name"] == me.get("/api/ui/me")["name"] == "안나"
    assert me.create(RACE, ["me", "open"])["seats"][0]["name"] == "안나"
    assert Caller(server).get("/api/ui/me") == {"name": None, "device": None, "progress_version": 0}


def test_why_not_names_the_rule(server):
    host, guest = sit_down(server, RACE)
    assert host.get("U/why-not", move="go 4") == {"reason": None}
    assert host.get("U/why-not", move="go 20")["reason"]["error"] == "too_few_carrots"
    assert guest.get("U/why-not", move="go 4")["reason"]["error"] == "not_your_turn"


class TestReplays:
    def test_a_finished_game_is_stepped_through_from_any_seat_or_with_the_cards_open(self, server):
        (host,) = sit_down(server, GEARWORKS, ("me", "greedy"))
        fan = Caller(server).visit(host)
        opening = host.get()
        assert code(fan.call("GET", "U/replay")) == (409, "in_play")
        end = play_out(host)

        def hands(**params):
            return [
                player["hand"] is not None for player in fan.get("U/replay", **params)["steps"][0]["view"]["players"]
            ]

        assert [hands(), hands(seat=1), hands(open=True)] == [[False, False], [False, True], [True, True]]
        first, *later = steps = fan.get("U/replay", seat=0)["steps"]
        assert (first["move"], first["view"], first["guide"]) == (None, opening["view"], opening["guide"])
        assert (later[0]["mover"], later[-1]["places"], later[-1]["scores"]) == (0, end["places"], end["scores"])
        told = [event["type"] for event in end["events"] if event["source"] == "game"]
        assert [event["type"] for step in steps for event in step["events"]] == told
        assert fan.ok("POST", "/api/ui/replay?seat=0", content=fan.call("GET", "T/record").content)["steps"] == steps

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
    def test_a_record_is_opened_as_it_was_saved_even_if_it_stops_at_a_roll(self, server, encoding):
        record = "Game: Hare & Tortoise\r\nPlayers: 민지, 준호\r\n1. GO 4\r\n2. go 1\r\n".encode(encoding)
        replay = Caller(server).ok("POST", "/api/ui/replay", content=record)
        assert [seat["name"] for seat in replay["seats"]] == ["민지", "준호"]
        assert [(step["move"], step["turn"]) for step in replay["steps"]] == [(None, 0), ("go 4", 1), ("go 1", None)]

    @pytest.mark.parametrize(
        ("record", "query", "error", "line"),
        [
            ("", "", "key_missing", None),
            ("Game: hare-tortoise\nPlayers: 2\n\ngo 4\ngo 4", "", "square_taken", 5),
            ("Game: gearworks\nPlayers: 999999999", "", "bad_player_count", 2),
            ("Game: gearworks\nPlayers: 2", "seat=2", "unknown_seat", None),
            ("Game: gearworks\nPlayers: 2\n" + "pass\n" * 5001, "", "record_too_long", None),
        ],
        ids=lambda value: str(value)[:20],
    )
    def test_a_bad_record_is_refused_with_its_line(self, server, record, query, error, line):
        answer = Caller(server).call("POST", f"/api/ui/replay?{query}", content=record)
        assert (code(answer), answer.json()["params"].get("line_number")) == ((422, error), line)
