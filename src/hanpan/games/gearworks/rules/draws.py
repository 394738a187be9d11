# Compiled by mypyc.
"""Chance's moves: a gear card or a contraption is drawn for the deal, for a buyer, or for the Rival."""

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import lowest, without_lowest
from hanpan.games.gearworks.rules import codes, deal, rival
from hanpan.games.gearworks.rules.cards import Card
from hanpan.games.gearworks.rules.contraptions import Contraption
from hanpan.games.gearworks.rules.tabletop import DEALING, DRAWING_CONTRAPTION, PLAYING, RIVAL_TURN, Decks, Tabletop


def draw_card(state: Tabletop, card: Card) -> None:
    state.decks.remove_card(card)
    if state.phase == DEALING:
        deal.deal_card(state, card)
    elif state.phase == RIVAL_TURN:
        rival.turn_up(state, card)
    else:
        state.seats[state.mover].add_card(card)
        state.wait_for(PLAYING, state.mover)


def draw_contraption(state: Tabletop, contraption: Contraption) -> None:
    state.decks.remove_contraption(contraption)
    if state.phase == DEALING:
        deal.deal_contraption(state, contraption)
    else:
        state.seats[state.mover].add_contraption(contraption)
        state.wait_for(PLAYING, state.mover)


def write_contraption_draws(decks: Decks, out: vec[i64]) -> i64:
    """A contraption's draw is listed once for each copy, so that every card is as likely as any other."""
    cards = decks.contraptions
    count: i64 = 0
    while cards:
        out[count] = codes.PLAN + decks.contraption_deck.contraption_at(lowest(cards))
        count += 1
        cards = without_lowest(cards)
    return count


def contraption_is_due(state: Tabletop) -> bool:
    """Whether chance draws a contraption next, and not a gear card."""
    if state.phase == DEALING:
        return state.step >= deal.gear_cards_in_deal(state)
    return state.phase == DRAWING_CONTRAPTION
