"""The events that each kind of move causes, and which of them are secret."""

from collections.abc import Iterator
from typing import Unpack

from hanpan.core.bits import holds, minus
from hanpan.core.events import Event, Secret
from hanpan.games.gearworks import GAME_ID
from hanpan.games.gearworks.presentation.shapes import EventDetails, EventType
from hanpan.games.gearworks.rules import codes, deal, rival
from hanpan.games.gearworks.rules.cards import CARD_NAMES
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.contraptions import CONTRAPTION_NAMES, parts_used
from hanpan.games.gearworks.rules.deal import catch_up_sparks
from hanpan.games.gearworks.rules.grid import CELL_NAMES, LINE_NAMES, column_of, line_names, row_of
from hanpan.games.gearworks.rules.placing import number_placed
from hanpan.games.gearworks.rules.player import NO_TINKERER
from hanpan.games.gearworks.rules.scoring import points_for_build
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS, cost_of
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, DEALING, DROPPING, OVER, PLAYING, RIVAL_TURN

_EVENT_BY_KIND: dict[int, EventType] = {
    codes.END: "ended",
    codes.REJOIN: "rejoined",
    codes.BUY_CARD: "bought_card",
    codes.BUY_PLAN: "bought_plan",
    codes.BUY_PLAN_FREE: "designed",
}
_EVENT_BY_ABILITY: dict[int, EventType] = {
    codes.PAINT: "used_paint",
    codes.UP: "used_up",
    codes.DOWN: "used_down",
    codes.CHEAP: "used_cheap",
}


def _event(event_type: EventType, **details: Unpack[EventDetails]) -> Event:
    return Event(GAME_ID, {"type": event_type, **details})


def _secret(whole: EventType, public: EventType, **details: Unpack[EventDetails]) -> Secret:
    return Secret(details["seat"], _event(whole, **details), _event(public, seat=details["seat"]))


def events(before: GearworksState, move: int, after: GearworksState) -> list[Event | Secret]:
    found = list(_move_events(before, move, after))
    deck_grew = after.decks.card_count > before.decks.card_count - (codes.kind_of(move) == codes.CARD)
    if deck_grew and move != codes.DONE:
        found.append(_event("reshuffled", count=after.decks.card_count))
    if before.phase in (DEALING, DROPPING) and after.phase == PLAYING:
        found.extend(_round_start(before, after))
    return found


def naming(**details: Unpack[EventDetails]) -> Secret:
    """A record says which `card` or `plan` one of a seat's unknown ones is."""
    return _secret("named_card" if "card" in details else "named_plan", "named_hidden", **details)


def _move_events(before: GearworksState, move: int, after: GearworksState) -> Iterator[Event | Secret]:
    kind, seat = codes.kind_of(move), before.mover
    if kind in (codes.PLAY, codes.COVER):
        yield from _placement(before, move)
    elif kind == codes.CARD:
        yield _card_drawn(before, codes.card_of(move))
    elif kind == codes.PLAN:
        yield _contraption_drawn(before, CONTRAPTION_NAMES[codes.contraption_of(move)])
    elif kind == codes.SCRAP:
        cards = CARD_NAMES[codes.card_of(move)], CARD_NAMES[codes.second_card_of(move)]
        yield from _gain(before, "scrapped", seat=seat, sparks=1, cards=cards)
    elif kind == codes.PASS:
        yield _event("stayed_out" if before.seats[seat].out else "passed", seat=seat)
        if after.phase == BUILDING:
            yield from _round_over(after)
    elif kind == codes.BUILD:
        yield _built(seat, codes.contraption_of(move), codes.which_parts_of(move))
    elif kind == codes.DONE:
        yield from _done(before, after)
    elif kind == codes.DROP:
        yield _event("dropped", seat=seat, card=CARD_NAMES[codes.card_of(move)])
    else:
        yield _event(_EVENT_BY_KIND[kind], seat=seat, cost=cost_of(move))


def _gain(before: GearworksState, event_type: EventType, **details: Unpack[EventDetails]) -> Iterator[Event]:
    """An event in which `seat` gains `sparks`, and then the loss of those beyond the limit."""
    yield _event(event_type, **details)
    if (lost := before.seats[details["seat"]].sparks + details["sparks"] - MAX_SPARKS) > 0:
        yield _event("sparks_lost", seat=details["seat"], count=lost)


