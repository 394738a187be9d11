"""A vote lapses with its reason, costs nobody their turn, and always ends."""

import pytest

from hanpan.table.commands import AnswerVote, AskClaim, AskStandIn, AskUndo, Leave, MoveSeats
from hanpan.table.time_control import DAY, IDLE_SECONDS, OBJECTION_SECONDS
from tests.table.fixture import ANN, BEN, CHO, DAN, RACE, TableFixture


def asked_about_absent_ann():
    game = TableFixture(RACE, [ANN, BEN, CHO])
    game.connected.remove(ANN.id)
    game.wait(IDLE_SECONDS)
    game.do(BEN, AskStandIn(0))
    return game, *game.table.votes


def undo_asked(**settings):
    game = TableFixture(RACE, [ANN, BEN, CHO], **settings)
    game.connected.remove(CHO.id)
    game.play(ANN, "go 4")
    game.wait(10)
    game.do(ANN, AskUndo(game.seq))
    return game, *game.table.votes


def test_a_vote_about_someone_who_is_back_lapses_even_on_the_last_consent():
    game, vote = asked_about_absent_ann()
    game.connected.add(ANN.id)
    game.do(CHO, AnswerVote(vote, True))
    assert (game.table.seats[0].player, game.table_events()[-1]) == (ANN.id, "player_back")


def test_neither_closing_the_page_nor_leaving_is_consent():
    game, _ = asked_about_absent_ann()
    game.connected.remove(CHO.id)
    game.wait(1)
    assert game.table.votes
    game.do(CHO, Leave())
    assert (game.table.seats[0].player, game.table_events()[-1]) == (ANN.id, "voter_left")


def test_a_voter_keeps_their_vote_on_another_device():
    game, vote = asked_about_absent_ann()
    game.do(DAN, MoveSeats(CHO.id))
    game.do(DAN, AnswerVote(vote, True))
    assert game.table.seats[0].bot


def test_a_connected_player_can_object_and_is_then_left_to_think():
    game = TableFixture(RACE, [ANN, BEN])
    game.wait(IDLE_SECONDS)
    game.do(BEN, AskStandIn(0))
    assert not game.wait(OBJECTION_SECONDS - 1)
    game.do(ANN, AnswerVote(*game.table.votes, False))
    assert game.refused(BEN, AskStandIn(0)) == "player_is_here"


def test_a_claim_lapses_when_the_seats_player_is_back():
    game = TableFixture(RACE, [ANN, BEN])
    game.connected.remove(ANN.id)
    game.do(DAN, AskClaim(0))
    game.connected.add(ANN.id)
    game.do(BEN, AnswerVote(*game.table.votes, True))
    assert (game.holders(), game.table_events()[-1]) == (["ann", "ben"], "player_back")


@pytest.mark.parametrize(
    ("turn_seconds", "by_days", "limit"), [(None, False, 60), (30, False, 60), (None, True, 7 * DAY)]
)
def test_a_vote_ends_when_it_says_it_will(turn_seconds, by_days, limit):
    game, _ = undo_asked(turn_seconds=turn_seconds, by_days=by_days)
    assert game.seen_by(BEN)["votes"][0]["seconds_left"] == limit
    game.wait(limit - 1)
    assert game.table.votes
    assert not game.wait(1)
    assert (game.moves(), game.table_events()[-1]) == (["go 4"], "expired")


def test_the_clock_stands_for_one_vote_a_turn():
    game, vote = undo_asked(turn_seconds=30)
    game.do(BEN, AnswerVote(vote, True))
    assert not game.wait(45)
    game.restart()
    assert [game.seen_by(BEN)[key] for key in ("seconds_left", "clock_paused")] == [20, True]
    game.do(ANN, AnswerVote(vote, False))
    game.do(ANN, AskUndo(game.seq))
    assert not game.wait(19)
    assert [game.seen_by(BEN)[key] for key in ("seconds_left", "clock_paused")] == [1, False]
    assert "clock" in game.wait(1)


def test_setting_the_computers_clock_back_ends_a_vote_and_keeps_the_turns_time():
    game, _ = undo_asked(turn_seconds=30)
    game.wait(-3600)
    assert (game.table.votes, game.seen_by(BEN)["seconds_left"]) == ({}, 20)
