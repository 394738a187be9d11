"""Habits. Each instance's claim is checked by playing both moves, through the library's own views and events."""

import random
from functools import cache
from typing import NamedTuple

import pytest

import hanpan
from hanpan.coach.habits import habits, habits_in_upload
from hanpan.coach.hints import intended_turn
from hanpan.kit.coach import phrase_text
from hanpan.locales import LANGUAGES
from hanpan.locales.catalog import catalog
from hanpan.play.reader import read_record
from tests.playing import after_moves, random_by_kind

RACE, GEARWORKS = "hare-tortoise", "gearworks"
TABLES = {
    RACE: [
        (2, {"runners": "two"}),
        (2, {"lettuces": [1, 3]}),
        (3, {"finish": "stones"}),
        (4, {"lettuce": "rank", "stuck": "restart", "hare": "passing"}),
        (6, {}),
    ],
    GEARWORKS: [(1, {}), (2, {"grid": "small"}), (3, {}), (4, {})],
}
GAMES_A_TABLE = 15


class Turn(NamedTuple):
    """Some moves of one turn: the view before them, that after the first, and that after all."""

    moves: list
    before: hanpan.View
    next: hanpan.View
    after: hanpan.View

    @property
    def kinds(self):
        return [move.kind for move in self.moves]

    @property
    def places(self):
        return bool({"play", "cover"} & set(self.kinds))

    @property
    def runner(self):
        """The runner that moves, after the move."""
        return next(each for each in self.next.mine if each.letter == self.moves[0].letter)

    @property
    def runners_left(self):
        return sum(not each.place for each in self.next.mine)

    @property
    def distance(self):
        return sum(each.square for each in self.next.mine) - sum(each.square for each in self.before.mine)

    @property
    def carrots(self):
        return self.next.me.carrots - self.before.me.carrots

    @property
    def sparks(self):
        return self.next.me.sparks - self.before.me.sparks

    def lands_on(self, kind):
        return self.distance > 0 and not self.runner.place and self.next.board[self.runner.square].kind == kind

    @property
    def matches_rank(self):
        return self.runner.rank in self.next.board[self.runner.square].pays

    @property
    def new_lines(self):
        return set(self.after.me.lines) - set(self.before.me.lines)

    @property
    def takes_wanted_line(self):
        return any(line in str(plan).split("+") for plan in self.before.me.plans for line in self.new_lines)

    @property
    def gets_contraption(self):
        return any(str(move).startswith("buy plan") for move in self.moves)

    @property
    def clicks(self):
        return any(move.kind == "play" and move.clicks for move in self.moves)


def most_points(position, seat):
    """The best score after building, by trying every way."""
    if position.turn != seat or position.view(seat).phase != "build":
        raise AssertionError("The seat is not building.")
    me = position.view(seat).me
    builds = [move for move in position.legal_moves() if move.kind == "build"]
    return max([me.score + 2 * len(me.parts), *(most_points(after_moves(position, move), seat) for move in builds)])


def points_left_by(turn):
    position, me = turn.before.sample(random.Random(0)), turn.before.me
    if turn.kinds[0] == "done":
        return me.score + 2 * len(me.parts)
    return most_points(after_moves(position, turn.moves[0]), me.seat)


# For each habit, what must hold of the turn played and the better one. A number is also the instance's amount.
CLAIMS = {
    "finish": lambda played, better: better.runners_left == 0 < played.runners_left,
    "first_home": lambda played, better: (better.runners_left, played.runners_left) == (1, 2),
    "runner": lambda played, better: played.runner.letter != better.runner.letter,
    "hare": lambda played, better: played.lands_on("hare") and played.next.turn != hanpan.CHANCE,
    "lettuce": lambda played, better: better.lands_on("lettuce") and not played.lands_on("lettuce"),
    "tortoise": lambda played, better: better.distance < 0 <= played.distance and better.carrots,
    "waiting": lambda played, better: played.distance == 0 < better.distance and abs(played.carrots) == 10,
    "retreat": lambda played, better: played.distance < 0 < better.distance,
    "gamble": lambda played, better: played.next.turn == hanpan.CHANCE != better.next.turn,
    "impatience": lambda played, better: better.distance == 0 < played.distance,
    "overspending": lambda played, better: played.distance > better.distance > 0 and better.carrots - played.carrots,
    "payout": lambda played, better: better.matches_rank and not played.matches_rank,
    "creeping": lambda played, better: better.distance > played.distance > 0,
    "building": lambda played, better: max(points_left_by(better) - points_left_by(played), 0),
    "scrapping": lambda played, better: played.kinds[0] == "scrap" and "scrap" not in better.kinds,
    "buying": lambda played, better: played.kinds[0] == "buy" and played.moves[0] != better.moves[0] and -played.sparks,
    "no_contraption": lambda played, better: better.gets_contraption and not played.gets_contraption,
    "staying_out": lambda played, better: played.before.me.out and played.after.me.out and not better.after.me.out,
    "early_pass": lambda played, better: not played.before.me.out and played.next.me.out and better.places,
    "late_pass": lambda played, better: played.places and better.kinds[-1] == "pass",
    "covering": lambda played, better: played.kinds[0] == "cover" and "play" in better.kinds and -played.sparks,
    "wanted_line": lambda played, better: better.takes_wanted_line and not played.takes_wanted_line,
    "click": lambda played, better: better.clicks and played.places and not played.clicks,
    "fewer_lines": lambda played, better: played.places and len(played.new_lines) < len(better.new_lines),
}


