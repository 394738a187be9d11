"""The editions, sentence by sentence: `hare=passing`, `runners=two` and `lettuces`."""

import numpy as np
import pytest

import hanpan
from hanpan.core import referee
from hanpan.kit.definition import diagram_of, guide, move_details
from hanpan.play.registry import find_game
from hanpan.table.catalogue import catalogue
from tests.games.refusing import assert_last_move_is_refused, assert_refused

GAME = "hare-tortoise"


def at(square, **more):
    return {"square": square, **more}


def home(place):
    return {"place": place}


def passing(*runners, turn=0, **options):
    """A race without the die. A runner is its square and its carrots."""
    setup = {"turn": turn, "runners": [at(square, carrots=carrots) for square, carrots in runners]}
    return hanpan.start(GAME, len(runners), hare="passing", setup=setup, **options)


def two(a, b, carrots=50, lettuces=0, rival=(0, 0), turn=0, **options):
    """A race with two runners each, in which seat 0 has these. A runner is its square, or its set-up."""
    a, rival_a, b, rival_b = (at(each) if isinstance(each, int) else each for each in (a, rival[0], b, rival[1]))
    runners = [{**a, "carrots": carrots, "lettuces": lettuces}, {**rival_a, "carrots": 200}, b, rival_b]
    return hanpan.start(GAME, 2, runners="two", setup={"turn": turn, "runners": runners}, **options)


def play(position, moves):
    """Makes the moves, and returns the last one's events."""
    return [[event.to_dict() for event in referee.play(position, move).events] for move in moves.split(", ")][-1]


def after(position, moves):
    play(position, moves)
    return position


def carrots(position, seat=0):
    return position.view(seat).me.carrots


def legal(position):
    return sorted(map(str, position.legal_moves()))


# The options


def test_the_defaults_are_the_game_without_them():
    spelled_out = hanpan.Game(GAME, 2, hare="die", runners="one", lettuces=[3, 3])
    assert spelled_out.position == hanpan.start(GAME, 2)
    assert "Options: lettuce=flat, stuck=tortoise, finish=home\n" in spelled_out.record()
    assert spelled_out.position.to_dict()["rules"] == 1


@pytest.mark.parametrize("given", [[1, 3, 1], ["1", "3", "1"], "1 3 1", "1,3, 1", (np.int64(1), 3, " 1")])
def test_lettuces_are_numbers_or_the_same_as_text(given):
    position = hanpan.start(GAME, 3, lettuces=given)
    assert [runner.lettuces for runner in position.view(0).runners] == [1, 3, 1]
    assert position.options["lettuces"] == ["1", "3", "1"]


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (3, {"runners": "two"}, "runners=two is only for 2 players"),
        (2, {"runners": "two", "finish": "stones"}, "only with finish=home"),
        (2, {"runners": "two", "lettuces": [3, 2]}, "only with lettuces=3 3"),
        (2, {"runners": 2}, "It takes: one, two"),
        (2, {"lettuces": 2}, "one value per seat: 2 here"),
        (2, {"lettuces": [1, 2, 3]}, "one value per seat: 2 here"),
        (2, {"lettuces": [0, 3]}, 'can\'t be "0"'),
        (2, {"lettuces": [True, 3]}, 'can\'t be "True"'),
        (2, {"lettuces": [2.0, 3]}, 'can\'t be "2.0"'),
        (2, {"lettuces": [10**5000, 3]}, "It takes: 3, 2, 1"),
    ],
    ids=range(10),
)
def test_options_that_cannot_be_played_are_refused_with_the_reason(players, options, message):
    assert_refused(hanpan.SetupError, message, lambda: hanpan.start(GAME, players, **options))


def test_two_runners_take_the_usual_lettuces_spelled_out():
    assert hanpan.start(GAME, 2, runners="two", lettuces="3 3") == hanpan.start(GAME, 2, runners="two")


def test_the_catalogue_has_the_championship_and_what_two_runners_require():
    (game,) = (each for each in catalogue("0")["games"] if each["id"] == GAME)
    championship = {"name": "championship", "options": {"hare": "passing", "lettuce": "rank", "stuck": "restart"}}
    assert championship in game["presets"]
    requires = {option["name"]: option["requires"] for option in game["options"] if option["requires"]}
    assert requires == {"runners": [{"value": "two", "players": [2], "options": {"finish": "home", "lettuces": "3"}}]}


