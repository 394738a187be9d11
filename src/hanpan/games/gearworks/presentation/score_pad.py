"""The score pad for a game with the box: each round's parts, builds and sparks, put through the rules' round end.

It has no tinkerers, no Rival and no list of contraptions, so none of our stand-ins has a part in it.
"""

from hanpan.core.bits import bit, members, set_of, size
from hanpan.core.errors import SetupError, quoted
from hanpan.core.fields import Fields
from hanpan.games.gearworks.presentation.guide import guide
from hanpan.games.gearworks.presentation.shapes import LeaderReason, PadAnswer, PadRound
from hanpan.games.gearworks.rules import building, deal, round_end
from hanpan.games.gearworks.rules.contraptions import (
    BOTH_PARTS,
    CONTRAPTIONS,
    FIRST_PART,
    SECOND_PART,
    ContraptionDeck,
    parts_used,
)
from hanpan.games.gearworks.rules.grid import COLUMNS, LINE_NAMES, LINES
from hanpan.games.gearworks.rules.player import NO_TINKERER, Player
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import OVER, ROUNDS

_FEWEST_PLAYERS = 2
_MOST_PLAYERS = 4
# For each set of one or two parts, a contraption and a way to build it with them. Which one has no bearing on a score.
_BUILD_WITH = {
    parts_used(contraption, which): (contraption, which)
    for contraption in range(CONTRAPTIONS)
    for which in (FIRST_PART, SECOND_PART, BOTH_PARTS)
}


class _Entry:
    """One player's line for one round: the set of parts won, the builds, and the sparks in hand."""

    def __init__(self, fields: Fields, round_number: int, seat: int) -> None:
        fields.only("parts", "whole", "half", "sparks")
        for name in fields.items("parts"):
            if name not in LINE_NAMES:
                raise SetupError("expected_line", path=fields.path("parts"), value=quoted(name))
        self.parts = set_of(map(LINE_NAMES.index, fields.items("parts")))
        whole, half = fields.number("whole", 0, LINES), fields.number("half", 0, LINES)
        if (needed := 2 * whole + half) > size(self.parts):
            raise SetupError("pad_too_few_parts", round=round_number, player=seat, needed=needed, won=size(self.parts))
        unused = members(self.parts)
        used = [bit(unused.pop()) | bit(unused.pop()) for _ in range(whole)] + [bit(unused.pop()) for _ in range(half)]
        self.builds = [_BUILD_WITH[parts] for parts in used]
        self.sparks = fields.number("sparks", 0, MAX_SPARKS)


def score_pad(question: Fields) -> PadAnswer:
    """The question is a `PadQuestion`."""
    players = question.number("players", _FEWEST_PLAYERS, _MOST_PLAYERS)
    if len(question.items("rounds")) > ROUNDS:
        raise SetupError("pad_too_many_rounds", limit=ROUNDS)
    rounds = [_read_round(fields, number, players) for number, fields in enumerate(question.objects("rounds"), 1)]
    built = [contraption for entries in rounds for entry in entries for contraption, _ in entry.builds]
    state = GearworksState(COLUMNS, [NO_TINKERER] * players, 0, ContraptionDeck(built))
    next_rounds = []
    for entries in rounds:
        _end_round(state, entries)
        if state.phase != OVER:
            next_rounds.append(_begin_next_round(state))
    shown = guide(state, None)
    return {
        "parts": shown["lines"],
        "next_rounds": next_rounds,
        "scores": shown["scores"],
        "standings": shown["standings"],
        "is_over": state.phase == OVER,
    }


def _read_round(fields: Fields, number: int, players: int) -> list[_Entry]:
    entries = [_Entry(line, number, seat) for seat, line in enumerate(fields.one_a_seat("players", players))]
    taken = 0
    for entry in entries:
        if twice := members(taken & entry.parts):
            raise SetupError("pad_part_twice", round=number, part=LINE_NAMES[twice[0]])
        taken |= entry.parts
    return entries


def _end_round(state: GearworksState, entries: list[_Entry]) -> None:
    for player, entry in zip(state.seats, entries, strict=True):
        player.lines, player.sparks = entry.parts, entry.sparks
    round_end.give_parts(state)
    for _ in entries:
        builder = state.seats[state.mover]
        for contraption, which in entries[state.mover].builds:
            builder.add_contraption(contraption)
            building.build(builder, contraption, which)
        round_end.finish_building(state, builder)


def _begin_next_round(state: GearworksState) -> PadRound:
    """The deal is left out, as the pad knows no gear card."""
    players = list(state.seats)
    reason = _leader_reason(players, players[deal.leader(state)])
    due = [deal.catch_up_sparks(state, seat) for seat in range(state.players)]
    before = [player.sparks for player in players]
    deal.drop_or_begin_round(state)
    gains = [player.sparks - sparks for player, sparks in zip(players, before, strict=True)]
    return {
        "leader": state.first,
        "leader_by": reason,
        "gains": gains,
        "lost": [sparks - gain for sparks, gain in zip(due, gains, strict=True)],
        "sparks": [player.sparks for player in players],
    }


def _leader_reason(players: list[Player], leader: Player) -> LeaderReason:
    tied = [player for player in players if player is not leader and player.parts_won == leader.parts_won]
    if not tied:
        return "parts"
    return "seat" if any(player.sparks == leader.sparks for player in tied) else "sparks"
