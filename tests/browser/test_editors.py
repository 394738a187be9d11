"""The position editors, and the analysis of a game whose cards are not all known."""

import base64
import json

from playwright.sync_api import expect

from tests.browser.scenes import GEARWORKS, RACE, check, close_sheet, make_move

COLOURS = {"r": "red", "y": "yellow", "g": "green", "b": "blue", "s": "steel"}


def link(game, players, setup, *moves):
    record = "\n".join([f"Game: {game}", f"Players: {players}", f"Setup: {json.dumps(setup)}", "", *moves, ""])
    return f"analysis/{game}#r={base64.urlsafe_b64encode(record.encode()).decode()}"


def open_editor(me):
    me.button("analysis.set_up").click()
    expect(me.button("analysis.apply")).to_be_enabled()
    return me.page.get_by_role("dialog")


def choose_players(me, count):
    sheet = me.page.get_by_role("dialog")
    if sheet.locator("details:not([open])").count():
        sheet.locator("summary").click()
    sheet.locator("details").get_by_role("radio", name=str(count), exact=True).check()
    expect(sheet.locator("summary")).to_have_text(me.say("analysis.config", count=count))


def tap_cards(me, *cards):
    pad = me.page.locator("[data-pad]")
    for number, colour in cards:
        pad.get_by_role("button", name=number, exact=True).click()
        pad.get_by_role("button", name=me.say(f"gearworks.colour.{COLOURS[colour]}")).click()


def test_a_race_is_set_up_from_the_box_analysed_and_shared(device):
    me, friend = device(screen="phone"), device(language="ko")
    page = me.open(f"analysis/{RACE}")
    sheet = open_editor(me)
    choose_players(me, 2)
    sheet.get_by_role("switch").check()
    sheet.get_by_label(me.say("analysis.name", number=1)).fill("Kim, Jr.")
    for seat, carrots in enumerate(("12", "3")):
        sheet.get_by_role("combobox", name="Square").nth(seat).select_option(label="3 · Carrot square")
        sheet.get_by_label("Carrots", exact=True).nth(seat).fill(carrots)
        sheet.get_by_role("combobox", name="Lettuces").nth(seat).select_option("0")
    me.button("analysis.apply").click()
    second = sheet.get_by_role("group", name="Player 2", exact=True)
    check(me, second.get_by_text("Kim, Jr. and Player 2 are both on square 3. Only Start can be shared.", exact=True))
    second.get_by_role("combobox", name="Square").select_option(label="1 · Carrot square")
    me.button("analysis.apply").click()
    check(me, page.get_by_text("Kim, Jr.'s turn · ★ Go Home"))
    me.button("analysis.share").click()
    shared = sheet.get_by_role("textbox").input_value()
    close_sheet(me)

    friend.page.goto(shared)
    expect(friend.page.get_by_text(f"· ★ {friend.say(f'{RACE}.step.home')}")).to_be_visible()
    make_move(friend, RACE, "take")
    friend.shows(1)
    friend.button("page.replay.previous").click()
    make_move(friend, RACE, "home")
    expect(friend.page.get_by_text(friend.say("page.turn.over"), exact=True)).to_be_visible()
    friend.button("analysis.share").click()
    shared = friend.page.get_by_role("dialog").get_by_role("textbox").input_value()

    page.goto(shared[:-7])
    expect(page.get_by_text(me.say("error.link_damaged"))).to_be_visible()
    page.goto(f"{shared}).")
    expect(page.get_by_text(me.say("page.turn.over"), exact=True)).to_be_visible()
    page.get_by_role("button", name=me.say("analysis.switch")).click()
    check(me, page.get_by_role("list", name=me.say("analysis.variation")))
    expect(page.get_by_text(me.say("page.turn.other", name=me.say("player", number=2)))).to_be_visible()


def test_a_finisher_moves_to_its_stone_and_a_pay_out_is_not_made_twice(device):
    me = device()
    runners = [{"square": 53, "carrots": 7}, {"place": 1, "carrots": 3}, {"square": 1, "carrots": 9}]
    me.open(link(RACE, "Mina, Jun, Tom", {"runners": runners}))
    sheet = open_editor(me)
    sheet.locator("summary").click()
    sheet.get_by_role("radio", name=me.say(f"{RACE}.option.finish.stones")).check()
    sheet.get_by_role("group", name="Jun").get_by_role("combobox", name="Square").select_option(label="Finished 2nd")
    me.button("analysis.apply").click()
    expect(sheet).to_have_count(0)
    open_editor(me)
    expect(sheet.get_by_role("group", name="Jun").get_by_role("combobox", name="Square")).to_have_value("-2")
    expect(sheet.get_by_role("group", name="Mina").get_by_label("Carrots")).to_have_value("27")


