"""Every screen outside the boards: no axe-core violation, no small target, no sideways scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import GEARWORKS, LAST_ROUND, RACE, check, choose_from_menu, close_sheet

LONG_NAME = "Bartholomew Featherstonehaugh-Cholmondel"


@pytest.fixture(params=[("phone", "ko", "light"), ("desktop", "en", "dark")], ids=lambda looks: "-".join(looks))
def me(device, request):
    screen, language, scheme = request.param
    return device(LONG_NAME, screen=screen, language=language, color_scheme=scheme)


def test_screens_before_a_game(me, device):
    table_id = me.create(GEARWORKS, ["me", "open", "level2"])
    me.open()
    check(me, me.link("page.record.open"))
    me.button("page.name.change", name=LONG_NAME).click()
    check(me, me.page.get_by_role("dialog"))
    me.open(f"new/{GEARWORKS}").locator("summary").click()
    check(me, me.button("page.setup.invite"))
    me.open(f"t/{table_id}")
    check(me, me.button("page.link.copy"))
    me.context.clear_cookies()
    me.open(f"t/{table_id}")
    check(me, me.button("page.waiting.join"))
    me.button("page.find_seat").click()
    check(me, me.page.get_by_role("dialog"))
    me.open("record")
    check(me, me.button("page.record.file"))
    me.open("nowhere")
    check(me, me.link("page.home"))


def test_a_table_and_its_sheets(me, device):
    friend = device("Jun", has_page=False)
    table_id = me.host(RACE, ["me", "open", "level2"], friend, turn_seconds=600)
    me.move(table_id, "go 2")
    me.post(f"api/ui/tables/{table_id}/votes", {"kind": "undo", "seq": me.table(table_id)["seq"]})
    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Hm" * 100})
    check(me, me.button("page.vote.withdraw"))
    for sheet in ("players", "settings", "invite", "handover", "help", "resign", "end"):
        choose_from_menu(me, f"page.{sheet}")
        check(me, me.page.get_by_role("dialog", name=me.say(f"page.{sheet}")))
        close_sheet(me)
    for key in "mrl":
        me.page.keyboard.press(key)
        check(me, me.page.locator("dialog, .log:focus").first)
        close_sheet(me)


def test_a_shared_device_its_result_and_the_replay(me, server):
    server.begin_from(LAST_ROUND)
    table_id = me.host(GEARWORKS, ["me", "me"], names=[None, "Jun"])
    expect(me.button("page.hand.show", name=LONG_NAME)).to_be_enabled()
    check(me, me.button("page.hand.show", name=LONG_NAME))
    me.move(table_id, "pass")
    me.move(table_id, "pass")
    check(me, me.button("page.rematch"))
    me.link("page.replay").click()
    check(me, me.button("page.replay.next"))
    me.open_table(table_id, "/tv")
    check(me, me.link("page.replay"))
