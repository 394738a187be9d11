import pytest

import hanpan
from hanpan.play.game import MAX_MOVES, replay
from hanpan.play.reader import read_record
from hanpan.table import lifecycle, moves, seating
from hanpan.table.records import record_of
from hanpan.table.table import Order
from tests.table.evening import ANN, BEN, CHO, Evening, workshop

RACE = "hare-tortoise"
ABOUT_TO_EAT = {"runners": [{"square": 0, "carrots": 65}, {"square": 10, "carrots": 30, "lettuces": 1}]}


def test_a_move_is_judged_by_seat_then_seq_then_turn_then_rules():
    game = Evening(RACE, [ANN, BEN])
    assert game.refused(CHO, moves.submit, 99, "go 63") == "no_seat"
    assert game.refused(BEN, moves.submit, 99, "go 63") == "stale_seq"
    assert game.refused(BEN, moves.submit, game.seq, "go 63") == "not_your_turn"
    assert game.refused(ANN, moves.submit, game.seq, "go 63") == "too_few_carrots"
    assert game.refused(ANN, moves.submit, game.seq, "fly") == "not_a_move"


def test_no_move_before_the_start():
    game = Evening(RACE, [ANN, BEN], start=False)
    assert game.refused(ANN, moves.submit, game.seq, "go 4") == "not_started"


def test_an_accepted_move_sent_again_changes_nothing_however_late_or_spelt():
    game = Evening(RACE, [ANN, BEN])
    seq = game.seq
    game.play(ANN, "go 4")
    game.play(BEN, "go 2")
    before = game.state()
    game.do(ANN, moves.submit, seq, " GO  4 ")
    assert game.state() == before
    assert game.refused(ANN, moves.submit, seq, "go 5") == "stale_seq"
    assert game.refused(BEN, moves.submit, seq, "go 4") == "stale_seq"


def test_nobody_chooses_a_roll():
    game = Evening(RACE, [ANN, BEN])
    game.play(ANN, "go 1")
    assert [move.split()[0] for move in game.moves()] == ["go", "roll"]
    assert game.table.match.position.turn != hanpan.CHANCE


def test_a_move_for_a_named_seat_is_not_made_for_another():
    game = Evening(RACE, [ANN, ANN])
    assert game.refused(ANN, moves.submit, game.seq, "go 4", seat=1) == "not_your_turn"


@pytest.mark.parametrize(("auto_forced", "made"), [(True, ["forced"]), (False, [])])
def test_a_forced_move_plays_itself_only_where_the_table_asked_for_that(auto_forced, made):
    game = Evening(RACE, [ANN, BEN], setup=ABOUT_TO_EAT, auto_forced=auto_forced)
    game.play(ANN, "go 4")
    assert game.serve() == made


def test_no_pass_is_made_for_a_player_whose_card_secretly_fits_nowhere():
    setup = {"players": [{"hand": ["5r"]}, {}], "grid": {"A1": "1r", "B1": "2r", "C1": "3r", "D1": "4r"}}
    options = {"grid": "small", "tinkerers": ["none"] * 2}
    game = Evening("gearworks", [ANN, BEN], setup=setup, options=options, auto_forced=True)
    assert [str(move) for move in game.table.match.position.legal_moves()] == ["pass"]
    assert game.serve() == []


def test_a_bots_late_answer_is_dropped_once_the_player_is_back():
    game = Evening(RACE, [ANN, BEN])
    game.do(ANN, seating.leave)
    owed = moves.duty(game.table, game.now)
    game.do(ANN, seating.come_back)
    moves.carry_out(game.table, game.occasion, owed, "go 4")
    assert game.moves() == []


def test_bots_alone_are_cut_off_and_the_record_ends_the_same_way():
    game = Evening(RACE, ["random"] * 6, seed=3, options={"stuck": "restart"})
    game.serve()
    assert game.table.ending == "cut_off"
    assert MAX_MOVES <= len(game.moves()) <= MAX_MOVES + 1
    loaded = replay(read_record(record_of(game.table).text()))
    assert loaded.is_over
    assert loaded.places() == game.table.places


def test_people_may_play_on_past_the_limit(monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 5)
    game = Evening(RACE, [ANN, "greedy"])
    game.play_out()
    assert game.table.ending == "finished"


