"""Groups: how one comes to be, who may see and do what, its results, and its next table."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from sqlalchemy import Connection, select

from hanpan.server.http.password import Password
from hanpan.store import deleting, erasing, finding, people, personal_data, pruning, schema
from hanpan.table import limits
from tests.server.callers import GEARWORKS, RACE, Caller, code, sit_down, through
from tests.server.harness import serving
from tests.server.push_service import PushService
from tests.sweeps import size

DAY = 24 * 3600


@pytest.fixture(scope="module", params=size(["postgresql"], thorough=["sqlite", "postgresql"]))
def server(request, tmp_path_factory):
    """It runs no jobs, so that no bot moves and the outbox keeps what it is given. The page's test is on SQLite."""
    url = request.getfixturevalue("postgresql").new_database() if request.param == "postgresql" else None
    with serving(tmp_path_factory.mktemp("groups"), database=url, runs_jobs=False) as running:
        yield running


def query(server, function, *args):
    async def run():
        return await server.database.run(function, *args)

    return server.run(run())


def person_id(caller):
    return query(caller.server, people.find_person, people.digest(caller.token)).id


def link_of(caller):
    group = caller.get("U/group")["group"]
    return group and f"/api/ui/groups/{group['link']}"


def rematch(*callers):
    for caller in callers:
        caller.table_id = caller.post("U/rematch")["id"]


def friends(server, count=2, game=RACE, **more):
    """A group after one game, in which the later seats resigned first."""
    host, *guests = callers = sit_down(server, game, ("me", *["open"] * (count - 1)), **more)
    for guest in reversed(guests):
        guest.post("U/resign")
    host.post("U/group")
    return link_of(host), *callers


def set_up(caller, link, game=RACE, seats=("me", "open"), **more):
    seen = caller.get(f"{link}/next")["seen"]
    created = caller.post(f"{link}/tables", seen=seen, table={"game": game, "seats": list(seats), **more})
    caller.table_id = created["id"]
    return created["called"]


def play_next(link, winner, *losers, game=RACE):
    set_up(winner, link, game, ("me", *["open"] * len(losers)))
    for loser in losers:
        loser.visit(winner).post("T/join")
    winner.post("T/start")
    for loser in reversed(losers):
        loser.post("U/resign")


def members(caller, link):
    return [member["name"] for member in caller.get(link)["members"]]


def player(caller, link):
    return next(member["player"] for member in caller.get(link)["members"] if member["is_me"])


def standings(caller, link, **params):
    return [(row["name"], row["wins"], row["games"]) for row in caller.get(f"{link}/standings", **params)["rows"]]


def calls(caller):
    return [group["call"]["id"] for group in caller.get("/api/ui/groups") if group["call"]]


def move_seat(old, new):
    new.visit(old).post("U/handover/accept", key=old.post("U/handover")["key"])


def test_a_chain_of_rematches_is_one_group_whose_link_only_its_players_are_given(server):
    host, guest = sit_down(server, RACE)
    spectator = Caller(server, "Fan").visit(host)
    assert host.refused("U/group") == (409, "group_needs_two")
    guest.post("U/resign")
    assert [each.get("U/group")["can_make"] for each in (host, spectator)] == [True, False]
    assert host.get("/api/ui/groups") == []
    rematch(guest, host)
    link = link_of(host)
    host.post("U/resign")
    rematch(host, guest)
    guest.post("U/resign")
    assert link_of(guest) == link
    assert spectator.get("U/group") == Caller(server).visit(host).get("U/group") == {"group": None, "can_make": False}
    assert spectator.refused("U/group") == (403, "no_seat")
    assert [group["names"] for group in guest.get("/api/ui/groups")] == [["민지", "Guest 0"]]
    assert standings(guest, link) == [("민지", 2, 3), ("Guest 0", 1, 3)]
    assert guest.get(f"{link}/standings")["head_to_head"] == [{"rows": [0, 1], "ahead": [2, 1], "level": 0}]
    past = guest.get(f"{link}/games")
    winners = [seat["name"] for game in past for seat in game["seats"] if seat["place"] == 1]
    assert (winners, past[0]["table"]) == (["민지", "Guest 0", "민지"], host.table_id)
    assert guest.get(f"{link}/games", skip=2) == past[2:]


def test_someone_alone_with_bots_gets_no_group(server):
    (host,) = sit_down(server, RACE, ("me", "greedy"))
    host.post("U/resign")
    assert host.refused("U/group") == (409, "group_needs_two")
    rematch(host)
    assert host.get("/api/ui/groups") == []


def test_players_who_ask_at_once_make_one_group(server):
    host, guest = callers = sit_down(server, RACE)
    guest.post("U/resign")
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda caller: caller.post("U/group")["group"]["link"], callers * 2))
    assert [group["link"] for group in host.get("/api/ui/groups")] == made[:1] == list(set(made))


