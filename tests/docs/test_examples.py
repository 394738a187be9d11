import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(name, folder, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_simulation_answers_its_question_with_a_plot(tmp_path):
    assert output_of("first_move.py", tmp_path, "5").startswith("Best first move: go ")
    assert (tmp_path / "first_move.png").read_bytes().startswith(b"\x89PNG")


def test_the_learner_learns_to_beat_random(tmp_path):
    assert int(re.search(r"It wins (\d+)%", output_of("learner.py", tmp_path))[1]) >= 80
