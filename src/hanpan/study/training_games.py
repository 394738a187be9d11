"""The games of one training job, in a worker: self-play, or a match between two sets of nets."""

import random
from functools import lru_cache
from typing import Any, NamedTuple

from hanpan.ai.game_ai import Learning
from hanpan.ai.search import SearchConfig, search
from hanpan.ai.weights import decode_weights
from hanpan.core import referee
from hanpan.core.errors import HanpanError
from hanpan.core.options import is_allowed
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, NO_TURN, State
from hanpan.kit.definition import GameDefinition
from hanpan.play.registry import begin, find_game
from hanpan.study.replay_buffer import ExampleArrays, as_arrays
from hanpan.study.selfplay import SelfPlay

# How often an option is drawn at random, in place of its default.
_VARIED_OPTION_RATE = 0.4
_MATCH_WORK = 0.3
_MATCH_BREADTH = 3
_MAX_MATCH_MOVES = 1000

_nets = lru_cache(maxsize=2)(decode_weights)


class SelfPlayed(NamedTuple):
    """What some games of self-play give: the examples for each net, and how many moves were made."""

    values: ExampleArrays
    choices: ExampleArrays
    moves: int


def learning_of(game_id: str) -> Learning:
    learning = find_game(game_id).ai.learning
    if learning is None:
        raise HanpanError("no_nets", game=game_id)
    return learning


def random_start(game: GameDefinition[Any], rng: random.Random) -> State:
    """A start with any number of players and any options, and the usual ones more often.

    A value that needs a certain table has few chances to come up, so it is chosen whenever it is allowed and drawn.
    """
    players = rng.choice([*game.rules.players, *game.best_with[:1] * 3, 2])
    options: dict[str, object] = {}
    for option in sorted(game.rules.options, key=lambda option: not option.requires):
        if option.is_dealt:
            value: object = rng.sample(option.values, players)
        elif option.requires or rng.random() < _VARIED_OPTION_RATE:
            value = rng.choices(option.values, k=players) if option.per_seat else rng.choice(option.values)
        else:
            continue
        if is_allowed(game.rules.options, options | {option.name: value}, players):
            options[option.name] = value
    return referee.state_of(begin(game, players, options))


def self_play(game_id: str, weights: bytes, progress: float, job: tuple[int, str]) -> SelfPlayed:
    """`job` is a number of games, and their seed. The search grows with the training's `progress`, from 0 to 1."""
    games, seed = job
    game, learning, rng = find_game(game_id), learning_of(game_id), random.Random(seed)
    full = learning.search
    simulations = round(full.breadth + progress * (full.simulations - full.breadth))
    config = SearchConfig(simulations, full.breadth, full.exploration)
    play = SelfPlay(Rng(rng.getrandbits(62)), config, learning)
    for _ in range(games):
        state = random_start(game, rng)
        play.play(state, learning.strategy(_nets(weights), state))
    return SelfPlayed(as_arrays(play.values), as_arrays(play.choices), play.moves)


def match(game_id: str, challenger: bytes, best: bytes, games: int, seed: str) -> list[float]:
    """For each game, the challenger's share of first place, less a fair share. `best` has the other seats."""
    game, learning, rng = find_game(game_id), learning_of(game_id), random.Random(seed)
    scores: list[float] = []
    while len(scores) < games:
        state, chance = random_start(game, rng), Rng(rng.getrandbits(62))
        if state.players == 1:
            continue
        seat, scratch = rng.randrange(state.players), state.new_scratch()
        strategies = [learning.strategy(_nets(weights), state) for weights in (best, challenger)]
        for _ in range(_MAX_MATCH_MOVES):
            if state.turn == NO_TURN:
                break
            if state.turn == CHANCE_TURN:
                state.apply(state.random_move(chance, scratch))
            else:
                strategy = strategies[state.turn == seat]
                config = SearchConfig(strategy.budget(_MATCH_WORK), _MATCH_BREADTH)
                state.apply(search(state.seen_by(state.turn), strategy, config, chance).best.move)
        places = state.standings()
        scores.append((places[seat] == 1) / places.count(1) - 1 / state.players)
    return scores
