# Compiled by mypyc.
"""The value net's inputs for one seat, in a state where every hand is known. After any change, train the net again.

The search shows it only determinizations, and it is trained on games in which nobody saw another's cards. Each call
on `out` turns on one input, for a combination of values, each of which is followed by the size of its range.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.net import Features
from hanpan.core.bits import either, holds, lowest, minus, size, without_lowest
from hanpan.games.gearworks.ai import measures
from hanpan.games.gearworks.ai.best_builds import best_points
from hanpan.games.gearworks.ai.prospects import (
    GRADES,
    Prospects,
    covers_within_reach,
    nearness_to_the_end,
    sparks_at_the_end,
)
from hanpan.games.gearworks.rules.cards import NUMBERS, number_of, numbered
from hanpan.games.gearworks.rules.clicks import clicking_numbers
from hanpan.games.gearworks.rules.contraptions import first_part, parts_wanted, second_part
from hanpan.games.gearworks.rules.deal import catch_up_sparks, leader
from hanpan.games.gearworks.rules.grid import COLUMNS, LINES, Grid, cells_on
from hanpan.games.gearworks.rules.player import FITTER, Player
from hanpan.games.gearworks.rules.rival import points_per_part, rival_score
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, DEALING, DROPPING, ROUNDS, Seat

INPUTS: Final = 4544

_SEATS: Final = 4
_MAX_CONTRAPTIONS: Final = 6
_MAX_CARDS: Final = 8
# The stages of a round.
_PLAYING: Final = 0
_BUILDING: Final = 1
_BETWEEN_ROUNDS: Final = 2
# For each set of numbers, with 1 as its lowest bit, the set of cards that have one of them.
_CARDS_WITH_NUMBERS: Final = vec[i64](
    [sum(numbered(index + 1, index + 1) for index in range(NUMBERS) if holds(chosen, index)) for chosen in range(512)]
)


class ValueFeatures:
    def __init__(self) -> None:
        self._stage: i64 = _PLAYING
        self._playable: Final = measures.PlayableCards()
        self._covering: Final = measures.PlayableCards()
        self._prospects: Final = Prospects()
        # By seat:
        self._best_play: Final = vec[i64]([0] * _SEATS)  # The grades of its best play and cover.
        self._best_cover: Final = vec[i64]([0] * _SEATS)
        self._covers: Final = vec[i64]([0] * _SEATS)  # How many are within its reach.
        self._coverable: Final = vec[i64]([0] * _SEATS)  # The set of lines that it could take by a cover, and pay for.
        self._wanted: Final = vec[i64]([0] * _SEATS)  # The set of lines whose parts its contraptions want.
        self._cells: Final = vec[i64]([0] * _SEATS)  # The set of empty cells that a card in hand fits.
        self._takeable: Final = vec[i64]([0] * _SEATS)  # The set of lines that a card in hand could take.
        self._fitting_cards: Final = vec[i64]([0] * _SEATS)  # How many cards in hand fit somewhere.
        self._sparks: Final = vec[i64]([0] * _SEATS)  # With those to come from catching up.
        self._round_points: Final = vec[i64]([0] * _SEATS)  # The most that this round's lines or parts can score.
        self._total: Final = vec[i64]([0] * _SEATS)  # Those points and the score, without sparks.

    def prepare(self, state: GearworksState) -> None:
        """Work out, once for all seats, what `write_seat` needs."""
        self._playable.update(state.grid, state.grid.empty)
        self._covering.update(state.grid, state.grid.filled())
        between = state.phase in (DEALING, DROPPING)
        self._stage = either(between, _BETWEEN_ROUNDS, either(state.phase == BUILDING, _BUILDING, _PLAYING))
        for seat in range(state.players):
            player = state.seats[seat]
            self._takeable[seat] = self._playable.lines_for(player.hand)
            self._fitting_cards[seat] = size(player.hand & self._playable.anywhere)
            self._coverable[seat] = self._covering.lines_for(player.hand) if _affordable_covers(player) else i64(0)
            self._wanted[seat] = measures.wanted_lines(player.contraptions)
            completing = measures.completing_lines(player.contraptions, player.lines)
            self._prospects.update(state.grid, player.lines, self._wanted[seat], completing)
            self._best_play[seat] = self._prospects.best_play(player.hand)
            self._best_cover[seat] = self._prospects.best_cover(player.hand)
            self._covers[seat] = covers_within_reach(player)
            self._cells[seat] = _fitting_cells(state.grid, player.hand)
            self._sparks[seat] = player.sparks
            if between and state.round > 1:
                self._sparks[seat] += catch_up_sparks(state, seat)
            parts = either(state.phase == BUILDING, player.parts, player.lines)
            self._round_points[seat] = best_points(player.contraptions, parts)
            self._total[seat] = measures.score_without_sparks(player) + self._round_points[seat]

    def write_seat(self, state: GearworksState, seat: Seat, out: Features) -> None:
        me, stage, rounds_played = state.seats[seat], self._stage, state.round - 1
        progress = 3 * rounds_played + stage
        empties = size(state.grid.empty)
        turns_to_wait = seat - state.mover - i64(state.placed)
        if stage == _BETWEEN_ROUNDS:
            turns_to_wait = seat - either(state.round > 1, leader(state), state.first)
        turns_to_wait += either(turns_to_wait < 0, state.players, 0)
        # The sets of lines that one opponent could take, and that two could.
        contested: i64 = 0
        twice_contested: i64 = 0
        their_covers: i64 = 0
        their_cells: i64 = 0
        best_total = rival_score(state)
        if state.players == 1 and stage == _PLAYING:
            best_total += points_per_part(state.rival_tries) * size(minus(state.grid.lines, me.lines))
            contested = self._playable.lines_for(state.decks.cards)
            twice_contested = self._lines_for_a_third_of(state.decks.cards)
        for other in range(state.players):
            if other != seat:
                twice_contested |= contested & self._takeable[other]
                contested |= self._takeable[other]
                their_cells |= self._cells[other]
                their_covers += _affordable_covers(state.seats[other])
                best_total = either(self._total[other] > best_total, self._total[other], best_total)
        lead = self._total[seat] - best_total
        middle_cards, extreme_cards = me.hand & numbered(3, 7), me.hand & (numbered(1, 1) | numbered(9, 9))

        out.clear(1)
        out.three(measures.game_mode(state), 7, progress, 9, state.grid.columns - 4, 2)
        out.three(state.players - 1, 4, turns_to_wait, 4, 2 * stage + i64(state.placed and state.mover == seat), 6)
        out.three(me.tinkerer, 5, i64(me.ability_used), 2, progress, 9)
        out.three(self._sparks[seat], 6, progress, 9, i64(me.out), 2)
        out.two(me.hand_size, 10, progress, 9)
        out.two(me.contraption_count, 7, progress, 9)
        out.three(self._fitting_cards[seat], 7, empties >> 1, 9, me.sparks, 6)
        out.three(empties, 17, state.players - 1, 4, turns_to_wait, 4)
        out.two(measures.score_without_sparks(me) >> 1, 50, rounds_played, 3)
        out.two(lead + 30, 61, rounds_played, 3)
        out.two((lead + 100) >> 2, 50, either(state.players == 1, state.round, 0), 4)
        out.two(self._round_points[seat], 30, stage, 2)
        out.two(best_points(me.contraptions, minus(me.lines, contested)), 24, their_covers, 4)
        out.three(size(me.lines), 8, rounds_played, 3, state.players - 1, 4)
        out.three(size(middle_cards), 6, size(extreme_cards), 4, empties >> 2, 5)
        out.two(_clicking_cells(state.grid, me.hand), 3, me.sparks, 6)
        out.three(size(self._wanted[seat]), 8, me.contraption_count, 6, rounds_played, 3)
        own_cells = minus(self._cells[seat], their_cells)
        out.three(size(self._cells[seat]), 7, size(own_cells), 3, size(their_cells), 6)
        out.three(best_points(me.contraptions, me.lines | self._takeable[seat]) >> 1, 16, me.hand_size, 4, stage, 2)
        self._write_hand(me.hand, i64(state.round == ROUNDS), out)
        self._write_lines(state, seat, contested, twice_contested, out)
        self._write_contraptions(state, seat, contested, out)
        self._write_prospects(state, seat, turns_to_wait, out)
        self._write_opponents(state, seat, out)

    def _write_prospects(self, state: GearworksState, seat: Seat, turns_to_wait: i64, out: Features) -> None:
        empties, best_total = size(state.grid.empty), rival_score(state)
        for other in range(state.players):
            if other != seat:
                best_total = max(best_total, self._total[other] + sparks_at_the_end(state.seats[other]))
        lead = self._total[seat] + sparks_at_the_end(state.seats[seat]) - best_total
        out.three(self._best_play[seat], GRADES, self._best_cover[seat], GRADES, self._covers[seat], 3)
        out.two(lead + 15, 31, nearness_to_the_end(state, empties), 3)
        out.three(self._best_grade(seat), GRADES, turns_to_wait, 4, (empties + 2) >> 2, 3)

    def _best_grade(self, seat: Seat) -> i64:
        return max(self._best_play[seat], either(self._covers[seat] > 0, self._best_cover[seat], 0))

    # All cards share one group of inputs, as do all lines, contraptions and opponents: hence setting `offset` back.

    def _write_hand(self, cards: i64, last_round: i64, out: Features) -> None:
        group = out.offset
        for _ in range(i64(_MAX_CARDS)):
            if cards:
                card = lowest(cards)
                cards = without_lowest(cards)
                out.offset = group
                out.three(abs(number_of(card) - 5), 5, i64(holds(self._playable.anywhere, card)), 2, last_round, 2)
        out.offset = group + 5 * 2 * 2

    def _write_lines(self, state: GearworksState, seat: Seat, once: i64, twice: i64, out: Features) -> None:
        me, group = state.seats[seat], out.offset
        wanted = self._wanted[seat]
        completing = measures.completing_lines(me.contraptions, me.lines)
        controlled = state.rival_lines
        # The sets of lines that an opponent could take and has a use for, by a play and by a cover; and could cover.
        sought_by_play: i64 = 0
        sought_by_cover: i64 = 0
        coverable: i64 = 0
        for other in range(state.players):
            controlled |= state.seats[other].lines
            if other != seat:
                sought_by_play |= self._takeable[other] & self._wanted[other]
                sought_by_cover |= self._coverable[other] & self._wanted[other]
                coverable |= self._coverable[other]
        for line in range(i64(LINES)):
            out.offset = group
            if self._stage == _PLAYING and holds(state.grid.lines, line):
                controller = i64(holds(controlled, line)) + i64(holds(me.lines, line))
                interest = 3 * controller + measures.usefulness(line, wanted, completing)
                claim = 2 * interest + i64(holds(self._takeable[seat], line))
                contenders = i64(holds(once, line)) + i64(holds(twice, line))
                empties = size(cells_on(line) & state.grid.empty)
                out.three(claim, 18, 2 * contenders + i64(line < COLUMNS), 6, empties, 4)
                if holds(me.lines | wanted, line):
                    by_play = i64(holds(once, line)) + i64(holds(sought_by_play, line))
                    by_cover = i64(holds(coverable, line)) + i64(holds(sought_by_cover, line))
                    mine = i64(holds(self._takeable[seat], line)) + 2 * i64(holds(self._coverable[seat], line))
                    out.three(interest, 9, 3 * by_play + by_cover, 9, mine, 4)
        out.offset = group + 18 * 6 * 4 + 9 * 9 * 4

    def _write_contraptions(self, state: GearworksState, seat: Seat, contested: i64, out: Features) -> None:
        me, group = state.seats[seat], out.offset
        contraptions = me.contraptions
        for _ in range(i64(_MAX_CONTRAPTIONS)):
            if contraptions:
                contraption = lowest(contraptions)
                contraptions = without_lowest(contraptions)
                # Where its lines cross: 0 nowhere, 1 on a filled cell, 3 on an empty one; 1 more if a held card fits.
                crossing: i64 = 0
                if cells := cells_on(first_part(contraption)) & cells_on(second_part(contraption)):
                    fits = state.grid.fitting(lowest(cells)) & me.hand != 0
                    crossing = 1 + 2 * i64(state.grid.empty & cells != 0) + i64(fits)
                lines = parts_wanted(contraption)
                held = size(lines & me.lines) + 3 * size(minus(lines & me.lines, contested))
                takeable = size(minus(lines, me.lines) & self._takeable[seat])
                out.offset = group
                out.three(crossing, 5, held, 9, takeable + 3 * i64(state.round == ROUNDS), 6)
        out.offset = group + 5 * 9 * 6

    def _write_opponents(self, state: GearworksState, seat: Seat, out: Features) -> None:
        my_lines, group = state.seats[seat].lines, out.offset
        for other in range(state.players):
            if other != seat:
                out.offset = group
                them = state.seats[other]
                out.three(them.sparks, 6, self._fitting_cards[other], 6, i64(them.out) + 2 * i64(them.hand_size > 2), 4)
                out.two((self._total[other] - self._total[seat] + 32) >> 1, 32, state.round - 1, 3)
                they_want = self._wanted[other] & my_lines
                out.three(size(they_want), 4, size(my_lines & self._takeable[other]), 5, _affordable_covers(them), 3)
                seats_after = other - seat - 1 + either(other < seat, state.players, 0)
                out.three(seats_after, 3, self._fitting_cards[other], 4, them.hand_size + them.sparks, 10)
                they_hold = them.lines & self._wanted[seat]
                out.three(size(them.lines), 6, size(they_hold), 3, size(them.lines & self._wanted[other]), 4)
                out.three(self._best_grade(other), GRADES, seats_after, 3, self._covers[other], 3)

    def _lines_for_a_third_of(self, deck: i64) -> i64:
        """The set of lines on which more than a third of the deck could be played."""
        lines: i64 = 0
        for line in range(i64(LINES)):
            lines |= i64(3 * size(self._playable.on_line[line] & deck) > size(deck)) << line
        return lines


def _affordable_covers(player: Player) -> i64:
    return either(player.hand_size > 0, (player.sparks + i64(player.ready_tinkerer() == FITTER)) >> 1, 0)


def _fitting_cells(grid: Grid, hand: i64) -> i64:
    """The set of empty cells that a card of this hand fits."""
    found: i64 = 0
    cells = grid.empty
    while cells:
        cell = lowest(cells)
        cells = without_lowest(cells)
        found |= i64(hand & grid.fitting(cell) != 0) << cell
    return found


def _clicking_cells(grid: Grid, hand: i64) -> i64:
    """On how many empty cells a card of this hand would click, counted up to two."""
    count: i64 = 0
    cells = grid.empty
    while cells and count < 2:
        cell = lowest(cells)
        cells = without_lowest(cells)
        cards = hand & grid.fitting(cell)
        count += i64(cards != 0 and cards & _CARDS_WITH_NUMBERS[(clicking_numbers(grid, cell) >> 1) & 511] != 0)
    return count
