"""A second try at a decision."""

import json

import pytest

from hanpan.coach import attempts
from hanpan.coach.attempts import judge_attempt


def record(game, players, setup, options=""):
    return f"Game: {game}\nPlayers: {players}\nOptions: {options}\nSetup: {json.dumps(setup)}\n\n"


# The other runner is too far back to matter, and the first can finish next turn from 61 or from 63.
TWO_WAYS = record(
    "hare-tortoise", 2, {"runners": [{"square": 55, "carrots": 37}, {"square": 40, "carrots": 30, "lettuces": 1}]}
)
LAST_CHANCE = record("hare-tortoise", 2, {"runners": [{"square": 56, "carrots": 40}, {"square": 61, "carrots": 9}]})


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(attempts, "_WORK", 8)


@pytest.mark.parametrize(("move", "outcome"), [("home", "found"), ("go 59", "missed"), ("GO 63", "missed")])
def test_only_a_move_that_saves_the_game_is_accepted(move, outcome):
    assert judge_attempt(LAST_CHANCE, move, "go 59", "home")["outcome"] == outcome


def test_another_move_that_is_as_good_is_accepted():
    assert judge_attempt(TWO_WAYS, "go 63", "back 50", "go 61")["outcome"] == "found"


def test_the_slip_itself_is_never_accepted_however_it_now_looks():
    assert judge_attempt(TWO_WAYS, "go 63", "go 63", "go 61")["outcome"] == "missed"


def test_a_harmless_free_action_leaves_the_decision_to_be_made():
    me = {"hand": ["1r", "2y", "5g"], "plans": ["C+2"], "sparks": 1}
    setup = {"round": 3, "players": [me, {"out": True, "loose": ["A", "B", "C"]}]}
    start = record("gearworks", 2, setup)
    assert judge_attempt(start, "scrap 1r 2y", "pass", "play 5g C2")["outcome"] == "unfinished"
    scrapped = f"{start}scrap 1r 2y\n"
    assert judge_attempt(scrapped, "play 5g C2", None, None)["outcome"] == "found"
    assert judge_attempt(scrapped, "pass", None, None)["outcome"] == "missed"
