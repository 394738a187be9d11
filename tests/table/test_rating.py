"""The rating model, and the opponents that it picks."""

import pytest

from hanpan.table.matchmaking import opponents
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.rating import updated
from hanpan.table.results import INITIAL, Rating
from tests.table.fixture import GEARWORKS, RACE

SETTLED = Rating(1200, 60, 30)


def test_a_better_place_gives_a_better_rating_and_the_anchors_stay():
    bots = [Rating(1100), Rating(1200), Rating(1300)]
    after = [updated([SETTLED, *bots], [place, *({1, 2, 3, 4} - {place})]) for place in (1, 2, 3, 4)]
    values = [each[0].value for each in after]
    assert values[0] > values[1] > SETTLED.value > values[3]
    assert values[1] > values[2] > values[3]
    assert all(each[1:] == bots and each[0].games == 31 for each in after)


def test_400_points_are_odds_of_ten_to_one():
    sure, bot = Rating(1400, 1e-6, 1), Rating(1000)
    gain, loss = (updated([sure, bot], places)[0].value - sure.value for places in ([1, 2], [2, 1]))
    assert -loss / gain == pytest.approx(10, rel=0.02)


def test_a_tie_between_equals_moves_nobody():
    assert [each.value for each in updated([SETTLED, SETTLED], [1, 1])] == pytest.approx([SETTLED.value] * 2)


def test_a_newcomer_moves_far_and_is_provisional_for_some_games():
    newcomer, settled = updated([INITIAL, SETTLED], [1, 2])
    assert newcomer.value - INITIAL.value > 10 * (SETTLED.value - settled.value) > 0
    rating, provisional = INITIAL, []
    for place in [2, 3] * 6:
        rating = updated([rating, *[Rating(rating.value)] * 3], [place, *({1, 2, 3, 4} - {place})])[0]
        provisional.append(rating.info()["provisional"])
    assert provisional == sorted(provisional, reverse=True)
    assert 4 <= sum(provisional) <= 8


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_the_opponents_are_those_nearest_to_the_rating(game):
    measured = RATINGS[game]
    assert opponents(game, 100, measured) == ["level1"] * 3
    assert opponents(game, 5000, ["level1", "level2.2"]) == ["level2.2"] * 3
    assert opponents(game, measured["level2.5"], measured)[1] == "level2.5"
    between = (measured["level2.2"] + measured["level2.5"]) / 2
    assert set(opponents(game, between, measured)) == {"level2.2", "level2.5"}
