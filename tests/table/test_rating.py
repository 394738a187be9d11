"""The rating model, and the opponents that it picks."""

import pytest

from hanpan.table.matchmaking import opponents, opponents_for, performance
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.rating import updated
from hanpan.table.results import INITIAL, Outcome, Rating, SeatOutcome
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


def test_at_a_table_for_four_400_points_are_the_measured_odds_of_under_five_to_one():
    """Were they ten to one here too, a weak player would gain by every game against three far stronger bots."""
    sure, bots = Rating(1000, 1e-6, 1), [Rating(1400)] * 3
    odds, still_in, expected = 10**0.66, 1.0, 0.0
    for place in (1, 2, 3, 4):
        chance = still_in / (1 + (4 - place) * odds)
        still_in -= chance
        expected += chance * (updated([sure, *bots], [place, *({1, 2, 3, 4} - {place})])[0].value - sure.value)
    assert expected == pytest.approx(0, abs=0.005)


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


def result(place, bots=("level1",) * 3, quit=None, own=1):
    places = iter(sorted({*range(1, len(bots) + 2)} - {place}))
    seats = [SeatOutcome("me", "Me", None, None, place, quit)] * own
    seats += [SeatOutcome(None, None, bot, 0, next(places)) for bot in bots]
    return Outcome("id", RACE, {}, 0, False, seats).seen_by("me")


def test_before_a_rating_the_opponents_follow_the_latest_games_against_bots():
    assert opponents_for(RACE, None, [result(4)]) == ["level1"] * 3
    latest, strengths = [result(1)], []
    for _ in range(4):
        strengths.append(performance(RACE, latest))
        latest.insert(0, result(1, opponents_for(RACE, None, latest)))
    assert RATINGS[RACE]["level1.3"] < strengths[0] < RATINGS[RACE]["level2.2"]
    assert strengths == sorted(set(strengths))
    assert opponents_for(RACE, None, [result(4)] * 4 + latest) == ["level1"] * 3
    assert opponents_for(RACE, 100, latest) == ["level1"] * 3


def test_a_game_that_says_nothing_of_the_players_strength_does_not_count():
    assert performance(RACE, [result(4, quit="left"), result(1, own=2), result(1, ["greedy"]), result(1, [])]) is None