def _placement(before: GearworksState, move: int) -> Iterator[Event]:
    seat, card, cell = before.mover, CARD_NAMES[codes.card_of(move)], codes.cell_of(move)
    placed: EventDetails = {"seat": seat, "card": card, "cell": CELL_NAMES[cell], "number": number_placed(move)}
    if codes.kind_of(move) == codes.PLAY:
        yield _event("played", **placed)
    else:
        covered: EventDetails = {**placed, "under": CARD_NAMES[before.grid.card[cell]], "cost": cost_of(move)}
        yield _event("covered", **covered)
    if used_ability := _EVENT_BY_ABILITY.get(codes.ability_of(move)):
        yield _event(used_ability, **placed)
    for line in (column_of(cell), row_of(cell)):
        for other, player in enumerate(before.seats):
            if other != seat and holds(player.lines, line):
                yield _event("took_line", seat=seat, other=other, line=LINE_NAMES[line])
    if clicks(before.grid, move):
        yield from _gain(before, "clicked", seat=seat, sparks=1, cell=CELL_NAMES[cell])


def _card_drawn(before: GearworksState, card: int) -> Event | Secret:
    name = CARD_NAMES[card]
    if before.phase == RIVAL_TURN:
        cell = rival.cell_for(before, card)
        if cell == rival.NO_CELL:
            return _event("rival_missed", card=name)
        return _event("rival_played", card=name, cell=CELL_NAMES[cell])
    if before.phase != DEALING:
        return _secret("drew_card", "drew_card_hidden", seat=before.mover, card=name)
    if before.step < deal.OPENING_CARDS:
        return _event("laid", card=name, cell=CELL_NAMES[deal.opening_cell(before)])
    return _secret("dealt_card", "dealt_card_hidden", seat=deal.receiver(before), card=name)


def _contraption_drawn(before: GearworksState, name: str) -> Secret:
    if before.phase == DEALING:
        return _secret("dealt_plan", "dealt_plan_hidden", seat=deal.receiver(before), plan=name)
    return _secret("drew_plan", "drew_plan_hidden", seat=before.mover, plan=name)


def _seats_from_first(state: GearworksState) -> list[int]:
    return [(state.first + offset) % state.players for offset in range(state.players)]


def _round_over(after: GearworksState) -> Iterator[Event]:
    yield _event("round_over", round=after.round)
    for seat in _seats_from_first(after):
        parts = tuple(line_names(after.seats[seat].parts))
        yield _event("won_parts" if parts else "won_nothing", seat=seat, parts=parts)
    if rival.parts_won(after):
        parts = tuple(line_names(minus(after.grid.lines, after.seats[0].lines)))
        yield _event("rival_won_parts", parts=parts, count=len(parts))


def _built(seat: int, contraption: int, which: int) -> Event:
    parts = tuple(line_names(parts_used(contraption, which)))
    return _event("built", seat=seat, plan=CONTRAPTION_NAMES[contraption], parts=parts, points=points_for_build(which))


def _done(before: GearworksState, after: GearworksState) -> Iterator[Event]:
    loose = tuple(line_names(before.seats[before.mover].parts))
    yield _event("left_loose" if loose else "done", seat=before.mover, parts=loose)
    if after.phase == BUILDING:
        return
    for seat in _seats_from_first(before):
        if before.seats[seat].ready_tinkerer() != NO_TINKERER:
            yield from _gain(before, "ability_unused", seat=seat, sparks=1)
    yield _event("game_over") if after.phase == OVER else _event("new_deal", round=after.round)


def _round_start(before: GearworksState, after: GearworksState) -> Iterator[Event]:
    if after.round > 1:
        if after.players > 1:
            yield _event("leads", seat=after.first, count=before.seats[after.first].parts_won)
        for seat in _seats_from_first(after):
            if sparks := catch_up_sparks(before, seat):
                yield from _gain(before, "caught_up", seat=seat, sparks=sparks)
    yield _event("round_began", round=after.round, seat=after.first)
