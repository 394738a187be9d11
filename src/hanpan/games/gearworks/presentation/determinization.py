"""Determinization of a whole history: another that looks the same to one seat, with the others' secret draws redrawn.

Each secret draw needs a card that the seat couldn't see at that time, and that either stayed unseen or was later shown
by the player who drew it. That is a bipartite matching of draws to cards. One is found by augmenting paths, from what
the seat knows alone, and random swaps then turn it into any other.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from hanpan.core.bits import members, minus
from hanpan.core.state import CHANCE_TURN
from hanpan.games.gearworks.rules import codes, deal
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import DEALING, OVER, RIVAL_TURN

_SWAPS_PER_CARD = 25


class _SecretDraw(NamedTuple):
    time: int
    seat: int


class _UnseenCard(NamedTuple):
    """A gear card or a contraption, for one stretch of the history in which it was unseen. `move` draws it."""

    move: int
    begin: int
    end: int
    shown_by: int | None

    def could_be(self, draw: _SecretDraw) -> bool:
        return self.begin <= draw.time < self.end and self.shown_by in (None, draw.seat)


def determinize(start: GearworksState, history: Sequence[int], seat: int, rng: random.Random) -> list[int]:
    other = list(history)
    for draws, cards in _draws_and_cards(start, history, seat):
        for draw, card in zip(draws, _random_matching(draws, cards, rng), strict=True):
            other[draw.time] = card.move
    return other


def secret_drawer(state: GearworksState) -> int | None:
    """Who alone sees the draw that is due."""
    if state.phase == DEALING:
        return deal.receiver(state) if state.step >= deal.OPENING_CARDS else None
    return None if state.phase == RIVAL_TURN else state.mover


def _unseen(state: GearworksState, seat: int) -> dict[int, int]:
    """The sets of gear cards and of contraptions that this seat can't see, by the kind of move that draws them."""
    cards, contraptions = state.decks.cards, state.decks.contraptions
    for other, player in enumerate(state.seats):
        if other != seat:
            cards, contraptions = cards | player.hand, contraptions | player.contraptions
    return {codes.CARD: cards, codes.PLAN: contraptions}


def _draws_and_cards(
    start: GearworksState, history: Sequence[int], seat: int
) -> list[tuple[list[_SecretDraw], list[_UnseenCard]]]:
    """For gear cards, and for contraptions: the secret draws, and the cards that they may have been."""
    state = start.copy()
    unseen = _unseen(state, seat)
    draws: dict[int, list[_SecretDraw]] = {kind: [] for kind in unseen}
    cards: dict[int, list[_UnseenCard]] = {kind: [] for kind in unseen}
    unseen_since: dict[int, int] = {}
    for time, move in enumerate(history):
        mover, before = state.turn, unseen
        if mover == CHANCE_TURN and (drawer := secret_drawer(state)) is not None and drawer != seat:
            draws[codes.kind_of(move)].append(_SecretDraw(time, drawer))
        state.apply(move)
        unseen = _unseen(state, seat)
        for kind, now in unseen.items():
            for card in members(minus(before[kind], now)) if mover != CHANCE_TURN else ():
                cards[kind].append(_UnseenCard(kind + card, unseen_since.get(kind + card, 0), time, mover))
            for card in members(minus(now, before[kind])):
                unseen_since[kind + card] = time + 1
    for kind, now in unseen.items():
        for card in members(now):
            cards[kind].append(_UnseenCard(kind + card, unseen_since.get(kind + card, 0), len(history), None))
    return [(draws[kind], cards[kind]) for kind in unseen if draws[kind] and state.phase != OVER]


def _random_matching(draws: list[_SecretDraw], cards: list[_UnseenCard], rng: random.Random) -> list[_UnseenCard]:
    """A card for each draw. The cards that were shown come first in the list, so each of them gets a draw."""
    matched: dict[int, _UnseenCard] = {}

    def augment(card: _UnseenCard, tried: set[int]) -> bool:
        for index, draw in enumerate(draws):
            if index not in tried and card.could_be(draw):
                tried.add(index)
                if index not in matched or augment(matched[index], tried):
                    matched[index] = card
                    return True
        return False

    in_deck = [card for card in cards if len(matched) == len(draws) or not augment(card, set())]
    order = [*(matched[index] for index in range(len(draws))), *in_deck]
    for _ in range(_SWAPS_PER_CARD * len(order)):
        one, other = rng.randrange(len(draws)), rng.randrange(len(order))
        may_move = order[one].could_be(draws[other]) if other < len(draws) else order[one].shown_by is None
        if may_move and order[other].could_be(draws[one]):
            order[one], order[other] = order[other], order[one]
    return order[: len(draws)]