def test_a_gearworks_table_is_copied_by_tapping_and_played_on_with_unknown_cards(device):
    me = device(screen="phone", language="ko")
    page = me.open(f"analysis/{GEARWORKS}")
    sheet = open_editor(me)
    expect(sheet.get_by_role("button", name=me.say("gearworks.page.empty"))).to_have_count(20)
    sheet.get_by_role("button", name="C2:").click()
    tap_cards(me, "3r")
    hand = sheet.get_by_role("group", name=me.say("gearworks.page.edit.list.hand"), exact=True).first
    hand.get_by_role("button", name=me.say("gearworks.page.edit.add")).click()
    tap_cards(me, "5r", "9b")
    check(me, page.locator("[data-pad]"))

    # Neither fewer players, nor a tap outside, nor Back, nor a reload loses anything.
    choose_players(me, 2)
    page.mouse.click(180, 5)
    open_editor(me)
    page.go_back()
    expect(sheet).to_have_count(0)
    open_editor(me)
    page.reload()
    sheet.get_by_role("combobox").first.select_option("none")
    me.button("analysis.apply").click()
    expect(sheet).to_have_count(0)
    make_move(me, GEARWORKS, "play 5r C3")
    expect(page.locator("[data-prompt]")).to_contain_text("세로줄")
    make_move(me, GEARWORKS, "play 9b A1")

    expect(page.get_by_text(me.say("coach.unknown.name_them", other=me.say("player", number=2))).first).to_be_visible()
    expect(me.button("gearworks.page.unknown.card")).to_have_count(5)
    me.button("gearworks.page.unknown.card").first.click()
    check(me, page.locator("[data-pad]"))
    tap_cards(me, "7g")
    expect(page.locator('[data-card="7g"]')).to_have_attribute("aria-pressed", "true")
    page.locator('[data-cell="E4"]').click()
    me.shows(5)
    me.link("analysis.play_on").click()
    expect(page.locator("[data-card]")).to_have_count(1)
    expect(me.button("page.hint")).to_be_enabled()

    # Back finds the moves again: from the next screen, and from a position that took their place.
    page.go_back()
    me.shows(5)
    open_editor(me)
    me.button("analysis.apply").evaluate("button => { button.click(); button.click() }")
    me.shows(0)
    expect(sheet).to_have_count(0)
    page.go_back()
    me.shows(5)
    expect(sheet).to_have_count(0)


def test_the_editor_keeps_the_building_and_the_board_asks_for_the_next_grid(device):
    me = device(screen="phone")
    players = [{"plans": ["A+1", "B+2"]}, {"hand": ["?"], "plans": ["?"]}]
    setup = {"phase": "build", "control": {"A": 0, "1": 0, "B": 0}, "covered": ["?", "4g"], "players": players}
    page = me.open(link(GEARWORKS, "Mina, Jun", setup, "build A+1 A 1"))
    sheet = open_editor(me)
    expect(sheet.get_by_role("radio", name="Building")).to_be_checked()
    expect(sheet.get_by_role("group", name="Covered cards").get_by_role("status")).to_have_text("2")
    me.button("analysis.apply").click()
    me.shows(0)
    expect(page.locator("[data-main]")).to_contain_text("+4 points")
    page.locator("[data-main] button").click()
    me.shows(2)
    page.locator("[data-main] button").click()
    for cell, card in ("A2", "1r"), ("B1", "2y"), ("D4", "3g"), ("E3", "4b"):
        expect(page.get_by_role("group", name=f"Which card is laid on {cell}?")).to_be_visible()
        tap_cards(me, card)
    expect(me.button("gearworks.page.unknown.card")).to_have_count(5)

    # The round's summary has no step that wasn't played, and covers the grid only at the step that began the next.
    summary = page.get_by_role("region", name=me.say("gearworks.page.end.title", round=1))
    expect(summary.get_by_role("listitem").first).to_contain_text(me.say("gearworks.page.end.build"))
    me.button("page.replay.first").click()
    me.shows(0)
    me.button("page.replay.last").click()
    me.shows(7)
    expect(summary).to_have_count(0)
