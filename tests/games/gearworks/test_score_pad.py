"""The score pad, held against whole games of the engine."""

from collections import Counter

import pytest

import hanpan
from hanpan.coach.calculator import calculate
from tests.playing import play_out

NOTHING = {"parts": [], "whole": 0, "half": 0, "sparks": 0}


def pad(*rounds, players=2):
    return calculate("gearworks", {"players": players, "rounds": [{"players": list(each)} for each in rounds]})


def took(parts, **rest):
    return {**NOTHING, "parts": list(parts), **rest}


def written_down(position, seed):
    """Plays a game. Gives what a scorer writes after each round, and how each round but the first begins."""
    rounds, beginnings, builds = [], [], Counter()
    for move in play_out(position, seed, epsilon=0.3):
        view = position.view(None)
        if view.phase == "play" and len(beginnings) < len(rounds):
            beginnings.append((view.first, [player.sparks for player in view.players]))
        if move.kind == "build":
            builds[view.turn, len(move.parts)] += 1
        if move.kind == "done" and (view.turn + 1) % view.player_count == view.first:
            after = position.copy()
            after.play(move)
            rounds.append(
                [
                    took(player.lines, whole=builds[seat, 2], half=builds[seat, 1], sparks=reset.sparks)
                    for seat, (player, reset) in enumerate(zip(view.players, after.view(None).players, strict=True))
                ]
            )
            builds.clear()
    return rounds, beginnings


def test_the_pad_agrees_with_whole_games():
    reasons, lost = set(), 0
    for seed in range(30):
        players = 2 + seed % 3
        position = hanpan.start("gearworks", players, grid="full" if seed % 2 else "small")
        rounds, beginnings = written_down(position, seed)
        answer = pad(*rounds, players=players)
        assert [(each["leader"], each["sparks"]) for each in answer["next_rounds"]] == beginnings
        assert [score["total"] for score in answer["scores"]] == position.scores()
        assert (answer["standings"], answer["is_over"]) == (position.places(), True)
        assert not pad(*rounds[:2], players=players)["is_over"]
        reasons |= {each["leader_by"] for each in answer["next_rounds"]}
        lost += sum(sum(each["lost"]) for each in answer["next_rounds"])
    assert reasons == {"parts", "sparks", "seat"}
    assert lost


def test_catching_up_stops_at_five_sparks():
    [following] = pad([took("ABCD12", sparks=2), took("3", sparks=3)])["next_rounds"]
    assert following == {"leader": 0, "leader_by": "parts", "gains": [0, 2], "lost": [0, 4], "sparks": [2, 5]}


def test_a_tie_goes_to_more_kinds_of_part_and_the_same_pair_may_be_built_in_every_round():
    answer = pad(*([took("12", whole=1), took(parts, whole=1)] for parts in ("AB", "AC", "AB")))
    assert ([score["total"] for score in answer["scores"]], answer["standings"]) == ([27, 27], [2, 1])


@pytest.mark.parametrize(
    ("rounds", "code"),
    [
        ([[took("AB"), took("B")]], "pad_part_twice"),
        ([[took("AB"), NOTHING], [took("C", whole=1), NOTHING]], "pad_too_few_parts"),
        ([[took("ABC", whole=1, half=2), NOTHING]], "pad_too_few_parts"),
        ([[NOTHING, NOTHING]] * 4, "pad_too_many_rounds"),
        ([[took("F"), NOTHING]], "expected_line"),
        ([[took("A", sparks=6), NOTHING]], "expected_number"),
        ([[NOTHING]], "expected_one_a_seat"),
    ],
)
def test_what_cannot_be_is_refused(rounds, code):
    with pytest.raises(hanpan.SetupError) as refusal:
        pad(*rounds)
    assert refusal.value.code == code
