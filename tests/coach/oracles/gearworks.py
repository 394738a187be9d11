"""Whether what the coach says of Gearworks is true, found by playing it out through the library's public names alone.

What an unseen card could do is found by handing each one to a player, so it holds for every deal that the view allows.
"""

import json
import random
import re
from functools import cache, cached_property

import hanpan
from tests.playing import after_moves

CARDS = [f"{number}{colour}" for number in range(1, 10) for colour in "rygbs"]


@cache
def placements(size, grid, tinkerer):
    """Every placement of every card that is not on the grid, by a player with this tinkerer and sparks to spare."""
    grid = json.loads(grid)
    cards = [card for card in CARDS if card not in {entry["card"] for entry in grid.values()}]
    found = []
    for first in range(0, len(cards), 8):
        setup = {"grid": grid, "players": [{"hand": cards[first : first + 8], "sparks": 2}, {}]}
        position = hanpan.start("gearworks", 2, grid=size, tinkerers=[tinkerer, "none"], setup=setup)
        found += [move for move in position.legal_moves() if move.cell]
    return found


@cache
def can_pay_for(kind, cards, sparks, out, tinkerer):
    """Whether any free actions bring a player to a play or a cover, on a grid where every card fits."""
    player = {"hand": CARDS[:cards], "sparks": sparks, "out": out}
    setup = {"grid": {"A1": "9s"}, "players": [player, {}]}
    positions = [hanpan.start("gearworks", 2, tinkerers=[tinkerer, "none"], setup=setup)]
    for position in positions:
        moves = {(move.kind, move.buys): move for move in position.legal_moves()}
        if (kind, None) in moves:
            return True
        steps = [("scrap", None), ("rejoin", None), ("buy", "card"), ("card", None)]
        positions += [after_moves(position, moves[step]) for step in steps if step in moves]
    return False


def ready_tinkerer(player):
    return "none" if player.ability_used else player.tinkerer


def can(kind, player):
    return can_pay_for(kind, player.hand_size, player.sparks, player.out, ready_tinkerer(player))


def worth(plans, parts):
    """The most that parts score: 9 for both of a contraption's, 4 for one, and 2 loose."""
    if not plans:
        return 2 * len(parts)
    first, second = plans[0].split("+")
    builds = [(0, set()), (4, {first}), (4, {second}), (9, {first, second})]
    return max(points + worth(plans[1:], set(parts) - used) for points, used in builds if used <= set(parts))


