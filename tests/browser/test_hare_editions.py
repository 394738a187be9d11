"""The race with two runners each and no die, from the set-up screen to its result."""

from playwright.sync_api import expect

from tests.browser.racing import GAME, inspector, move_button, pawn
from tests.browser.scenes import check


def test_two_people_choose_two_runners_and_no_die_and_bring_both_home(device, server):
    mina = device("Mina", screen="phone")
    page = mina.open(f"new/{GAME}/together")
    page.get_by_label(mina.say("page.name.of", number=2)).fill("Jun")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    page.get_by_role("radio", name="Two runners").check()
    page.get_by_text(mina.say("page.setup.options")).tap()
    page.get_by_role("radio", name="No die").check()
    stores = [{"square": 60, "carrots": 50}, {"square": 54, "carrots": 50}]
    server.begin_from({"runners": [*stores, {"square": 55}, {"square": 20}]})
    mina.button("page.start").tap()

    page.locator('[data-letter="b"]').tap()
    check(mina, move_button(mina, "go 58 b"))
    move_button(mina, "go 58 b").tap()
    expect(pawn(mina, 2).locator("[data-due]")).to_have_text("+10")
    move_button(mina, "go 59 a").tap()
    expect(inspector(mina)).to_contain_text("Mina's runner B was passed by 1 runner")

    page.keyboard.press("a")
    move_button(mina, "home a").tap()
    move_button(mina, "take a").tap()
    move_button(mina, "home b").tap()
    expect(mina.button("page.rematch")).to_be_visible()
    expect(page.get_by_text("Mina was the first to bring both runners Home.")).to_be_visible()
    expect(page.get_by_text("is Home, the second of the four runners!").first).to_be_visible()
