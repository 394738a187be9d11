"""What the tests run both here and in Pyodide, where this file is executed as text. Each function returns JSON."""

import importlib.util
import sys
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


def strongest_moves():
    """What level5 and level6 choose at moments spread over a game. Whole games would take too long."""
    moves = []
    for definition in all_games():
        game, bot, views = hanpan.Game(definition.id, 3, seed=4), hanpan.bot("level1", seed=4), []
        while not game.is_over:
            views.append(game.view(game.turn))
            game.play(bot.choose(views[-1]))
        open_ones = [view for view in views if len(view.legal_moves()) > 3]
        for index, level in enumerate(("level6", "level6", "level5") * 4):
            moves.append(str(hanpan.bot(level, seed=index).choose(open_ones[index * len(open_ones) // 12])))
    return moves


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
        Weights(1, [], [])
    except ValueError:
        return traceback.format_exc()
