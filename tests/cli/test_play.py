import io
import subprocess
import sys

import pytest

import hanpan


@pytest.fixture
def play(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def play(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status, out, err = run("play", *arguments)
        assert (status, err) == (0, "")
        return out

    return play


def test_moves_mistakes_hints_undo_and_going_on_from_the_saved_game(play, tmp_path):
    out = play(["20", "fly", "hint", "2", "undo", "GO  4", "quit"], "hare-tortoise", "Mina", "greedy", "--seed", 1)
    assert "Square 20 costs 210 carrots; you have 65." in out
    assert '"fly" is' in out
    assert "% chance to win" in out
    (saved,) = tmp_path.iterdir()
    assert out.endswith(f"hanpan play {saved.name}\n")
    first = hanpan.load(saved).moves
    assert first[0] == "go 4"
    play([str(hanpan.load(saved).legal_moves()[0])], saved.name)
    assert hanpan.load(saved).moves[: len(first)] == first
    assert len(hanpan.load(saved).moves) >= len(first) + 2


@pytest.mark.parametrize("game", ["hare-tortoise", "gearworks"])
def test_a_whole_game_in_korean(run, monkeypatch, tmp_path, game):
    adviser, path, asked = hanpan.bot("greedy", seed=1), tmp_path / "한판.hanpan", []

    def answer(prompt):
        asked.append(prompt)
        if len(asked) % 2:
            return "저장"
        saved = hanpan.load(path)
        return str(adviser.choose(saved.view(saved.turn)))

    monkeypatch.setattr("builtins.input", answer)
    status, out, _ = run("play", game, "민지", "level1", "--lang", "ko", "--save", path, "--seed", 1)
    assert (status, set(asked)) == (0, {"민지> "})
    assert hanpan.load(path).is_over
    assert "복기하려면" in out


def test_round_one_keyboard_a_hand_shows_only_after_its_player_has_taken_over(play):
    out = play(["", "pass", "", "quit"], "gearworks", "Mina", "Tom", "--seed", 3, "--save", "game.hanpan")
    hands = [set(hanpan.load("game.hanpan").view(seat).me.hand) for seat in (0, 1)]
    before, minas, toms = (set(part.split()) for part in out.split("Pass the keyboard"))
    assert [[bool(hand & shown) for hand in hands] for shown in (before, minas, toms)] == [
        [False, False],
        [True, False],
        [False, True],
    ]


def test_it_never_overwrites_another_file_or_takes_a_mistyped_bot_for_a_person(run, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is there already" in run("play", "gearworks", "--save", tmp_path / "notes")[2]
    assert "level7" in run("play", "gearworks", "me", "level7")[2]
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colours_follow_no_color(tmp_path, no_color):
    environment = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": no_color, "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "hanpan", "play", "hare-tortoise"]
    out = subprocess.run(command, input=b"", cwd=tmp_path, env=environment, capture_output=True, check=True).stdout
    assert (b"48;5;" in out) == (not no_color)


def test_every_command_has_an_example_in_its_help(run):
    from hanpan.cli.main import app

    commands = [name for name in app if not name.startswith("-")]
    assert len(commands) == 11
    assert [name for name in commands if f"For example: hanpan {name}" not in run(name, "--help")[1]] == []
