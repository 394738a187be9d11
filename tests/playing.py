"""Games played out by the yardstick bots, for tests that need positions from every stage."""

import itertools
import random

import hanpan
from hanpan.core import referee


def option_sets(rules, players):
    """Every mix of the plain options, with those that have a value a seat turned round so that each value is met."""
    choices = {}
    for option in rules.options:
        if option.per_seat:
            ring = option.values * 2
            choices[option.name] = [
                list(ring[start : start + players]) for start in range(0, len(option.values), players)
            ]
        elif players == 1 or not option.solo_only:
            choices[option.name] = option.values
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


def tables(rules):
    return [(players, options) for players in rules.players for options in option_sets(rules, players)]


def table_name(game, players, options):
    values = (value if isinstance(value, str) else "+".join(value) for value in options.values())
    return "-".join([game, str(players), *values])


def play_out(position, seed, wildness):
    """Plays to the end, and yields each move before it is made. `wildness` is the share of random moves early on."""
    rng = random.Random(seed)
    greedy = hanpan.bot("greedy", seed=seed)
    for count in range(2000):
        if position.is_over:
            return
        if position.turn == hanpan.CHANCE:
            move = rng.choice(position.legal_moves())
        elif rng.random() < (wildness if count < 150 else wildness / 10):
            move = random_by_kind(position.legal_moves(), rng)
        else:
            move = greedy.choose(position.view(position.turn))
        yield move
        referee.play(position, move)
    raise AssertionError("The game did not end.")


def random_by_kind(moves, rng):
    """A kind of move first, so that the rare kinds get their turn."""
    kind = rng.choice(sorted({move.kind for move in moves}))
    return rng.choice([move for move in moves if move.kind == kind])


def finished_game(game, players, seed, bots="greedy", **arguments):
    played = hanpan.Game(game, players, seed=seed, **arguments)
    names = [bots] * len(played.names) if isinstance(bots, str) else bots
    seats = [hanpan.bot(name, seed=seed * 10 + seat) for seat, name in enumerate(names)]
    while not played.is_over:
        played.play(seats[played.turn].choose(played.view(played.turn)))
    return played
