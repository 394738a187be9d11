"""Whom a table would notify, and of what."""

from hanpan.table import notices
from hanpan.table.commands import AnswerVote, AskStandIn, AskUndo, Leave
from tests.table.fixture import ANN, BEN, CHO, GEARWORKS, RACE, TableFixture


def told(at):
    waits_on_person = at.service.pending_move(at.now) is None
    return [(notice.person, notice.kind) for notice in notices.current(at.table, waits_on_person)]


def test_a_turn_that_an_order_or_a_bot_plays_calls_nobody():
    at = TableFixture(GEARWORKS, [ANN, BEN, CHO])
    at.order(BEN, "pass")
    at.play(ANN, "pass")
    assert told(at) == []
    at.play_pending()
    assert told(at) == [("cho", "turn")]
    at.do(CHO, Leave(2))
    assert told(at) == [("cho", "replaced")]


def test_a_vote_comes_before_the_turn_for_those_who_have_yet_to_answer():
    at = TableFixture(RACE, [ANN, BEN, CHO], turn_seconds=24 * 3600)
    at.play(ANN, "go 2")
    at.do(ANN, AskUndo(at.seq))
    assert told(at) == [("ben", "undo"), ("cho", "undo"), ("ben", "reminder")]
    at.do(BEN, AnswerVote(*at.table.votes, True))
    assert told(at) == [("ben", "turn"), ("cho", "undo"), ("ben", "reminder")]


def test_a_player_is_told_that_a_bot_is_wanted_in_their_seat():
    at = TableFixture(RACE, [ANN, BEN, CHO])
    at.connected.remove(ANN.id)
    at.do(BEN, AskStandIn(0))
    assert told(at) == [("ann", "replace"), ("cho", "replace")]
