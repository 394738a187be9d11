"""Over many games, a review agrees with itself and with the result: each number in it is read off its graph."""

import math
import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

import hanpan
from hanpan.coach.replay import from_upload
from hanpan.coach.review import advance, decisions, graph, outline, review_key
from hanpan.coach.review.verdicts import VERDICTS
from hanpan.play.reader import read_record

RACE, GEARWORKS = "hare-tortoise", "gearworks"
MANUAL = Path(__file__).parents[2] / "docs" / "studying.md"


class Table(NamedTuple):
    """A game whose first player moves at random half of the time. It is left after `stop` moves of the players."""

    game: str
    players: int
    stop: float = math.inf
    options: tuple = ()


TABLES = [
    *(Table(RACE, players) for players in (2, 2, 3, 4, 6)),
    Table(RACE, 4, options=(("finish", "stones"),)),
    Table(RACE, 3, options=(("max_moves", 31),)),
    Table(RACE, 2, stop=15),
    *(Table(GEARWORKS, players) for players in (1, 1, 1, 2, 2, 4)),
    Table(GEARWORKS, 2, options=(("max_moves", 5),)),
    Table(GEARWORKS, 1, stop=20),
    Table(GEARWORKS, 3, stop=40),
]


@cache
def played_and_reviewed(seed):
    table, rng, bot = TABLES[seed], random.Random(seed), hanpan.bot("level3", seed=seed)
    game, made = hanpan.Game(table.game, table.players, seed=seed, **dict(table.options)), 0
    while not game.is_over and made < table.stop:
        view, made = game.view(game.turn), made + 1
        game.play(rng.choice(view.legal_moves()) if game.turn == 0 and rng.random() < 0.5 else bot.choose(view))
    record = read_record(game.record())
    with patch.object(decisions, "work_for", lambda _: 1), patch.object(graph, "_MAX_WORK_PER_POINT", seed % 2):
        review = outline(record)
        while review["pending"]:
            review = advance(record, review, 7, first_seat=seed % table.players)
    return game, review


@pytest.fixture(params=range(len(TABLES)))
def game_and_review(request):
    return played_and_reviewed(request.param)


@pytest.fixture
def review(game_and_review):
    return game_and_review[1]


def slips_of(review):
    return [each for each in review["decisions"] if each["verdict"] in VERDICTS]


def test_the_graph_holds_chances_and_ends_in_the_result(game_and_review):
    game, review = game_and_review
    for chances in (point[key] for point in review["graph"] for key in ("chances", "after")):
        assert all(0 <= chance <= 100 for chance in chances)
        assert len(chances) == 1 or sum(chances) == pytest.approx(100, abs=0.5)
    if game.is_over:
        shares = [100 / game.places().count(1) if place == 1 else 0 for place in game.places()]
        assert review["graph"][-1]["chances"] == pytest.approx(shares, abs=0.1)


def test_a_slip_is_the_fall_that_the_graph_draws(review):
    for slip in slips_of(review):
        point = review["graph"][slip["number"] - 1]
        assert (point["index"], point["seat"]) == (slip["index"], slip["seat"])
        assert (point["chances"][slip["seat"]], point["after"][slip["seat"]]) == (slip["best_chance"], slip["chance"])


def test_luck_is_the_graphs_step_from_the_move_to_the_next(review):
    for luck in (each for each in review["luck"] if each["number"]):
        point, following = review["graph"][luck["number"] - 1 : luck["number"] + 1]
        assert point["index"] < luck["index"] < following["index"]
        steps = [new - old for old, new in zip(point["after"], following["chances"], strict=True)]
        assert luck["swings"] == pytest.approx(steps, abs=0.01)


def test_turning_points_shifts_and_slides_go_the_way_that_the_graph_goes(review):
    for each in review["turning_points"]:
        seat, number = each["seat"], each["number"]
        point, following = review["graph"][max(number - 1, 0)], review["graph"][number]
        start = point["chances"][seat] if number else review["seats"][seat]["start"]
        corners = [start, point["after"][seat] if number else start, following["chances"][seat]]
        assert [each["before"], each["after"]] == (corners[1:] if each["cause"] == "luck" else corners[:2])
        assert each["swing"] == pytest.approx(each["after"] - each["before"])
        assert each["swing"] * (corners[2] - corners[0]) > 0
    for each in review["shifts"]:
        point = review["graph"][each["number"] - 1]
        assert (each["mover"], each["before"]) == (point["seat"], point["chances"][each["seat"]])
        assert each["after"] == point["after"][each["seat"]]
    for each in review["slides"]:
        curve = [point["chances"][each["seat"]] for point in review["graph"]]
        assert (each["before"], each["after"]) == (curve[each["number"] - 1], curve[each["until"]])
        assert each["before"] > each["after"] + 10


def test_a_seats_account_adds_up_and_a_solo_player_has_no_others(review):
    for seat, own in enumerate(review["seats"]):
        assert own["luck"] == pytest.approx(sum(each["swings"][seat] for each in review["luck"]))
        assert own["start"] + own["luck"] + own["decisions"] + own["others"] == pytest.approx(own["end"], abs=1e-6)
        assert own["end"] == review["graph"][-1]["chances"][seat]
        assert len(review["seats"]) > 1 or own["others"] == 0


def test_the_manuals_thresholds_are_those_applied_to_the_numbers_shown(review):
    rows = re.findall(r"^\| (inaccuracy|mistake|blunder) \| (.+) \|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    least = {verdict: list(map(float, row.split(" | "))) for verdict, row in rows}
    for each in (each for each in review["decisions"] if each["verdict"] != "best"):
        shown = [
            each["best_chance"] - each["chance"],
            round(each["place"] - each["best_place"], 1),
            each["margin_loss"],
        ]
        assert max(shown[0], 0) == each["loss"]
        basis = ["chance", "place", "margin"].index(each["basis"])
        earned = [verdict for verdict in least if shown[basis] >= least[verdict][basis]]
        assert each["verdict"] == ["good", *earned][-1]
        assert all(each["loss"] < least[verdict][0] for verdict in least if verdict not in earned)
        assert 0 <= each["chance"] <= 100


def test_a_move_has_the_number_that_the_replay_gives_it(game_and_review):
    game, review = game_and_review
    steps = from_upload(game.record().encode(), None, True)["steps"]
    assert len(steps) == len(review["graph"])
    for each in review["decisions"]:
        assert (steps[each["number"]]["mover"], steps[each["number"]]["move"]) == (each["seat"], each["move"])


def test_a_stored_record_has_the_key_that_it_is_stored_under(game_and_review):
    key = review_key(game_and_review[0].record())
    assert review_key(key.record) == key


def test_these_games_have_every_kind_of_finding():
    reviews = [played_and_reviewed(seed)[1] for seed in range(len(TABLES))]
    assert {each["basis"] for review in reviews for each in slips_of(review)} == {"chance", "place", "margin"}
    assert {each["cause"] for review in reviews for each in review["turning_points"]} == {"decision", "luck"}
    assert all(any(review[key] for review in reviews) for key in ("shifts", "slides"))
