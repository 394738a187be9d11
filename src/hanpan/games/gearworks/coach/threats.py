"""What the opponents could do to the mover's lines, as far as the mover can tell."""

from collections.abc import Iterator

from hanpan.core.bits import members, size, without
from hanpan.games.gearworks.ai.best_builds import best_points
from hanpan.games.gearworks.coach import claims
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.grid import LINE_NAMES, cells_on
from hanpan.games.gearworks.rules.placing import cards_allowed
from hanpan.games.gearworks.rules.player import FITTER, GRINDER, PAINTER, Player
from hanpan.games.gearworks.rules.scoring import POINTS_LOOSE_PART
from hanpan.games.gearworks.rules.sparks import CARD_COST, CHEAP_COVER_COST, COVER_COST, REJOIN_COST
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import PLAYING
from hanpan.kit.coach import Weighted

_ABILITIES = {PAINTER: (codes.PAINT,), GRINDER: (codes.UP, codes.DOWN)}


def threats(state: GearworksState) -> Iterator[Weighted]:
    if state.phase != PLAYING:
        return
    me, unseen = state.seats[state.mover], state.decks.cards
    others = {seat: player for seat, player in enumerate(state.seats) if seat != state.mover}
    still_in = [seat for seat, player in others.items() if not player.out]
    able = [seat for seat, player in others.items() if can_place(player)]
    if me.out and len(still_in) == 1 and can_place(me):
        yield 5, claims.CanEndRound(still_in[0])
    if able and not still_in and me.lines and not state.placed:
        yield 5, claims.CanRejoin(able[0])
    points = best_points(me.contraptions, me.lines)
    for line in members(me.lines) if able or not others else ():
        stake = points - best_points(me.contraptions, without(me.lines, line))
        if stake <= POINTS_LOOSE_PART:
            continue
        if count := size(fitting(state, line) & unseen):
            yield (
                int(stake * count) / int(size(unseen)) + 2,
                claims.LineAtRisk(LINE_NAMES[line], count, size(unseen), stake),
            )
        elif coverers := [seat for seat, player in others.items() if can_cover(player)]:
            yield 3, claims.CanCover(coverers[0])


def opponents(state: GearworksState) -> list[Player]:
    return [player for seat, player in enumerate(state.seats) if seat != state.mover]


def fitting(state: GearworksState, line: int, ability: int = codes.NO_ABILITY) -> int:
    """The set of cards that could be played on an empty cell of the line."""
    cards = 0
    for cell in members(cells_on(line) & state.grid.empty):
        cards |= cards_allowed(state.grid, cell, ability)
    return cards


def is_closed(state: GearworksState, line: int) -> bool:
    """Whether no card that another player might hold or draw can be played on the line, even by their ability."""
    abilities = [ability for player in opponents(state) for ability in _ABILITIES.get(player.ready_tinkerer(), ())]
    cards = state.decks.cards | (0 if state.decks.card_count else state.decks.discards)
    return not any(fitting(state, line, ability) & cards for ability in (codes.NO_ABILITY, *abilities))


def _can_pay(player: Player, price: int) -> bool:
    """Whether a player can afford a placement at this price, scrapping, rejoining and buying a card as needed."""
    price += REJOIN_COST * player.out
    if player.hand_size:
        return player.sparks + (player.hand_size - 1) // 2 >= price
    return player.sparks >= price + CARD_COST


def can_place(player: Player) -> bool:
    return _can_pay(player, 0)


def can_cover(player: Player) -> bool:
    return _can_pay(player, CHEAP_COVER_COST if player.ready_tinkerer() == FITTER else COVER_COST)
