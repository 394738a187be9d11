"""Tutorials, rules, hints and puzzles, as a player meets them on a phone."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.coach.puzzles import puzzles_of
from hanpan.kit.coach import phrase_text
from hanpan.play.registry import find_game
from tests.browser.harness import measure
from tests.browser.scenes import GEARWORKS, RACE, bar, check, choose_from_menu, close_sheet, logged, make_move


def tap_astray(me, game, move):
    """Tries another square, or picks up another card, if there is one. Neither may stand in the way of the move."""
    if game == RACE:
        others = me.page.locator(f'[data-move^=go]:not([data-move="{move}"])')
    else:
        others = me.page.locator(f'[data-card]:not([data-card="{move.split()[1]}"])')
    if others.count():
        others.first.hover()
        others.first.click()


@pytest.mark.parametrize(("game", "language"), [(RACE, "ko"), (GEARWORKS, "en")])
def test_a_tutorial_is_played_to_its_win_and_leads_to_a_real_game(device, game, language):
    me = device(screen="phone", language=language)
    page = me.open(f"learn/{game}")
    lesson, said = page.locator("[data-step]"), []
    check(me, me.button("learn.next"))
    while (step := lesson.get_attribute("data-step")) != "over":
        words = lesson.get_by_role("status")
        said.append(words.inner_text())
        assert measure(words, "words => words.scrollHeight - words.clientHeight") <= 1, said[-1]
        if len(said) == 9:
            page.reload()
            expect(words).to_have_text(said[-1], use_inner_text=True)
        if step.startswith("build"):
            # With a part taken out, the star leaves the button that would now build something else.
            me.button("gearworks.page.building.fit", part="B", plan="B+2").click()
            expect(page.locator("[data-main] [data-suggested]")).to_have_count(0)
            page.locator("button:has([data-suggested])").click()
        elif step.startswith(("go", "play", "cover")):
            tap_astray(me, game, step)
        if step == "read":
            expect(page.get_by_role("main")).to_contain_text(me.say("learn.read_on"))
            me.button("learn.next").click()
        else:
            make_move(me, game, step)
        expect(words.filter(has_not_text=me.say("learn.well_done"))).not_to_have_text(said[-1], use_inner_text=True)
    assert len(said) >= 11
    me.button("learn.play").click()
    expect(me.button("page.hint")).to_be_enabled()
    expect(me.open().get_by_role("link", name=me.say("page.study.finished"))).to_have_count(1)


def test_a_tutorial_lets_only_its_own_move_through(device):
    me = device()
    me.open(f"learn/{RACE}")
    me.button("learn.next").click()
    make_move(me, RACE, "go 36")
    expect(me.spoken).to_contain_text(me.say("learn.not_that"))
    me.shows(1)


def test_the_rules_are_one_tap_from_the_table_and_follow_its_options(device):
    me = device("Mina", screen="phone")
    me.host(RACE, ["me", "greedy"], options={"finish": "stones", "lettuce": "rank"})
    me.button(f"{RACE}.reference").click()
    sheet = me.page.get_by_role("dialog")
    for key in "book.finish.stones", "book.lettuce.rank", "tip.stones":
        expect(sheet).to_contain_text(me.say(f"{RACE}.{key}"))
    expect(sheet).to_contain_text(me.say(f"{RACE}.book.aim", players=2, carrots=65))


def test_the_host_allows_a_child_hints_and_everyone_sees_one_used(device):
    parent, child = device("Mina"), device("Jun", screen="phone", language="ko")
    table_id = parent.host(GEARWORKS, ["open", "me"], child)
    expect(child.button("page.menu")).to_be_visible()
    child.button("page.menu").click()
    check(child, child.page.get_by_role("dialog").get_by_text(child.say("error.hints_off")))
    close_sheet(child)
    choose_from_menu(parent, "page.players")
    parent.button("page.hint.allow", name="Jun").click()
    close_sheet(parent)
    child.button("page.hint").click()
    check(child, child.page.get_by_role("dialog").get_by_text("승률").first)
    child.button("page.hint.board").click()
    suggested = child.page.get_by_role("button", name=child.say("page.suggested.best"))
    expect(suggested.first).to_be_visible()
    expect(logged(parent, parent.say("table.event.hinted", name="Jun"))).to_be_visible()
    parent.button("page.hint").click(force=True)
    expect(parent.spoken).to_contain_text(parent.say("page.hint.off.host"))
    child.move(table_id, "pass")
    expect(suggested).to_have_count(0)


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_a_puzzle_is_missed_then_solved_and_remembered(device, game):
    puzzle = next(
        each
        for each in puzzles_of(find_game(game))
        if re.fullmatch(r"go \d+|play \w+ \w+", each["move"]) and "other" not in each["reasons"][0]["params"]
    )
    me = device(screen="phone")
    page = me.open(f"puzzles/{game}/{puzzle['id']}/{puzzle['theme']}")
    check(me, me.button("puzzles.show"))
    if game == GEARWORKS:
        make_move(me, game, "pass")
    else:
        make_move(
            me,
            game,
            page.locator(f'[data-move^=go]:not([data-move="{puzzle["move"]}"])').first.get_attribute("data-move"),
        )
    expect(page.get_by_role("main")).to_contain_text(
        me.say("puzzles.clue", theme=me.say(f"{game}.theme.{puzzle['theme']}"))
    )
    make_move(me, game, puzzle["move"])
    expect(page.get_by_role("heading", name=me.say("puzzles.solved"))).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text(phrase_text(puzzle["reasons"][0]))
    me.link("puzzles.onward").click()
    expect(bar(me)).to_contain_text(me.say(f"{game}.theme.{puzzle['theme']}"))
    me.link("page.back").click()
    expect(page.get_by_role("combobox")).to_have_value(puzzle["theme"])
    page.get_by_role("combobox").select_option("")
    check(me, page.get_by_text(me.say("puzzles.solved_count", solved=1, all=110)))
    expect(page.get_by_text(me.say("puzzles.gone"))).to_have_count(0)
    expect(me.open(f"puzzles/{game}/00000000").get_by_text(me.say("puzzles.gone"))).to_be_visible()


def test_todays_puzzle_is_solved_from_the_home_page_and_begins_a_streak(device):
    me = device(screen="phone", language="ko")
    me.page.clock.set_fixed_time("2027-03-01T12:00:00")
    daily = me.open().get_by_role("region", name=me.say("page.daily"))
    daily.get_by_role("link").first.click()
    me.button("puzzles.show").click()
    answer = me.page.locator("[data-suggested]").first.get_attribute("data-suggested")
    me.page.reload()
    expect(me.page.get_by_role("main")).to_contain_text(me.say("puzzles.task.shown"))
    make_move(me, RACE, answer)
    expect(me.page.get_by_role("heading", name=me.say("puzzles.solved"), exact=True)).to_be_visible()
    # Someone else, who has not seen the answer.
    me.context.clear_cookies()
    me.page.evaluate("Object.keys(localStorage).forEach(key => key.includes('progress') && delete localStorage[key])")
    me.page.reload()
    make_move(me, RACE, answer)
    check(me, me.page.get_by_role("heading", name=me.say("page.daily.streak", count=1)))
    me.page.clock.set_fixed_time("2027-03-02T12:00:00")
    me.open()
    expect(daily).to_contain_text(me.say("page.daily.streak", count=1))
    check(me, daily.get_by_text(me.say("page.daily.open")))
