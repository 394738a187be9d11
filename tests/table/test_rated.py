"""A rated game: what it refuses, and that no way out of it spares a player the last place."""

import random

import pytest

import hanpan
from hanpan.table import commands as c
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.rated import ABANDONED_SECONDS, MAX_TIME_OUTS
from hanpan.table.records import record_of
from hanpan.table.results import Outcome
from hanpan.table.time_control import IDLE_SECONDS
from tests.table.fixture import ANN, BEN, CHO, DAN, GEARWORKS, RACE, TableFixture
from tests.table.test_any_order import send_any_command


def rated(seats=(ANN, BEN, "level1"), game=RACE, **more):
    return TableFixture(game, list(seats), rated=True, **more)


def outcome(game):
    """Each seat's person, place and way of quitting, also as they are read back from the log."""
    found = Outcome.of(game.table)
    game.restart()
    assert Outcome.of(game.table) == found
    return [(seat.person, seat.place, seat.quit) for seat in found.seats]


@pytest.mark.parametrize(
    ("code", "game", "seats", "more"),
    [
        ("rated_alone", GEARWORKS, [ANN], {}),
        ("rated_one_device", RACE, [ANN, ANN], {}),
        ("rated_position", RACE, [ANN, BEN], {"position": {"from": "start"}}),
        ("rated_head_start", RACE, [ANN, BEN], {"options": {"lettuces": ["1", "3"]}}),
        ("rated_head_start", GEARWORKS, [ANN, BEN], {"options": {"tinkerers": ["none", "painter"]}}),
        ("rated_own_deck", GEARWORKS, [ANN, BEN], {"options": {"contraptions": ["A+1"] * 20}}),
        ("rated_bot", RACE, [ANN, "random"], {}),
    ],
)
def test_a_table_that_cannot_be_rated_is_refused(code, game, seats, more):
    TableFixture(game, seats, start=False, **more)
    with pytest.raises(hanpan.HanpanError) as caught:
        rated(seats, game, **more)
    assert caught.value.code == code


def test_the_waiting_room_says_that_it_is_rated_and_takes_no_second_seat_or_unmeasured_bot():
    game = rated([ANN, BEN, "open"], start=False)
    assert game.seen_by(None)["settings"]["rated"]
    assert "rated" in game.table_events()
    assert game.refused(BEN, c.Join("Bo")) == "rated_one_device"
    assert not game.do(BEN, c.Join("Ben")).changed
    assert game.refused(ANN, c.AssignSeat(2, "greedy")) == "rated_bot"
    game.do(ANN, c.End())
    assert Outcome.of(game.table) is None


def test_it_has_no_hints_or_undo_and_the_host_cannot_end_it_or_change_a_seat():
    game = rated([ANN, "level1"])
    assert game.refused(ANN, c.UseHint(game.seq)) == game.refused(ANN, c.AllowHints(0, True)) == "rated_no_hints"
    game.play(ANN, "go 1")
    assert game.refused(ANN, c.AskUndo(game.seq)) == game.seen_by(ANN)["why_no_undo"] == "rated_no_undo"
    assert not game.seen_by(ANN)["seats"][0]["hints"]
    for command in c.End(), c.AssignSeat(1, "level1.3"), c.AssignSeat(0, "level4", removes=True):
        assert game.refused(ANN, command) == "rated_under_way"


@pytest.mark.parametrize(("command", "quit"), [(c.Resign(), "resigned"), (c.Leave(), "left")])
def test_quitting_against_bots_is_last_place_even_from_the_lead(command, quit):
    game = rated([ANN, "level1", "level1"])
    game.play(ANN, "go 10")
    game.do(ANN, command)
    assert outcome(game)[0] == ("ann", 3, quit)


def test_whoever_leaves_cannot_come_back_and_the_stand_in_earns_them_nothing():
    game = rated()
    game.do(ANN, c.Leave())
    assert game.refused(ANN, c.Return()) == "has_resigned"
    assert [seat["forfeited"] for seat in game.seen_by(None)["seats"]] == [True, False, False]
    game.play_out()
    assert outcome(game)[0] == ("ann", 3, "left")


def test_a_dropped_connection_loses_neither_the_game_nor_the_seat_until_the_turn_has_waited():
    game = rated([ANN, BEN])
    game.connected.remove(ANN.id)
    assert game.refused(BEN, c.AskStandIn(0)) == "rated_not_absent"
    game.wait(IDLE_SECONDS)
    assert game.refused(DAN, c.AskClaim(0)) == "rated_no_claim"
    game.do(BEN, c.AskStandIn(0))
    assert outcome(game) == [("ann", 2, "left"), ("ben", 1, None)]


