"""The built-in bots' levels of strength, in tenths. A level does a fixed amount of work, however long that takes."""

import math
import random
from dataclasses import dataclass
from typing import Any

from hanpan.ai.game_ai import GameAI
from hanpan.ai.search import SearchConfig, rated_moves, search
from hanpan.ai.strategy import value_per_rating
from hanpan.core.rng import Rng
from hanpan.core.state import State


@dataclass(frozen=True)
class Level:
    """The settings of one level. With `work` it searches; without, it rates once each move that it notices.

    Attributes:
        skill: From 0, a beginner, to 1, a player who overlooks no move. See `GameAI.attention`.
        work: How much it searches; see `Strategy.budget`.
        breadth: How many moves it searches.
    """

    skill: float = 1.0
    work: float = 0.0
    breadth: int = 1


# In tenths of a level: the first, the last that doesn't search, and the last.
_LOWEST, _LAST_WITHOUT_SEARCH, _HIGHEST = 10, 35, 60
# The work of levels 3.5, 4 and 6, between which it grows by equal factors.
_WORK = 0.05, 3.0, 150.0
# A beginner may choose a move that looks this much worse than their best, where 1 is a plausible mistake.
_BEGINNER_NOISE = 1.0
# The least temperature with which a move is chosen among those noticed.
_TEMPERATURE = 0.035
# The worse a move looks at first sight, up to this, the more easily it is overlooked.
_MAX_OBSCURITY = 2.0
_TIE_TOLERANCE = 1e-9


def _level(tenths: int) -> Level:
    if tenths <= _LAST_WITHOUT_SEARCH:
        return Level(skill=(tenths - _LOWEST) / (_LAST_WITHOUT_SEARCH - _LOWEST))
    least, middle, most = _WORK
    if tenths <= 40:
        work = middle * (least / middle) ** ((40 - tenths) / (40 - _LAST_WITHOUT_SEARCH))
    else:
        work = middle * (most / middle) ** ((tenths - 40) / (_HIGHEST - 40))
    return Level(work=work, breadth=min(3 + (tenths - _LAST_WITHOUT_SEARCH) // 2, 4 + (tenths - 30) // 6))


LEVELS = {f"level{tenths / 10:g}": _level(tenths) for tenths in range(_LOWEST, _HIGHEST + 1)}


def level_move(level: Level, ai: GameAI[Any], known: State, rng: random.Random) -> int:
    move = (_searched_move if level.work else _noticed_move)(level, ai, known, rng)
    if (rate := ai.stop_waiting_rate(known, move)) and rng.random() < rate:
        moves = known.legal_list()
        greedy = dict(zip(moves, ai.greedy_values(known, moves), strict=True))
        return max([move, *moves], key=greedy.__getitem__)
    return move


def _searched_move(level: Level, ai: GameAI[Any], known: State, rng: random.Random) -> int:
    strategy = ai.strategy(known)
    config = SearchConfig(strategy.budget(level.work), level.breadth)
    result = search(known, strategy, config, Rng(rng.getrandbits(62)))
    if not (temperature := ai.temperature(known)):
        return result.best.move
    best, unit = result.best.node.value(known.turn), value_per_rating(result.best.node.win(known.turn))
    # A move that the search dropped may look better than its choice, but on fewer simulations.
    ratings = {each.move: min(each.node.value(known.turn), best) / unit for each in result.candidates}
    return _softmax_choice(ratings, temperature, rng)


def _noticed_move(level: Level, ai: GameAI[Any], known: State, rng: random.Random) -> int:
    """The best-rated move among the one that a beginner would make, and others that the level happens to notice."""
    attention = ai.attention(level.skill)
    rated = {each.move: each.rating for each in rated_moves(known, ai.strategy(known))} if attention else {}
    moves = list(rated) or known.legal_list()
    looks = dict(zip(moves, ai.beginner_values(known, moves), strict=True))
    obvious = max(moves, key=lambda move: looks[move] + _BEGINNER_NOISE * rng.random())
    if not rated:
        return obvious

    def is_noticed(move: int) -> bool:
        obscurity = min(max(looks[obvious] - looks[move], 0.0), _MAX_OBSCURITY)
        return bool(move == obvious or rng.random() < attention ** (1 + obscurity / _MAX_OBSCURITY / 2))

    noticed = {move: rated[move] for move in moves if is_noticed(move)}
    return _softmax_choice(noticed, _TEMPERATURE + ai.temperature(known), rng)


def _softmax_choice(ratings: dict[int, float], temperature: float, rng: random.Random) -> int:
    best = max(ratings.values())
    return rng.choices(list(ratings), [math.exp((rating - best) / temperature) for rating in ratings.values()])[0]


def greedy_move(ai: GameAI[Any], known: State, rng: random.Random) -> int:
    """The baseline: the best move one ply ahead by the game's heuristic. A change here shifts every measurement."""
    moves = known.legal_list()
    values = ai.greedy_values(known, moves)
    best = max(values)
    return rng.choice([move for move, value in zip(moves, values, strict=True) if value >= best - _TIE_TOLERANCE])