# hare=passing


def test_nothing_happens_on_arriving_at_a_hare_square():
    position = passing((13, 20), (2, 20))
    assert [event["type"] for event in play(position, "go 14")] == ["went"]
    assert (position.turn, carrots(position)) == (1, 19)
    assert_last_move_is_refused(position, "roll 1", "This race has no die.")


def test_a_runner_that_nobody_went_past_receives_10():
    position = passing((13, 20), (2, 20), (20, 20))
    assert play(position, "go 14, go 4, go 21")[1:] == [{"type": "not_passed", "seat": 0, "square": 14, "carrots": 10}]
    assert carrots(position) == 29


def test_it_pays_10_for_each_runner_that_did_in_either_direction():
    position = passing((13, 41), (12, 20), (15, 20), (2, 20))
    events = play(position, "go 14, go 16, back 11, take")
    assert events[1:] == [{"type": "passed", "seat": 0, "square": 14, "count": 2, "cost": 20}]
    assert carrots(position) == 20


@pytest.mark.parametrize(
    ("runners", "options", "moves"),
    [
        ([(61, 21), (60, 10), (2, 0)], {}, "go 62, home, take"),
        ([(61, 21), (60, 15), (2, 0)], {"finish": "stones"}, "go 62, home 2, take"),
        ([(13, 21), (18, 0), (15, 50)], {"stuck": "restart"}, "go 14, restart, go 16"),
    ],
)
def test_finishing_and_starting_again_go_past_too(runners, options, moves):
    assert carrots(after(passing(*runners, **options), moves)) == 10


def test_a_player_who_cannot_pay_in_full_pays_all_and_may_be_stuck():
    position = passing((13, 8), (12, 20), (11, 20), stuck="restart")
    play(position, "go 14, go 16")
    assert guide(position.view(0))["runners"][0]["due"] == -7
    assert play(position, "go 12")[1]["cost"] == 7
    assert (carrots(position), legal(position)) == (0, ["back 11"])
    stuck = after(passing((5, 8), (4, 20)), "go 6, go 7")
    assert (carrots(stuck), legal(stuck)) == (0, ["restart"])


def test_a_pass_counts_once():
    position = after(passing((2, 40), (0, 90)), "go 3, go 5, go 6, take")
    assert carrots(position) == 40 - 1 - 10 - 6 + 10


def test_a_set_up_says_who_was_passed():
    runners = [at(14, carrots=30, passed=1), at(25, carrots=30)]
    assert carrots(hanpan.start(GAME, 2, hare="passing", setup={"runners": runners})) == 20
    assert carrots(hanpan.start(GAME, 2, hare="passing", setup={"runners": runners, "turn": 1}), 1) == 40


def test_a_moves_details_say_whom_it_makes_pay():
    details = move_details(after(passing((5, 20), (4, 90)), "go 6").view(1))
    assert (details["go 5"]["passes"], details["go 7"]["passes"]) == ([], [0])
    assert (details["go 14"]["payout"], "rolls" in details["go 14"]) == (10, False)


def test_a_move_is_warned_of_if_passes_add_up_to_being_stuck():
    position = passing((5, 21), (4, 20), (2, 30))
    assert move_details(position.view(0))["go 6"]["warnings"] == ["restart"]
    assert legal(after(position, "go 6, go 7, go 8")) == ["restart"]


def test_so_it_is_if_one_rival_must_leave_the_next_its_only_square():
    position = passing((5, 21), (4, 20), (2, 15))
    assert move_details(position.view(0))["go 6"]["warnings"] == ["restart"]
    assert legal(after(position, "go 6, go 8, go 7")) == ["restart"]


# runners=two


def test_each_player_has_two_runners_and_one_store():
    position = hanpan.start(GAME, 2, runners="two")
    assert [(runner.carrots, runner.lettuces) for runner in position.view(0).runners] == [(95, 5)] * 4
    view = after(position, "go 4 a, go 2 b, go 5 b").view(0)
    assert [(each.seat, each.letter, each.square) for each in view.runners] == [
        (0, "a", 4),
        (1, "a", 0),
        (0, "b", 5),
        (1, "b", 2),
    ]
    assert (view.mine, view.me) == (view.runners[::2], view.runners[0])
    assert position.view(None).mine == ()


