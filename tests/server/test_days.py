"""Games by days on a server: what waits for whom, and what happens while nobody has the page open."""

import time

import pytest

from hanpan.server.realtime import manager
from hanpan.store import clocks, deleting
from hanpan.table.commands import PendingMove, PlayPending
from hanpan.table.time_control import DAY
from tests.server.callers import RACE, Caller, eventually, sit_down
from tests.server.harness import serving
from tests.server.push_service import PushService
from tests.server.test_push import send, subscribe

HOUR, WEEK = 3600, 7 * DAY


@pytest.fixture
def server(tmp_path, request):
    """One for each test, as they move its clock by weeks."""
    is_postgresql = getattr(request, "param", None) == "postgresql"
    url = request.getfixturevalue("postgresql").new_database() if is_postgresql else None
    with serving(tmp_path, database=url) as running:
        yield running


def pass_days(server, seconds):
    """As if the server had been up for this much longer, and the rooms had long left its memory."""

    async def jump():
        await server.manager.sweep()
        with pytest.MonkeyPatch.context() as patch:
            for module in "hanpan.server.realtime.clock", clocks.__name__:
                patch.setattr(f"{module}.MAX_STEP_SECONDS", 2 * seconds)
            patch.setattr(manager, "IDLE_SECONDS", -1)
            await server.manager.sweep()
            server.skipped_seconds += seconds
            await server.manager.sweep()

    server.run(jump())


def start(host, friends, limit, by_days=True):
    table_id = host.create(RACE, ["me", *["open"] * len(friends)], turn_seconds=limit, by_days=by_days)["id"]
    for friend in friends:
        friend.visit(host).post("T/join")
    if not by_days:
        host.post("T/start")
    return table_id


def due(caller):
    """What leads the caller's list, with the hours left."""
    listed = caller.get("/api/ui/tables")
    leading = [(table["id"], table["due"]["what"], table["due"]["seconds_left"]) for table in listed if "due" in table]
    assert [table["id"] for table in listed[: len(leading)]] == [table_id for table_id, *_ in leading]
    return [(table_id, what, left and round(left / HOUR)) for table_id, what, left in leading]


def test_the_list_leads_with_what_waits_for_the_caller_the_most_urgent_first(server):
    me, friend = Caller(server, "Mina", cookie=True), Caller(server, "Jun", cookie=True)
    unlimited, week = start(me, [friend], None), start(me, [friend], WEEK)
    pass_days(server, 6.5 * DAY)
    day, live = start(me, [friend], DAY), start(me, [friend], None, by_days=False)
    later_unlimited = start(me, [friend], None)
    me.create(RACE, ["me", "greedy"])
    me.post("T/start")
    start(friend, [me], DAY)
    friend.post("U/end")
    rematch = friend.post("U/rematch")["id"]
    pass_days(server, HOUR)
    assert due(me) == [
        (week, "move", 11),
        (day, "move", 23),
        (unlimited, "move", None),
        (later_unlimited, "move", None),
        (rematch, "rematch", None),
        (live, "move", None),
    ]
    assert [table["due"]["is_urgent"] for table in me.get("/api/ui/tables")[:3]] == [True, False, False]
    assert due(friend) == []


def test_a_vote_is_listed_until_it_is_answered(server):
    host, second, third = sit_down(server, RACE, ("me", "open", "open"), start=False, by_days=True, turn_seconds=DAY)
    (vote,) = host.post("U/votes", kind="undo", seq=host.play("go 4")["seq"])["votes"]
    assert [due(host), due(third)] == [[], [(host.table_id, "vote", 24)]]
    third.post(f"U/votes/{vote['id']}", agree=True)
    assert [due(second), due(third)] == [[(host.table_id, "move", 24)], []]


def test_days_run_out_with_nobody_looking_but_not_while_the_server_is_down(server):
    host, guest = sit_down(server, RACE, start=False, cookie=True, by_days=True, turn_seconds=DAY, auto_forced=True)
    pass_days(server, 20 * HOUR)
    server.stop()
    server.skipped_seconds += 3 * DAY
    server.start()
    assert due(host) == [(host.table_id, "move", 4)]
    pass_days(server, 4 * HOUR + 60)
    assert eventually(lambda: due(guest)) == [(host.table_id, "move", 24)]


