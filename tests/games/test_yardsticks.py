"""`greedy` is good enough to measure other bots by, and to bring a game to its end."""

import pytest

from hanpan.play.registry import all_rules
from tests.playing import finished_game, tables

each_game = pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.id)


@each_game
def test_greedy_wins_95_in_100_against_three_random(rules):
    wins = 0
    for seed in range(100):
        bots = ["greedy" if seat == seed % 4 else "random" for seat in range(4)]
        # Random runners never finish, so a race is cut off, long after it has its winner.
        game = finished_game(rules.id, 4, seed, bots, max_moves=600)
        wins += game.places().count(1) == game.places()[seed % 4] == 1
    assert wins >= 95


@each_game
def test_games_among_greedy_bots_end_by_themselves(rules):
    for seed, (players, options) in enumerate(tables(rules) * 2):
        assert not finished_game(rules.id, players, seed, **options).cut_off, (seed, players, options)