def test_every_move_but_a_roll_ends_with_its_letter():
    position = two(13, 63, carrots=1)
    assert legal(position) == ["back 11 a", "back 56 b", "go 14 a", "home b", "take a", "take b"]
    assert {move.letter for move in position.legal_moves()} == {"a", "b"}
    assert legal(after(position, "GO 14A")) == [f"roll {face}" for face in range(1, 7)]
    with pytest.raises(hanpan.NotationError):
        position.play("roll 1 a")


def test_a_runner_on_a_lettuce_square_eats_and_then_must_move():
    position = after(two(2, 9, carrots=1, lettuces=5, rival=(5, 0)), "go 10 b, take a")
    assert legal(position) == ["eat b"]
    assert legal(after(position, "eat b, take a")) == ["go 12 b", "go 13 b", "go 14 b"]
    assert {move.letter for move in after(position, "go 13 b, take a").legal_moves()} == {"a", "b"}
    assert position.view(0).me.lettuces == 4


def test_eating_by_rank_goes_by_the_runner_that_eats():
    (eat,) = two(30, 10, lettuces=1, rival=(20, 21), lettuce="rank").legal_moves()
    assert (eat, eat.gain) == ("eat b", 40)


def test_a_first_runner_goes_home_whatever_is_left():
    position = two(63, 2, carrots=500, lettuces=5)
    assert guide(position.view(0))["runners"][0]["finishes"] == [{"place": 1, "distance": 1, "fewest": 1, "most": None}]
    assert play(position, "home a")[0]["place"] == 1
    assert (position.turn, carrots(position), referee.has_finished(position.view(0), 0)) == (1, 499, False)
    assert "home a" not in two(59, 2, carrots=14).legal_moves()


@pytest.mark.parametrize(("rival", "limit"), [(0, 20), (home(2), 30)])
def test_the_second_needs_no_lettuce_and_at_most_20_or_30_carrots(rival, limit):
    def may_finish(left, lettuces=0):
        return "home b" in two(home(1), 63, left + 1, lettuces, rival=(rival, 0)).legal_moves()

    assert (may_finish(limit), may_finish(limit + 1), may_finish(0, lettuces=1)) == (True, False, False)


def test_the_log_does_not_give_a_runners_place_as_if_it_were_its_players():
    runners = [{"place": 2, "carrots": 5, "lettuces": 0}, {"place": 1, "carrots": 9}, {"square": 63}, {"square": 62}]
    game = hanpan.Game("hare-tortoise", ["Ann", "Bo"], runners="two", setup={"runners": runners})
    finished, won = game.play("home b")
    assert won.text(["Ann", "Bo"]) == "Ann has both runners Home, and wins!"
    assert finished.text(game.names) == "Ann's runner B pays 1 and is Home, the third of the four runners!"
    assert "네 주자 중 세 번째로" in finished.text(language="ko")
    with pytest.raises(TypeError, match='language="ko"'):
        finished.text("ko")


def test_the_first_to_bring_both_home_wins_and_the_game_ends_there():
    position = two(home(2), 63, carrots=5, rival=(home(1), 62))
    assert play(position, "home b")[1:] == [{"type": "won", "seat": 0}]
    assert position.places() == [1, 2]
    assert [runner.place for runner in position.view(0).runners] == [2, 1, 3, None]


def test_a_players_own_runner_has_a_rank_blocks_a_square_and_is_passed_by_a_3():
    position = two(21, 13, rival=(5, 2))
    assert [runner.rank for runner in position.view(0).runners] == [1, 3, 2, 4]
    assert "go 21 b" not in position.legal_moves()
    (event,) = play(position, "go 25 a, roll 3")
    assert (event["square"], event["letter"], event["other"], event["other_letter"]) == (12, "a", 0, "b")


def test_a_number_square_is_settled_once_for_the_runner_of_the_latest_move():
    position = two(13, 5, rival=(2, 0))
    paid = {"type": "paid_out", "seat": 0, "letter": "a", "square": 16, "rank": 1, "carrots": 10}
    assert play(position, "go 16 a, take a")[1:] == [paid]
    assert (len(play(position, "take b, take a")), carrots(position)) == (1, 50 - 6 + 10 + 10)


