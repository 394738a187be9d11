"""The game's heuristics and nets, as the built-in bots ask for them."""

from pathlib import Path

from hanpan.ai.game_ai import GameAI, Learning
from hanpan.ai.search import SearchConfig
from hanpan.ai.weights import Shape
from hanpan.games.gearworks.ai import beginner, greedy, policy_features, value_features
from hanpan.games.gearworks.ai.evaluator import GearworksEvaluator
from hanpan.games.gearworks.rules.state import GearworksState


class GearworksAI(GameAI[GearworksState]):
    learning = Learning(
        path=Path(__file__).with_name("nets.weights"),
        value=Shape(value_features.INPUTS, 128),
        policy=Shape(policy_features.INPUTS, 128),
        strategy=lambda nets, _: GearworksEvaluator(nets.value, nets.policy),
        games=288_000,
        search=SearchConfig(simulations=4, breadth=4, exploration=0.5),
        search_rate=0.4,
        epsilon=0.15,
        td_lambda=0.8,
        sample_rate=0.5,
        temperature=6.0,
        confidence=1.08,
    )
    attentions = 0.0, 0.135, 0.28, 0.5, 0.72, 1.0
    greedy_values = staticmethod(greedy.greedy_values)
    beginner_values = staticmethod(beginner.beginner_values)
