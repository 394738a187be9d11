import json
import os
import subprocess
import sys

import pytest

import hanpan
from tests.playing import finished_game

RACE = "Game: hare-tortoise\nPlayers: 민지, Tom\n\ngo 2\ngo 5\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "evening.hanpan"


@pytest.fixture
def shown(run, path):
    def shown(record, *flags):
        path.write_text(record, encoding="utf-8")
        status, out, err = run("replay", path, *flags)
        assert (status, err) == (0, "")
        return out

    return shown


def test_it_shows_who_is_where_and_whose_turn_it_is(shown):
    lines = [line.rstrip() for line in shown(RACE).splitlines()]
    assert lines[0] == "Hare & Tortoise, after 2 moves"
    assert lines[4].startswith(" 2 <<P1>>    13 carrot")
    assert lines[-5:] == [
        "    Player  Place  Square      Carrots  Lettuces",
        "P1  민지    2nd    2 (carrot)  62       3",
        "P2  Tom     1st    5 (carrot)  50       3",
        "",
        "민지 is to move.",
    ]


def test_it_speaks_korean_when_asked_or_when_the_system_does(shown, monkeypatch):
    record = RACE.replace("민지, Tom", "2")
    asked = shown(record, "--lang", "ko")
    assert asked.startswith("토끼와 거북이, 2수까지\n")
    assert asked.endswith("플레이어 1 차례예요.\n")
    english = shown(record)
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert (shown(record), shown(record, "--lang", "en")) == (asked, english)


def test_a_bad_record_is_refused_in_korean_too(run, path):
    path.write_text(RACE + "go 20", encoding="utf-8")
    assert run("replay", path, "--lang", "ko")[2].startswith("hanpan: 6번째 줄: ")


def test_it_keeps_hands_hidden_until_the_game_is_over(shown):
    game = hanpan.Game("gearworks", 2, seed=1)
    assert not set(shown(game.record()).split()) & {*game.view(0).me.hand, *game.view(1).me.plans}


def test_it_stops_at_chance(shown):
    assert shown(RACE + "go 3").endswith("A roll or a draw is due.\n")
    assert json.loads(shown(RACE + "go 3", "--json"))["turn"] == "chance"


def test_it_shows_the_result(shown):
    game = finished_game("gearworks", ["Mina", "Tom"], seed=1)
    winner = game.places().index(1)
    out = shown(game.record())
    assert f"{game.names[winner]} 1st {game.scores()[winner]} " in " ".join(out.split())
    assert out.endswith(f"The game is over: {game.names[winner]} wins.\n")


def test_it_shows_the_grid_and_the_rival(shown):
    setup = {"grid": {"B1": "7g", "A2": {"card": "5b", "number": 6}}, "rival_parts": 2, "round": 3}
    out = shown(f"Game: gearworks\nPlayers: 1\nSetup: {json.dumps(setup)}\npass\ndone")
    assert "1 wheel . 7g . . . 2 key 5b=6 . " in " ".join(out.split())
    assert "The Rival has 77 points." in out
    assert out.endswith("The game is over, and you have lost.\n")


def test_it_says_that_a_game_was_cut_off(shown):
    assert "cut off here" in shown("Max-Moves: 2\n" + RACE)


def test_json_is_the_whole_position(shown):
    game = hanpan.Game("gearworks", 3, seed=1)
    assert json.loads(shown(game.record(), "--json")) == game.position.to_dict()


@pytest.mark.usefixtures("high_card")
def test_it_knows_no_game_of_its_own(shown):
    assert shown("Game: High Card\nPlayers: 2\ncard 3\ncard 8\nstand\nstand").endswith("Player 2 wins.\n")


def test_names_stay_text(shown):
    out = shown(RACE.replace("민지, Tom", '"\\u001b[2J\\n\\u202e", [red]:smile:{{name}}'))
    assert out.replace("\n", "").isprintable()
    assert "[red]:smile:{{name}}" in out


@pytest.mark.parametrize(("encoding", "name"), [("ascii", r"\ubbfc\uc9c0"), ("cp949", "민지"), ("utf-8", "민지")])
def test_it_prints_in_any_encoding(path, encoding, name):
    path.write_text(RACE, encoding="utf-8")
    command = [sys.executable, "-m", "hanpan", "replay", path]
    done = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": encoding}, capture_output=True, check=True)
    assert done.stdout.decode(encoding).splitlines()[-1] == f"{name} is to move."


def test_a_bad_record_is_one_line_that_names_the_line(run, path):
    path.write_text(RACE + "go 20", encoding="utf-8")
    assert run("replay", path, "--json") == (1, "", "hanpan: Line 6: Square 20 costs 171 carrots; you have 62.\n")


def test_a_file_that_cannot_be_read_is_one_line(run, tmp_path):
    assert run("replay", tmp_path / "no\nsuch") == (1, "", f"hanpan: {tmp_path}/no\\nsuch: No such file or directory\n")
    assert run("replay", tmp_path) == (1, "", f"hanpan: {tmp_path}: Is a directory\n")


@pytest.mark.parametrize("arguments", [["replay"], ["replay", "a", "--jsn"], ["rplay"]])
def test_a_wrong_command_line_is_one_line(run, arguments):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_it_reads_a_record_with_unknown_cards_which_a_review_refuses(shown, run, path):
    setup = {"players": [{"hand": ["?", "?"], "sparks": 1}, {}]}
    record = f"Game: gearworks\nPlayers: 2\nSetup: {json.dumps(setup)}\n\nplay 5r B2\nbuy card\ncard ?\nholds 7g\n"
    assert "Player 1 is to move." in shown(record)
    assert json.loads(shown(record, "--json"))["players"][0]["hand"] == ["7g", "?"]
    for command in "review", "play":
        status, out, err = run(command, path)
        assert (status, out) == (1, "")
        assert err.startswith('hanpan: Line 3: A game with unknown cards ("?") can\'t be played on or reviewed.')