def test_whoever_has_the_link_may_look_and_join_and_only_then_do_more(server):
    link, host, _ = friends(server)
    stranger, visitor = Caller(server), Caller(server, "Tom")
    assert (stranger.get(link)["is_member"], stranger.get(f"{link}and")["games"]) == (False, 1)
    assert standings(stranger, link) == [("민지", 1, 1), ("Guest 0", 0, 1)]
    assert [game["table"] for game in visitor.get(f"{link}/games")] == [None]
    assert stranger.refused(f"{link}/join") == (401, "no_guest")
    changes = {
        "name": {"name": "Mine"},
        "renew": {},
        "calls": {"is_called": True},
        "remove": {"player": player(host, link)},
        "tables": {"seen": 9, "table": {"game": RACE, "seats": ["me", "open"]}},
    }
    assert {visitor.refused(f"{link}/{path}", **body) for path, body in changes.items()} == {(403, "not_member")}
    assert code(visitor.call("GET", f"{link}/next")) == (403, "not_member")
    visitor.post(f"{link}/join")
    visitor.post(f"{link}/join")
    assert members(host, link) == ["민지", "Guest 0", "Tom"]
    assert visitor.post(f"{link}/name", name=" 금요일\n밤 ")["name"] == "금요일 밤"
    assert visitor.refused(f"{link}/name", name="x" * 41) == (422, "name_too_long")
    for wrong in link[:-1], f"{link}%00", "/api/ui/groups/모임":
        assert code(host.call("GET", wrong)) == (404, "no_such_group")


def test_a_links_preview_names_the_group_until_the_link_is_renewed(server):
    link, host, _ = friends(server)
    address = link.replace("/api/ui/groups/", "/group/")

    def card():
        html = Caller(server).call("GET", f"{address}).%20").text
        return dict(re.findall(r'<meta property="og:(\w+)" content="([^"<>]*)">', html))

    assert (card()["title"].partition(" · ")[0], card()["url"]) == ("민지, Guest 0", server.url + address)
    host.post(f"{link}/name", name='"><b>Friday')
    assert card()["title"].startswith("&quot;&gt;&lt;b&gt;Friday · ")
    host.post(f"{link}/renew")
    assert "Friday" not in card()["title"]


def test_the_next_table_begins_as_the_last_and_is_on_the_home_page_of_those_who_want_it(server):
    link, host, guest, quiet = friends(server, 3, GEARWORKS, options={"grid": "small"}, turn_seconds=60)
    last = guest.get(f"{link}/next", game=GEARWORKS)["last"]
    assert (last["bots"], last["options"]["grid"], last["turn_seconds"]) == ([None] * 3, "small", 60)
    assert guest.get(f"{link}/next", game=RACE)["last"] == {**last, "options": {}, "option_holders": []}
    quiet.post(f"{link}/calls", is_called=False)
    assert set_up(guest, link, RACE, ("me", "open", "open", "level2")) == 1
    assert [calls(each) for each in (host, guest, quiet)] == [[guest.table_id], [], []]
    assert host.get(f"{link}/next", game=GEARWORKS)["last"]["options"] == last["options"]
    host.visit(guest).post("T/join")
    newcomer = Caller(server, "Tom").visit(guest)
    newcomer.post("T/join")
    assert (calls(host), link_of(newcomer)) == ([], None)
    guest.post("T/start")
    assert link_of(newcomer) == link
    assert [(table["id"], table["status"]) for table in quiet.get(link)["tables"]] == [(guest.table_id, "playing")]
    assert set_up(host, link, RACE, ("me", "level1")) == 0


def test_of_members_who_set_up_the_next_table_at_once_one_does_and_the_others_are_sent_there(server, tmp_path):
    link, host, guest = friends(server)
    body = {"seen": host.get(f"{link}/next")["seen"], "table": {"game": RACE, "seats": ["me", "open"]}}
    second = serving(tmp_path, database=server.database_path) if server.database.is_shared else nullcontext(server)
    with second as other, ThreadPoolExecutor(4) as pool:
        callers = [host, through(other, guest)] * 2
        answers = [
            each.json() for each in pool.map(lambda each: each.call("POST", f"{link}/tables", json=body), callers)
        ]
    (table,) = host.get(link)["tables"]
    assert [each["id"] for each in answers if "id" in each] == [table["id"]]
    assert [each["params"]["table"] for each in answers if "id" not in each] == [table["id"]] * 3
    set_up(guest, link)
    assert len(host.get(link)["tables"]) == 2


