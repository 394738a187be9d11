"""What the built-in bots know of one game: its heuristics, its trained nets, and how those are trained."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from hanpan.ai.evaluator import Evaluator
from hanpan.ai.search import SearchConfig
from hanpan.ai.strategy import Strategy
from hanpan.ai.weights import Nets, Shape, read_version, read_weights
from hanpan.core.rules import S


@dataclass(frozen=True)
class Learning:
    """A game's nets, and the settings of their training.

    Attributes:
        path: The weights that ship.
        value: The value net's shape.
        policy: The policy net's.
        strategy: Makes a strategy from the nets, for games like the given state.
        games: How many games of self-play.
        search: The search in self-play, at the end of training.
        search_rate: The share of decisions that are searched, at the usual stakes. The others take the best-rated move.
        epsilon: The share of searches after which another of the search's candidates is played.
        td_lambda: The λ of the value net's targets, for each search.
        sample_rate: The share of positions that the value net learns from.
        temperature: Of the softmax that makes the search's values the policy net's targets, in units of rating.
        confidence: Scales the log-odds of a forecast. The net has learned how self-play ends, and this fits it to
            games among searching bots; scripts/calibration.py shows how well.
    """

    path: Path
    value: Shape
    policy: Shape
    strategy: Callable[[Nets, Any], Evaluator]
    games: int
    search: SearchConfig
    search_rate: float
    epsilon: float
    td_lambda: float
    sample_rate: float
    temperature: float
    confidence: float


class GameAI(Generic[S]):
    """One game's heuristics and trained nets. This base has neither, and goes by the standings and random playouts.

    `known` is a state from `State.seen_by`, so no bot can use a hidden card.
    """

    learning: Learning | None = None
    # A weak level's chance of noticing a move, at evenly spaced skills. They are fitted so that strength rises evenly.
    attentions: tuple[float, ...] = (0.0, 1.0)

    @property
    def version(self) -> str | None:
        """That of the weights that ship, if there are any."""
        return read_version(self.learning.path) if self.learning else None

    def attention(self, skill: float) -> float:
        """The chance that a level with this skill, from 0 to 1, notices a move that looks as good as any."""
        index, share = divmod(skill * (len(self.attentions) - 1), 1)
        low, *higher = self.attentions[int(index) :]
        return low + share * (higher[0] - low) if higher else low

    def greedy_values(self, known: S, moves: list[int], /) -> list[float]:
        """Each move's value to a player who looks one move ahead. More is better."""
        values = []
        for move in moves:
            after = known.copy()
            after.apply(move)
            values.append(-float(after.standings()[known.turn]))
        return values

    def beginner_values(self, known: S, moves: list[int], /) -> list[float]:
        """Each move's value as a beginner sees it, scaled so that giving up 1 is a plausible mistake."""
        return self.greedy_values(known, moves)

    def temperature(self, known: S) -> float:
        """So that games differ, a move that is rated this much below the best is played 1/e times as often."""
        return 0.0

    def stop_waiting_rate(self, known: S, move: int) -> float:
        """For a move that players could repeat for ever, how often the greedy move takes its place."""
        return 0.0

    def strategy(self, like: S) -> Strategy:
        """A new strategy for games with the players and options of `like`."""
        return self.learning.strategy(read_weights(self.learning.path), like) if self.learning else Strategy()