def test_a_record_waits_until_no_card_is_hidden():
    game = Evening("gearworks", [ANN, BEN])
    assert game.refused(ANN, lambda table, _: record_of(table)) == "record_is_secret"
    game.do(ANN, lifecycle.end)
    assert replay(record_of(game.table)).position == game.table.match.position


class TestStandingOrders:
    def test_staying_out_lasts_for_the_round_and_no_longer(self):
        game = Evening("gearworks", [ANN, BEN], setup=workshop("1r 2y", "3g 4b"))
        game.order(BEN, "pass", repeat=True)
        for cell, card in (("A1", "1r"), ("B1", "2y")):
            game.play(ANN, f"play {card} {cell}", "end")
            assert game.serve() == ["order"]
        game.play(ANN, "pass")
        assert game.table.stage == "build 1"
        assert game.table.orders == {}

    def test_orders_that_would_repeat_for_ever_are_cut_off(self):
        game = Evening(RACE, [ANN, BEN], setup={"runners": [{"square": at, "carrots": 5} for at in (2, 5)]})
        game.order(BEN, "take", repeat=True)
        game.order(ANN, "take", repeat=True)
        assert (len(game.serve()), game.table.ending) == (MAX_MOVES, "cut_off")

    def test_an_order_can_be_cancelled(self):
        game = Evening("gearworks", [ANN, BEN])
        game.order(BEN, "pass", repeat=True)
        game.order(BEN)
        game.play(ANN, "pass")
        assert game.serve() == []

    def test_an_order_that_arrives_after_its_round_is_refused(self):
        game = Evening("gearworks", [ANN, BEN])
        assert game.refused(BEN, moves.give_order, 1, Order("play 0", ["pass"], True)) == "order_too_late"

    def test_building_prepared_out_of_turn_is_played_when_its_turn_comes(self):
        setup = {"players": [{}, {"plans": ["A+1"], "out": True}], "control": {"A": 1, "1": 1}, "grid": {"A1": "5r"}}
        game = Evening("gearworks", [ANN, BEN], setup=setup)
        game.play(ANN, "pass")
        rev, seq = game.table.rev, game.seq
        game.order(BEN, "build A+1 A 1", "done")
        assert (game.table.rev, game.seq) == (rev, seq)
        game.do(ANN, moves.submit, seq, "done")
        assert game.serve() == ["order", "order"]
        assert game.moves()[2:4] == ["build A+1 A 1", "done"]

    def test_an_order_that_has_become_impossible_lapses_whole(self):
        game = Evening(RACE, [ANN, BEN])
        game.order(BEN, "go 4", "go 5")
        game.play(ANN, "go 4")
        assert game.serve() == []
        assert game.table.orders == {}

    def test_an_order_must_be_moves_for_ones_own_seat(self):
        game = Evening(RACE, [ANN, BEN])
        assert game.refused(BEN, moves.give_order, 1, Order("game", ["go 4", "fly"], False)) == "not_a_move"
        assert game.refused(BEN, moves.give_order, 0, Order("game", ["go 4"], False)) == "not_your_seat"
        assert game.refused(ANN, moves.give_order, 0, Order("game", ["go 63"], False)) == "too_few_carrots"


class TestClocks:
    def test_without_a_clock_a_game_rests_for_days(self):
        game = Evening(RACE, [ANN, BEN])
        game.now += 10**7
        assert game.serve() == []

    def test_when_time_runs_out_a_bot_plays_that_turn_and_no_more(self):
        game = Evening("gearworks", [ANN, BEN], turn_seconds=60)
        game.now += 59
        assert game.serve() == []
        game.now += 1
        assert set(game.serve()) == {"clock"}
        assert game.told().count("timed_out") == 1
        assert (game.table.turn, game.table.deadline) == (1, game.now + 60)
        assert game.table.seats[0].bot is None

    def test_a_free_action_does_not_wind_the_clock(self):
        game = Evening("gearworks", [ANN, BEN], turn_seconds=60)
        game.now += 40
        game.play(ANN, "buy card")
        assert game.table.deadline == game.now + 20

    def test_someone_alone_loses_one_move_to_the_clock_not_the_game(self):
        game = Evening("gearworks", [ANN], turn_seconds=60)
        game.now += 60
        assert game.serve() == ["clock"]