class Played:
    """A turn made, in a random deal of the unseen cards. Without one, the position before any."""

    def __init__(self, view, turn):
        self.seat, self.before, self.was = view.seat, view, view.me
        self.start = view.sample(random.Random(len(turn)))
        self.moves, self.after, position = [], view, self.start.copy()
        self.sparks_from_click = 0
        for text in turn:
            assert position.turn == self.seat
            move = next(each for each in position.legal_moves() if each == text)
            self.moves.append(move)
            position.play(move)
            if move.kind not in ("end", "pass", "done"):
                sparks, self.after = self.after.me.sparks, position.view(self.seat)
                self.sparks_from_click += move.kind == "play" and self.after.me.sparks - sparks
        self.end, self.me, self.turn = position, self.after.me, list(turn)
        self.kinds = [move.kind for move in self.moves]
        self.placement = next((move for move in self.moves if move.cell), None)
        self.lines, self.hand, self.sparks = set(self.me.lines), set(self.me.hand), self.me.sparks
        self.gained = self.lines - set(self.was.lines)
        self.points = worth(self.me.plans, self.lines)
        self.wanted = {part for plan in self.me.plans for part in plan.split("+")}
        self.others = [player for player in self.after.players if player.seat != self.seat]
        self.unseen = set(self.after.unseen)
        self.passes, self.buys_card = "pass" in turn, "buy card" in turn
        self.buys_plan = any(move.buys == "plan" for move in self.moves)
        self.cards = len(self.hand) + self.buys_card
        self.ends_round = self.passes and position.view(None).phase == "build"
        self.is_last_round = view.round == 3
        self.has_ability = ready_tinkerer(self.me) != "none"
        self.scrapped = {card for move in self.moves for card in move.cards}

    def placements(self, kind, cards, line="", tinkerer="none", view=None):
        view = view or self.after
        found = placements(view.options["grid"], json.dumps(view.to_dict()["grid"]), tinkerer)
        return [move for move in found if move.kind == kind and move.card in cards and line in move.cell]

    def fitting(self, cards, line="", view=None):
        return {move.card for move in self.placements("play", cards, line, view=view)}

    def unseen_fit(self, line, count, unseen):
        return (len(self.fitting(self.unseen, line)), len(self.unseen)) == (count, unseen)

    def is_closed(self, line):
        tinkerers = {"none", *map(ready_tinkerer, self.others)}
        return line in self.lines and not any(self.placements("play", self.unseen, line, each) for each in tinkerers)

    def clicking(self, cards):
        return {(move.card, move.cell) for move in self.placements("play", cards) if move.clicks}

    @property
    def can_cover(self):
        cost = 1 if ready_tinkerer(self.me) == "fitter" else 2
        return self.sparks >= cost and self.placements("cover", self.hand) and not self.passes

    @property
    def openings(self):
        return len([move for move in self.placements("play", self.unseen) if set(move.lines) & self.lines])

    @property
    def plays(self):
        return len(self.placements("play", self.hand))

    @property
    def catch_up(self):
        all_lines = 9 if self.after.options["grid"] == "full" else 8
        most = max((len(player.lines) for player in self.others), default=all_lines - len(self.lines))
        return most - len(self.lines) + 1 if most > len(self.lines) and not self.is_last_round else 0

    @property
    def sparks_lost(self):
        return max(self.sparks + self.has_ability + self.catch_up - 5, 0)

    @cached_property
    def built(self):
        rest = worth(() if "done" in self.turn else self.me.plans, self.me.parts)
        return self.me.score - self.was.score + rest

    def first_refused_without_a_scrap(self):
        turn, position = list(self.moves), self.start.copy()
        turn.remove([move for move in turn if move.kind == "scrap"][-1])
        for move in turn:
            if move not in position.legal_moves():
                return move.kind
            position.play(move)
        return None

    def plans_that_score(self):
        """Of the contraptions that some deal lets the player draw: those that add points, and all."""
        deck = [str(move.plan) for move in self.end.legal_moves()]
        unseen = deck + [plan for player in self.end.to_dict()["players"] for plan in player["plans"]]
        for plan in self.me.plans:
            unseen.remove(plan)
        return sum(worth((*self.me.plans, plan), self.lines) > self.points for plan in unseen), len(unseen)


# Each check takes the turn that is spoken of, the one that it is compared with, and the message's parameters.


def takes(t, o, other, lines):
    was, now, otherwise = (set(view.players[other].lines) for view in (t.before, t.after, o.after))
    return set(lines) <= was & t.lines & otherwise and len(now) < len(otherwise) and lines


def takes_from_leader(t, o, other, lines):
    points = {player.seat: player.score - player.sparks for player in t.after.players}
    return takes(t, o, other, lines) and points.pop(other) > max(points.values())


def locks(t, o, lines):
    return lines and all(t.is_closed(line) and not o.is_closed(line) for line in lines)


def out_of_reach(t, o, lines):
    return set(lines) <= t.gained - o.lines and not any(t.fitting(t.was.hand, line, t.before) for line in lines)


def clicks(t, o, sum):
    first, sign, second, result = re.fullmatch(r"(\d) (.) (\d) = (\d)", sum).groups()
    near = [card.number for cell, card in t.before.grid.items() if set(cell) & set(t.placement.lines)]
    adds_up = int(first) + int(second) * (1 if sign == "+" else -1) == int(result) == t.placement.number
    return adds_up and {int(first), int(second)} <= set(near) and t.sparks_from_click == 1 and not o.sparks_from_click


def fewer_clicks(t, o, count, instead):
    counts = [len({card for card, _ in each.clicking(each.unseen)}) for each in (t, o)]
    return counts == [count, instead] and count < instead and t.others


def more_sparks(t, o, count, instead):
    return t.sparks == count > instead == o.sparks


def more_cards(t, o, count, instead):
    return t.cards == count > instead == o.cards


def uses_awkward(t, o, card, count=0):
    cells = {each: len(t.placements("play", {each}, view=t.before)) for each in (card, *t.hand)}
    return t.placement.card == card and card in o.hand and cells.pop(card) == count < min(cells.values())


def scraps_for(kind):
    return lambda t, o: t.first_refused_without_a_scrap() == kind and len(o.scrapped) < len(t.scrapped)


def draws_for_line(t, o, line, count, unseen):
    lacks = line in t.wanted - t.lines and not t.fitting(t.hand, line)
    return t.buys_card and lacks and t.unseen_fit(line, count, unseen) and count


