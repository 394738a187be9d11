"""The net of Hare & Tortoise."""

from pathlib import Path

from hanpan.core.learning import Learning
from hanpan.core.weights import Shape
from hanpan.games.hare_tortoise.features import INPUTS
from hanpan.games.hare_tortoise.strategy import RaceStrategy

LEARNING = Learning(
    path=Path(__file__).with_name("nets.weights"),
    shapes={"value": Shape(INPUTS, 64)},
    strategy=lambda nets, race: RaceStrategy(nets["value"], race),
    games=400_000,
    temperature=(0.6, 0.25),
    wander=0.01,
    memory=0.8,
    keep=0.4,
    confidence=0.8,
)
