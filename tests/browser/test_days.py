"""A game by days, where each player opens the page only for their own turn."""

from playwright.sync_api import expect

from tests.browser.gearworks_board import GearworksBoard
from tests.server.callers import GEARWORKS, RACE


def test_from_the_set_up_to_the_next_table_with_nobody_else_online(device):
    me, friend = device("Mina", screen="phone"), device("Jun", has_page=False)
    race = me.create(RACE, ["me", "open"], by_days=True, turn_seconds=7 * 24 * 3600)
    friend.post(f"api/tables/{race}/join")

    page = me.open(f"new/{GEARWORKS}")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("radio", name=me.say("page.pace.days")).check()
    me.button("page.setup.invite").tap()
    expect(page.get_by_text(me.say("page.waiting.days"))).to_be_visible()
    table_id = page.url.rpartition("/")[2]
    page.goto("about:blank")
    friend.post(f"api/tables/{table_id}/join")

    waiting = me.open().get_by_role("region", name=me.say("page.due")).get_by_role("link")
    expect(waiting).to_contain_text(["2 d 23 h left", "6 d 23 h left"])
    waiting.first.tap()
    expect(page.get_by_role("timer")).to_contain_text("2 d 23 h")
    board = GearworksBoard(me, table_id)
    board.main.tap()
    board.action("choice.pass_round").tap()
    expect(page.locator("header")).to_contain_text("Jun's turn")
    assert me.table(table_id)["order"] == {"moves": ["pass"], "repeat": True}
    me.link("page.due.next").tap()
    expect(page).to_have_url(f"{me.url}/t/{race}")
    expect(page.locator("header")).to_contain_text("Your turn")

    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Good night"})
    me.open_table(table_id)
    expect(page.locator("[data-unread]")).to_have_attribute("data-unread", "1")