def test_so_is_a_hare_square_without_the_die():
    position = two(13, 5, rival=(12, 2), hare="passing")
    assert carrots(after(position, "go 14 a, take b")) == 59
    assert carrots(after(position, "take b, go 16 a")) == 69


def test_after_a_4_the_choice_names_the_runner_that_rolled():
    assert legal(after(two(2, 13), "go 14 b, roll 4")) == ["give b", "take b"]


def test_after_a_6_either_runner_may_move():
    assert {move.letter for move in after(two(2, 13), "go 14 b, roll 6").legal_moves()} == {"a", "b"}


def test_a_player_is_stuck_only_if_no_runner_that_may_move_has_a_move():
    assert legal(two(4, 5, carrots=0)) == ["take b"]
    assert legal(two(4, 20, carrots=0, rival=(19, 0))) == ["back 15 b", "restart a"]
    assert legal(two(4, 20, carrots=0, rival=(19, 0), stuck="restart")) == ["restart a", "restart b"]
    assert legal(two(5, at(10, eaten=True), carrots=0)) == ["restart b"]


def test_a_restart_sets_the_store_to_95():
    view = after(two(4, 9, carrots=0, lettuces=4), "restart b").view(0)
    assert [(runner.square, runner.carrots, runner.lettuces) for runner in view.mine] == [(4, 95, 4), (0, 95, 4)]


def test_a_3_carries_a_runner_past_63_if_it_may_finish():
    # The hindmost of four gains a place. Here 62 and 63 are taken, and the rival has a runner Home.
    first = after(two(55, 62, carrots=500, lettuces=3, rival=(home(1), 63)), "go 58 a, roll 3")
    assert (first.view(0).me.place, first.turn) == (2, 1)
    for left, is_over in (30, True), (31, False):
        second = after(two(home(1), 61, carrots=left + 1, rival=(home(2), 63)), "go 62 b, roll 3")
        assert (second.is_over, second.view(0).mine[1].square) == (is_over, 64 if is_over else 62)


@pytest.mark.parametrize(
    ("mine", "rival", "standings"),
    [((12, 13), (9, 63), [1, 2]), ((0, 5), (0, 9), [2, 1]), ((0, 0), (0, 0), [1, 1]), ((home(1), 2), (4, 5), [2, 1])],
)
def test_the_hindmost_runners_decide_the_standings_and_then_the_others(mine, rival, standings):
    assert two(*mine, rival=rival).standings() == standings


def test_lettuces_left_are_warned_of_once_neither_runner_can_reach_a_lettuce_square():
    assert move_details(two(55, 2, lettuces=1).view(0))["go 59 a"]["warnings"] == []
    assert move_details(two(55, 61, lettuces=1).view(0))["go 59 a"]["warnings"] == ["lettuce_left"]


@pytest.mark.parametrize(
    ("position", "moves", "message"),
    [
        (two(2, 5), "go 7", 'say which one moves, as in "go 7 a" or "go 7 b"'),
        (hanpan.start(GAME, 2), "go 7 a", 'the move is just "go 7"'),
        (two(home(1), 5), "go 7 a", "Runner A is Home already."),
        (two(2, 10, lettuces=1), "take a", "Runner B has come to a lettuce square"),
        (two(2, 10, lettuces=1), "go 12 b", "this turn you eat"),
        (two(2, at(10, eaten=True)), "take a", "Runner B has eaten, so this turn it must move on."),
        (two(2, 13), "go 14 b, roll 4, take a", "the runner that rolled, runner B."),
        (two(2, 4), "take b", "only on a carrot square"),
        (two(2, 20, carrots=0, rival=(19, 0)), "back 15 b", "your other runner has one"),
        (two(4, 5, carrots=0), "restart a", "Only a stuck runner"),
        (two(59, 2, carrots=14, lettuces=2), "home a", "Finishing costs 15 carrots; you have 14."),
        (two(home(1), 63, lettuces=2), "home b", "can't finish with 2 lettuces left"),
        (two(home(1), 63, carrots=22), "home b", "at most 20 carrots; you would have 21."),
    ],
)
def test_an_illegal_move_is_refused_by_its_rule(position, moves, message):
    assert_last_move_is_refused(position, moves, message)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hanpan.start(GAME, 2, runners="two", setup={"runners": [at(1), at(2)]}), "needs 4 runners, not 2"),
        (lambda: two(2, at(5, carrots=7)), "runners[2].carrots must be left out"),
        (lambda: two(2, at(5, letter="a")), "listed in this order"),
        (lambda: two(2, 5, lettuces=6), "from 0 to 5, not 6"),
        (lambda: two(at(2, latest=True), at(5, latest=True)), "Only one runner of seat 0 can have moved last"),
        (lambda: two(10, 22, lettuces=2), "Only one runner of seat 0 can have moved last"),
        (lambda: two(home(1), home(2), carrots=0), "both runners Home"),
        (lambda: two(home(2), 5), "Nobody has finished 1st"),
        (lambda: two(at(2, passed=1), 5, hare="passing"), "square 2 is not a hare square"),
        (lambda: two(at(3, passed=2), 5, hare="passing"), "from 0 to 1, not 2"),
        (lambda: two(at(3, passed=1), 5), "runners[0].passed is not known here"),
    ],
)
def test_an_impossible_set_up_is_refused_with_the_reason(make, message):
    assert_refused(hanpan.SetupError, message, make)


