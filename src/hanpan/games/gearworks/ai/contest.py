# Compiled by mypyc.
"""The policy net's inputs for the contest of covers that ends a round: who leads, and who could still take what.

Like the rest of `policy_features`, they hold only what the mover may know.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.net import Features
from hanpan.core.bits import bit, either, holds, minus, size, without
from hanpan.games.gearworks.ai import measures
from hanpan.games.gearworks.ai.prospects import (
    GRADES,
    Prospects,
    covers_within_reach,
    nearness_to_the_end,
    sparks_at_the_end,
)
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.grid import Line, column_of, lines_through, row_of
from hanpan.games.gearworks.rules.player import FITTER
from hanpan.games.gearworks.rules.rival import rival_score
from hanpan.games.gearworks.rules.sparks import cost_of
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import ROUNDS, Seat

_SEATS: Final = 4
# What a line is worth to an opponent, whose contraptions are hidden.
_POINTS_PER_LINE: Final = 3
_CLOSE: Final = 4


class Contest:
    """`update` comes first, and keeps what the writing of that position and its moves needs."""

    def __init__(self) -> None:
        self._prospects: Final = Prospects()
        self._covering: Final = measures.PlayableCards()
        # By seat, the score that it would have if nobody placed another card.
        self._totals: Final = vec[i64]([0] * _SEATS)
        self._their_covers: i64 = 0
        self._unseen_cards: i64 = 0
        self._chance_held: i64 = 0  # The chance, in 1024ths, that an opponent can cover with any one unseen card.
        self._round_points: i64 = 0
        self._wanted: i64 = 0
        self._completing: i64 = 0
        self._is_last_in = False
        self._stage: i64 = 0  # `nearness_to_the_end`, or 3 if a pass would end the game.

    def update(self, state: GearworksState, round_points: i64, wanted: i64, completing: i64, unseen: i64) -> None:
        self._round_points, self._wanted, self._completing = round_points, wanted, completing
        self._unseen_cards, self._their_covers, self._is_last_in = unseen, 0, True
        self._prospects.update(state.grid, state.seats[state.mover].lines, wanted, completing)
        self._covering.update(state.grid, state.grid.filled())
        their_cards: i64 = 0
        for seat in range(state.players):
            player = state.seats[seat]
            points = either(seat == state.mover, round_points, _POINTS_PER_LINE * size(player.lines))
            self._totals[seat] = measures.score_without_sparks(player) + sparks_at_the_end(player) + points
            if seat != state.mover:
                covers = covers_within_reach(player)
                self._their_covers += covers
                their_cards += either(covers > 0, player.hand_size, 0)
                self._is_last_in = self._is_last_in and player.out
        self._chance_held = 1024 * their_cards // (size(unseen) + 1)
        nearness = nearness_to_the_end(state, size(state.grid.empty))
        self._stage = either(nearness > 0 and self._is_last_in, 3, nearness)

    def write_position(self, state: GearworksState, decision: i64, out: Features) -> None:
        me = state.seats[state.mover]
        play, cover = self._prospects.best_play(me.hand), self._prospects.best_cover(me.hand)
        ahead: i64 = 0
        for seat in range(state.players):
            ahead += i64(self._totals[seat] > self._totals[state.mover])
        out.three(cover, GRADES, self._sparks_for_a_cover(state), 6, decision, 3)
        out.three(play, GRADES, cover, GRADES, (size(state.grid.empty) + 1) >> 1, 4)
        out.two(self._lead(state, 0) + 12, 25, self._stage, 4)
        out.three(ahead, 4, self._their_covers, 5, self._stage, 4)
        out.three(self._their_covers, 5, self._round_points >> 1, 12, i64(state.round == ROUNDS), 2)

    def write_opponent(self, state: GearworksState, seat: Seat, out: Features) -> None:
        can_cover = i64(covers_within_reach(state.seats[seat]) > 0)
        gap = self._totals[seat] - self._totals[state.mover]
        out.two((gap + 12) >> 1, 13, 2 * i64(state.round == ROUNDS) + can_cover, 4)

    def write_placement(self, state: GearworksState, move: i64, gain: i64, out: Features) -> None:
        """`gain` is the points that the placement's lines add."""
        me, cell, card = state.seats[state.mover], codes.cell_of(move), codes.card_of(move)
        hand, prospects = without(me.hand, card), self._prospects
        income = i64(clicks(state.grid, move)) - cost_of(move)
        out.three(self._threat(state.grid.fitting(cell)), 8, gain >> 1, 6, i64(codes.kind_of(move) == codes.COVER), 2)
        self._write_line(column_of(cell), hand, out)
        self._write_line(row_of(cell), hand, out)
        is_one_loser = False
        for player in state.seats:
            is_one_loser = is_one_loser or minus(lines_through(cell), player.lines) == 0
        column_loser, row_loser = self._loser(state, column_of(cell)), self._loser(state, row_of(cell))
        out.three(column_loser, 5, row_loser, 5, i64(is_one_loser) + 2 * i64(state.round == ROUNDS), 4)
        out.two(self._lead(state, lines_through(cell)) + gain + income + 12, 25, self._stage, 4)
        sparks = me.sparks + income
        out.three(prospects.best_play(hand), GRADES, prospects.best_cover(hand), GRADES, sparks >> 1, 2)
        out.two(prospects.best_play(bit(card)), GRADES, prospects.best_cover(bit(card)), GRADES)
        out.three(sparks, 6, me.hand_size - 1, 5, self._their_covers, 4)

    def write_other_move(self, state: GearworksState, move: i64, kind_index: i64, out: Features) -> None:
        """Two measures whose meaning depends on the move's kind: the grades that it gives up, keeps or may find."""
        hand, kind, prospects = state.seats[state.mover].hand, codes.kind_of(move), self._prospects
        first, second = prospects.best_cover(hand), self._sparks_for_a_cover(state)
        if kind == codes.SCRAP:
            scrapped = bit(codes.card_of(move)) | bit(codes.second_card_of(move))
            first, second = self._best_grade(scrapped), self._best_grade(minus(hand, scrapped))
        elif kind == codes.DROP:
            first, second = self._best_grade(bit(codes.card_of(move))), 0
        elif kind == codes.BUY_CARD:
            first = self._sixths_that_beat(prospects.covers, first)
            second = self._sixths_that_beat(prospects.plays, prospects.best_play(hand))
        out.three(kind_index, 10, first, GRADES, second, GRADES)
        out.two(kind_index, 10, i64(self._is_last_in) + 2 * i64(state.round == ROUNDS) + 4 * i64(size(hand) > 1), 8)

    def _write_line(self, line: Line, hand: i64, out: Features) -> None:
        covering = self._covering.on_line[line]
        use = measures.usefulness(line, self._wanted, self._completing)
        out.three(self._threat(covering), 8, use, 3, i64(hand & covering != 0), 2)

    def _lead(self, state: GearworksState, taken: i64) -> i64:
        """Over the best opponent, once they have lost these lines."""
        best = rival_score(state)
        for seat in range(state.players):
            if seat != state.mover:
                best = max(best, self._totals[seat] - _POINTS_PER_LINE * size(state.seats[seat].lines & taken))
        return self._totals[state.mover] - best

    def _loser(self, state: GearworksState, line: Line) -> i64:
        """Who would lose a line: 0 no opponent; else one who is 1 behind, 2 close, 3 ahead or 4 far ahead."""
        for seat in range(state.players):
            if seat != state.mover and holds(state.seats[seat].lines, line):
                gap = self._totals[seat] - self._totals[state.mover]
                return 1 + i64(gap > -_CLOSE) + i64(gap > _CLOSE) + i64(gap > 3 * _CLOSE)
        return 0

    def _sparks_for_a_cover(self, state: GearworksState) -> i64:
        """What the mover could pay, after rejoining and scrapping all but one card."""
        me = state.seats[state.mover]
        return me.sparks - i64(me.out) + i64(me.ready_tinkerer() == FITTER) + ((me.hand_size - 1) >> 1)

    def _best_grade(self, cards: i64) -> i64:
        return max(self._prospects.best_play(cards), self._prospects.best_cover(cards))

    def _sixths_that_beat(self, by_grade: vec[i64], grade: i64) -> i64:
        """The share of the unseen cards that would make a placement of a higher grade, rounded up."""
        if grade + 1 == GRADES:
            return 0
        count = size(self._unseen_cards) + 1
        return (6 * size(by_grade[grade + 1] & self._unseen_cards) + count - 1) // count

    def _threat(self, cards: i64) -> i64:
        return measures.threat(cards & self._unseen_cards, self._chance_held)