def test_members_are_notified_only_so_often_and_a_call_leaves_the_home_page_in_time(server, monkeypatch):
    link, host, guest = friends(server)
    with PushService() as service:
        for each in host, guest:
            subscription = service.subscriber("fcm.googleapis.com").subscription("en")
            assert each.call("POST", "/api/ui/push", json=subscription).is_success

    def invitations(caller):
        theirs = select(schema.outbox.c.table_id).filter_by(credential=people.digest(caller.token), kind="invited")
        return len(query(server, lambda connection: connection.scalars(theirs).all()))

    assert [set_up(host, link) for _ in range(limits.GROUP_CALLS + 1)] == [1] * limits.GROUP_CALLS + [None]
    assert set_up(guest, link) is None
    assert (invitations(host), invitations(guest), calls(guest)) == (0, limits.GROUP_CALLS, [host.table_id])
    monkeypatch.setattr(limits, "GROUP_CALLS_SECONDS", 0)
    assert (set_up(guest, link), invitations(host)) == (1, 1)
    monkeypatch.setattr(limits, "GROUP_CALL_DAYS", -1)
    assert calls(guest) == []


def test_a_removed_member_has_no_way_back_but_the_new_link(server):
    link, host, guest, unwanted = friends(server, 3)
    assert [member["can_remove"] for member in guest.get(link)["members"]] == [False, False, True]
    assert unwanted.refused(f"{link}/remove", player=player(guest, link)) == (403, "joined_earlier")
    removal = {"player": player(unwanted, link)}
    renewed = guest.post(f"{link}/remove", **removal)["link"]
    assert host.post(f"{link}/remove", **removal)["link"] == renewed
    disguised = Caller(server, "Someone else")
    for each in unwanted, disguised:
        assert each.refused(f"{link}/join") == code(each.call("GET", f"{link}/games")) == (403, "group_link_renewed")
    assert (unwanted.get("/api/ui/groups"), link_of(unwanted)) == ([], None)
    move_seat(unwanted, disguised)
    assert link_of(disguised) is None
    rematch(disguised)
    assert (host.get(link)["tables"], set_up(host, link)) == ([], 1)
    assert standings(host, link)[-1] == ("Guest 1", 0, 1)
    unwanted.post(f"/api/ui/groups/{renewed}/join")
    assert members(host, link) == ["민지", "Guest 0", "Guest 1"]


def test_a_rematch_that_no_member_plays_is_no_way_into_the_group(server):
    link, host, guest = friends(server)
    assert guest.call("POST", f"{link}/leave").status_code == 204
    rematch(guest)
    guest.post("U/seats/1", holder="open")
    outsider = Caller(server, "Tom").visit(guest)
    outsider.post("T/join")
    guest.post("T/start")
    assert (members(host, link), host.get(link)["tables"], link_of(outsider)) == (["민지"], [], None)


def test_who_leaves_keeps_their_results_and_comes_back_last_and_the_last_to_leave_ends_the_group(server):
    link, host, guest = friends(server)
    host.call("POST", f"{link}/leave")
    host.post("/api/ui/me", name="A new name")
    play_next(link, guest, host)
    assert (members(guest, link), host.get("/api/ui/groups")) == (["Guest 0"], [])
    host.post("/api/ui/me", name="Mina")
    assert standings(guest, link) == [("Guest 0", 1, 2), ("A new name", 1, 2)]
    host.post(f"{link}/join")
    assert (members(guest, link), standings(guest, link)[1]) == (["Guest 0", "Mina"], ("Mina", 1, 2))
    passing = Caller(server, "Tom")
    passing.post(f"{link}/join")
    passing.call("POST", f"{link}/leave")
    assert query(server, personal_data.download, person_id(passing))["group_members"] == []
    for each in host, guest:
        each.call("POST", f"{link}/leave")
    assert code(host.call("GET", link)) == (404, "no_such_group")


def test_a_player_keeps_their_row_on_another_device_but_that_gets_no_right_to_remove(server):
    host, guest = sit_down(server, RACE, rated=True)
    laptop, tablet = Caller(server, "민지"), Caller(server, "민지")
    move_seat(host, laptop)
    guest.post("U/resign")
    laptop.post("U/group")
    link = link_of(laptop)
    play_next(link, laptop, guest, game=GEARWORKS)
    move_seat(laptop, tablet)
    play_next(link, tablet, guest)
    assert standings(guest, link) == [("민지", 3, 3), ("Guest 0", 0, 3)]
    assert standings(guest, link, game=GEARWORKS) == [("민지", 1, 1), ("Guest 0", 0, 1)]
    assert members(guest, link) == ["민지", "Guest 0"]
    assert tablet.refused(f"{link}/remove", player=player(guest, link)) == (403, "joined_earlier")
    inside_a_chat_app = Caller(server, "민지")
    inside_a_chat_app.post(f"{link}/join")
    set_up(inside_a_chat_app, link)
    assert members(guest, link) == ["민지", "Guest 0", "민지 (2)"]
    move_seat(inside_a_chat_app, tablet)
    assert members(guest, link) == ["민지", "Guest 0"]


