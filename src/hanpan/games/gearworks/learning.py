"""The nets of Gearworks."""

from pathlib import Path

from hanpan.core.learning import Learning
from hanpan.core.weights import Shape
from hanpan.games.gearworks import features, policy
from hanpan.games.gearworks.strategy import WorkshopStrategy

LEARNING = Learning(
    path=Path(__file__).with_name("nets.weights"),
    shapes={"value": Shape(features.INPUTS, 64), "policy": Shape(policy.INPUTS, 32)},
    strategy=lambda nets, _: WorkshopStrategy(nets["value"], nets["policy"]),
    games=300_000,
    temperature=(1.0, 1.0),
    wander=0.04,
    memory=0.88,
    keep=0.15,
    confidence=1.13,
)
