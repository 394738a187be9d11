"""What the tests run both here and in Pyodide, where this file is executed as text. Each function returns JSON."""

import importlib.util
import sys
from pathlib import Path

import hanpan
from hanpan.play.registry import all_games

LEVELS = ("level1", "level3", "level4", "level6")


def _played(game_id, levels, seed):
    game = hanpan.Game(game_id, len(levels), seed=seed)
    bots = [hanpan.bot(level, seed=seed + seat) for seat, level in enumerate(levels)]
    while not game.is_over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


def is_compiled():
    from hanpan.core.build import IS_COMPILED

    return IS_COMPILED


def records():
    """A whole game of each kind, with a level at each seat."""
    return {game.id: _played(game.id, LEVELS, seed=5).record() for game in all_games()}


def hints():
    from hanpan.coach.hints import hints

    games = (hanpan.Game(game.id, 3, seed=2) for game in all_games())
    return [hints(game.view(game.turn)) for game in games]


def reviews():
    """Each game's graph, and its first verdicts."""
    from hanpan.coach.review import advance, outline
    from hanpan.play.reader import read_record

    played = (read_record(_played(game.id, ("greedy", "level1"), seed=3).record()) for game in all_games())
    return [advance(record, outline(record), 1) for record in played]


def modules_that_fail():
    """Each module that can't be imported, with the missing one."""
    failed = {}
    package = Path(hanpan.__file__).parent
    for path in sorted([*package.rglob("*.pyc"), *package.rglob("*.so")]):
        name = path.relative_to(package.parent).as_posix().partition(".")[0].replace("/", ".").removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            failed[name] = error.name
    return failed


def loaded_modules():
    return sorted(sys.modules)


def has_decoder():
    return importlib.util.find_spec("chardet") is not None


def decoded():
    from hanpan.play.decoding import decode

    text = "# 민지와 서준의 한판, 토끼와 거북이\ngame: hare-tortoise\nplayers: 민지, 서준\n"
    return [decode(text.encode(codec)) == text for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp949")]
