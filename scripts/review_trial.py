"""Checks the review's verdicts by playing games out, for docs/figures.md: python scripts/review_trial.py GAME

Positions come from four-player games among levels 1 to 4. In each one every level makes its move and the review judges
it, and so it does with an error planted by chance.
"""

import random
import sys
from collections.abc import Iterator
from itertools import count
from statistics import fmean, stdev

from librt.vecs import vec

import hanpan
from hanpan.ai.levels import LEVELS
from hanpan.coach.review.decisions import judge_move, work_for
from hanpan.coach.review.verdicts import VERDICTS
from hanpan.core import referee
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, NO_TURN
from hanpan.kit.definition import definition_of

SEED = 2026
FLAGGED = 200
PLANTED = 50
PLANTED_LOSS = 20
PLAYOUTS = 60
SHARE_OF_DECISIONS = 0.3
# The games are played on by the nets alone, with this much noise in their ratings so that no two go alike.
RATING_NOISE = 0.5
MAX_PLAYOUT = 1000


def decisions(game: str, rng: random.Random) -> Iterator[tuple[hanpan.View, int]]:
    """Views at which there is a choice, each with the work that a review of its game would spend on it."""
    while True:
        played = hanpan.Game(game, 4, seed=rng.getrandbits(32))
        bots = [hanpan.bot(name, seed=rng.getrandbits(32)) for name in rng.choices(list(LEVELS)[:4], k=4)]
        views = []
        while (seat := played.turn) is not None:
            views.append(played.view(seat))
            played.play(bots[seat].choose(views[-1]))
        work = work_for(len(played.moves))
        yield from ((view, work) for view in views if len(view.legal_moves()) > 1 and rng.random() < SHARE_OF_DECISIONS)


def win_share(view: hanpan.View, move: str, playouts: int, seed: int) -> float:
    """The mover's share of wins after this move, in points. The same seed deals the same unseen cards."""
    ai, known = definition_of(view).ai, referee.state_of(view)
    strategy, moves, ratings = ai.strategy(known), known.new_scratch(), vec[float]([0.0] * known.most_moves)
    won = 0.0
    for playout in range(playouts):
        rng = random.Random(seed * 10_000 + playout)
        position, chance_rng = view.sample(rng), Rng(rng.getrandbits(62))
        position.play(move)
        state = referee.state_of(position)
        for _ in range(MAX_PLAYOUT):
            if state.turn == NO_TURN:
                break
            if state.turn == CHANCE_TURN:
                state.apply(state.random_move(chance_rng, moves))
            else:
                rated = range(strategy.rate_moves(state, moves, ratings))
                state.apply(moves[max(rated, key=lambda index: ratings[index] + RATING_NOISE * rng.random())])
        places = state.standings()
        won += (places[known.turn] == 1) / places.count(1)
    return 100 * won / playouts


def loss_in_play(view: hanpan.View, move: str, better: str, playouts: int, seed: int) -> float:
    return win_share(view, better, playouts, seed) - win_share(view, move, playouts, seed)


def mean(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def check_verdicts(game: str) -> None:
    losses: dict[str, list[float]] = {level: [] for level in LEVELS}
    named: list[float] = []
    found: list[float] = []
    for seed, (view, work) in enumerate(decisions(game, random.Random(SEED))):
        moves = {level: str(hanpan.bot(level, seed=10**6 + seed).choose(view)) for level in LEVELS}
        judged = {move: judge_move(view, move, work, seed) for move in dict.fromkeys(moves.values())}
        for level, move in moves.items():
            losses[level].append(judged[move]["loss"])
        for decision in judged.values():
            if decision["verdict"] in VERDICTS:
                named.append(decision["loss"])
                found.append(loss_in_play(view, decision["move"], decision["best"], PLAYOUTS, seed))
        if len(named) >= FLAGGED:
            break
    print(f"{len(named)} flagged moves: the review named {mean(named)} points, and play found {mean(found)}")
    for level, values in losses.items():
        print(f"{level} loses {mean(values)} a decision, over {len(values)}", flush=True)


def check_planted_errors(game: str) -> None:
    """Counts the bad random moves that the review flags. Each filter plays fresh games, to avoid selection bias."""
    rng, seeds = random.Random(SEED + 1), count()
    filters = (16, PLANTED_LOSS / 2), (60, PLANTED_LOSS * 0.8), (300, PLANTED_LOSS)
    caught: list[bool] = []
    for view, work in decisions(game, rng):
        move, better = str(rng.choice(view.legal_moves())), str(hanpan.bot("level4", seed=SEED).choose(view))
        if move != better and all(loss_in_play(view, move, better, n, next(seeds)) >= least for n, least in filters):
            caught.append(judge_move(view, move, work, len(caught))["verdict"] in VERDICTS)
            if len(caught) == PLANTED:
                break
    print(f"{sum(caught)} of {len(caught)} planted errors of {PLANTED_LOSS} points or more were flagged")


if __name__ == "__main__":
    check_verdicts(sys.argv[1])
    check_planted_errors(sys.argv[1])
