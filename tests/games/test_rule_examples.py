"""The rules pages' pictures are positions that the engine accepts, and their captions say what then happens."""

import json
import re
from pathlib import Path

import pytest

import hanpan
from hanpan.locales import LANGUAGES
from hanpan.locales.catalog import catalog
from hanpan.play.partial import move_details

GAMES = Path(__file__).parents[2] / "web/src/games"
RACE, GEARWORKS = (
    json.loads((GAMES / game / "rulebook/examples.json").read_text(encoding="utf-8"))
    for game in ("hare-tortoise", "gearworks")
)


def play(position, example):
    """Make the example's moves, and check that the last is refused if, and why, the example says so."""
    refusal = None
    try:
        for move in example["moves"]:
            position.play(move)
    except hanpan.IllegalMoveError as error:
        refusal = error.code
    assert refusal == example.get("refused")


def check_caption(key, example, facts):
    says = example.get("says", {})
    assert says == {name: facts[name] for name in says}
    for language in LANGUAGES:
        assert set(re.findall(r"\{\{(\w+)", catalog(language)[key])) == set(says)


@pytest.mark.parametrize("name", RACE["examples"])
def test_an_example_of_the_race(name):
    example = RACE["examples"][name]
    before = example["runners"][0]
    position = hanpan.start("hare-tortoise", 2, setup={"runners": example["runners"]}, **example.get("options", {}))
    rank = position.standings()[0]
    play(position, example)
    after = position.to_dict()["runners"][0]
    if "refused" in example:
        assert example["moves"][-1].replace("home", "go 64").split()[1] == str(example["target"])
    else:
        assert after["square"] == example["target"]
    facts = {
        "rank": rank,
        "distance": abs(after["square"] - before["square"]),
        "before": before["carrots"],
        "left": after["carrots"],
        "paid": before["carrots"] - after["carrots"],
        "gained": after["carrots"] - before["carrots"],
        "place": after["place"],
    }
    check_caption(f"hare-tortoise.book.example.{name}", example, facts)


@pytest.mark.parametrize("name", GEARWORKS["examples"])
def test_an_example_of_gearworks(name):
    example, sparks = GEARWORKS["examples"][name], 2
    (move,) = example["moves"]
    kind, piece, *targets = move.split()
    me = {"sparks": sparks, "plans" if kind == "build" else "hand": [piece]}
    control = dict.fromkeys(targets if kind == "build" else [], 0)
    setup = {"grid": example["grid"], "control": control, "players": [me, {"out": True}]}
    position = hanpan.start("gearworks", 2, setup=setup)
    if kind == "build":
        position.play("pass")
    details = move_details(position.view(0)).get(move, {})
    play(position, example)
    after = position.to_dict()
    facts = {
        "row": [card["number"] for cell, card in sorted(after["grid"].items()) if cell[1:] == targets[0][1:]],
        "gained": after["players"][0]["sparks"] - sparks,
        "paid": sparks - after["players"][0]["sparks"],
        "sum": details.get("click_reason", {}).get("sum"),
        "points": details.get("points"),
    }
    check_caption(f"gearworks.page.book.example.{name}", example, facts)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_races_checklist_deals_what_the_engine_does(players):
    runner = hanpan.start("hare-tortoise", players).to_dict()["runners"][0]
    assert runner["lettuces"] == RACE["opening"]["lettuces"]
    assert runner["carrots"] == sum(RACE["opening"]["carrot_cards"][players >= 4])


@pytest.mark.parametrize("grid", ["full", "small"])
def test_gearworks_checklist_deals_what_the_engine_does(grid):
    opening = GEARWORKS["opening"]
    position = hanpan.start("gearworks", 2, grid=grid)
    while position.turn == hanpan.CHANCE:
        position.play(position.legal_moves()[0])
    state, shown = position.to_dict(), opening["grids"][grid]
    me = state["players"][0]
    assert sorted(state["grid"]) == shown["cells"]
    assert (len(me["hand"]), len(me["plans"]), me["sparks"]) == (opening["gear_cards"], 1, 1)
    cells = [move.cell for move in position.legal_moves() if move.kind == "play"]
    assert set("".join(cells)) == set(shown["columns"] + shown["rows"])


@pytest.mark.parametrize(("sparks", "place"), [(2, 2), (3, 1)])
def test_a_solo_tie_is_lost(sparks, place):
    me = {"sparks": sparks, "loose": [*"ABCDE1234"] * 2, "built": [{"plan": "A+1", "parts": ["A"]}]}
    position = hanpan.start("gearworks", 1, setup={"round": 3, "rival_parts": 6, "players": [me]})
    assert position.standings() == [place], "The Rival has 6 x 7 = 42, and the player 18 x 2 + 4 and the sparks."
