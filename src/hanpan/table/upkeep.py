"""What follows by itself from any action, and is stored together with it."""

from collections.abc import Set

from hanpan.table import moves, seating, votes
from hanpan.table.log import Occasion
from hanpan.table.table import Table


def follow_up(table: Table, occasion: Occasion) -> None:
    moves.cut_off_if_endless(table, occasion)
    votes.settle(table, occasion)
    moves.drop_impossible_order(table)


def host_is_missed(table: Table, present: Set[str]) -> bool:
    return table.host not in present and table.status != "over" and not present.isdisjoint(table.players)


def replace_absent_host(table: Table, occasion: Occasion) -> None:
    if host_is_missed(table, occasion.present):
        seating.pass_host(table, occasion)


def excuse(table: Table, seconds: float) -> None:
    """Nobody was idle in this much time, in which the server was down. The store moves the deadline."""
    if turn := table.current:
        turn.began += seconds
