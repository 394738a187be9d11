"""All that the coach says of self-play decisions is true, tells the two moves apart, and agrees with itself.

``HANPAN_EXAMPLES=5000 ./test tests/coach/test_claims.py -s`` checks that many decisions of each game, and a third as
many of each other edition of the race, and counts.
"""

import itertools
import os
import random
import re
from collections import Counter, defaultdict
from contextlib import suppress
from statistics import fmean

import pytest

import hanpan
from hanpan.coach.hints import explain, hints
from hanpan.coach.puzzles import puzzles_of
from hanpan.core.options import is_allowed
from hanpan.kit.coach import phrase_text
from hanpan.locales import LANGUAGES
from hanpan.locales.catalog import catalog
from hanpan.play.registry import find_game
from tests.coach.oracles import gearworks, race, race_facts
from tests.coach.test_hints import whole_turn
from tests.coach.test_puzzles import view_of
from tests.playing import EVERY_GAME, random_by_kind, tables

DECISIONS = int(os.environ.get("HANPAN_EXAMPLES", "120"))
ORACLES = {"hare-tortoise": race, "gearworks": gearworks}
PLAYED = {"hare-tortoise": race_facts.Played, "gearworks": gearworks.Played}
EDITIONS = {
    "standard": {},
    "passing": {"hare": "passing"},
    "two": {"runners": "two"},
    "two-passing": {"runners": "two", "hare": "passing"},
}
CASES = [("gearworks", "standard"), *(("hare-tortoise", edition) for edition in EDITIONS)]
# An owner's deck: copies, and pairs of two columns and of two rows.
OWN_DECK = ["B+3", "B+3", "A+C", "1+2"] * 5
PARTS = ("outcome", "reasons", "drawbacks", "threats", "odds")
# Fewer cases of a "probably" than these say nothing of how often it comes true.
MIN_FORECASTS = 30
DIE = re.compile(r"\b(die|roll)")
ONE_BEFORE_A_PLURAL = re.compile(r"\b1 (more |empty )?(carrot|lettuce|spark|point|part|turn|square|card|cell|play)s")


def decisions_of(edition):
    return DECISIONS if edition == "standard" else DECISIONS // 3


