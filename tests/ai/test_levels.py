"""Every level plays every game to its end, sensibly, and the levels are in order of strength."""

import numpy as np
import pytest

import hanpan
from hanpan.ai.levels import LEVELS
from hanpan.play.bots import fast_bots
from tests.interpreted import needs_compiled
from tests.playing import EVERY_GAME, edition_tables, finished_game, table_name, tables

FAST_LEVELS = [name for name in LEVELS if name in fast_bots() and "." not in name]
TABLES = [(game, *table) for game, rules in EVERY_GAME.items() for table in tables(rules)]
TABLES += [(game, *table) for game, rules in EVERY_GAME.items() for table in edition_tables(rules)]


def race(*runners, **options):
    return hanpan.start("hare-tortoise", len(runners), setup={"runners": list(runners)}, **options)


def choices(name, position):
    seeds = range(3 if LEVELS[name].work else 30)
    return {str(hanpan.bot(name, seed).choose(position.view(position.turn))) for seed in seeds}


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=[table_name(*table) for table in TABLES])
def test_levels_finish_every_kind_of_game(game, players, options, high_card):
    seed = TABLES.index((game, players, options))
    quick = FAST_LEVELS[:4]
    played = finished_game(
        game, players, seed, [quick[(seed + seat) % len(quick)] for seat in range(players)], **options
    )
    assert not played.cut_off
    assert len(played.moves) < 100 + 100 * players


@needs_compiled
@pytest.mark.parametrize("game", ["hare-tortoise", "gearworks"])
@pytest.mark.parametrize(
    ("better", "worse"), [("level1", "random"), ("greedy", "level1"), ("level2", "level1"), ("level3", "greedy")]
)
def test_the_levels_are_in_order_of_strength(game, better, worse):
    wins = 0
    for seed in range(24):
        bots = [better, worse][:: 1 if seed % 2 else -1]
        wins += finished_game(game, 2, seed, bots, max_moves=400).places()[bots.index(better)] == 1
    assert wins >= 15


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_every_level_takes_a_win_that_is_there(name):
    position = race({"square": 56, "carrots": 40}, {"square": 61, "carrots": 9}, {"square": 20, "carrots": 9})
    assert choices(name, position) == {"home"}


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_every_level_goes_home_however_far_it_leads(name):
    assert choices(name, race({"square": 61, "carrots": 9}, {"square": 4, "carrots": 19, "lettuces": 3})) == {"home"}


@needs_compiled
@pytest.mark.parametrize("name", ["level2", "level3.5", "level4"])
def test_a_race_without_the_die_does_not_always_open_alike(name):
    games = [finished_game("hare-tortoise", 4, seed, name, hare="passing", max_moves=16) for seed in range(8)]
    assert len({tuple(map(str, game.moves)) for game in games}) >= 4


@needs_compiled
@pytest.mark.parametrize("name", ["level3.5", "level4.4"])
def test_a_duel_without_the_die_seldom_repeats(name):
    games = [finished_game("hare-tortoise", 2, seed, name, hare="passing") for seed in range(6)]
    assert len({tuple(map(str, game.moves)) for game in games}) >= 4


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_with_stones_every_level_takes_the_best_one_it_can(name):
    runners = {"square": 61, "carrots": 15}, {"square": 63, "carrots": 4}, {"square": 20, "carrots": 9}
    assert choices(name, race(*runners, finish="stones")) == {"home 1"}


@pytest.mark.parametrize("name", FAST_LEVELS)
@pytest.mark.parametrize("carrots", [0, 530, 900])
def test_no_level_stalls_against_a_runner_that_never_moves_on(name, carrots):
    position = race({"square": 26, "carrots": carrots, "lettuces": 1}, {"square": 2, "carrots": 0}, lettuce="rank")
    assert turns_to_finish(name, position, seat=0) < 25


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_no_level_stalls_when_it_can_no_longer_win(name):
    runners = {"square": 30, "carrots": 20, "lettuces": 2}, {"square": 2, "carrots": 0}
    assert turns_to_finish(name, race(*runners, {"square": 64, "carrots": 0, "place": 1}), seat=0) < 25


@needs_compiled
@pytest.mark.parametrize("seed", range(5))
def test_two_runners_that_each_do_best_to_wait_still_end_the_race(seed):
    finished = [{"square": 64, "carrots": 3, "place": place} for place in (1, 2)]
    runners = [{"square": 55, "carrots": 41, "lettuces": 1}, *finished, {"square": 61, "carrots": 57}]
    assert not finished_game("hare-tortoise", 4, seed, "level4", setup={"runners": runners}, max_moves=150).cut_off


def turns_to_finish(name, position, seat):
    """The other runner only takes carrots, and the die shows 1."""
    bot = hanpan.bot(name, seed=1)
    for turns in range(200):
        while position.turn not in (seat, None):
            position.play("roll 1" if position.turn == hanpan.CHANCE else "take")
        if position.is_over:
            return turns
        position.play(bot.choose(position.view(seat)))
    return 200


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_no_level_scores_less_than_it_could_at_the_last_build(name):
    setup = {"round": 3, "control": {"B": 0, "3": 0}, "players": [{"plans": ["B+3", "B+C"]}, {"out": True}]}
    position = hanpan.start("gearworks", 2, setup=setup)
    position.play("pass")
    assert choices(name, position) == {"build B+3 B 3"}


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_no_level_ends_the_game_with_a_free_contraption_in_reach(name):
    hand = {"hand": ["5r"], "plans": ["B+3"]}
    position = hanpan.start("gearworks", 2, setup={"round": 3, "players": [hand, {"out": True, "loose": ["A"]}]})
    assert all(move.startswith("play 5r") for move in choices(name, position))


@pytest.mark.parametrize("name", FAST_LEVELS)
def test_a_game_with_no_nets_is_played_too(high_card, name):
    assert finished_game("high-card", 3, seed=1, bots=name).position.is_over


@needs_compiled
def test_without_nets_the_search_still_finds_the_obvious(high_card):
    for card, move in [(1, "swap"), (9, "stand")]:
        position = hanpan.start("high-card", 2)
        position.play(f"card {card}")
        position.play("card 5")
        assert choices("level5", position) == {move}


@pytest.mark.parametrize("name", ["random", "greedy", "level1", "level4"])
def test_a_bot_that_is_not_to_move_says_so(name):
    with pytest.raises(hanpan.IllegalMoveError, match="isn't your turn"):
        hanpan.bot(name).choose(hanpan.start("hare-tortoise", 2).view(1))


@needs_compiled
@pytest.mark.parametrize("game", ["hare-tortoise", "gearworks"])
def test_the_search_wins_most_games_against_three_greedy(game):
    wins = 0
    for seed in range(8):
        bots = ["level4" if seat == seed % 4 else "greedy" for seat in range(4)]
        wins += finished_game(game, 4, seed, bots).places()[seed % 4] == 1
    assert wins >= 6


def test_a_numpy_seed_is_the_same_seed():
    view = hanpan.start("hare-tortoise", 4).view(0)
    for seed in range(5):
        assert hanpan.bot("random", np.int64(seed)).choose(view) == hanpan.bot("random", seed).choose(view)
