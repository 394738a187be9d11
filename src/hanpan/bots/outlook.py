"""Every seat's chance of winning, by the game's evaluator."""

import math

from hanpan.core import referee
from hanpan.core.position import Position
from hanpan.core.rng import Rng


def win_chances(position: Position, seed: int = 0) -> list[float]:
    """By seat. It reads every hand, so for what one seat may know, average over samples of that seat's view.

    A roll or a draw that is due is made first, by `seed`.
    """
    state = referee.state_of(position)
    rules = referee.rules_of(position)
    strategy, learning = rules.strategy(state), rules.learning()
    rng, scratch = Rng(seed), state.new_scratch()
    while not strategy.can_judge(state):
        state.apply(state.draw(rng, scratch))
    strategy.judge(state)
    chances = [strategy.win[seat] for seat in range(state.players)]
    # In a solo game the rest of the chance is the rival's.
    everyone = chances if state.players > 1 else [chances[0], 1 - chances[0]]
    odds = [math.pow(chance, learning.confidence if learning else 1) for chance in everyone]
    return [each / sum(odds) for each in odds[: len(chances)]]
