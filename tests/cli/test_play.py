import io
import os
import signal
import subprocess
import sys
import tempfile

import pytest

import hanpan
from hanpan.play.reader import read_record
from hanpan.table.records import read_credits

ANNOTATED = "Friday night\r\nGame: hare-tortoise # 메모\r\nPlayers: Mina, Tom\r\n1. go 2 # careful\r\n".encode("cp949")


@pytest.fixture(autouse=True)
def lock_folder(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("locks")))
    monkeypatch.setattr(tempfile, "tempdir", None)


@pytest.fixture
def other_terminal(tmp_path):
    """Starts `hanpan play` in a process of its own, and waits for the prompt after the moves."""
    started = []

    def start(moves, *arguments):
        command = [sys.executable, "-u", "-m", "hanpan", "play", *arguments]
        process = subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        started.append(process)
        process.stdin.write("".join(f"{move}\n" for move in moves).encode())
        process.stdin.flush()
        shown = b""
        while shown.count(b"Mina> ") + shown.count(b"Tom> ") <= len(moves):
            more = os.read(process.stdout.fileno(), 4096)
            assert more, shown
            shown += more
        return process

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def play(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def play(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status, out, err = run("play", *arguments)
        assert (status, err) == (0, "")
        return out

    return play


@pytest.mark.parametrize(("option", "players"), [("hare=passing", 4), ("runners=two", 2), ("lettuces=1 2 3", 3)])
def test_with_no_seats_given_there_are_as_many_as_the_options_need(play, tmp_path, option, players):
    play(["quit"], "hare-tortoise", "--option", option, "--save", "race.hanpan")
    assert len(hanpan.load(tmp_path / "race.hanpan").names) == players


def test_options_that_exclude_each_other_are_refused_for_that_and_not_for_the_seats(run):
    status, _, err = run("play", "hare-tortoise", "--option", "runners=two", "--option", "finish=stones")
    assert status != 0
    assert "only with finish=home" in err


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


@pytest.mark.parametrize("typed", ["level3.45", "Level 3,4", "Level3.0", "level_2"])
def test_a_mistyped_tenth_is_not_taken_for_a_person(run, typed):
    assert "written as in level3.4" in " ".join(run("play", "gearworks", "me", typed)[2].split())


def test_it_never_overwrites_another_file_or_takes_a_mistyped_bot_for_a_person(run, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is there already" in run("play", "gearworks", "--save", tmp_path / "notes")[2]
    assert "level7" in run("play", "gearworks", "me", "level7")[2]
    hanpan.Game("gearworks", 2).save(tmp_path / "saved.hanpan")
    assert "level7" in run("play", tmp_path / "saved.hanpan", "me", "level7")[2]
    assert "is there already" in run("play", tmp_path / "saved.hanpan", "--save", tmp_path / "notes")[2]
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_terminal_that_is_closed_loses_no_move_and_frees_its_file(other_terminal, play, run, tmp_path, ending):
    process = other_terminal(["go 2", "go 5"], "hare-tortoise", "Mina", "Tom")
    (saved,) = tmp_path.iterdir()
    status, _, err = run("play", saved)
    assert (status, "is being played in another terminal" in err) == (1, True)
    process.send_signal(ending)
    process.wait()
    play(["take"], saved.name)
    assert hanpan.load(saved).moves == ["go 2", "go 5", "take"]


def test_two_new_games_get_a_file_each(other_terminal, play, tmp_path):
    other_terminal([], "hare-tortoise", "Mina", "Tom")
    play(["go 5"], "hare-tortoise", "Ann", "Bob")
    assert sorted(hanpan.load(path).names for path in tmp_path.iterdir()) == [["Ann", "Bob"], ["Mina", "Tom"]]


def test_a_record_is_untouched_until_a_move_and_then_keeps_its_title_and_comments(play, tmp_path):
    path = tmp_path / "friday night.hanpan"
    path.write_bytes(ANNOTATED)
    assert play(["save", "quit"], path.name).endswith('hanpan play "friday night.hanpan"\n')
    assert path.read_bytes() == ANNOTATED
    play(["go 4", "undo", "go 5"], path.name)
    text = path.read_text(encoding="utf-8")
    assert text.startswith("Friday night\nGame: hare-tortoise  # 메모\n")
    assert text.endswith("\ngo 2  # careful\ngo 5\n")


def test_a_seat_that_changes_hands_leaves_its_moves_to_whoever_chose_them(play, tmp_path):
    path = tmp_path / "game.hanpan"
    path.write_text("Game: hare-tortoise\nPlayers: Mina, greedy, Tom\nBots: seat 1 greedy\n\ngo 2 # careful\ngo 5\n")
    play(["quit"], path.name, "level1", "Ann", "me")
    record = read_record(path.read_bytes())
    assert (record.players, record.tags) == (["level1", "Ann", "Tom"], {"Bots": "seat 0 level1"})
    assert record.comments == {0: "played by Mina\ncareful", 1: "played by greedy"}
    assert read_credits(record)[0]["former_names"] == ["Mina", "greedy", None]
    play(["quit"], path.name, "Bob", "Ann", "Tom")
    assert read_record(path.read_bytes()).comments == record.comments


def test_another_person_in_a_seat_gets_their_own_name(play, tmp_path):
    (tmp_path / "evening.hanpan").write_bytes(ANNOTATED)
    play([], "evening.hanpan", "Jo", "me")
    record = read_record((tmp_path / "evening.hanpan").read_bytes())
    assert (record.players, record.comments) == (["Jo", "Tom"], {0: "played by Mina\ncareful"})


def test_a_file_that_is_edited_meanwhile_is_not_overwritten(run, monkeypatch, tmp_path):
    path, typed = tmp_path / "game.hanpan", ["quit", "go 2"]

    def edit_and_answer(prompt):
        path.write_text("edited")
        return typed.pop()

    monkeypatch.setattr("builtins.input", edit_and_answer)
    assert "Another program has changed" in run("play", "hare-tortoise", "Mina", "Tom", "--save", path)[1]
    assert path.read_text() == "edited"
    assert hanpan.load(tmp_path / "game-2.hanpan").moves == ["go 2"]


def test_a_place_that_cannot_be_written_is_refused_before_the_game(run, tmp_path):
    status, out, err = run("play", "gearworks", "--save", tmp_path / "missing" / "game.hanpan")
    assert (status, out, "No such file" in err) == (1, "", True)


@pytest.mark.parametrize("read_only", ["old/evening.hanpan", "old"])
def test_a_record_that_cannot_be_replaced_goes_on_in_a_new_file(play, monkeypatch, tmp_path, read_only):
    record = tmp_path / "old" / "evening.hanpan"
    record.parent.mkdir()
    record.write_bytes(ANNOTATED)
    # Permissions don't bind root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: not (tmp_path / read_only).samefile(path))
    out = play(["go 5"], record)
    (copy,) = tmp_path.glob("hare-tortoise-*.hanpan")
    assert (record.read_bytes(), len(hanpan.load(copy).moves), copy.name in out) == (ANNOTATED, 2, True)


def test_when_saving_fails_the_game_goes_on_and_its_record_is_printed(run, monkeypatch, tmp_path):
    typed = ["quit", "go 5", "go 2"]

    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    def answer(prompt):
        monkeypatch.setattr(os, "fsync", fill_the_disk)
        return typed.pop()

    monkeypatch.setattr("builtins.input", answer)
    status, out, _ = run("play", "hare-tortoise", "Mina", "Tom", "--save", tmp_path / "game.hanpan")
    assert (status, out.count("could not be saved"), "\ngo 2\ngo 5\n" in out) == (1, 1, True)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colours_follow_no_color(tmp_path, no_color):
    environment = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": no_color, "PYTHONUTF8": "1"}
    environment["TMPDIR"] = os.environ["TMPDIR"]
    command = [sys.executable, "-m", "hanpan", "play", "hare-tortoise"]
    out = subprocess.run(command, input=b"", cwd=tmp_path, env=environment, capture_output=True, check=True).stdout
    assert (b"48;5;" in out) == (not no_color)


def test_every_command_has_an_example_in_its_help(run):
    from hanpan.cli.main import app

    commands = [name for name in app if not name.startswith("-")]
    assert "site" in commands
    assert [name for name in commands if f"For example: hanpan {name}" not in run(name, "--help")[1]] == []
