# Compiled by mypyc.
"""The policy net's inputs for a position, and for each move in it. After any change, train the net again.

They hold only what the mover may know, even in a state where every hand is known. Each call on `out` turns on one
input, for a combination of values, each of which is followed by the size of its range.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.net import Features
from hanpan.core.bits import either, holds, lowest, minus, size, without, without_lowest
from hanpan.games.gearworks.ai import measures
from hanpan.games.gearworks.ai.best_builds import best_points, best_points_with
from hanpan.games.gearworks.ai.contest import Contest
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import CARDS, Card, number_of, numbered, same_colour
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, ContraptionDeck, first_part, second_part
from hanpan.games.gearworks.rules.grid import CELLS, COLUMNS, LINES, Grid, cells_on, column_of, lines_through, row_of
from hanpan.games.gearworks.rules.placing import number_placed
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.rival import rival_score
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, DROPPING, ROUNDS, Seat

INPUTS: Final = 4480

_FIRST_MOVE_INPUT: Final = 1984
_FIRST_PLACEMENT_INPUT: Final = _FIRST_MOVE_INPUT + 864
_NOT_CACHED: Final = -1


class PolicyFeatures:
    """`write_position` comes first, and keeps what `write_move` needs for each of that position's moves."""

    def __init__(self) -> None:
        self._playable: Final = measures.PlayableCards()
        self._contest: Final = Contest()
        self._unseen_cards: i64 = 0
        self._unseen_contraptions: i64 = 0
        self._chance_held: i64 = 0  # The chance, in 1024ths, that an opponent can play any one unseen card.
        self._wanted: i64 = 0
        self._completing: i64 = 0
        self._round_points: i64 = 0  # The most that this round's lines or parts can score.
        # By line: 0 nobody, 1 the mover, 2 the strongest opponent, 3 any other.
        self._controller: Final = vec[i64]([0] * LINES)
        # By card, cached: how many cells it fits, in bins.
        self._flexibility: Final = vec[i64]([0] * CARDS)
        # By cell, cached: what taking its lines adds and completes, and the sets of cards playable outside its row.
        self._gain: Final = vec[i64]([0] * CELLS)
        self._completing_after: Final = vec[i64]([0] * CELLS)
        self._playable_in_column: Final = vec[i64]([0] * CELLS)
        self._playable_elsewhere: Final = vec[i64]([0] * CELLS)
        self._playable_on_mine: Final = vec[i64]([0] * CELLS)  # Of the last, those that take a line from the mover.

    def write_position(self, state: GearworksState, out: Features) -> None:
        me = state.seats[state.mover]
        self._playable.update(state.grid, state.grid.empty)
        self._wanted = measures.wanted_lines(me.contraptions)
        self._completing = measures.completing_lines(me.contraptions, me.lines)
        self._round_points = best_points(me.contraptions, either(state.phase == BUILDING, me.parts, me.lines))
        for cell in range(i64(CELLS)):
            self._gain[cell] = _NOT_CACHED
        cards = me.hand
        while cards:
            self._flexibility[lowest(cards)] = _NOT_CACHED
            cards = without_lowest(cards)

        # The mover knows the union of the deck and the other hands, though not which card is where.
        self._unseen_cards, self._unseen_contraptions = state.decks.cards, state.decks.contraptions
        their_cards = 3 * state.rival_tries
        their_covers: i64 = 0
        still_in: i64 = 0
        most_lines: i64 = 0
        best_total = rival_score(state)
        strongest = state.mover
        for seat in range(state.players):
            if seat != state.mover:
                other = state.seats[seat]
                self._unseen_cards |= other.hand
                self._unseen_contraptions = other.contraption_deck.plus(self._unseen_contraptions, other.copies)
                their_cards += either(other.out and other.sparks == 0, other.hand_size >> 1, other.hand_size)
                their_covers += either(other.hand_size > 0, other.sparks >> 1, 0)
                still_in += i64(not other.out)
                most_lines = max(most_lines, size(other.lines))
                total = measures.score_without_sparks(other) + 3 * size(other.lines)
                if total >= best_total:
                    best_total, strongest = total, seat
        self._chance_held = 1024 * their_cards // (size(self._unseen_cards) + 1)
        self._find_controllers(state, strongest)

        in_turn = i64(state.placed) + 2 * i64(me.out)
        decision = either(state.phase == BUILDING, 3, either(state.phase == DROPPING, 4, in_turn))
        last_round = i64(state.round == ROUNDS)
        takeable = minus(self._playable.lines_for(me.hand), me.lines)
        threatened = self._playable.lines_for(self._unseen_cards) & me.lines
        lead = measures.score_without_sparks(me) + self._round_points - best_total
        building_bonus = self._round_points - 2 * size(me.lines)
        out.clear(1)
        out.three(measures.game_mode(state), 7, state.round - 1, 3, decision, 5)
        out.three(me.sparks, 6, last_round, 2, decision, 3)
        out.three(me.hand_size, 9, size(me.hand & self._playable.anywhere), 6, last_round, 2)
        out.three(me.ready_tinkerer(), 5, last_round, 2, state.grid.columns - 4, 2)
        out.two(size(state.grid.empty), 17, state.players - 1, 4)
        out.three(me.contraption_count, 6, state.round - 1, 3, size(minus(self._wanted, me.lines)), 5)
        out.three(size(me.lines), 7, size(me.lines) - most_lines + 4, 8, last_round, 2)
        out.two((lead + 27) // 3, 18, state.round - 1, 3)
        out.three(still_in, 4, their_covers, 5, their_cards >> 1, 9)
        out.three(size(takeable), 5, size(takeable & self._wanted), 3, size(takeable & self._completing), 2)
        out.three(size(threatened), 5, building_bonus >> 1, 7, size(minus(self._completing, me.lines)), 3)
        out.three(size(me.lines & self._wanted), 5, size(threatened & self._wanted), 4, me.sparks >> 1, 3)
        self._contest.update(state, self._round_points, self._wanted, self._completing, self._unseen_cards)
        self._contest.write_position(state, decision, out)
        self._write_opponents(state, out)

    def _write_opponents(self, state: GearworksState, out: Features) -> None:
        """In the order of their turns. They share one group of inputs."""
        seat, group = state.mover, out.offset
        for seats_after in range(state.players - 1):
            seat = state.seat_after(seat)
            them = state.seats[seat]
            out.offset = group
            out.three(seats_after, 3, them.hand_size, 6, them.sparks + 6 * i64(them.out), 12)
            out.three(size(them.lines), 6, them.contraption_count, 4, them.ready_tinkerer(), 5)
            self._contest.write_opponent(state, seat, out)

    def _find_controllers(self, state: GearworksState, strongest: Seat) -> None:
        for line in range(i64(LINES)):
            self._controller[line] = either(holds(state.rival_lines, line), 2, 0)
        for seat in range(state.players):
            lines = state.seats[seat].lines
            while lines:
                self._controller[lowest(lines)] = either(seat == state.mover, 1, either(seat == strongest, 2, 3))
                lines = without_lowest(lines)

    def write_move(self, state: GearworksState, me: Player, move: i64, out: Features) -> None:
        if codes.is_placement(move):
            self._write_placement(state.grid, me, move, out)
            self._contest.write_placement(state, move, self._gain[codes.cell_of(move)], out)
            return
        # Any other move has its kind, and two measures whose meaning depends on the kind.
        kind = codes.kind_of(move)
        first: i64 = 0
        second: i64 = 0
        if kind == codes.BUY_CARD:
            unseen = self._unseen_cards
            first = 8 * size(unseen & self._playable.anywhere) // (size(unseen) + 1)
            second = 6 * size(unseen & self._cards_taking(minus(self._wanted, me.lines))) // (size(unseen) + 1)
        elif kind in (codes.BUY_PLAN, codes.BUY_PLAN_FREE):
            first = self._count_unseen_wanting_two_of(me.contraption_deck, minus(me.lines, self._completing))
            second = size(minus(me.lines, self._wanted))
        elif kind == codes.SCRAP:
            one = self._flexibility_of(state.grid, codes.card_of(move))
            other = self._flexibility_of(state.grid, codes.second_card_of(move))
            first, second = max(one, other), min(one, other)
        elif kind == codes.DROP:
            card = codes.card_of(move)
            first = number_of(card) - 1
            second = size(me.hand & same_colour(card)) + size(me.hand & numbered(first + 1, first + 1)) - 2
        elif kind in (codes.BUILD, codes.DONE):
            first = self._round_points - best_points_with(move, me.contraptions, me.parts)
            if kind == codes.BUILD:
                contraption = codes.contraption_of(move)
                lines_are_parallel = second_part(contraption) < COLUMNS or first_part(contraption) >= COLUMNS
                second = i64(codes.which_parts_of(move) == BOTH_PARTS) + 2 * i64(lines_are_parallel)
        # The kinds without pieces are 0 to 6. Scrap, build and drop follow as 7 to 9.
        kind_index = either(kind < codes.PLAY, kind, 4 + kind // codes.PLAY)
        out.clear(_FIRST_MOVE_INPUT)
        out.one(kind_index, 10)
        out.two(kind_index, 10, first, 9)
        out.two(kind_index, 10, second, 6)
        out.two(kind_index, 10, me.sparks + 6 * i64(state.round == ROUNDS), 12)
        self._contest.write_other_move(state, move, kind_index, out)

    def _cards_taking(self, lines: i64) -> i64:
        cards: i64 = 0
        while lines:
            cards |= self._playable.on_line[lowest(lines)]
            lines = without_lowest(lines)
        return cards

    def _count_unseen_wanting_two_of(self, deck: ContraptionDeck, lines: i64) -> i64:
        want_one: i64 = 0
        want_two: i64 = 0
        while lines:
            wanting = deck.wanting(lowest(lines))
            want_two |= want_one & wanting
            want_one |= wanting
            lines = without_lowest(lines)
        return size(want_two & self._unseen_contraptions)

    def _flexibility_of(self, grid: Grid, card: Card) -> i64:
        if self._flexibility[card] == _NOT_CACHED:
            cells = measures.count_fitting_cells(card, grid)
            self._flexibility[card] = either(cells < 4, cells, 3 + (cells >> 2))
        return self._flexibility[card]

    def _cache_cell(self, grid: Grid, me: Player, cell: i64) -> None:
        self._gain[cell] = best_points(me.contraptions, me.lines | lines_through(cell)) - self._round_points
        self._completing_after[cell] = measures.completing_lines(me.contraptions, me.lines | lines_through(cell))
        in_column: i64 = 0
        elsewhere: i64 = 0
        on_mine: i64 = 0
        column, cells = column_of(cell), minus(grid.empty, cells_on(row_of(cell)))
        while cells:
            other = lowest(cells)
            cells = without_lowest(cells)
            if column_of(other) == column:
                in_column |= grid.fitting(other)
            else:
                elsewhere |= grid.fitting(other)
                on_mine |= either(lines_through(other) & me.lines != 0, grid.fitting(other), 0)
        self._playable_in_column[cell] = in_column
        self._playable_elsewhere[cell] = elsewhere
        self._playable_on_mine[cell] = on_mine

    def _write_placement(self, grid: Grid, me: Player, move: i64, out: Features) -> None:
        card, cell, number = codes.card_of(move), codes.cell_of(move), number_placed(move)
        if self._gain[cell] == _NOT_CACHED:
            self._cache_cell(grid, me, cell)
        column, row = column_of(cell), row_of(cell)
        is_cover = i64(codes.kind_of(move) == codes.COVER)
        # How things would stand after the placement.
        in_column = minus(self._playable_in_column[cell], same_colour(card))
        in_row = _playable_in_row_after(grid, cell, number)
        hand, empty = without(me.hand, card), without(grid.empty, cell)
        completing = self._completing_after[cell]
        click = i64(clicks(grid, move)) * (1 + i64(me.sparks == MAX_SPARKS))
        out.clear(_FIRST_PLACEMENT_INPUT)
        out.three(is_cover, 2, codes.ability_of(move) // codes.PAINT, 5, click, 3)
        out.two(self._gain[cell], 15, is_cover, 2)
        out.three(self._flexibility_of(grid, card), 8, number - 1, 9, is_cover, 2)
        out.two(size(hand & (self._playable_elsewhere[cell] | in_column | in_row)), 7, me.hand_size - 1, 8)
        self._write_line(column, empty, in_column, hand, completing, out)
        self._write_line(row, empty, in_row, hand, completing, out)
        # A card narrows its row, and so guards the row's empty cells in the columns that the mover controls.
        under_my_columns = (me.lines & 31) << (COLUMNS * (row - COLUMNS))
        out.two(size(empty & under_my_columns), 4, self._threat(in_row), 8)
        # How much the placement shuts the opponents out of the lines that the mover has, and of the grid.
        threatened = self._playable_on_mine[cell]
        threatened |= either(holds(me.lines, row) or empty & under_my_columns != 0, in_row, 0)
        anywhere = self._playable_elsewhere[cell] | in_column | in_row
        out.two(self._threat(threatened), 8, self._threat(anywhere), 8)
        out.three(self._controller[column], 4, self._controller[row], 4, self._threat(in_column | in_row), 8)

    def _write_line(self, line: i64, empty: i64, playable: i64, hand: i64, completing: i64, out: Features) -> None:
        threat = self._threat(playable)
        out.three(self._controller[line], 4, measures.usefulness(line, self._wanted, completing), 3, threat, 8)
        out.three(size(cells_on(line) & empty), 5, size(hand & playable), 3, threat, 8)

    def _threat(self, cards: i64) -> i64:
        return measures.threat(cards & self._unseen_cards, self._chance_held)


def _playable_in_row_after(grid: Grid, cell: i64, number: i64) -> i64:
    """The set of cards that could be played elsewhere in this cell's row if it showed that number."""
    shown = grid.number[cell]
    grid.number[cell] = number
    cards: i64 = 0
    others = without(grid.empty & cells_on(row_of(cell)), cell)
    while others:
        other = lowest(others)
        others = without_lowest(others)
        cards |= grid.row_rule(other) & grid.column_allows[other]
    grid.number[cell] = shown
    return cards
