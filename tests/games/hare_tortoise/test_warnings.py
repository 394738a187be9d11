"""The warnings on a move, held against playing out everything that can happen before the runner's next turn."""

import pytest

import hanpan
from hanpan.core import referee
from hanpan.kit.definition import move_details
from tests.playing import after_moves, play_out

GAME = "hare-tortoise"


def race(*runners, **options):
    setup = [dict(zip(("square", "carrots", "lettuces"), runner, strict=True)) for runner in runners]
    return hanpan.start(GAME, len(runners), setup={"runners": setup}, **options)


def warnings(position, move):
    return move_details(position.view(position.turn))[str(move)]["warnings"]


def dangers(position, seat, seen):
    """The warnings that come true at the seat's next decision, after any rolls and any moves of its rivals."""
    state = position.to_dict()
    if position.is_over or referee.has_finished(position, seat) or str(state) in seen:
        return set()
    seen.add(str(state))
    moves = position.legal_moves()
    if position.turn != seat:
        return set().union(*(dangers(after_moves(position, move), seat, seen) for move in moves))
    kinds = {move.kind for move in moves}
    return {"restart"} if kinds == {"restart"} else {"stranded"} if kinds <= {"back", "restart"} else set()


@pytest.mark.parametrize(
    ("runner", "move", "expected"),
    [
        pytest.param((17, 1, 1), "go 18", ["stranded"], id="no carrots left"),
        pytest.param((17, 3, 1), "go 18", ["stranded"], id="too few to jump the tortoise"),
        pytest.param((17, 4, 1), "go 18", [], id="just enough"),
        pytest.param((20, 1, 1), "go 21", [], id="a carrot square gives carrots"),
        pytest.param((20, 3, 1), "go 22", [], id="a lettuce square gives carrots"),
        pytest.param((14, 3, 1), "go 16", [], id="a pay-out is due"),
        pytest.param((55, 50, 1), "go 59", ["lettuce_left"], id="past the last lettuce square"),
        pytest.param((55, 50, 0), "go 59", [], id="past it with no lettuce"),
        pytest.param((59, 50, 1), "go 61", [], id="already past it"),
        pytest.param((55, 28, 3), "go 62", ["restart", "lettuce_left"], id="two at once"),
    ],
)
def test_a_beginner_is_warned_of_a_move_that_strands_them(runner, move, expected):
    assert warnings(race(runner, (2, 10, 1)), move) == expected


def test_a_pay_out_that_a_rival_will_spoil_is_not_counted_on():
    position = after_moves(
        hanpan.start(GAME, 2, lettuce="rank", stuck="restart"), "go 7", "go 9", "go 12", "go 13", "go 18"
    )
    assert dangers(after_moves(position, "go 17"), 1, set()) == {"restart"}
    assert warnings(position, "go 17") == ["restart"]


def test_giving_the_last_carrots_after_a_roll_of_4_has_a_warning():
    position = after_moves(race((21, 20, 1), (2, 10, 1)), "go 25", "roll 4")
    assert (warnings(position, "give"), warnings(position, "take")) == (["stranded"], [])


@pytest.mark.parametrize("stuck", ["tortoise", "restart"])
@pytest.mark.parametrize("seed", range(8))
def test_with_one_rival_a_move_has_a_warning_exactly_if_it_can_come_true(seed, stuck):
    position = hanpan.start(GAME, 2, stuck=stuck)
    warned = 0
    for _ in play_out(position, seed, 0.3):
        # A rich rival's sixes take too long to play out.
        if position.turn == hanpan.CHANCE or max(runner.carrots for runner in position.view(0).runners) > 80:
            continue
        for move in position.legal_moves():
            worst = sorted(dangers(after_moves(position, move), position.turn, set()))[:1]
            assert [name for name in warnings(position, move) if name != "lettuce_left"] == worst, (position, move)
            warned += bool(worst)
    assert warned


@pytest.mark.parametrize("stuck", ["tortoise", "restart"])
@pytest.mark.parametrize(
    "options", [{"hare": "passing"}, {"runners": "two"}, {"runners": "two", "hare": "passing"}], ids=str
)
def test_so_it_has_in_the_editions(options, stuck):
    position = hanpan.start(GAME, 2, stuck=stuck, **options)
    warned = 0
    for _ in play_out(position, 1, 0.3):
        most = 80 if "hare" in options else 25
        if position.turn == hanpan.CHANCE or max(runner.carrots for runner in position.view(0).runners) > most:
            continue
        for move, details in move_details(position.view(position.turn)).items():
            worst = sorted(dangers(after_moves(position, move), position.turn, set()))[:1]
            assert [name for name in details["warnings"] if name != "lettuce_left"] == worst, (position, move)
            warned += bool(worst)
    assert warned
