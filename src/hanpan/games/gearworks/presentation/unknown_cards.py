"""Gear cards and contraptions that a record leaves unknown: ``card ?`` draws one, and ``holds 5r`` names it later."""

import random
import re
import unicodedata

from hanpan.core import referee
from hanpan.core.bits import bit, holds, members, minus, set_of, size, without
from hanpan.core.errors import IllegalMoveError
from hanpan.core.events import Secret
from hanpan.core.move import Move
from hanpan.core.referee import Played
from hanpan.core.rules import Rules
from hanpan.core.state import CHANCE_TURN
from hanpan.games.gearworks.presentation import events, setups
from hanpan.games.gearworks.presentation.determinization import secret_drawer
from hanpan.games.gearworks.presentation.move_details import move_details
from hanpan.games.gearworks.presentation.notation import CARD_BY_NAME, CONTRAPTION_BY_NAME, UNKNOWN
from hanpan.games.gearworks.presentation.shapes import MoveDetails, Unknown
from hanpan.games.gearworks.rules import codes, deal, draws
from hanpan.games.gearworks.rules.cards import CARD_NAMES, card_names
from hanpan.games.gearworks.rules.contraptions import CONTRAPTION_NAMES
from hanpan.games.gearworks.rules.grid import CELL_NAMES
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, DEALING
from hanpan.kit.unknown_cards import UnknownCards

# The lines that are no moves have no code.
_NO_CODE = -1
_MAX_LINE_LENGTH = 200
_LINE = re.compile(r"(card|plan)\?|(holds)(.+)")


class GearworksUnknownCards(UnknownCards[GearworksState]):
    set_up = staticmethod(setups.set_up_with_unknown)
    describe = staticmethod(setups.describe_with_unknown)

    def __init__(self, rules: Rules[GearworksState]) -> None:
        self._rules = rules

    def play(self, state: GearworksState, line: str) -> Played:
        letters = "".join(line.split())
        found = len(letters) <= _MAX_LINE_LENGTH and _LINE.fullmatch(unicodedata.normalize("NFKC", letters).lower())
        if found and found[1]:
            return self._draw_unknown(state, found[1])
        if found and (found[3] in CARD_BY_NAME or found[3] in CONTRAPTION_BY_NAME):
            if state.turn < 0:
                raise self._rules.refusal(state, codes.PASS)
            return _name(state, found[3])
        return self._move(state, self._rules.read(line))

    def _move(self, state: GearworksState, code: int) -> Played:
        """A move that shows an unknown card names it."""
        if state.turn >= 0 and self.holds_unknown(state, state.mover):
            _name_what_is_shown(state, code)
        old_round, unknown_covered = state.round, setups.count_unknown_covered(state)
        played = referee.play_on_state(self._rules, state, code)
        if state.round > old_round:
            state.decks.card_count += unknown_covered
        return played

    def _draw_unknown(self, state: GearworksState, kind: str) -> Played:
        """Any card is drawn, and then put back among the unseen."""
        if state.turn != CHANCE_TURN or draws.contraption_is_due(state) != (kind == "plan"):
            raise self._rules.refusal(state, codes.PLAN if kind == "plan" else codes.CARD)
        if (seat := secret_drawer(state)) is None:
            raise IllegalMoveError("draw_is_face_up")
        player, decks = state.seats[seat], state.decks
        hand, copies, unseen = player.hand, player.copies, (decks.cards, decks.contraptions)
        played = referee.play_on_state(self._rules, state, state.legal_list()[0])
        player.hand, (decks.cards, decks.contraptions) = hand, unseen
        player.hold_copies(copies)
        public = [event.public if isinstance(event, Secret) else event for event in played.events]
        return played._replace(move=Move(_NO_CODE, f"{kind} {UNKNOWN}"), events=public)

    def unknown_draw(self, state: GearworksState) -> str | None:
        if secret_drawer(state) is None:
            return None
        return f"plan {UNKNOWN}" if draws.contraption_is_due(state) else f"card {UNKNOWN}"

    def holds_unknown(self, state: GearworksState, seat: int) -> bool:
        return bool(_unknown_cards(state.seats[seat]) or _unknown_contraptions(state.seats[seat]))

    def holds_known(self, state: GearworksState, seat: int) -> bool:
        return bool(state.seats[seat].hand or state.seats[seat].contraptions)

    def forget(self, state: GearworksState, seat: int) -> None:
        player, decks = state.seats[seat], state.decks
        decks.cards |= player.hand
        decks.contraptions = decks.contraption_deck.plus(decks.contraptions, player.copies)
        player.hand = 0
        player.hold_copies(0)

    def knows_moves(self, state: GearworksState) -> bool:
        player = state.seats[state.mover]
        if state.phase == BUILDING:
            return not (player.parts and _unknown_contraptions(player))
        return not _unknown_cards(player)

    def deal(self, state: GearworksState, rng: random.Random) -> None:
        decks, covered = state.decks, setups.count_unknown_covered(state)
        for player in state.seats:
            player.hand |= set_of(rng.sample(members(decks.cards), _unknown_cards(player)))
            for contraption in rng.sample(decks.listed_contraptions(), _unknown_contraptions(player)):
                _give_unseen(state, player, contraption)
            decks.cards = minus(decks.cards, player.hand)
        decks.covered |= set_of(rng.sample(members(decks.cards), covered))
        decks.cards = minus(decks.cards, decks.covered)

    def details(self, known: GearworksState, move: int) -> MoveDetails:
        if move == codes.PASS:
            # A pass comes with the scraps that would still score, and those can name only known cards.
            known = known.copy()
            known.seats[known.mover].hand_size = size(known.seats[known.mover].hand)
        return move_details(known, move)

    def guide(self, state: GearworksState) -> dict[str, Unknown]:
        turned_up = None
        if state.turn == CHANCE_TURN and secret_drawer(state) is None:
            turned_up = CELL_NAMES[deal.opening_cell(state)] if state.phase == DEALING else "rival"
        cards, plans = card_names(state.decks.cards), state.decks.contraption_deck.names(state.decks.contraptions)
        return {"unknown": {"cards": cards, "plans": plans, "turned_up": turned_up}}