def test_stalling_until_the_other_has_gone_wins_nothing_sooner_than_the_stall_took():
    game = rated([ANN, BEN])
    game.now += 3600
    game.connected.remove(BEN.id)
    game.play(ANN, "go 1")
    game.restart()
    game.now += 3599
    assert game.refused(ANN, c.AskStandIn(1)) == "rated_not_absent"
    game.now += 1
    game.do(ANN, c.AskStandIn(1))
    assert outcome(game)[1] == ("ben", 2, "left")


def test_a_players_own_long_turn_gives_them_no_more_time():
    game = rated([ANN, BEN])
    game.now += 3600
    game.play(ANN, "go 1")
    game.play(BEN, "go 4")
    game.connected.remove(ANN.id)
    game.now += IDLE_SECONDS
    game.do(BEN, c.AskStandIn(0))
    assert outcome(game)[0] == ("ann", 2, "left")


def test_a_live_game_does_not_start_without_someone_who_has_sat_down_and_gone():
    game = rated([ANN, BEN], start=False)
    game.connected.remove(BEN.id)
    assert game.refused(DAN, c.Start()) == "not_host"
    assert game.refused(ANN, c.Start()) == "rated_players_away"
    game.connected ^= {ANN.id, BEN.id}
    game.do(ANN, c.Start())
    assert game.table.status == "playing"


def test_its_record_is_given_once_it_is_over():
    game = rated([ANN, "level1"])
    game.play(ANN, "go 1")
    with pytest.raises(hanpan.HanpanError) as caught:
        record_of(game.table)
    assert caught.value.code == "rated_no_record"
    game.do(ANN, c.Resign())
    assert record_of(game.table).moves[0] == "go 1"


def test_letting_the_clock_play_is_a_forfeit_at_the_third_turn():
    game = rated([ANN, "level1"], GEARWORKS, turn_seconds=30)
    for _ in range(MAX_TIME_OUTS):
        assert game.table.status == "playing"
        game.wait(30)
    assert outcome(game)[0] == ("ann", 2, "left")


def test_a_turn_that_waits_too_long_is_a_forfeit_however_much_is_said_meanwhile():
    game = rated([ANN, "level1"])
    game.now += ABANDONED_SECONDS - 1
    game.do(ANN, c.Chat("Soon"))
    assert not game.do(None, c.ForfeitAbandoned()).changed
    game.now += 1
    game.do(None, c.ForfeitAbandoned())
    assert outcome(game)[0] == ("ann", 2, "left")


def test_an_unrated_game_may_rest_for_ever():
    game = TableFixture(RACE, [ANN, "level1"])
    game.now += 2 * ABANDONED_SECONDS
    assert not game.do(None, c.ForfeitAbandoned(is_deleted=True)).changed


def test_a_seat_that_is_handed_on_still_counts_for_whoever_began():
    game = rated([ANN, BEN], shuffle=True)
    game.do(CHO, c.MoveSeats(ANN.id))
    game.do(CHO, c.Resign())
    assert sorted(outcome(game)) == [("ann", 2, "resigned"), ("ben", 1, None)]


def test_a_bots_rating_is_fixed_at_the_start_and_a_rematch_is_rated_too(monkeypatch):
    game, measured = rated([ANN, "level1.6"]), RATINGS[RACE]["level1.6"]
    monkeypatch.setitem(RATINGS[RACE], "level1.6", measured + 100)
    game.do(ANN, c.Resign())
    game.restart()
    assert Outcome.of(game.table).seats[1].before.value == measured
    assert game.do(ANN, c.Rematch("next")).rematch.table.anchors == [measured + 100, None]


@pytest.mark.parametrize(("name", "seed", "turn_seconds"), [(RACE, 0, None), (RACE, 1, 200), (GEARWORKS, 2, 200)])
def test_whatever_is_sent_no_bot_plays_on_for_someone_who_can_still_win(name, seed, turn_seconds):
    rng = random.Random(seed)
    game = rated([ANN, BEN, CHO], name, seed=seed, turn_seconds=turn_seconds)
    table = game.table
    for _ in range(200):
        game.now += rng.choice([1, 1, 70])
        game.connected ^= {rng.choice([ANN, BEN, CHO]).id}
        before = game.state()
        if send_any_command(game, rng):
            assert game.state() == before
        game.play_pending()
        standing_in = [number for number, seat in enumerate(table.seats) if seat.bot and table.is_contending(number)]
        assert table.status == "over" or not standing_in
    assert (table.history.undos, sum(table.hints_used), table.ending == "ended") == (0, 0, False)
