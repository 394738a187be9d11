"""A runner's prospects if no rival gets in its way."""

from hanpan.core.state import NO_TURN
from hanpan.games.hare_tortoise.ai.solo_tables import solo_table
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.codes import FINISH
from hanpan.games.hare_tortoise.rules.finishing import carrot_limit, finish_cost, may_finish
from hanpan.games.hare_tortoise.rules.moves import carrots_for_eating
from hanpan.games.hare_tortoise.rules.state import Race
from hanpan.games.hare_tortoise.rules.turns import end_turn

# More turns than any way Home takes: the runner would be stuck.
NEVER = 99


def rivals(race: Race, seat: int) -> list[int]:
    """The other runners that are still racing, in the order of their turns."""
    others = ((seat + step) % race.players for step in range(1, race.players))
    return [other for other in others if not race.place[other]]


def can_finish(race: Race, seat: int, payout: int = 0, place: int = 0) -> bool:
    """Whether a runner with this many more carrots could finish in this place, or else in the best free one."""
    place = place or race.best_free_place()
    return may_finish(race, seat, place, finish_cost(race, seat, place) - payout)


def most_to_finish(race: Race, seat: int, place: int) -> int:
    """The most carrots with which a runner could finish from its square."""
    return finish_cost(race, seat, place) + carrot_limit(place)


def payouts(race: Race, square: int) -> dict[int, int]:
    """What a square pays, by each rank that a runner could still have."""
    ranks = range(race.players - race.still_racing + 1, race.players + 1)
    return {rank: payout for rank in ranks if (payout := board.payout(square, rank))}


def is_ready(race: Race, seat: int, place: int) -> bool:
    """Whether a runner could finish in this place at its next turn, whatever its square then pays."""
    return all(can_finish(race, seat, payout, place) for payout in [0, *payouts(race, race.square[seat]).values()])


def next_turn(race: Race, seat: int) -> Race | None:
    """The race at a runner's next turn, as things stand. None if it is over for that runner by then.

    Each runner before it finishes if it can, and otherwise stays where it is. No roll may be due.
    """
    race = race.copy()
    while race.turn not in (seat, NO_TURN) and not race.place[seat]:
        if can_finish(race, race.mover):
            race.apply(FINISH + (race.best_free_place() if race.stones else 0))
        else:
            end_turn(race)
    return race if race.turn == seat else None


def turns_to_home(race: Race, seat: int, place: int, payout: int = 0) -> int:
    """The turns that a runner with this many more carrots would need alone, with no die and no further pay-out."""
    eats = race.must_eat(seat)
    carrots = race.carrots[seat] + payout + (carrots_for_eating(race, seat) if eats else 0)
    table = solo_table(race.finish_square(place), place)
    return min(eats + table.turns(race.square[seat], carrots, race.lettuces[seat] - eats), NEVER)