def _unknown_cards(player: Player) -> int:
    return player.hand_size - size(player.hand)


def _unknown_contraptions(player: Player) -> int:
    return player.contraption_count - size(player.copies)


def _name(state: GearworksState, name: str) -> Played:
    """The line ``holds NAME``: one of the mover's unknown cards is this one."""
    if name in CARD_BY_NAME:
        _name_card(state, CARD_BY_NAME[name])
        event = events.naming(seat=state.mover, card=name)
    else:
        _name_contraption(state, CONTRAPTION_BY_NAME[name])
        name = CONTRAPTION_NAMES[CONTRAPTION_BY_NAME[name]]
        event = events.naming(seat=state.mover, plan=name)
    return Played(state.mover, Move(_NO_CODE, f"holds {name}"), [event], reveals=False, continues_decision=False)


def _name_what_is_shown(state: GearworksState, move: int) -> None:
    player, kind = state.seats[state.mover], codes.kind_of(move)
    shown = [codes.card_of(move)] if kind in (codes.PLAY, codes.COVER, codes.SCRAP, codes.DROP) else []
    for card in [*shown, codes.second_card_of(move)] if kind == codes.SCRAP else shown:
        if _unknown_cards(player) and not holds(player.hand, card):
            _name_card(state, card)
    contraption = codes.contraption_of(move)
    if kind == codes.BUILD and _unknown_contraptions(player) and not holds(player.contraptions, contraption):
        _name_contraption(state, contraption)


def _name_card(state: GearworksState, card: int) -> None:
    player, decks = state.seats[state.mover], state.decks
    if not _unknown_cards(player):
        raise IllegalMoveError("no_unknown_card")
    if not holds(decks.cards, card):
        raise IllegalMoveError("card_is_known", card=CARD_NAMES[card])
    player.hand |= bit(card)
    decks.cards = without(decks.cards, card)


def _name_contraption(state: GearworksState, contraption: int) -> None:
    player, decks = state.seats[state.mover], state.decks
    if not _unknown_contraptions(player):
        raise IllegalMoveError("no_unknown_plan")
    if not decks.contraption_deck.copies_of(contraption):
        raise IllegalMoveError("plan_not_in_deck", plan=CONTRAPTION_NAMES[contraption])
    if not decks.has_contraption(contraption):
        raise IllegalMoveError("plan_is_known", plan=CONTRAPTION_NAMES[contraption])
    _give_unseen(state, player, contraption)


def _give_unseen(state: GearworksState, player: Player, contraption: int) -> None:
    deck = state.decks.contraption_deck
    player.hold_copies(deck.with_one(player.copies, contraption))
    state.decks.contraptions = deck.without_one(state.decks.contraptions, contraption)
