"""The last round's end solved exactly: wins that no hidden card can prevent."""

from collections.abc import Sequence
from itertools import combinations

from hanpan.core.bits import members, set_of, size
from hanpan.games.gearworks.ai.best_builds import best_points
from hanpan.games.gearworks.ai.measures import score_without_sparks
from hanpan.games.gearworks.coach import threats
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.player import DESIGNER, NO_TINKERER, Player
from hanpan.games.gearworks.rules.sparks import CONTRAPTION_COST, MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import ROUNDS


def guaranteed_lead(known: GearworksState, turn: Sequence[int]) -> int:
    """The least margin by which the mover wins by passing after this turn; 0 if an opponent can still place a card."""
    state = known.copy()
    for move in turn:
        if move not in (codes.END, codes.PASS):
            state.apply(move)
    opponents = threats.opponents(state)
    if state.round < ROUNDS or not opponents or any(map(threats.can_place, opponents)):
        return 0
    me = state.seats[state.mover]
    mine = _score_before_parts(me) + best_points(me.contraptions, me.lines)
    theirs = max(_score_before_parts(other) + _most_from_parts(state, other) for other in opponents)
    return max(mine - theirs, 0)


def _score_before_parts(player: Player) -> int:
    """The final score apart from this round's parts, with the whole hand scrapped for sparks."""
    sparks = player.sparks + player.hand_size // 2 + (player.ready_tinkerer() != NO_TINKERER)
    return score_without_sparks(player) + min(sparks, MAX_SPARKS)


def _most_from_parts(state: GearworksState, player: Player) -> int:
    """The most that the player's lines can score, with the luckiest contraptions that they could hold or draw."""
    deck, useful = player.contraption_deck, 0
    for line in members(player.lines):
        useful |= deck.distinct(deck.wanting(line) & state.decks.contraptions)
    bought = (player.sparks + player.hand_size // 2) // CONTRAPTION_COST + (player.ready_tinkerer() == DESIGNER)
    count = min(player.contraption_count + bought, size(player.lines), size(useful))
    return max(best_points(set_of(held), player.lines) for held in combinations(members(useful), count))
