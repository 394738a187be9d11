"""The shortcut that rollouts take, held against the legal moves."""

import pytest

from hanpan.ai.search import rated_moves
from hanpan.core import referee
from hanpan.games.gearworks.ai.promising import PromisingPlacements
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.tabletop import PLAYING
from hanpan.kit.definition import definition_of
from tests.playing import decisions


def before_placing(players):
    for seed in range(3):
        for position in decisions("gearworks", players, seed=seed, every=1):
            state = referee.state_of(position)
            if state.phase == PLAYING and not state.placed:
                yield state, definition_of(position).ai


@pytest.mark.parametrize("players", [2, 4])
def test_the_filter_keeps_every_other_move_and_mostly_the_nets_favourite_placement(players):
    promising, found = PromisingPlacements(3), []
    for state, ai in before_placing(players):
        moves = state.new_scratch()
        kept = list(moves[: promising.keep(state.grid, state.seats[state.mover], moves, state.legal(moves))])
        placements = set(filter(codes.is_placement, state.legal_list()))
        assert set(kept) - placements == set(state.legal_list()) - placements
        assert len(kept) == len(set(kept)) == len(set(kept) - placements) + min(3, len(placements))
        rated = [each.move for each in rated_moves(state, ai.strategy(state)) if each.move in placements]
        if len(rated) > 10:
            found.append(rated[0] in kept)
    assert sum(found) > 0.55 * len(found) > 10