def test_a_changed_start_names_one_runner():
    setup = {"from": "start", "runners": {0: {"carrots": 120}, 3: {"square": 9}}}
    runners = hanpan.start(GAME, 2, runners="two", setup=setup).view(0).runners
    assert [(runner.square, runner.carrots) for runner in runners] == [(0, 120), (0, 95), (0, 120), (9, 95)]


def test_a_correction_tells_of_each_runner_that_it_moved_and_of_a_store_once():
    before, rules = two(2, 5), find_game(GAME).rules

    def told(position):
        events = rules.correction_events(referee.state_of(before), referee.state_of(position))
        return [(event.seat, event.letter) for event in events[1:]]

    assert (told(two(2, 9, carrots=40)), told(two(2, 5, carrots=40))) == ([(0, "b")], [(0, "a")])


def test_a_sentence_and_the_diagram_name_the_runner():
    position = two(2, 13, hare="passing")
    (event,) = referee.play(position, "go 14 b").events
    assert event.text(["Mina", "Tom"]) == "Mina's runner B goes to square 14 and pays 1."
    assert event.text(["민수", "톰"], "ko").startswith("민수의 주자 B가 ")
    text = diagram_of(position, ["Mina", "Tom"]).text()
    for part in "14 <<P1b>>", "Start    P2a P2b", "a 2 (carrot), b 14 (hare)", "If nobody goes past Mina's runner B":
        assert part in text


# Records


def test_a_typed_record_may_have_the_options_and_the_letters():
    game = hanpan.loads("Game: hare-tortoise\nPlayers: 2\nOptions: Runners=Two hare=passing\n\n1. Go 6 A\n2. go 7b\n")
    assert [str(move) for move in game.moves] == ["go 6 a", "go 7 b"]
    assert hanpan.loads(game.record()).position == game.position
    assert "lettuces=1 2" in hanpan.loads("Game: hare-tortoise\nPlayers: 2\nOptions: lettuces=1, 2\n").record()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Runners: two", "misplaced_setting"),
        ("Note: hare=passing", "misplaced_setting"),
        ("Note: runners=2", "misplaced_setting"),
        ("Lettuces: 3, 1", "misplaced_setting"),
        ("Options: runners=two\nMina: go 6 a", "labelled_move"),
        ("Options: runners=two\nMina: take a", "labelled_move"),
    ],
)
def test_an_editions_option_or_move_in_a_tag_is_refused(line, code):
    with pytest.raises(hanpan.NotationError) as refusal:
        hanpan.loads(f"Game: hare-tortoise\nPlayers: Mina, Tom\n{line}\n")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "tag", ["Teams: hare=Mina", "Note: round=2", "Runners: 2", "Lettuces: 3 each", "Hare: die", "Note: we take a break"]
)
def test_a_tag_that_only_has_the_editions_words_stays_a_tag(tag):
    key, _, value = tag.partition(": ")
    assert hanpan.loads(f"Game: hare-tortoise\nPlayers: 2\n{tag}\n").tags == {key: value}
