"""Votes, and what a player is told of what was done without them."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.table.time_control import IDLE_SECONDS
from tests.browser.scenes import GEARWORKS, RACE, bar, choose_from_menu, logged


def ask_undo(device, table_id):
    device.post(f"api/ui/tables/{table_id}/votes", {"kind": "undo", "seq": device.table(table_id)["seq"]})


def notices(device):
    return device.page.get_by_role("region", name=device.say("page.notices"))


def test_a_vote_pauses_the_clock_shows_over_a_sheet_and_says_why_it_ended(device, server):
    me, friend = device("Mina"), device("Jun", screen="phone")
    table_id = me.host(RACE, ["me", "open"], friend, turn_seconds=600)
    me.move(table_id, "go 2")
    choose_from_menu(friend, "page.players")
    ask_undo(me, table_id)
    expect(friend.page.get_by_role("dialog").get_by_role("button", name="Agree")).to_be_enabled()
    expect(bar(me).get_by_role("timer")).to_contain_text("Paused for a vote")
    expect(notices(me).get_by_role("timer")).to_contain_text(re.compile(r"0:\d\d"))

    with me.expect_toast("table.event.expired", name="Mina"):
        server.pass_time(61)
    expect(bar(me).get_by_role("timer")).to_contain_text("Time left")


def test_an_agree_button_that_moves_into_anothers_place_waits_a_moment(device):
    me, one, other = device("Mina"), device("Jun"), device("Ada")
    me.stop_time()
    table_id = me.create(RACE, ["open", "open", "me"])
    for each in (one, other):
        each.post(f"api/tables/{table_id}/join")
    me.post(f"api/tables/{table_id}/start")
    one.move(table_id, "go 2")
    other.move(table_id, "go 5")
    ask_undo(one, table_id)
    ask_undo(other, table_id)
    me.open_table(table_id)
    agree = me.button("page.vote.agree")
    me.page.clock.run_for(1000)
    expect(agree.first).to_be_enabled()

    one.post(f"api/ui/tables/{table_id}/votes/{one.table(table_id)['votes'][0]['id']}", {"agree": False})
    expect(agree).to_have_count(1)
    expect(agree).to_be_disabled()
    me.page.clock.run_for(1000)
    expect(agree).to_be_enabled()


def test_a_connected_player_is_not_called_away_and_can_keep_their_seat(device, server):
    me, friend = device("Mina"), device("Jun")
    table_id = me.host(RACE, ["me", "open"], friend)
    server.pass_time(IDLE_SECONDS + 1)
    friend.post(f"api/ui/tables/{table_id}/votes", {"kind": "replace", "seat": 0})
    expect(notices(friend)).to_contain_text("Mina, who is connected")
    expect(notices(me).get_by_role("timer")).to_contain_text(re.compile(r"0:[012]\d"))
    me.button("page.vote.here").click()
    expect(notices(friend).get_by_role("timer")).to_have_count(0)
    assert me.table(table_id)["seats"][0]["bot"] is None


def test_a_time_out_while_the_page_was_closed_is_told_until_it_is_dismissed(device, server):
    me, friend = device("Mina", screen="phone"), device("Jun")
    table_id = me.host(RACE, ["me", "open"], friend, turn_seconds=600)
    me.open()
    server.pass_time(601)
    expect(bar(friend)).to_contain_text("Your turn")
    for _ in range(2):
        me.open_table(table_id)
        expect(notices(me)).to_contain_text("Your time ran out, so a bot chose for you. “Mina goes to square")
    me.button("page.ok").click()
    me.open_table(table_id)
    expect(me.page.locator(".banner")).to_have_count(0)


@pytest.mark.parametrize(("game", "move"), [(RACE, "go 2"), (GEARWORKS, "pass")])
def test_on_a_phone_a_toast_and_a_banner_lie_between_the_counts_and_the_controls(device, game, move):
    me, friend = device("Mina", screen="phone"), device("Jun", has_page=False)
    me.stop_time()
    table_id = me.host(game, ["me", "open"], friend)
    counts, controls = (
        me.box(me.page.locator(part).first) for part in ("[data-counts]", "button[data-move], [data-card]")
    )
    # The seat code's alone lies over the counts, since the player is about to look at the board.
    toast = me.box(me.page.locator(".toast"))
    assert counts["y"] <= toast["y"] <= counts["y"] + counts["height"] - toast["height"]
    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Hello"})
    expect(me.page.locator(".toast")).to_contain_text("Hello")
    toast = me.box(me.page.locator(".toast"))
    me.move(table_id, move)
    ask_undo(me, table_id)
    for box in (toast, me.box(me.page.locator(".banner"))):
        assert counts["y"] + counts["height"] <= box["y"] <= controls["y"] - box["height"]
    # The toast came first, and makes way.
    me.page.clock.run_for(100)
    expect(me.page.locator(".toast")).not_to_have_css("top", f"{toast['y']:g}px")


@pytest.mark.parametrize("screen", ["phone", "small"])
def test_a_long_toast_under_two_banners_leaves_the_hand_and_the_buttons_in_sight(device, screen):
    me, friend = device("Mina", screen=screen), device("Jun", has_page=False)
    me.stop_time()
    table_id = me.host(GEARWORKS, ["me", "open", "open"], friend, device("Ada", has_page=False))
    for each in (me, friend):
        each.move(table_id, "pass")
    for each in (me, friend):
        ask_undo(each, table_id)
    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Let me think about that for a moment. " * 3})
    expect(me.page.locator(".toast")).to_contain_text("Let me think")
    toast, card = (me.box(me.page.locator(part).first) for part in (".toast", "[data-card]"))
    assert toast["y"] + toast["height"] <= card["y"]


def test_a_player_whose_seat_was_freed_at_a_rematch_is_told_so(device):
    me, friend = device("Mina"), device("Jun", screen="phone")
    table_id = me.host(RACE, ["me", "open"], friend)
    me.post(f"api/ui/tables/{table_id}/end")
    me.button("page.rematch").click()
    me.button("page.waiting.free").click()
    me.button("page.waiting.fill", count=1).click()
    expect(logged(me, "The host freed the seat that was kept for Jun.")).to_be_visible()
    friend.button("page.rematch.join").click()
    expect(notices(friend)).to_contain_text(friend.say("page.seat.freed.full"))
