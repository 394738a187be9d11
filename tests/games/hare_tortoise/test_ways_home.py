"""The finish calculator, against the public rules tried move by move."""

import random

import pytest

import hanpan
from hanpan.coach.calculator import calculate
from hanpan.core.errors import HanpanError

LETTUCE_SQUARES = (10, 22, 42, 57)


def question_for(seed):
    rng = random.Random(seed)
    square = rng.choice([rng.randrange(64), rng.randrange(40, 64), rng.randrange(50, 64), 42, 57])
    lettuces, distance = rng.choice([0, 0, 0, 1, 1, 2]), 64 - square
    return {
        "square": square,
        "carrots": rng.randrange(rng.choice([12, distance**2 // 3 + 30, distance**2 // 2 + 90])),
        "lettuces": lettuces,
        "eating": square in LETTUCE_SQUARES and lettuces > 0 and rng.random() < 0.7,
        "place": rng.randint(1, 5),
        "lettuce": rng.choice(["flat", "rank"]),
        "finish": rng.choice(["home", "stones"]),
    }


def position_of(question, me, **moment):
    """A race of six, in which the better places are taken and the other runners stay on Start."""
    finished = [{"place": place, "carrots": 0} for place in range(1, question["place"])]
    runners = [me, *finished, *[{"square": 0, "carrots": 0}] * (5 - len(finished))]
    options = {name: question[name] for name in ("lettuce", "finish")}
    return hanpan.start("hare-tortoise", players=6, setup={"runners": runners, **moment}, **options)


def finishes(question, position, moves_left):
    """Every line of legal moves that takes the place without a roll, with the carrots that it leaves."""
    for move in position.legal_moves():
        if move.kind != "home" and moves_left == 1:
            continue
        after = position.copy()
        after.play(move)
        me = after.to_dict()["runners"][0]
        if me["place"] == question["place"]:
            yield (str(move),), me["carrots"]
        elif not me["place"] and after.turn != hanpan.CHANCE:
            for rest, left in finishes(question, position_of(question, me), moves_left - 1):
                yield (str(move), *rest), left


def tried(question, moves, more=0):
    eaten = question["square"] in LETTUCE_SQUARES and not question["eating"]
    me = {key: question[key] for key in ("square", "lettuces")} | {"carrots": question["carrots"] + more}
    found = finishes(question, position_of(question, me | {"eaten": eaten}, phase="move"), moves)
    return sorted((line, left) for line, left in found if len(line) == moves)


@pytest.mark.parametrize("seed", range(80))
def test_the_ways_are_exactly_those_that_the_rules_allow(seed):
    question = question_for(seed)
    for moves, found in enumerate(calculate("hare-tortoise", question)["by_moves"], 1):
        ways = [(tuple(step["move"] for step in w["steps"]), question["carrots"] - w["spent"]) for w in found["ways"]]
        assert sorted(ways) == tried(question, moves)


@pytest.mark.parametrize("seed", range(40))
def test_the_carrots_to_gain_or_shed_are_the_fewest_that_open_a_way(seed):
    question, rng = question_for(seed), random.Random(seed)
    for moves, found in enumerate(calculate("hare-tortoise", question)["by_moves"], 1):
        for sign, amount, most in (1, found["gain"], 100), (-1, found["shed"], question["carrots"]):
            if amount:
                assert tried(question, moves, sign * amount)
            if not found["ways"]:
                fewer = amount - 1 if amount else most
                assert not any(tried(question, moves, sign * each) for each in (fewer, rng.randint(0, fewer)))


def test_a_way_shows_each_cost_and_pay_out():
    one, two, _ = calculate("hare-tortoise", {"square": 55, "carrots": 16, "place": 1})["by_moves"]
    assert (one["gain"], one["shed"]) == (29, None)
    assert [[(step["move"], step["change"], step["payout"]) for step in way["steps"]] for way in two["ways"]] == [
        [("go 60", -15, 10), ("home", -10, 0)]
    ]


@pytest.mark.parametrize("wrong", [{"square": 64}, {"carrots": -1}, {"lettuces": 4}, {"place": 6}, {"finish": 1}])
def test_an_impossible_question_is_refused_by_its_key(wrong):
    with pytest.raises(HanpanError, match=next(iter(wrong))):
        calculate("hare-tortoise", {"square": 55, "carrots": 16, "place": 1} | wrong)
