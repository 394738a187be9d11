"""Games played out by the baseline bots, for tests that need positions from every stage."""

import itertools
import random

import hanpan
from hanpan.core import referee
from hanpan.core.options import is_allowed
from hanpan.play.registry import all_games
from tests.high_card.rules import HighCard

# The rules of every registered game and of the tests' own, by id. A test that goes through these uses the `high_card`
# fixture, and may ask only what holds for any game: none need have nets, a coach, puzzles or docs.
EVERY_GAME = {game.id: game.rules for game in [*all_games(), HighCard()]}
# Each of those games with its fewest players and with its most.
MIN_AND_MOST = [(game, rules.players[end]) for game, rules in EVERY_GAME.items() for end in (0, -1)]


def option_sets(rules, players):
    """Every combination of the options, but for editions. A per-seat option's values are rotated until each is used."""
    choices = {}
    for option in rules.options:
        if option.makes_editions:
            continue
        if option.per_seat:
            ring = option.values * 2
            choices[option.name] = [
                list(ring[start : start + players]) for start in range(0, len(option.values), players)
            ]
        elif players == 1 or not option.solo_only:
            choices[option.name] = option.values
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


def tables(rules):
    """Every number of players with every set of options."""
    return [(players, options) for players in rules.players for options in option_sets(rules, players)]


def edition_tables(rules):
    """Each combination of the options that make editions, at a few of the `tables` that allow it, far apart."""
    options, found = [option for option in rules.options if option.makes_editions], []
    for choice in list(itertools.product(*([None, option] for option in options)))[1:]:
        allowed = []
        for players, others in tables(rules):
            edition = {
                option.name: list((option.values[::-1] * players)[:players]) if option.per_seat else option.values[-1]
                for option in filter(None, choice)
            }
            if is_allowed(rules.options, others | edition, players):
                allowed.append((players, others | edition))
        found += allowed[:: 1 if len(allowed) <= 4 else 9]
    return found


def every_table(rules):
    return tables(rules) + edition_tables(rules)


def table_name(game, players, options):
    values = (value if isinstance(value, str) else "+".join(value) for value in options.values())
    return "-".join([game, str(players), *values])


def after_moves(position, *moves):
    """A copy of the position, with these moves played."""
    position = position.copy()
    for move in moves:
        position.play(move)
    return position


def play_out(position, seed, epsilon):
    """Plays to the end, and yields each move before it is made. `epsilon` is the share of random moves early on."""
    rng = random.Random(seed)
    greedy = hanpan.bot("greedy", seed=seed)
    for count in range(2000):
        if position.is_over:
            return
        if position.turn == hanpan.CHANCE:
            move = rng.choice(position.legal_moves())
        elif rng.random() < (epsilon if count < 150 else epsilon / 10):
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


def decisions(game, players, seed, every):
    """Positions in which a player has a choice: one in `every` of those in a seeded game."""
    position = hanpan.start(game, players)
    positions = (position.copy() for _ in play_out(position, seed, epsilon=0.1))
    choices = (each for each in positions if each.turn != hanpan.CHANCE and len(each.legal_moves()) > 1)
    return list(itertools.islice(choices, 0, None, every))


def with_other_hands(position, seed):
    """A position that the seat to move can't tell from this one."""
    twin = position.view(position.turn).sample(random.Random(seed))
    assert twin.to_dict() != position.to_dict()
    return twin


def started_game(game):
    """A game of two, or of as few as it allows, after one player's move."""
    played = hanpan.Game(game, max(2, EVERY_GAME[game].players[0]), seed=1)
    played.play(hanpan.bot("greedy", seed=1).choose(played.view(played.turn)))
    return played


def first_moves(game, players, share):
    """This share of the moves of a sound game, chance included, for a test that plays the rest."""
    moves = [str(move) for move in play_out(hanpan.start(game, players), seed=1, epsilon=0)]
    return moves[: int(share * len(moves))]