def test_people_on_one_device_each_have_a_row_and_are_seated_again(server):
    (host,) = sit_down(server, RACE, ("me", "me"), names=[None, "준호"])
    host.post("U/resign?seat=0")
    rematch(host)
    link = link_of(host)
    assert standings(host, link) == [("준호", 1, 1), ("민지", 0, 1)]
    assert host.get(f"{link}/next")["last"]["companions"] == ["준호"]


def test_a_deleted_member_leaves_no_name_and_the_others_keep_their_wins(server):
    link, host, guest, third = friends(server, 3)
    guest.post(f"{link}/name", name="Guest 0's club")
    gone = person_id(guest)
    download = query(server, personal_data.download, gone)
    assert [(row["name"], row["state"]) for row in download["group_members"]] == [("Guest 0's club", "joined")]
    for table_id in query(server, finding.tables_of, [gone])[gone]:
        query(server, erasing.erase_at_table, gone, table_id, time.time())
    query(server, erasing.erase_guest, gone)
    assert standings(third, link) == [("민지", 1, 1), ("Guest 1", 0, 1)]
    assert [seat["name"] for seat in host.get(f"{link}/games")[0]["seats"]] == ["민지", "???", "Guest 1"]
    assert "Guest 0" not in str([host.get(link), host.get("/api/ui/groups")])


def test_the_next_table_knows_whose_head_start_it_was_after_a_random_order(server):
    link, host, guest = friends(server, 2)
    for _ in range(4):
        set_up(host, link, RACE, ("me", "open", "level2"), options={"lettuces": ["1", "2", "3"]}, shuffle=True)
        guest.visit(host).post("T/join")
        host.post("T/start")
        last = guest.get(f"{link}/next", game=RACE)["last"]
        assert (last["option_holders"], last["options"]["lettuces"]) == (["friend", "me", "bot"], ["1", "2", "3"])


def test_standings_and_past_games_outlive_prune(server):
    link, host, guest = friends(server, 2, GEARWORKS, options={"grid": "small"}, turn_seconds=60, rated=True)
    idle = Caller(server, "Tom")
    idle.post(f"{link}/join")
    before, later = (host.get(link), host.get(f"{link}/standings"), host.get(f"{link}/games")), time.time() + DAY
    statuses = ["over", "playing", "waiting"]
    while query(server, deleting.delete_inactive, statuses, later + 100 * DAY):
        pass
    query(server, pruning.delete_unattached, query(server, pruning.old_guests, statuses, later))
    assert query(server, Connection.scalar, select(schema.tables.c.id)) is None
    assert (host.get(link), host.get(f"{link}/standings")) == before[:2]
    assert host.get(f"{link}/games") == [{**before[2][0], "table": None}]
    last = idle.get(f"{link}/next", game=GEARWORKS)["last"]
    assert (last["options"]["grid"], last["turn_seconds"], last["rated"]) == ("small", 60, True)
    play_next(link, guest, host)
    assert [games for _, _, games in standings(host, link)] == [2, 2]


def test_members_games_and_changes_have_limits_and_none_keeps_a_member_from_leaving(server, monkeypatch):
    link, host, guest = friends(server)
    monkeypatch.setattr(limits, "MAX_GROUP_MEMBERS", 2)
    latecomer = Caller(server, "Tom")
    assert latecomer.refused(f"{link}/join") == (409, "group_full")
    play_next(link, guest, latecomer)
    assert members(host, link) == ["민지", "Guest 0"]
    monkeypatch.setattr(limits, "MAX_GROUP_GAMES", 1)
    assert standings(host, link) == [("Guest 0", 1, 1), ("Tom", 0, 1)]
    for name in "GROUP_CHANGES", "STANDINGS":
        monkeypatch.setattr(limits, name, getattr(limits, name)._replace(burst=1, a_minute=0.01))
    assert [guest.call("POST", f"{link}/renew").status_code for _ in range(2)] == [200, 429]
    assert [guest.call("GET", f"{link}/standings").status_code for _ in range(2)] == [200, 429]
    assert guest.call("POST", f"{link}/leave").status_code == 204


def test_a_servers_password_is_asked_for_the_next_table_and_for_nothing_else(tmp_path):
    with serving(tmp_path, password=Password("참깨"), runs_jobs=False) as server:
        link, *_ = friends(server, password="참깨")
        visitor, table = Caller(server, "Tom"), {"game": RACE, "seats": ["me", "open"]}
        assert visitor.post(f"{link}/join")["is_member"]
        assert visitor.refused(f"{link}/tables", seen=1, table=table) == (403, "password_needed")
        assert set_up(visitor, link, password="참깨") == 2
