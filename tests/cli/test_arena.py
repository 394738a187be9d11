import json
import subprocess
import sys
from pathlib import Path

import pytest

import hanpan

EXAMPLE = Path(__file__).parents[2] / "examples" / "first_bot.py"
# Misbehaves on its second move, and only in seat 0.
FAULTY = """
import os, re, sys

class Faulty:
    def choose(self, view):
        print("thinking")
        if view.seat == 0 and view.me.square:
            {}
        return max(view.legal_moves(), key=lambda move: (move.kind == "go", move.square == 10))
"""


@pytest.fixture
def arena(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "hanpan", "arena", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300)

    return run


def report_of(finished):
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def test_the_example_bot_beats_random(arena):
    finished = arena("hare-tortoise", EXAMPLE, "random", "--games", 20, "--seed", 1, "--json")
    report = report_of(finished)
    assert (report["games"], report["cut_off"], report["faults"]) == (20, 0, [])
    assert report["bots"][0]["win_share"] >= 0.9
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) <= 20


def test_a_seed_gives_the_same_games_with_any_number_of_workers(arena, tmp_path):
    saved = []
    for workers in (1, 2):
        folder = tmp_path / f"{workers} 판"
        options = "--option", "grid=small", "--records", folder, "--workers", workers
        assert arena("gearworks", "level2", "greedy", "--games", 6, "--seed", 3, *options).returncode == 0
        saved.append([hanpan.load(path).record() for path in sorted(folder.iterdir())])
    assert saved[0] == saved[1]
    assert len(set(saved[0])) == 6
    assert all("grid=small" in record for record in saved[0])


def test_the_table_tells_twins_apart_and_counts_games_that_were_cut_off(arena):
    printed = arena("hare-tortoise", *["random"] * 4, "--games", 2, "--seed", 1).stdout
    assert "Games: 2. Cut off: 2." in printed
    assert all(f"random ({number})" in printed for number in range(1, 5))


@pytest.mark.parametrize(
    ("misdeed", "kind", "shown"),
    [
        ("1 / 0", "raised", "ZeroDivisionError"),
        ("sys.exit(3)", "raised", "SystemExit"),
        ("return 'go 63'", "illegal", "this turn you eat"),
        ("return None", "illegal", "is no move"),
        ("re.match('(a+)+b', 'a' * 99)", "hung", "line 8 in choose"),
        ("os._exit(7)", "crashed", "exit code 7"),
    ],
)
def test_a_faulty_bot_loses_that_game_and_the_match_goes_on(arena, tmp_path, misdeed, kind, shown):
    (tmp_path / "faulty.py").write_text(FAULTY.format(misdeed))
    limit = 3 if kind == "hung" else 60
    options = "--games", 2, "--seed", 1, "--move-time", limit, "--workers", 1, "--json"
    finished = arena("hare-tortoise", "faulty:Faulty", "greedy", *options)
    report = report_of(finished)
    (fault,) = report["faults"]
    assert (report["games"], fault["bot"], fault["kind"]) == (2, "faulty:Faulty", kind)
    assert [(bot["wins"], bot["faults"]) for bot in report["bots"]] == [(0, 1), (2, 0)]
    assert shown in fault["report"]
    assert shown in finished.stderr
    stopped = hanpan.load(tmp_path / fault["record"])
    assert (stopped.turn, stopped.view(0).me.square) == (0, 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess", "greedy", "greedy"], 'There is no game "chess"'),
        (["hare-tortoise", "greedy"], "for 2 to 6 players, not 1"),
        (["gearworks", "level7"], 'There is no bot "level7"'),
        (["gearworks", "missing.py"], "There is no file missing.py"),
        (["gearworks", "missing.sub:Bot"], "There is no module missing.sub"),
        (["gearworks", "json:JSONDecoder"], "is no bot"),
        (["gearworks", "two.py"], "has several bots: One, Two"),
        (["gearworks", "greedy", "--option", "small"], "name=value"),
        (["gearworks", "greedy", "--option", "seed=1"], 'There is no option "seed"'),
        (["gearworks", "greedy", "--games", "0"], "--games"),
    ],
)
def test_a_mistake_is_one_line(arena, tmp_path, arguments, message):
    (tmp_path / "two.py").write_text("class One:\n    choose = min\nclass Two:\n    choose = max\n")
    finished = arena(*arguments, "--workers", 1)
    assert finished.returncode != 0
    assert message in finished.stderr
    assert len(finished.stderr.splitlines()) == 1


def test_a_bot_that_cannot_be_imported_shows_its_own_traceback(arena, tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_library\n")
    finished = arena("gearworks", "broken.py", "--workers", 1)
    assert finished.returncode != 0
    assert finished.stderr.count('  File "') == 1
    assert 'broken.py", line 1' in finished.stderr