def scores_with_plans(t, o, count, unseen):
    return t.buys_plan and t.plans_that_score() == (count, unseen) and count


def banks(t, o, points):
    parts = t.end.view(t.seat).me.parts
    return t.ends_round and not o.ends_round and worth(t.me.plans, parts) == points


def colours_held(t):
    return [card[1] for card in t.was.hand].count(t.moves[0].card[1])


def numbers_left(t):
    return {card[0] for card in t.hand}


def leaves_open(t, o, line, count, unseen):
    others = [line] if line in o.lines else o.gained - t.gained
    is_worse = all(len(o.fitting(o.unseen, each)) < count for each in others)
    return line in t.lines and t.unseen_fit(line, count, unseen) and is_worse and count > 0.3 * unseen


def half_builds(t, plan):
    return any(move.plan == plan and len(move.parts) == 1 and move.points == 4 for move in t.moves)


def leaves_unscrapped(t, o, count):
    """Scrapping first would end the game with a point more."""
    scrap = next(move for move in after_moves(t.start, *t.turn[:-1]).legal_moves() if move.kind == "scrap")
    ends = [
        after_moves(end, *["done"] * end.player_count)
        for end in (t.end, after_moves(t.start, *t.turn[:-1], scrap, "pass"))
    ]
    return t.cards == count and ends[1].scores()[t.seat] == ends[0].scores()[t.seat] + 1


def line_at_risk(t, o, line, count, unseen, points):
    is_contested = not t.others or any(can("play", player) for player in t.others)
    stake = t.points - worth(t.me.plans, t.lines - {line})
    return line in t.lines and stake == points > 1 and t.unseen_fit(line, count, unseen) and count and is_contested


def can_end_round(t, o, other):
    position = after_moves(t.start, "pass")
    while position.turn != other:
        position.play("pass")
    return t.me.out and after_moves(position, "pass").view(None).phase == "build"


def rival_takes(t, o, count, unseen):
    draws = t.end.legal_moves()
    taken = [draw for draw in draws if set(after_moves(t.end, draw).view(0).me.lines) != t.lines]
    return (len(taken), len(draws)) == (count, unseen)


