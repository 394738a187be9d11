"""The game's heuristics and nets, as the built-in bots ask for them."""

from pathlib import Path

from hanpan.ai.game_ai import GameAI, Learning
from hanpan.ai.search import SearchConfig
from hanpan.ai.weights import Shape
from hanpan.games.hare_tortoise.ai import beginner, greedy, policy_features, value_features
from hanpan.games.hare_tortoise.ai.evaluator import RaceEvaluator
from hanpan.games.hare_tortoise.rules.board import CARROT, LETTUCE, SQUARES, START
from hanpan.games.hare_tortoise.rules.codes import GIVE, TAKE, plain
from hanpan.games.hare_tortoise.rules.state import MOVING, Race

# Without the die nothing else makes games differ, and a player could repeat a winning one move for move.
_OPENING_TEMPERATURE, _OPENING_TEMPERATURE_WITHOUT_DIE, _LATER_TEMPERATURE_WITHOUT_DIE = 0.4, 1.6, 0.25
# Runners may each do best to wait for the others, for ever. While some rival can't wait, that is far less likely.
_STOP_RATE_IF_ALL_CAN_WAIT, _STOP_RATE = 0.1, 0.01

LEARNING = Learning(
    path=Path(__file__).with_name("nets.weights"),
    value=Shape(value_features.INPUTS, 256),
    policy=Shape(policy_features.INPUTS, 64),
    strategy=lambda nets, race: RaceEvaluator(nets.value, nets.policy, race),
    games=560_000,
    search=SearchConfig(simulations=8, breadth=4, exploration=1.5),
    search_rate=1.0,
    epsilon=0.08,
    td_lambda=0.85,
    sample_rate=1.0,
    temperature=1.5,
    confidence=0.87,
)


class RaceAI(GameAI[Race]):
    learning = LEARNING
    attentions = 0.0, 0.22, 0.43, 0.62, 0.8, 1.0
    greedy_values = staticmethod(greedy.greedy_values)
    beginner_values = staticmethod(beginner.beginner_values)

    def temperature(self, known: Race) -> float:
        has_moved = any(known.square[runner] != START for runner in known.runners_of(known.mover))
        if has_moved and max(known.square) > SQUARES[LETTUCE][0]:
            return _LATER_TEMPERATURE_WITHOUT_DIE if known.passing else 0.0
        return _OPENING_TEMPERATURE_WITHOUT_DIE if known.passing else _OPENING_TEMPERATURE

    def stop_waiting_rate(self, known: Race, move: int) -> float:
        if known.phase != MOVING or plain(move) not in (TAKE, GIVE):
            return 0.0
        can_wait = [
            any(known.square[runner] in SQUARES[CARROT] for runner in known.runners_of(seat))
            for seat in range(known.players)
            if not known.place_of(seat)
        ]
        return _STOP_RATE_IF_ALL_CAN_WAIT if all(can_wait) else _STOP_RATE
