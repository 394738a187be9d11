"""A group's standings, from results made by hand."""

from hanpan.table.groups import Group, Member
from hanpan.table.results import Outcome, SeatOutcome
from hanpan.table.standings import standings


def group(**names):
    members = [Member(id_, name, number, id_, "joined", True) for number, (id_, name) in enumerate(names.items())]
    return Group("id", "", None, members)


def game(*seats):
    return Outcome("id", "gearworks", {}, 0, False, list(seats))


def person(id_, name, place):
    return SeatOutcome(id_, name, None, None, place)


def bot(level, character, place):
    return SeatOutcome(None, None, level, character, place)


def rows(found):
    return [(row["name"], row["wins"], row["games"]) for row in found["rows"]]


def test_a_shared_first_place_is_a_win_for_each_and_level_between_them():
    games = [
        game(person("a", "Mina", 1), person("b", "Tom", 1), person("c", "Jun", 3)),
        game(person("c", "Jun", 2), person("b", "Tom", 3), bot("level1", 12, 1), bot("level6", 24, 4)),
    ]
    found = standings(group(a="Mina", b="Tom", c="Jun"), games, "b")
    assert rows(found) == [("Mina", 1, 1), ("Tom", 1, 2), ("Jun", 0, 2), ("Bean", 1, 1)]
    assert [row["is_me"] for row in found["rows"]] == [False, True, False, False]
    assert found["head_to_head"] == [
        {"rows": [0, 1], "ahead": [0, 0], "level": 1},
        {"rows": [0, 2], "ahead": [1, 0], "level": 0},
        {"rows": [1, 2], "ahead": [1, 1], "level": 0},
    ]


def test_a_row_follows_its_person_through_a_new_name_also_on_a_shared_device():
    games = [
        game(person("a", "Minnie", 2), person("a", "jun", 1)),
        game(person("a", "Jun", 2), person("a", "Mina", 1)),
        game(person("a", "Mina", 1), person("b", "Tom", 2)),
    ]
    assert rows(standings(group(a="Minnie", b="Tom"), games, None)) == [("Minnie", 2, 3), ("jun", 1, 2), ("Tom", 0, 1)]


def test_people_of_one_name_stay_apart_and_nobody_poses_as_a_bot():
    people = person("a", "Mina", 2), person("b", "Mina", 3), person("c", "Bean", 4), person(None, "???", 5)
    found = standings(group(a="Mina", b="Mina", c="Bean"), [game(*people, bot("level1", 12, 1))], None)
    assert [row["name"] for row in found["rows"]] == ["Mina", "Mina (2)", "Bean (2)", "Bean"]
    assert not any(row["is_me"] for row in found["rows"])


def test_a_group_without_a_name_goes_by_its_first_members():
    assert group(a="A", b="B", c="C", d="a").title()["names"] == ["A", "B", "C", "a (2)"]
    title = group(a="A", b="B", c="C", d="D", e="E").title()
    assert (title["names"], title["more"]) == (["A", "B", "C"], 2)
