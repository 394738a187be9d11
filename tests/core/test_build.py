"""The compiled and the interpreted build are one program."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.interpreted import ROOT, needs_compiled, run_interpreted, run_python

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GAMES = """
import random, hanpan
from hanpan.core.build import IS_COMPILED
from hanpan.core.rng import Rng
from hanpan.play.registry import all_games
from tests.playing import play_out, tables

print(IS_COMPILED)
for rules in (game.rules for game in all_games()):
    for seed, (players, options) in enumerate(tables(rules)[::9]):
        position = hanpan.start(rules.id, players, **options)
        for move in play_out(position, seed, epsilon=0.5):
            print(move, position.legal_moves(), position.view(0).sample(random.Random(seed)).to_dict())
        state, rng = rules.start(players, position._options), Rng(seed * 2**55 + 1)
        for _ in range(300):
            if state.legal_list():
                state.apply(state.random_move(rng, state.new_scratch()))
        print(rules.describe(state), rng.uniform(), rng.new_seed())
"""


@needs_compiled
def test_both_builds_play_the_same_games(tmp_path):
    compiled, interpreted = run_python("-c", GAMES), run_interpreted(tmp_path, "-c", GAMES)
    assert compiled.stderr == ""
    assert compiled.stdout.splitlines() == ["True", *interpreted.stdout.removeprefix("False\n").splitlines()]


def test_the_interpreted_build_says_so_once_even_with_workers(tmp_path):
    program = "import hanpan, subprocess, sys; subprocess.run([sys.executable, '-c', 'import hanpan'])"
    (notice,) = run_interpreted(tmp_path, "-c", program).stderr.splitlines()
    assert "compiler" in notice


def test_uv_builds_again_when_a_compiled_module_changes():
    keys = PROJECT["tool"]["uv"]["cache-keys"]
    watched = {path for key in keys if "file" in key for path in ROOT.glob(key["file"])}
    marked = {path for path in ROOT.glob("src/**/*.py") if b"# Compiled by mypyc." in path.read_bytes().splitlines()}
    assert marked
    assert marked <= watched


@pytest.mark.parametrize(("pins", "groups"), [("run", []), ("dev", ["dev"])])
def test_the_pins_satisfy_the_dependencies_and_name_no_host(pins, groups):
    wanted = PROJECT["project"]["dependencies"] + [
        line for group in groups for line in PROJECT["dependency-groups"][group]
    ]
    text = (ROOT / f"requirements/{pins}.txt").read_text(encoding="utf-8")
    pinned = dict(re.findall(r"^([\w-]+)==(\S+)", text, flags=re.M))
    for requirement in map(Requirement, wanted):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier
    assert "://" not in text


def test_importing_the_library_loads_no_server_database_or_numpy():
    loaded = set(run_python("-c", "import sys, hanpan; hanpan.bot('level6'); print(*sys.modules)").stdout.split())
    ours = {"hanpan.server", "hanpan.store", "hanpan.table", "hanpan.cli"}
    assert not loaded & {*ours, "fastapi", "uvicorn", "pydantic", "sqlalchemy", "sqlite3", "numpy", "rich"}
