from hanpan.table import lifecycle, moves, seating, votes
from hanpan.table.records import record_of
from tests.table.evening import ANN, BEN, CHO, DAN, Evening, workshop

RACE = "hare-tortoise"


def ask(game, person):
    game.do(person, votes.ask_undo, game.seq)
    return next(iter(game.table.votes.values()), None)


def test_an_undo_goes_back_to_the_askers_last_decision_not_the_reply():
    game = Evening(RACE, [ANN, BEN])
    game.play(ANN, "go 4")
    game.play(BEN, "go 2")
    seq = game.seq
    vote = ask(game, ANN)
    assert (vote.seat, vote.move, game.seq) == (0, "go 4", seq)
    game.do(BEN, votes.answer, vote.id, True)
    assert (game.moves(), game.table.turn) == ([], 0)
    assert game.seq > seq
    *_, undone = events = game.table.events.since(0, None)
    assert (undone["type"], undone["seat"], undone["move"]) == ("undone", 0, "go 4")
    assert [event["rev"] for event in events if event.get("undone")] == [undone["from_rev"], undone["from_rev"] + 1]


def test_every_other_player_must_agree_and_nobody_else_may():
    game = Evening(RACE, [ANN, BEN, CHO])
    game.present.remove(CHO.id)
    game.play(ANN, "go 4")
    vote = ask(game, ANN)
    for person in (ANN, BEN, BEN):
        game.do(person, votes.answer, vote.id, True)
    assert game.refused(DAN, votes.answer, vote.id, True) == "not_your_vote"
    assert game.moves() == ["go 4"]
    game.do(CHO, votes.answer, vote.id, False)
    assert (game.moves(), game.table.votes) == (["go 4"], {})
    assert game.refused(CHO, votes.answer, vote.id, True) == "vote_closed"


def test_playing_on_answers_the_request():
    game = Evening(RACE, [ANN, BEN])
    game.play(ANN, "go 4")
    ask(game, ANN)
    game.play(BEN, "go 2")
    assert (game.table.votes, game.told()[-1]) == ({}, "lapsed")


def test_a_request_does_not_wait_for_someone_who_has_left():
    game = Evening(RACE, [ANN, BEN, CHO])
    game.play(ANN, "go 4")
    game.do(BEN, votes.answer, ask(game, ANN).id, True)
    game.do(CHO, seating.leave)
    assert game.moves() == []


def test_never_back_across_a_roll():
    game = Evening(RACE, [ANN, BEN])
    game.play(ANN, "go 1")
    assert game.refused(ANN, votes.ask_undo, game.seq) == "undo_after_reveal"
    assert not votes.can_undo(game.table, ANN.id)


def test_never_back_across_a_draw_even_while_the_other_player_is_away():
    game = Evening("gearworks", [ANN, BEN])
    game.do(BEN, seating.leave)
    game.play(ANN, "buy card")
    assert game.refused(ANN, votes.ask_undo, game.seq) == "undo_after_reveal"


def test_ones_own_card_may_go_back_but_not_past_anothers():
    game = Evening("gearworks", [ANN, BEN], setup=workshop("1r 2y", "3g 4b"))
    game.play(ANN, "play 1r A1", "end")
    assert votes.can_undo(game.table, ANN.id)
    game.play(BEN, "play 3g B1")
    assert game.refused(ANN, votes.ask_undo, game.seq) == "undo_after_reveal"


def test_an_undo_goes_past_a_move_that_was_no_decision():
    game = Evening("gearworks", [ANN, BEN], setup=workshop("1r 2y", "3g 4b"))
    game.play(ANN, "play 1r A1")
    game.play(ANN, "end", automatic=True)
    assert ask(game, ANN).move == "play 1r A1"


def test_on_one_device_anything_goes_back_at_once_and_the_record_says_so():
    game = Evening(RACE, [ANN, ANN, "greedy"])
    game.play(ANN, "go 1")
    ask(game, ANN)
    assert game.moves() == []
    assert "Undos: 1, of which 1 past a roll" in record_of(game.table).text()
    assert game.refused(ANN, votes.ask_undo, game.seq) == "nothing_to_undo"


def test_a_double_click_takes_back_one_move():
    game = Evening(RACE, [ANN, ANN])
    game.play(ANN, "go 4", "go 2")
    seq = game.seq
    ask(game, ANN)
    assert game.refused(ANN, votes.ask_undo, seq) == "stale_seq"


def test_a_late_repeat_of_an_undone_move_does_not_play_it_again():
    game = Evening(RACE, [ANN, ANN])
    seq = game.seq
    game.play(ANN, "go 4")
    ask(game, ANN)
    game.do(ANN, moves.submit, seq, "go 4")
    assert game.moves() == []


def test_an_undo_cancels_the_order_that_would_repeat_the_move():
    game = Evening("gearworks", [ANN, BEN])
    game.order(ANN, "pass", repeat=True)
    game.serve()
    game.do(BEN, votes.answer, ask(game, ANN).id, True)
    assert (game.table.turn, game.serve()) == (0, [])


def test_a_result_stands_unless_all_were_on_one_device_and_have_not_moved_on():
    shared, apart = Evening(RACE, [ANN, ANN]), Evening(RACE, [ANN, BEN])
    shared.play_out()
    apart.play_out()
    assert apart.refused(ANN, votes.ask_undo, apart.seq) == "game_over"
    ask(shared, ANN)
    assert shared.table.status == "playing"
    shared.play_out()
    shared.do(ANN, lifecycle.rematch, "next")
    assert shared.refused(ANN, votes.ask_undo, shared.seq) == "game_over"