def turn_of(position, moves):
    """The seat's moves at the start of these, as far as its turn goes."""
    seat, own, views = position.turn, [], []
    before = position.view(seat)
    for move in moves:
        mover, position = position.turn, after_moves(position, move)
        if mover == seat:
            own.append(move)
            views.append(position.view(seat))
            if position.game == RACE or move.kind in ("end", "pass", "done"):
                break
    return Turn(own, before, views[0], views[-1])


@cache
def careless_game(game, table, seed):
    """A game in which seat 0 often moves at random, and for each such move, the position and a bot's choice.

    A claim must hold whichever move a review prefers, so in every third game the two change places.
    """
    players, options = TABLES[game][table]
    played = hanpan.Game(game, players, seed=seed, max_moves=500, **options)
    rng, bot, slips = random.Random(seed), hanpan.bot("level3", seed=seed), {}
    while not played.is_over:
        move = better = bot.choose(played.view(played.turn))
        if played.turn == 0 and rng.random() < 0.6:
            move = (random_by_kind if seed % 2 else lambda moves, rng: rng.choice(moves))(played.legal_moves(), rng)
        if seed % 3 == 2:
            move, better = better, move
        if move != better:
            slips[len(played.moves)] = played.position, better
        played.play(move)
    return played, slips


def checked_habits(played, slips):
    """The keys of seat 0's habits, after checking each against the moves that it counts."""
    found = habits(read_record(played.record()), 0, {index: str(slips[index][1]) for index in slips})
    counted = [index for habit in found for index in habit["indexes"]]
    assert len(set(counted)) == len(counted)
    for habit in found:
        key, params, amounts = habit["claim"]["key"], habit["claim"]["params"], []
        for index in habit["indexes"]:
            position, better = slips[index]
            turns = played.moves[index:], intended_turn(position.view(0), better)
            amounts.append(CLAIMS[key.rpartition(".")[2]](*(turn_of(position, each) for each in turns)))
        assert all(amounts), (key, played.record(), habit["indexes"])
        assert params["times"] == (len(amounts) if len(amounts) < 10 else "many")
        assert params["total"] == (sum(amounts) if "{{total}}" in catalog("en")[key] else 0), key
        phrases = {"key": key, "params": {**params, "times": "many"}}, habit["advice"]
        assert all(phrase_text(phrase, None, language) for phrase in phrases for language in LANGUAGES)
    return {habit["claim"]["key"] for habit in found}


@pytest.mark.parametrize("game", TABLES)
def test_every_habit_is_true_of_each_move_that_it_counts(game, monkeypatch):
    monkeypatch.setattr("hanpan.coach.habits._MIN_INSTANCES", 1)
    unseen = {key for key in catalog("en") if key.startswith(f"{game}.habit.") and not key.endswith(".advice")}
    # Which games show a rare habit changes with the bots, so more are played until each has been seen.
    for seed in range(10 * GAMES_A_TABLE):
        if seed < GAMES_A_TABLE or unseen:
            for table in range(len(TABLES[game])):
                unseen -= checked_habits(*careless_game(game, table, seed))
    assert not unseen


PASSING_LETTUCE = read_record(f"Game: {RACE}\nPlayers: 4\n\ngo 2\ngo 4\ngo 5\ngo 7\ngo 8\ngo 9\ngo 12\ngo 13\ngo 16\n")


def test_a_habit_needs_two_slips_and_counts_no_other_move():
    assert habits(PASSING_LETTUCE, 0, {0: "go 10"}) == []
    [habit] = habits(PASSING_LETTUCE, 0, {8: "go 10", 0: "go 10"})
    assert (phrase_text(habit["claim"]), habit["indexes"]) == ("You passed up a free lettuce square twice.", [0, 8])


@pytest.mark.parametrize(
    ("seat", "slips", "code"),
    [
        (0, ["1 go 10"], "not_a_slip"),
        (0, ["99 go 10"], "not_a_slip"),
        (0, ["go 10"], "not_a_slip"),
        (0, ["0 sing"], "not_a_move"),
        (4, [], "unknown_seat"),
    ],
)
def test_slips_that_are_not_in_the_record_are_refused(seat, slips, code):
    with pytest.raises(hanpan.HanpanError) as refusal:
        habits_in_upload(PASSING_LETTUCE.text(), seat, slips)
    assert refusal.value.code == code
