"""One turn played out: the lines, sparks and cards that it leaves the mover."""

from collections.abc import Sequence
from functools import cached_property

from hanpan.core.bits import bit, members, minus, set_of, size
from hanpan.games.gearworks.ai.best_builds import best_points
from hanpan.games.gearworks.ai.measures import count_fitting_cells, wanted_lines
from hanpan.games.gearworks.coach import threats
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import NUMBERS, numbered
from hanpan.games.gearworks.rules.clicks import clicking_numbers, clicks
from hanpan.games.gearworks.rules.grid import cells_on
from hanpan.games.gearworks.rules.player import FITTER, NO_TINKERER
from hanpan.games.gearworks.rules.scoring import POINTS_LOOSE_PART, score
from hanpan.games.gearworks.rules.sparks import CHEAP_COVER_COST, COVER_COST, MAX_SPARKS, cost_of
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import PLAYING, ROUNDS

# A draw that fewer than this share of the unseen cards would reward is no reason to buy.
MIN_SHARE_TO_DRAW = 0.15
_HANDS_OVER = (codes.END, codes.PASS, codes.DONE)


class Forecast:
    """A turn, and the table after it. Sets of lines and of cards are bit sets.

    Attributes:
        after: The table after the whole turn, but for the move that hands the turn on, and before any draw.
        me: The mover then.
        gained: The lines that the turn takes.
        points: What the mover's lines are then worth.
        cards: How many cards the mover then holds, with one that it is about to draw.
    """

    def __init__(self, known: GearworksState, turn: Sequence[int]) -> None:
        self.before, self.turn, self.seat = known, turn, known.mover
        self.after = known.copy()
        self.placement: int | None = None
        self.clicks = False
        for move in turn:
            if codes.is_placement(move):
                self.placement = move
                self.clicks = clicks(self.after.grid, move) and self.after.seats[self.seat].sparks < MAX_SPARKS
            if move not in _HANDS_OVER:
                self.after.apply(move)
        self.me_before, self.me = known.seats[self.seat], self.after.seats[self.seat]
        self.opponents = {seat: player for seat, player in enumerate(self.after.seats) if seat != self.seat}
        self.gained = minus(self.me.lines, self.me_before.lines)
        self.points = best_points(self.me.contraptions, self.me.lines)
        self.scraps = [move for move in turn if codes.kind_of(move) == codes.SCRAP]
        self.spent = sum(map(cost_of, turn))
        self.passes = turn[-1] == codes.PASS
        self.buys_card = turn[-1] == codes.BUY_CARD
        self.buys_plan = turn[-1] in (codes.BUY_PLAN, codes.BUY_PLAN_FREE)
        self.cards = self.me.hand_size + self.buys_card
        self.unseen = self.after.decks.cards
        self.unseen_count = int(size(self.unseen))
        self.is_last_round = known.round == ROUNDS

    @property
    def is_undecided(self) -> bool:
        """Whether the choice between a placement and a pass is still to come."""
        return self.before.phase == PLAYING and not self.after.placed and not self.passes

    @property
    def ends_round(self) -> bool:
        return self.passes and all(player.out for player in self.opponents.values())

    @property
    def is_contested(self) -> bool:
        """Whether an opponent, or the Rival, may still take a line."""
        return not self.ends_round and (not self.opponents or any(map(threats.can_place, self.opponents.values())))

    @property
    def has_ability(self) -> bool:
        return self.me.ready_tinkerer() != NO_TINKERER

    # Lines

    def stake(self, lines: int) -> int:
        """How many points the mover would lose with these lines."""
        return self.points - best_points(self.me.contraptions, minus(self.me.lines, lines))

    @cached_property
    def closed(self) -> int:
        """The mover's lines that nobody can take without a cover."""
        return set_of(line for line in members(self.me.lines) if threats.is_closed(self.after, line))

    @cached_property
    def fitting(self) -> dict[int, int]:
        """The cards that fit each line."""
        return {line: threats.fitting(self.after, line) for line in members(self.after.grid.lines)}

    def unseen_fitting(self, line: int) -> int:
        return size(self.fitting[line] & self.unseen)

    @cached_property
    def openings(self) -> int:
        """The plays of an unseen card on an empty cell of the mover's lines."""
        grid = self.after.grid
        cells = {cell for line in members(self.me.lines) for cell in members(cells_on(line) & grid.empty)}
        return sum(size(grid.fitting(cell) & self.unseen) for cell in cells)

    @cached_property
    def answers(self) -> dict[int, int]:
        """The cards in hand that fit each line that a contraption wants, where there are any."""
        wanted = members(wanted_lines(self.me.contraptions))
        return {line: cards for line in wanted if (cards := self.fitting[line] & self.me.hand)}

    @cached_property
    def line_to_draw_for(self) -> int | None:
        """The wanted line to draw a card for: the mover lacks it, and none of its cards fits there."""
        wanted = members(minus(wanted_lines(self.me.contraptions), self.me.lines))
        least = MIN_SHARE_TO_DRAW * self.unseen_count
        lacking = [line for line in wanted if line not in self.answers and self.unseen_fitting(line) > least]
        return max(lacking, key=self.unseen_fitting, default=None)

    # Cards

    def plays(self, cards: int) -> int:
        return sum(count_fitting_cells(card, self.after.grid) for card in members(cards))

    @cached_property
    def playable(self) -> int:
        """The cards that fit any empty cell."""
        cards = 0
        for each in self.fitting.values():
            cards |= each
        return cards

    @cached_property
    def clicking(self) -> dict[int, int]:
        """The cards that would click on each empty cell."""
        grid = self.after.grid
        return {
            cell: sum(numbered(each, each) for each in members(clicking_numbers(grid, cell)) if 1 <= each <= NUMBERS)
            & grid.fitting(cell)
            for cell in members(grid.empty)
        }

    def that_click(self, cards: int) -> int:
        found = 0
        for each in self.clicking.values():
            found |= each & cards
        return found

    @cached_property
    def better_plans(self) -> int:
        """How many unseen contraptions would make the mover's lines worth more."""
        held, unseen = self.me.contraptions, self.after.decks.listed_contraptions()
        return sum(best_points(held | bit(drawn), self.me.lines) > self.points for drawn in unseen)

    # Sparks

    @property
    def cover_cost(self) -> int:
        return CHEAP_COVER_COST if self.me.ready_tinkerer() == FITTER else COVER_COST

    @property
    def can_cover(self) -> bool:
        """Whether the mover, still in the round, is left the sparks for a cover and a card that may make one."""
        grid = self.after.grid
        has_card = any(grid.fitting(cell) & self.me.hand for cell in members(grid.filled()))
        return self.me.sparks >= self.cover_cost and has_card and not self.passes and not self.me.out

    @property
    def catch_up(self) -> int:
        """The sparks for catching up, before the limit, if the round ended as the lines stand."""
        mine, rivals = size(self.me.lines), size(minus(self.after.grid.lines, self.me.lines))
        most = max((size(player.lines) for player in self.opponents.values()), default=rivals)
        return most - mine + 1 if most > mine and not self.is_last_round else 0

    @property
    def sparks_lost(self) -> int:
        """The sparks that would be lost to the limit, if the round ended as the lines stand."""
        return max(self.me.sparks + self.has_ability + self.catch_up - MAX_SPARKS, 0)

    # Building

    @property
    def built_points(self) -> int:
        """The most that the parts which the mover held before these builds can now score."""
        parts = self.me.parts
        rest = POINTS_LOOSE_PART * size(parts) if codes.DONE in self.turn else best_points(self.me.contraptions, parts)
        return score(self.me) - score(self.me_before) + rest
