"""What the tests run both here and in Pyodide, where this file is executed as text. Each function returns JSON."""

import importlib.util
import sys
import time
from pathlib import Path

import hanpan
from hanpan.play.registry import all_games

LEVELS = ("level1", "level3", "level4", "level2")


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


def _moments(game_id):
    """Twelve views with a real choice, spread over a game."""
    game, bot, views = hanpan.Game(game_id, 4, seed=4), hanpan.bot("level1", seed=4), []
    while not game.is_over:
        views.append(game.view(game.turn))
        game.play(bot.choose(views[-1]))
    views = [view for view in views if len(view.legal_moves()) > 3]
    return [views[index * len(views) // 12] for index in range(12)]


def strongest_moves():
    """What level5 and level6 choose. Whole games of theirs would take too long."""
    views = [view for game in all_games() for view in _moments(game.id)]
    bots = (hanpan.bot("level6" if seed % 3 else "level5", seed=seed) for seed in range(len(views)))
    return [str(bot.choose(view)) for bot, view in zip(bots, views, strict=True)]


def level6_seconds():
    """The mean processor time of a move in each game, once Node has optimised the code."""
    seconds = {}
    for game in all_games():
        views = _moments(game.id)
        for _ in "warming up", "timed":
            start = _processor_seconds()
            for view in views:
                hanpan.bot("level6", seed=1).choose(view)
            seconds[game.id] = (_processor_seconds() - start) / len(views)
    return seconds


def _processor_seconds():
    if sys.platform != "emscripten":
        return time.process_time()
    used = importlib.import_module("js").process.cpuUsage()
    return (used.user + used.system) / 1e6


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


def _failing(paths):
    """Each of these files' modules that can't be imported, with the module that it misses."""
    failed = {}
    for path in sorted(paths):
        name = path.partition(".")[0].replace("/", ".").removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ImportError as error:
            failed[name] = error.name
    return failed


def modules_that_fail():
    package = Path(hanpan.__file__).parent
    return _failing(str(path.relative_to(package.parent)) for path in [*package.rglob("*.pyc"), *package.rglob("*.so")])


def library_modules_that_fail():
    import zipfile

    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return _failing(library.namelist())


def has_rater():
    importlib.import_module("hanpan.browser.calls")
    return importlib.util.find_spec("openskill") is not None


def ratings():
    from hanpan.table.rating import updated
    from hanpan.table.results import INITIAL, Rating

    after = updated([INITIAL, Rating(1200, 80, 9), Rating(900)], [1, 3, 2])
    return [[round(number, 6) for number in rating] for rating in after]


def has_decoder():
    return importlib.util.find_spec("chardet") is not None


def decoded():
    from hanpan.play.decoding import decode

    text = "# 민지와 서준의 한판, 토끼와 거북이\ngame: hare-tortoise\nplayers: 민지, 서준\n"
    codecs = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")
    return {codec: decode(text.encode(codec)) == text for codec in codecs}


def traceback_of_compiled_code():
    import traceback

    from hanpan.ai.net import Weights

    try:
        Weights(1, b"", [])
    except ValueError:
        return traceback.format_exc()