def self_play(game, edition):
    """Views at decisions from every number of players and every set of options in turn, and from every stage."""
    rng = random.Random(0)
    every = [(players, options | EDITIONS[edition]) for players, options in tables(EVERY_GAME[game])]
    every = [(players, options) for players, options in every if is_allowed(EVERY_GAME[game].options, options, players)]
    rng.shuffle(every)
    if game == "gearworks":
        every[:0] = [(players, {"contraptions": OWN_DECK}) for players in (1, 2, 4)]
    for seed, (players, options) in enumerate(itertools.cycle(every)):
        position, choices = hanpan.start(game, players, **options), []
        bots = [hanpan.bot(rng.choice(["greedy", "level1", "level2", "level2"]), seed=seed) for _ in range(players)]
        while (seat := position.turn) is not None:
            moves = position.legal_moves()
            if seat != hanpan.CHANCE and len(moves) > 1:
                choices.append(position.view(seat))
                moves = [random_by_kind(moves, rng) if rng.random() < 0.03 else bots[seat].choose(choices[-1])]
            position.play(rng.choice(moves))
        # Most that can be wrong is near the end.
        count = min(-(-decisions_of(edition) // len(every)), 12)
        yield from rng.choices(choices, [1 + 3 * (index / len(choices)) ** 3 for index in range(len(choices))], k=count)


def endgames(edition, rng):
    """Views of races that are set up near the finish, where most players have about the carrots to go Home."""
    while True:
        options = {"lettuce": rng.choice(["flat", "rank"]), **EDITIONS[edition]}
        players, each = (2, 2) if "runners" in options else (rng.randint(2, 4), 1)
        runners = [{"square": square} for square in rng.sample([*range(45, 64), 51, 58, 62, 60], players * each)]
        for seat in range(players):
            me, *partner = rng.sample(runners[seat::players], each)
            carrots = race_facts.cost_between(me["square"], race_facts.HOME) + rng.randint(-20, 45)
            runners[seat] |= {"carrots": max(carrots, 0), "lettuces": int(rng.random() < 0.1)}
            if partner:
                me["latest"] = True
                if rng.random() < 0.6:
                    partner[0] |= {"square": race_facts.HOME, "place": 1 + sum("place" in runner for runner in runners)}
        with suppress(hanpan.SetupError):
            view = hanpan.start("hare-tortoise", players, setup={"runners": runners}, **options).view(0)
            if len(view.legal_moves()) > 1:
                yield view


class Checker:
    """Puts each phrase of an explanation to a game's oracle, and counts."""

    def __init__(self, game):
        self.game, self.oracle = game, ORACLES[game]
        self.counts, self.made, self.came_true = Counter(), set(), defaultdict(list)

    def check(self, view, explanation, own_drawbacks=False):
        turns = explanation["turn"], explanation["compared_with"], []
        this, other, before = (PLAYED[self.game](view, turn) for turn in turns)
        if self.oracle is race:
            this.take_outcome(explanation["outcome"])
        said = {this: [], other: [], before: []}
        subjects = {"threats": (before, None), "drawbacks": (this, other) if own_drawbacks else (other, this)}
        for part in PARTS:
            subject, compared = subjects.get(part, (this, other))
            for phrase in explanation[part]:
                where = f"{phrase_text(phrase)}\n{phrase}\n{turns}\n{view.to_dict()}"
                self.counts[phrase["key"]] += 1
                assert all(phrase_text(phrase, language=language) for language in LANGUAGES)
                assert not ONE_BEFORE_A_PLURAL.search(phrase_text(phrase)), where
                if phrase["key"].startswith(self.game):
                    assert view.options.get("hare") != "passing" or not DIE.search(phrase_text(phrase)), where
                    key, params = phrase["key"].removeprefix(f"{self.game}."), phrase["params"]
                    if self.oracle is race:
                        key, params = subject.read(key, params)
                    self.made.add(key)
                    assert self.oracle.CHECKS[key](subject, compared, **params), f"False: {where}"
                    if part in ("reasons", "drawbacks") and ".either." not in key:
                        assert not self.holds(key, compared, subject, params), f"True of both: {where}"
                    if key in self.oracle.FORECASTS:
                        self.came_true[key].append(subject.comes_true(params, self.counts.total()))
                    said[subject].append((key, params))
        for phrases in said.values():
            self.check_agreement(phrases, f"{explanation}\n{view.to_dict()}")

    def holds(self, key, subject, compared, params):
        """A check may fail on a turn that has no placement, roll or next turn for it to look at."""
        with suppress(AttributeError, LookupError, TypeError, ValueError, StopIteration, hanpan.HanpanError):
            return self.oracle.CHECKS[key](subject, compared, **params)
        return False

    def check_agreement(self, phrases, where):
        keys = {key for key, _ in phrases}
        assert not any(keys & one and keys & other for one, other in self.oracle.CONTRADICTIONS), where
        for places in self.oracle.SAME_FIGURES:
            figures = {value for key, params in phrases for name, value in params.items() if (key, name) in places}
            assert len(figures) <= 1, where


@pytest.mark.parametrize(("game", "edition"), CASES)
def test_every_claim_holds_when_it_is_played_out(game, edition):
    checker, rng, unexplained, decisions = Checker(game), random.Random(1), 0, decisions_of(edition)
    for view in itertools.islice(self_play(game, edition), decisions):
        best, *others = hints(view, work=2)
        assert best["reasons"]
        unexplained += best["reasons"][0]["key"] == "coach.reason.none"
        checker.check(view, best)
        for hint in others:
            checker.check(view, hint, own_drawbacks=True)
        slip, any_move = rng.sample(view.legal_moves(), 2)
        checker.check(view, explain(view, best["move"], slip))
        checker.check(view, explain(view, any_move, slip))
    shares = {key: (round(fmean(cases), 2), len(cases)) for key, cases in checker.came_true.items()}
    unsaid = [key for key in checker.oracle.CHECKS if key not in checker.made]
    print(f"\n{game}, {edition}: {decisions} decisions, {checker.counts.total()} claims; never made: {unsaid}")
    print(f"Best hints with no single reason: {unexplained}. Forecasts that came true: {shares}")
    assert unexplained <= 0.05 * decisions
    for key, (share, count) in shares.items():
        least, most = checker.oracle.FORECASTS[key]
        assert count < MIN_FORECASTS or least <= share <= most, key


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_claims_about_the_last_turns_of_a_race_hold(edition):
    checker, rng = Checker("hare-tortoise"), random.Random(2)
    for view in itertools.islice(endgames(edition, rng), DECISIONS // 2):
        checker.check(view, explain(view, *rng.sample(view.legal_moves(), 2)))
    print(f"\n{edition}: {checker.counts.total()} claims; never made: {sorted({*race.CHECKS} - checker.made)}")
    assert {"outcome.ready", "threat.finish"} <= checker.made


@pytest.mark.parametrize("game", ORACLES)
def test_every_message_of_a_claim_has_a_check(game):
    keys = (
        re.fullmatch(rf"{game}\.((outcome|reason|drawback|threat|odds)\..+?)(_other)?", key) for key in catalog("ko")
    )
    assert {match[1] for match in keys if match} == set(ORACLES[game].CHECKS)


def test_every_message_for_two_runners_is_the_form_of_one_for_one():
    forms = [key for key in catalog("en") if key.startswith("hare-tortoise.two.")]
    assert forms
    assert [key for key in forms if key.replace(".two.", ".") not in catalog("en")] == []


@pytest.mark.parametrize("game", ORACLES)
def test_the_reasons_of_the_puzzles_hold(game):
    checker = Checker(game)
    for puzzle in puzzles_of(find_game(game)):
        view = view_of(puzzle)
        explanation = explain(view, puzzle["move"], puzzle["next_best"])
        assert puzzle["steps"] == explanation["steps"]
        checker.check(view, {**explanation, "reasons": puzzle["reasons"]})


@pytest.mark.parametrize(
    ("me", "turn", "other", "key"),
    [
        ({"hand": ["5s"], "plans": ["B+3"]}, "play 5s B3, end", "play 5s C4, end", "last_word"),
        ({"hand": ["5s"]}, "play 5s B1, end", "play 5s C4, end", "take.spent"),
        ({"hand": ["1s", "2s", "5s"], "out": True}, "scrap 1s 2s, rejoin, play 5s B1, end", "pass", "scrap.rejoin"),
        ({"hand": ["1s", "2s", "5s", "6s"]}, "scrap 5s 6s, pass", "pass", "scrap.limit"),
    ],
)
def test_claims_that_self_play_seldom_brings_hold_too(me, turn, other, key):
    setup = {"players": [me, {}], "grid": {"A1": "1r"}, "control": {"1": 1}}
    position = hanpan.start("gearworks", 2, tinkerers=["none"] * 2, setup=setup)
    this, instead = (whole_turn(position, moves.split(", ")) for moves in (turn, other))
    (claim,) = (claim for _, claim in this.reasons(instead) if claim.key == f"gearworks.reason.{key}")
    Checker("gearworks").check(position.view(0), this.as_better_than(instead, first=[claim]))


@pytest.mark.parametrize(
    ("edition", "runners", "move", "other", "keys"),
    [
        ("passing", [(60, 30), (62, 2)], "go 63", "go 61", "reason.spoil.passes drawback.rival.waits"),
        ("passing", [(60, 30), (62, 2)], "go 61", "back 56", "threat.finish.unpassed"),
        ("passing", [(55, 71), (62, 14)], "take", "go 63", "reason.spoil.waits drawback.rival.passes"),
        ("passing", [(20, 40), (25, 30)], "go 26", "go 21", "reason.passes drawback.rival.spares"),
        ("passing", [(54, 37), (58, 17)], "go 62", "go 55", "reason.ready.unpassed"),
        ("passing", [(59, 39), (45, 195), (60, 18), (52, 84)], "go 62", "give", "reason.ready.passed"),
        ("two", [(0, 95), (0, 95), (0, 95), (0, 95)], "go 4 a", "go 4 b", "reason.either.runner"),
        ("two", [(55, 73), (20, 44), (51, 73), (30, 44)], "back 50 a", "home a", "reason.runner.keeps"),
        ("two", [(55, 73), (20, 44), (51, 73), (30, 44)], "home a", "back 50 a", "reason.runner.first"),
        ("two", [(61, 24), (45, 29), (44, 24), (55, 29)], "go 48 b", "back 56 a", "reason.runner.behind"),
        ("two", [(61, 24), (64, 28), (44, 24), (63, 28)], "take a", "home a", "drawback.rival.limit"),
    ],
)
def test_the_claims_of_the_editions_that_self_play_seldom_brings_hold(edition, runners, move, other, keys):
    runners = [{"square": square, "carrots": held, "place": 1 if square == 64 else None} for square, held in runners]
    players = 2 if edition == "two" else len(runners)
    view = hanpan.start("hare-tortoise", players, setup={"runners": runners}, **EDITIONS[edition]).view(0)
    checker = Checker("hare-tortoise")
    checker.check(view, explain(view, move, other))
    assert set(keys.split()) <= checker.made


def test_a_tortoise_square_is_no_reason_if_the_other_move_leaves_the_runner_stuck_and_it_goes_further_back():
    held = (64, 158, 1), (56, 6, None), (48, 158, None), (63, 6, None)
    runners = [{"square": square, "carrots": carrots, "lettuces": 0, "place": place} for square, carrots, place in held]
    view = hanpan.start("hare-tortoise", 2, runners="two", setup={"runners": runners}).view(0)
    checker = Checker("hare-tortoise")
    checker.check(view, explain(view, "go 55 b", "go 62 b"))
    assert "reason.tortoise.next" not in checker.made


@pytest.mark.parametrize("game", ORACLES)
def test_a_figure_that_is_one_off_is_caught(game):
    puzzle = next(each for each in puzzles_of(find_game(game)) if "count" in each["reasons"][0]["params"])
    view = view_of(puzzle)
    explanation = {**explain(view, puzzle["move"], puzzle["next_best"]), "reasons": puzzle["reasons"]}
    explanation["reasons"][0]["params"]["count"] += 1
    with pytest.raises(AssertionError, match="False"):
        Checker(game).check(view, explanation)
