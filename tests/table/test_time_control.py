"""With a clock, nobody loses a seat or the hosting for being absent before their time has run out."""

import pytest

from hanpan.table.commands import AnswerVote, AskClaim, AskStandIn, AssignSeat, Chat, ReplaceAbsentHost, Settle
from hanpan.table.time_control import DAY, HOST_SECONDS, IDLE_SECONDS, OBJECTION_SECONDS, time_control
from tests.table.fixture import ANN, BEN, CHO, DAN, RACE, TableFixture

each_clock = pytest.mark.parametrize("seconds", [600, DAY])


def timed_out(seconds, seats=(ANN, BEN)):
    game = TableFixture(RACE, seats, turn_seconds=seconds)
    game.connected.remove(ANN.id)
    game.now += seconds
    assert "clock" in game.play_pending()
    return game


@each_clock
@pytest.mark.parametrize("is_connected", [False, True])
def test_a_player_with_time_left_keeps_the_seat_and_the_hosting(seconds, is_connected):
    game = TableFixture(RACE, [ANN, BEN], turn_seconds=seconds)
    game.connected = {BEN.id, *[ANN.id] * is_connected}
    game.now += seconds - 1
    assert game.refused(BEN, AskStandIn(0)) == "player_has_time"
    assert game.refused(DAN, AskClaim(0)) == "claim_before_time"
    assert not game.do(None, ReplaceAbsentHost()).changed


@each_clock
def test_once_their_time_has_run_out_a_bot_may_stand_in(seconds):
    game = timed_out(seconds)
    assert game.seen_by(DAN)["claimable"] == [0]
    game.do(BEN, AskStandIn(0))
    assert (game.table.seats[0].player, game.table.host) == (None, BEN.id)


@each_clock
def test_any_sign_of_life_protects_them_again_even_during_a_vote(seconds):
    game = timed_out(seconds, [ANN, BEN, CHO])
    game.do(BEN, AskStandIn(0))
    game.do(ANN, Chat("sorry, I'm back"))
    assert (game.table.votes, game.refused(BEN, AskStandIn(0))) == ({}, "player_has_time")


def test_by_days_a_vote_waits_for_those_who_are_merely_offline():
    game = timed_out(DAY, [ANN, BEN, CHO])
    game.connected = {BEN.id}
    game.do(BEN, AskStandIn(0))
    assert not game.do(None, Settle()).changed
    game.do(CHO, AnswerVote(*game.table.votes, True))
    assert game.table.seats[0].bot


def test_the_host_may_still_remove_someone():
    game = TableFixture(RACE, [ANN, BEN], turn_seconds=DAY)
    game.do(ANN, AssignSeat(1, "greedy", removes=True))
    assert game.holders() == ["ann", "greedy"]


def test_without_a_clock_an_open_page_does_not_let_an_idle_player_block_the_rest():
    game = TableFixture(RACE, [ANN, BEN])
    game.now += IDLE_SECONDS
    game.do(BEN, AskStandIn(0))
    assert game.wait(OBJECTION_SECONDS)


def test_a_live_waiting_room_waits_a_whole_turn_for_its_host():
    assert [time_control(seconds).host_patience(False) for seconds in (None, 30, 600)] == [HOST_SECONDS] * 2 + [600]
