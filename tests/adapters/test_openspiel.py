import pickle
import random

import pyspiel
import pytest

import hanpan
from hanpan.adapters import _spiel, openspiel


@pytest.mark.parametrize(
    "name",
    [
        "hanpan_hare_tortoise(max_moves=120)",
        "hanpan_hare_tortoise(players=2,finish=stones,max_moves=120)",
        "hanpan_gearworks(players=3,grid=small)",
        "hanpan_gearworks(players=1,rival=hard)",
        "hanpan_high_card",
    ],
)
def test_openspiels_own_check_passes(name, high_card):
    _spiel.register(high_card)
    game = pickle.loads(pickle.dumps(pyspiel.load_game(name)))
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert game.new_initial_state().position.game.replace("-", "_") in name


@pytest.mark.parametrize("name", ["hanpan_gearworks(players=3)", "hanpan_high_card"])
def test_a_resampled_state_has_the_same_information_state_and_other_hidden_cards(name, high_card):
    _spiel.register(high_card)
    state, rng, differing = pyspiel.load_game(name).new_initial_state(), random.Random(1), 0
    while not state.is_terminal():
        if not state.is_chance_node() and (state.move_number() % 9 == 0 or "high" in name):
            player = state.current_player()
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            differing += other.information_state_string((player + 1) % 3) != state.information_state_string(
                (player + 1) % 3
            )
        state.apply_action(rng.choice(state.legal_actions()))
    assert differing
    assert sum(state.returns()) == pytest.approx(0)


def test_its_searchers_find_the_winning_move_from_a_view():
    race = hanpan.start(
        "hare-tortoise", 2, setup={"runners": [{"square": 61, "carrots": 12}, {"square": 63, "carrots": 5}]}
    )
    assert openspiel.MCTS(seed=1).choose(race.view(0)) == "home"
    hands = [{"hand": ["5y"]}, {"out": True, "loose": ["A"]}]
    shop = hanpan.start("gearworks", 2, tinkerers="none none", setup={"round": 3, "players": hands})
    assert openspiel.ISMCTS(simulations=100, seed=1).choose(shop.view(0)).kind == "play"
    with pytest.raises(hanpan.SetupError, match="use ISMCTS"):
        openspiel.MCTS().choose(shop.view(0))


def test_the_information_set_search_tells_the_other_seats_sampled_hands_apart():
    game = hanpan.Game("gearworks", players=2, seed=3)
    searcher = openspiel.ISMCTS(simulations=40, horizon=6, seed=1)
    for _ in range(16):
        view = game.view(game.turn)
        move = searcher.choose(view)
        assert move in view.legal_moves()
        game.play(move)