CHECKS = {
    "outcome.lines": lambda t, o, count, points: (len(t.lines), t.points) == (count, points),
    "outcome.lines.none": lambda t, o: not t.lines,
    "outcome.built": lambda t, o, count: t.built == count,
    "outcome.sparks": lambda t, o, count: t.sparks == count,
    "outcome.cards": lambda t, o, count: t.cards == count,
    "reason.whole": lambda t, o, plan, first, second: (
        plan == f"{first}+{second}"
        and plan in t.me.plans
        and {first, second} <= t.lines
        and not {first, second} <= o.lines
    ),
    "reason.half": lambda t, o, plan, line: (
        plan in t.me.plans and line in plan.split("+") and line in t.gained - o.lines
    ),
    "reason.points": lambda t, o, points, instead: t.points == points > instead == o.points,
    "reason.last_word": lambda t, o, points, instead: (
        t.points == points > instead == o.points and t.others and not any(can("play", each) for each in t.others)
    ),
    "reason.take": takes,
    "reason.take.leader": takes_from_leader,
    "reason.take.spent": lambda t, o, other, lines: (
        takes(t, o, other, lines) and not can("play", t.after.players[other])
    ),
    "reason.lock": locks,
    "reason.lock.sealed": lambda t, o, lines: locks(t, o, lines) and not any(can("cover", each) for each in t.others),
    "reason.lock.rival": lambda t, o, lines: (
        locks(t, o, lines)
        and not t.others
        and all(
            set(lines) <= set(after_moves(t.end, draw).view(0).me.lines)
            for draw in t.end.legal_moves()
            if draw.kind == "card" and not t.buys_card
        )
    ),
    "reason.guard": lambda t, o, lines: locks(t, o, lines) and set(lines) <= set(t.was.lines),
    "reason.narrow": lambda t, o, line, count, unseen: (
        line in t.lines - o.lines
        and t.unseen_fit(line, count, unseen)
        and all(len(o.fitting(o.unseen, each)) > count for each in o.gained - t.gained)
    ),
    "reason.narrower": lambda t, o, line, count, unseen, instead: (
        line in t.lines and t.unseen_fit(line, count, unseen) and count < instead == len(o.fitting(o.unseen, line))
    ),
    "reason.openings": lambda t, o, count, instead: t.openings == count < instead == o.openings,
    "reason.ability": lambda t, o, lines: out_of_reach(t, o, lines) and t.placement.ability,
    "reason.cover": lambda t, o, lines: out_of_reach(t, o, lines) and t.placement.kind == "cover",
    "reason.click": clicks,
    "reason.click.cover": lambda t, o, sum: clicks(t, o, sum) and t.can_cover and not o.can_cover,
    "reason.click.next": lambda t, o, card, cell: (card, cell) in t.clicking(t.hand) and not o.clicking(o.hand),
    "reason.click.deny": fewer_clicks,
    "reason.cheap": lambda t, o: (t.placement.ability, t.placement.cost) == ("cheap", 1) and t.sparks > o.sparks,
    "reason.ability.kept": lambda t, o: t.has_ability and not o.has_ability,
    "reason.sparks.cover": lambda t, o, **counts: more_sparks(t, o, **counts) and t.can_cover and not o.can_cover,
    "reason.sparks.points": lambda t, o, **counts: more_sparks(t, o, **counts) and t.is_last_round,
    "reason.sparks": lambda t, o, **counts: more_sparks(t, o, **counts) and not (t.is_last_round and t.ends_round),
    "reason.sparks.limit": lambda t, o, count, most: (
        o.sparks_lost - t.sparks_lost == count > 0 and sum(move.cost for move in t.moves) and most == 5
    ),
    "reason.answer": lambda t, o, card, line: (
        line in t.wanted and card in t.fitting(t.hand, line) and not o.fitting(o.hand, line)
    ),
    "reason.awkward": uses_awkward,
    "reason.useless": uses_awkward,
    "reason.plays": lambda t, o, count, instead: t.plays == count > instead == o.plays and len(t.hand) == len(o.hand),
    "reason.cards": lambda t, o, **counts: more_cards(t, o, **counts) and not t.ends_round,
    "reason.enough": lambda t, o, lines, points: (
        t.gained == set(lines) and t.points == points and not o.placement and (o.buys_card or o.buys_plan)
    ),
    "reason.stays_in": lambda t, o: t.placement and not t.was.out and o.passes and not o.ends_round,
    "reason.scrap.cover": scraps_for("cover"),
    "reason.scrap.rejoin": scraps_for("rejoin"),
    "reason.scrap.purchase": scraps_for("buy"),
    "reason.scrap.useless": lambda t, o, cards: (
        set(cards) <= t.scrapped and not t.fitting(cards) and t.sparks > o.sparks
    ),
    "reason.scrap.points": lambda t, o: t.is_last_round and t.scrapped and t.sparks > max(o.sparks, t.was.sparks),
    "reason.scrap.limit": lambda t, o, limit: (
        len(t.scrapped) > len(o.scrapped) and not t.is_last_round and t.cards + 2 + 5 > limit == 8
    ),
    "reason.buy_card.line": lambda t, o, **params: draws_for_line(t, o, **params) and not o.buys_card,
    "reason.buy_card.stuck": lambda t, o, count, unseen: (
        t.buys_card and not o.buys_card and not t.fitting(t.hand) and t.unseen_fit("", count, unseen)
    ),
    "reason.buy.first": lambda t, o: "buy" in t.kinds and not t.after.placed and o.placement,
    "reason.buy_plan.lines": lambda t, o, **params: scores_with_plans(t, o, **params) and not o.buys_plan,
    "reason.buy_plan": lambda t, o: t.buys_plan and not o.buys_plan,
    "reason.buy_plan.free": lambda t, o: "buy plan free" in t.turn and o.has_ability,
    "reason.rejoin": lambda t, o: "rejoin" in t.turn and "rejoin" not in o.turn and not t.end.view(t.seat).me.out,
    "reason.pass.shut": lambda t, o, points: banks(t, o, points) and any(can("play", each) for each in t.others),
    "reason.pass.bank": banks,
    "reason.pass.wait": lambda t, o: t.passes and not t.ends_round and t.hand and t.sparks and o.placement,
    "reason.pass.keep": lambda t, o, **counts: more_cards(t, o, **counts) and t.passes and not t.is_last_round,
    "reason.pass.catch_up": lambda t, o, count, instead: (
        t.catch_up == count > instead == o.catch_up and not t.sparks_lost
    ),
    "reason.build.best": lambda t, o, points, instead: t.built == points > instead == o.built,
    "reason.either.build": lambda t, o, points: t.built == o.built == points == worth(t.was.plans, t.was.parts),
    "reason.build.keep": lambda t, o, plan: t.me.plans.count(plan) > o.me.plans.count(plan) and not t.is_last_round,
    "reason.drop.number": lambda t, o, number: t.moves[0].card[0] == str(number) and numbers_left(t) > numbers_left(o),
    "reason.drop.colour": lambda t, o: colours_held(t) > colours_held(o),
    "drawback.points": lambda t, o, count, instead: t.points == count < instead == o.points,
    "drawback.no_line": lambda t, o: t.placement and not t.gained and (o.gained or not o.placement),
    "drawback.unwanted": lambda t, o, lines: t.gained == set(lines) and not t.gained & t.wanted and o.gained & t.wanted,
    "drawback.open": leaves_open,
    "drawback.spares": lambda t, o, other, lines: takes(o, t, other, lines),
    "drawback.click": lambda t, o, card, cell: (
        (o.placement.card, o.placement.cell) == (card, cell) and o.sparks_from_click and not t.sparks_from_click
    ),
    "drawback.sparks.cover": lambda t, o, count: t.sparks == count < 2 and not t.can_cover and o.can_cover,
    "drawback.sparks": lambda t, o, count, instead: more_sparks(o, t, instead, count),
    "drawback.sparks.limit": lambda t, o, count, most: t.sparks_lost == count > o.sparks_lost and most == 5,
    "drawback.ability": lambda t, o: o.has_ability and not t.has_ability,
    "drawback.answer": lambda t, o, line: (
        line in t.wanted and not t.fitting(t.hand, line) and not t.buys_card and o.fitting(o.hand, line)
    ),
    "drawback.cards": lambda t, o, count, instead: more_cards(o, t, instead, count),
    "drawback.plays": lambda t, o, count, instead: t.plays == count < instead == o.plays,
    "drawback.order": lambda t, o: t.placement and "buy" in o.kinds and not o.after.placed,
    "drawback.pass.ends": lambda t, o, lines: t.ends_round and o.gained == set(lines),
    "drawback.pass.out": lambda t, o: t.passes and not t.ends_round and not t.was.out and not o.passes,
    "drawback.unscrapped": leaves_unscrapped,
    "drawback.round_open": lambda t, o, other: (
        o.ends_round and not t.ends_round and can("play", t.after.players[other])
    ),
    "drawback.build": lambda t, o, count, instead: t.built == count < instead == o.built,
    "drawback.build.half": lambda t, o, plan: half_builds(t, plan) and not half_builds(o, plan),
    "threat.line": line_at_risk,
    "threat.cover": lambda t, o, other: (
        can("cover", t.after.players[other]) and any(not t.fitting(t.unseen, line) for line in t.lines)
    ),
    "threat.rejoin": lambda t, o, other: all(each.out for each in t.others) and can("play", t.after.players[other]),
    "threat.round_end": can_end_round,
    "odds.card": lambda t, o, count, unseen: t.buys_card and t.unseen_fit("", count, unseen),
    "odds.card.line": draws_for_line,
    "odds.plan": scores_with_plans,
    "odds.rival": rival_takes,
}
FORECASTS = {}
# What may not be said of one turn together: anything from the first group with anything from the second.
CONTRADICTIONS = [
    ({"reason.click.cover", "reason.sparks.cover"}, {"drawback.sparks.cover"}),
    ({"reason.sparks", "reason.sparks.points", "reason.sparks.cover"}, {"reason.sparks.limit", "drawback.sparks"}),
    ({"reason.whole", "reason.half", "reason.points"}, {"drawback.points", "drawback.no_line", "drawback.unwanted"}),
    ({"reason.click", "reason.click.cover"}, {"drawback.click"}),
    ({"reason.stays_in", "reason.rejoin"}, {"drawback.pass.out", "reason.pass.wait"}),
    ({"reason.last_word"}, {"drawback.open", "reason.narrow", "reason.narrower"}),
]
# Figures that one explanation gives twice, and which must agree.
SAME_FIGURES = [
    {
        ("outcome.lines", "points"),
        ("reason.points", "points"),
        ("reason.enough", "points"),
        ("drawback.points", "count"),
    },
    {
        ("outcome.sparks", "count"),
        ("reason.sparks", "count"),
        ("reason.sparks.cover", "count"),
        ("drawback.sparks", "count"),
    },
]