@pytest.mark.parametrize("server", ["sqlite", "postgresql"], indirect=True)
def test_a_vote_ends_on_time_with_nobody_looking(server):
    host, second, third = sit_down(server, RACE, ("me", "open", "open"), start=False, cookie=True, by_days=True)
    pass_days(server, WEEK)
    third.post("U/votes", kind="replace", seat=0)
    assert due(second) == [(host.table_id, "vote", 7 * 24)]
    pass_days(server, WEEK)
    eventually(lambda: due(second) == [(host.table_id, "move", None)])


@pytest.mark.parametrize("server", ["sqlite", "postgresql"], indirect=True)
@pytest.mark.parametrize("outage", ["stop", "sleep"])
def test_an_outage_counts_neither_towards_a_turns_week_nor_against_a_vote(server, outage):
    def be_down():
        if outage == "stop":
            server.stop()
        server.skipped_seconds += 2 * WEEK
        if outage == "stop":
            server.start()

    host, second, third = sit_down(server, RACE, ("me", "open", "open"), start=False, cookie=True, by_days=True)
    pass_days(server, WEEK - HOUR)
    assert third.get()["absent"] == []
    be_down()
    assert third.get()["absent"] == []
    pass_days(server, HOUR)
    third.post("U/votes", kind="replace", seat=0)
    be_down()
    assert round(second.get()["votes"][0]["seconds_left"] / HOUR) == 7 * 24
    assert due(second) == [(host.table_id, "vote", 7 * 24)]
    pass_days(server, WEEK)
    eventually(lambda: due(second) == [(host.table_id, "move", None)])


def test_whoever_is_replaced_without_a_vote_is_told_and_whoever_leaves_is_not(tmp_path):
    with serving(tmp_path, runs_jobs=False) as server, PushService() as service:
        host, guest = sit_down(server, RACE, start=False, cookie=True, by_days=True)
        mine, theirs = subscribe(host, service), subscribe(guest, service)
        pass_days(server, WEEK)
        guest.post("U/votes", kind="replace", seat=0)
        guest.post("U/leave")
        send(server, service, after=WEEK + 60)
        assert (mine.titles(), theirs.titles()) == (["A bot is playing for you. You can take your seat back"], [])


def test_a_player_is_called_for_a_decision_and_reminded_of_it_but_not_for_a_forced_move(tmp_path):
    with serving(tmp_path, runs_jobs=False) as server, PushService() as service:
        host, guest = Caller(server, "Mina"), Caller(server, "Jun")
        mine, theirs = subscribe(host, service), subscribe(guest, service)
        host.create(RACE, ["me", "open"], by_days=True, turn_seconds=3 * DAY, auto_forced=True)
        guest.visit(host).post("T/join")
        send(server, service)
        assert (mine.titles(), theirs.titles()) == (["Your turn"], [])

        host.play("go 10")
        guest.play("go 4")
        send(server, service, after=3 * DAY - 60)
        assert (mine.titles(), theirs.titles(), due(host)) == ([], [], [])

        chewing = PendingMove(host.get()["seq"], 0, "forced", "eat")
        assert server.run(server.manager.room(host.table_id).handle(PlayPending(chewing, "eat")))
        send(server, service)
        assert (mine.titles(), theirs.titles()) == ([], ["Your turn"])
        send(server, service, after=53 * HOUR)
        assert theirs.titles() == []
        send(server, service, after=54 * HOUR + 60)
        assert (mine.titles(), theirs.titles()) == ([], ["18 hours left for your turn"])


def test_pruning_unfinished_games_takes_one_by_days_only_long_after_and_never_with_a_clock_running(server):
    me, friend = Caller(server, "Mina"), Caller(server, "Jun")
    live, unlimited, _ = (start(me, [friend], *pace) for pace in [(None, False), (None, True), (WEEK, True)])

    async def prune(days_later):
        since = time.time() + days_later * DAY
        return await server.database.run(deleting.delete_inactive, ["over", "playing", "waiting"], since)

    assert [server.run(prune(days)) for days in (1, deleting.GRACE_DAYS + 1)] == [[live], [unlimited]]
