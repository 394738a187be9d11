import json

import pytest

from hanpan.coach.review import decisions

# Mina can go Home, and dawdles; Tom then wins.
BLUNDER = """Game: hare-tortoise
Players: [red]민지, Tom
Setup: {"runners": [{"square": 61, "carrots": 12}, {"square": 60, "carrots": 12}]}

give
home
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 10)
    (tmp_path / "game.hanpan").write_text(BLUNDER, encoding="utf-8")
    return tmp_path / "game.hanpan"


def test_the_json_has_a_decision_for_each_move_with_an_alternative(run, path):
    keys = "index", "seat", "move", "best", "verdict"
    judged = json.loads(run("review", path, "--json")[1])["decisions"]
    assert [tuple(each[key] for key in keys) for each in judged] == [
        (0, 0, "give", "home", "blunder"),
        (1, 1, "home", "home", "best"),
    ]
    assert [round(each["loss"]) for each in judged] == [100, 0]


def test_it_reports_in_both_languages(run, path):
    english = " ".join(run("review", path)[1].split())
    slip = "Move 1, give: Blunder by [red]민지, winning chance from 100% to 0%."
    assert f"{slip} It passes up finishing 1st now. Better: home. Your carrots are just right" in english
    assert "1수, give: [red]민지의 큰 실수, 승률 100% → 0%." in run("review", path, "--lang", "ko")[1]


def test_it_names_a_habit_and_the_moves_that_show_it(run, path):
    runners = json.dumps({"runners": [{"square": 63, "carrots": 11}, {"square": 61, "carrots": 16}]})
    path.write_text(f"Game: hare-tortoise\nPlayers: Mina, Tom\nSetup: {runners}\n\ngive\ngive\nback 56\nhome\n")
    assert "Moves 1 and 3: Mina: You could have finished twice, and didn't." in run("review", path)[1]


def test_it_says_when_a_game_is_unfinished(run, path):
    assert "unfinished" not in run("review", path)[1]
    path.write_text(BLUNDER.removesuffix("home\n"), encoding="utf-8")
    assert "The game stops here, unfinished." in run("review", path)[1]


def test_a_bad_record_is_one_line_that_names_its_line(run, path):
    path.write_text(BLUNDER + "go 3", encoding="utf-8")
    assert run("review", path) == (1, "", "hanpan: Line 7: The game is over.\n")
