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
    english = run("review", path)[1]
    assert "Move 1, give: Blunder by [red]민지, winning chance from 100% to 0%.\n    Better: home. " in english
    assert "1수, give: [red]민지의 큰 실수, 승률 100% → 0%." in run("review", path, "--lang", "ko")[1]


def test_a_bad_record_is_one_line_that_names_its_line(run, path):
    path.write_text(BLUNDER + "go 3", encoding="utf-8")
    assert run("review", path) == (1, "", "hanpan: Line 7: The game is over.\n")
