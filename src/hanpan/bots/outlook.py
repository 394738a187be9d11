"""Every seat's chance of winning, by the game's evaluator."""

from hanpan.core import referee
from hanpan.core.position import Position
from hanpan.core.rng import Rng


def win_chances(position: Position, seed: int = 0) -> list[float]:
    """By seat. It reads every hand, so for what one seat may know, average over samples of that seat's view.

    A roll or a draw that is due is made first, by `seed`.
    """
    state = referee.state_of(position)
    strategy = referee.rules_of(position).strategy(state)
    rng, scratch = Rng(seed), state.new_scratch()
    while not strategy.can_judge(state):
        state.apply(state.draw(rng, scratch))
    strategy.judge(state)
    return [strategy.win[seat] for seat in range(state.players)]
