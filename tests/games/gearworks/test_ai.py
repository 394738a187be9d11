"""The shortcuts that the nets and their rollouts take, held against the legal moves."""

import pytest

from hanpan.ai.search import rated_moves
from hanpan.core import referee
from hanpan.games.gearworks.ai import measures
from hanpan.games.gearworks.ai.promising import NO_PLAY, PromisingPlacements, best_plain_play
from hanpan.games.gearworks.ai.prospects import Prospects, covers_within_reach
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.grid import column_of, row_of
from hanpan.games.gearworks.rules.tabletop import PLAYING
from hanpan.kit.definition import definition_of
from tests.playing import decisions


def before_placing(players):
    for seed in range(10):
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


def test_the_best_plain_play_is_legal_and_found_whenever_there_is_one():
    found = []
    for state, _ in before_placing(4):
        if not (me := state.seats[state.mover]).out:
            plays = [move for move in state.legal_list() if codes.kind_of(move) == codes.PLAY]
            found.append(best_plain_play(state.grid, me))
            assert found[-1] in ([move for move in plays if codes.ability_of(move) == codes.NO_ABILITY] or [NO_PLAY])
    assert 0 < found.count(NO_PLAY) < len(found)


def test_the_best_grades_are_those_of_the_legal_placements():
    prospects, checked = Prospects(), 0
    for state, _ in before_placing(4):
        me = state.seats[state.mover]
        if me.out or me.sparks < 2:
            continue
        wanted = measures.wanted_lines(me.contraptions)
        completing = measures.completing_lines(me.contraptions, me.lines)
        prospects.update(state.grid, me.lines, wanted, completing)
        best = {codes.PLAY: 0, codes.COVER: 0}
        for move in state.legal_list():
            if codes.is_placement(move) and codes.ability_of(move) == codes.NO_ABILITY:
                lines = column_of(codes.cell_of(move)), row_of(codes.cell_of(move))
                grade = sum(
                    1 + measures.usefulness(each, wanted, completing) for each in lines if ~me.lines >> each & 1
                )
                best[codes.kind_of(move)] = max(best[codes.kind_of(move)], grade)
        assert (prospects.best_play(me.hand), prospects.best_cover(me.hand)) == (best[codes.PLAY], best[codes.COVER])
        checked += 1
    assert checked > 20


@pytest.mark.parametrize(
    ("sparks", "cards", "is_out", "covers"),
    [(5, 0, False, 0), (2, 1, False, 1), (2, 1, True, 0), (1, 2, False, 0), (1, 3, False, 1), (5, 5, False, 3)],
)
def test_covers_are_paid_for_after_rejoining_and_scrapping(sparks, cards, is_out, covers):
    state, _ = next(before_placing(4))
    painter = state.copy().seats[0]
    painter.sparks, painter.hand_size, painter.out = sparks, cards, is_out
    assert covers_within_reach(painter) == covers
