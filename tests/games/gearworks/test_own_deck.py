"""The option `contraptions`: an owner's deck, in which any pair may stand, and stand several times."""

import random
from collections import Counter
from itertools import combinations

import pytest

import hanpan
from hanpan.core import referee
from hanpan.locales import LANGUAGES, say
from hanpan.play import partial
from hanpan.play.record import Record
from tests.games.gearworks.test_reference_implementation import moves_by_the_book
from tests.playing import finished_game, play_out

DECK = ["A+C", "1+2", "1+2", "B+3", "B+3", "B+3", "C+E", "3+4", "3+4"]
EVERY_PAIR = [f"{one}+{other}" for one, other in combinations("ABCDE1234", 2)]


def start(*players, deck=DECK, **setup):
    return hanpan.start("gearworks", len(players), contraptions=deck, setup={"players": list(players), **setup})


@pytest.mark.parametrize("given", [["c+a", "2 + 1", "B+3", "3+B"], "C+A, 2 + 1 b+3,\uff22+3"])
def test_a_deck_is_read_in_any_spelling_and_written_in_one(given):
    assert hanpan.start("gearworks", 2, contraptions=given).options["contraptions"] == ["A+C", "1+2", "B+3", "B+3"]


def test_the_standard_deck_is_written_as_before():
    assert hanpan.start("gearworks", 2, contraptions=" Standard").options == hanpan.start("gearworks", 2).options
    assert "contraptions" not in hanpan.Game("gearworks", 2).record()


@pytest.mark.parametrize(
    ("given", "code"),
    [
        *((deck, "bad_deck_size") for deck in ([], "", ["A+1"] * 41, None, 3, {"A+1": 2})),
        *((["A+1", card], "not_a_pair") for card in ("A+A", "A+F", "A", "A+B+C", "standard", 12, ["A", "1"])),
    ],
)
def test_what_is_no_deck_is_refused(given, code):
    with pytest.raises(hanpan.SetupError) as refusal:
        hanpan.start("gearworks", 2, contraptions=given)
    assert refusal.value.code == code


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pair_has_a_name_of_its_own(language):
    names = {say(f"gearworks.plan.{pair}", {}, language) for pair in EVERY_PAIR}
    assert len(names) == 36
    assert not any(name.startswith("gearworks") for name in names)


@pytest.mark.parametrize(
    ("players", "grid", "deck"),
    [
        (1, "full", ["1+2"] * 40),
        (2, "small", DECK),
        (2, "small", ["A+E"]),
        (3, "full", EVERY_PAIR),
        (4, "full", DECK),
        (4, "full", EVERY_PAIR + DECK[:4]),
    ],
)
def test_through_a_game_every_copy_is_in_one_place_and_is_drawn_as_often_as_any_other(players, grid, deck):
    position, rng = hanpan.start("gearworks", players, grid=grid, contraptions=deck), random.Random(0)
    in_game = Counter(pair for pair in deck if grid == "full" or "E" not in pair)
    for _ in play_out(position, players, epsilon=0.4):
        data, moves = position.to_dict(), position.legal_moves()
        held = Counter(pair for player in data["players"] for pair in player["plans"])
        held.update(built["plan"] for player in data["players"] for built in player["built"])
        assert held <= in_game
        assert data["plan_deck_size"] == (in_game - held).total()
        if moves[0].kind == "plan":
            assert Counter(move.plan for move in moves) == in_game - held
        elif position.turn != hanpan.CHANCE:
            assert sorted(map(str, moves)) == sorted(set(moves_by_the_book(data)))
            view = position.view(position.turn)
            assert hanpan.from_dict(view.sample(rng).to_dict()).view(position.turn) == view
    for player in position.view(None).players:
        built = sum(9 if len(built.parts) == 2 else 4 for built in player.built)
        assert player.score == built + 2 * len(player.loose) + player.sparks


def test_two_copies_are_built_one_by_one_and_both_score():
    position = start({"plans": ["1+2", "1+2"]}, {"out": True}, control={"1": 0, "2": 0})
    for move in ("pass", "build 2+1 2", "build 1+2 1"):
        position.play(move)
    me = position.view(0).me
    assert ([built.parts for built in me.built], me.plans, me.score) == ([("2",), ("1",)], (), 8)


def test_a_view_does_not_tell_who_drew_a_copy_first_and_deals_the_unseen_copies_evenly():
    states = []
    for theirs in ("B+3", "A+C"):
        position = start({"sparks": 2}, {"plans": [theirs]})
        position.play("buy plan")
        position.play("plan B+3")
        known = referee.state_of(view := position.view(0))
        states.append((known.decks.contraptions, known.seats[0].copies))
    assert states[0] == states[1]
    rng = random.Random(0)
    dealt = Counter(view.sample(rng).view(1).me.plans[0] for _ in range(1600))
    for pair, copies in (Counter(DECK) - Counter(["B+3"])).items():
        assert dealt[pair] == pytest.approx(200 * copies, rel=0.2)


@pytest.mark.parametrize(("plans", "code"), [(["1+2"] * 3, "too_many_copies"), (["A+1"], "expected_plan")])
def test_a_set_up_may_name_only_what_the_deck_has(plans, code):
    with pytest.raises(hanpan.SetupError) as refusal:
        start({"plans": plans})
    assert refusal.value.code == code


def test_an_unknown_contraption_can_be_another_copy_until_none_is_left():
    players = [{"plans": ["1+2", "?", "?"]}, {"plans": ["?"]}]
    position = partial.opening_position(
        Record("gearworks", 2, options={"contraptions": DECK}, setup={"players": players})
    )
    partial.play(position, "holds 2+1")
    assert position.view(0).me.plans == ("1+2", "1+2")
    for line, code in (("holds 1+2", "plan_is_known"), ("holds A+1", "plan_not_in_deck")):
        with pytest.raises(hanpan.IllegalMoveError) as refusal:
            partial.play(position, line)
        assert refusal.value.code == code


@pytest.mark.parametrize("bot", ["greedy", "level1", "level2"])
def test_bots_finish_a_game_whose_record_keeps_the_deck(bot, tmp_path):
    game = finished_game("gearworks", 2, 1, bot, contraptions=DECK)
    (path := tmp_path / "game.hanpan").write_text(game.record(), encoding="utf-8")
    assert hanpan.load(path).position == game.position
