"""A record's `set` lines, in everything that reads a record."""

import json
import pickle

import pytest

import hanpan
from hanpan.cli.replay import replay as replay_command
from hanpan.coach import analysis, habits, practice, replay, review
from hanpan.core.errors import HanpanError
from hanpan.play.reader import read_record

HEADER = "Game: hare-tortoise\nPlayers: Mina, Tom\n\n"
# Tom is all but Home, which no move and no roll has earned him.
SETUP = {"turn": 0, "runners": [{"square": 2, "carrots": 62, "lettuces": 3}, {"square": 61, "carrots": 9}]}
SET = f"set {json.dumps(SETUP)}"
LINES = ["go 2", "go 3", "roll 1", SET, "go 5", "home"]


def record(*lines):
    return HEADER + "".join(f"{line}\n" for line in lines)


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "race.hanpan").write_text(text, encoding="utf-8")
        return hanpan.load(tmp_path / "race.hanpan")

    return loaded


def test_a_game_goes_on_from_a_correction_and_writes_it_again(load):
    game = load(record(*LINES[:4]))
    assert game.position == hanpan.start("hare-tortoise", players=2, setup=SETUP)
    assert [event.text(game.names) for event in game.events[-2:]] == [
        "The position is set right.",
        "Tom is now on square 61: carrots 9, lettuces 0.",
    ]
    game.play("go 5")
    game.play("home")
    assert (game.places(), game.moves, game.moves[3].kind) == ([2, 1], LINES, "set")
    assert load(game.record()).record() == game.record()
    assert pickle.loads(pickle.dumps(game)).record() == game.record()


@pytest.mark.parametrize(
    "typed",
    [
        SET.upper(),
        f"4. {SET}  # Tom miscounted",
        SET.replace('"turn"', "“turn”").replace("set ", "set"),
        "".join(chr(ord(char) + 0xFEE0) if char > " " else char for char in SET),
    ],
)
def test_a_correction_is_forgiven_what_a_move_is(load, typed):
    assert load(record("go 2", typed)).moves == ["go 2", SET]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (record("go 2", "set {"), "bad_json"),
        (record("go 2", "set {}"), "expected_one_a_seat"),
        (record("go 2", SET.replace("61", "2")), "runners_share_square"),
        (record("go 2", "set {" + "x" * 20_000), "line_too_long"),
        (record("go 3", SET), "correction_before_roll"),
        (record("go 2", SET.replace("2,", "3,", 1).replace('"turn": 0', '"phase": "roll"')), "correction_before_roll"),
        (record(*LINES, SET), "game_over"),
        ("Game: gearworks\nPlayers: 2\n\nset {}\n", "no_corrections"),
    ],
    ids=range(8),
)
def test_a_bad_correction_is_refused_with_its_line(load, text, code):
    with pytest.raises(HanpanError) as refused:
        load(text)
    assert (refused.value.code, refused.value.params["line_number"]) == (code, text.count("\n"))


def test_no_player_can_make_a_correction():
    with pytest.raises(hanpan.NotationError):
        hanpan.Game("hare-tortoise", 2).play(SET)
    begun = practice.begin(record("go 2"), 1, False)
    with pytest.raises(hanpan.NotationError):
        practice.advance(begun["saved"], {"kind": "move", "seq": begun["table"]["seq"], "move": SET})


def test_the_terminal_counts_only_the_players_moves(tmp_path, capsys):
    (tmp_path / "race.hanpan").write_text(record(*LINES))
    replay_command(tmp_path / "race.hanpan", lang="en")
    assert "after 4 moves" in capsys.readouterr().out


def test_a_correction_is_a_step_of_its_own_with_no_mover():
    line = replay.extend(record(*LINES[:5]), "home", [], False)
    assert [step["mover"] for step in line["steps"]] == [None, 0, 1, None, 0, 1]
    assert [move for step in line["steps"] for move in step["moves"]] == LINES
    assert analysis.analyse(record(*LINES[:5]).encode())["hints"][0]["move"] == "home"


def test_a_game_that_is_tried_again_after_a_correction_keeps_its_whole_record():
    update = practice.begin(record(*LINES[:5]), 1, False)
    assert update["moves"] == LINES[:5]
    update = practice.advance(update["saved"], {"kind": "move", "seq": update["table"]["seq"], "move": "home"})
    assert (update["moves"], update["table"]["places"]) == (LINES, [2, 1])


def test_a_correction_is_nobodys_decision_and_nobodys_luck():
    game = read_record(review.review_key(record(*LINES)).record)
    judged = review.advance(game, review.outline(game), 10)
    before, after = judged["graph"][2:4]
    assert (before["index"], before["seat"]) == (3, None)
    assert after["chances"][1] - before["chances"][1] > 30
    assert [(each["index"], each["number"]) for each in judged["decisions"]] == [(0, 1), (1, 2), (4, 4), (5, 5)]
    assert [each["number"] for each in judged["luck"]] == [2]
    assert all(each["number"] != 3 for each in judged["turning_points"] + judged["shifts"])
    assert judged["seats"][1]["luck"] + judged["seats"][1]["decisions"] < 20
    assert habits.habits(game, 0, {4: "go 10"}) == []
    with pytest.raises(HanpanError, match="3 go 10"):
        habits.habits(game, 0, {3: "go 10"})
