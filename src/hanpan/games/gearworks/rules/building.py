# Compiled by mypyc.
"""Building: a contraption from the hand, with one or both of its parts, which must have been won this round."""

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import lowest, minus, without_lowest
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, FIRST_PART, SECOND_PART, Contraption, parts_used
from hanpan.games.gearworks.rules.player import Player


def build(player: Player, contraption: Contraption, which: i64) -> None:
    deck = player.contraption_deck
    card = minus(deck.with_one(player.built(), contraption), player.built())
    player.hold_copies(deck.without_one(player.copies, contraption))
    player.contraption_count -= 1
    player.parts = minus(player.parts, parts_used(contraption, which))
    if which in (FIRST_PART, BOTH_PARTS):
        player.built_with_first |= card
    if which in (SECOND_PART, BOTH_PARTS):
        player.built_with_second |= card


def write_builds(contraptions: i64, parts: i64, out: vec[i64], count: i64) -> i64:
    while contraptions:
        contraption = lowest(contraptions)
        contraptions = without_lowest(contraptions)
        for which in range(i64(FIRST_PART), BOTH_PARTS + 1):
            if not minus(parts_used(contraption, which), parts):
                count = codes.write_one(codes.with_pieces(codes.BUILD, contraption, which), out, count)
    return count
