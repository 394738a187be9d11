"""A group, from a result to its next table, on two phones."""

from playwright.sync_api import expect

from tests.browser.test_large_text import Reader
from tests.server.callers import GEARWORKS, RACE


def test_friends_keep_a_group_and_one_calls_the_other_to_its_next_table(device):
    mina, tom = device("Mina", screen="phone"), device("Tom", screen="phone", language="ko")
    table_id = mina.create(RACE, ["me", "open"], turn_seconds=3 * 24 * 3600, by_days=True)
    tom.post(f"api/tables/{table_id}/join")
    tom.post(f"api/ui/tables/{table_id}/resign")
    mina.open_table(table_id)
    mina.button("group.make").click()
    expect(mina.page.get_by_role("heading", name="Mina and Tom")).to_be_visible()
    expect(mina.page.get_by_role("row").nth(1)).to_have_text("1st Mina 1 1 100%", use_inner_text=True)
    assert not mina.axe_violations() + mina.small_targets()
    reader = Reader(mina)
    reader.read("group", mina.page.get_by_role("table"))
    assert reader.faults == {}

    mina.link(f"game.{GEARWORKS}").click()
    mina.button("page.setup.invite").click()
    expect(mina.spoken).to_contain_text(mina.say("group.next.called", count=1))
    tom.open()
    tom.link("group.table.sit").click()
    tom.button("page.waiting.join").click()
    expect(tom.page.locator("[data-seq]")).to_be_visible()
    table = tom.table(tom.page.url.rpartition("/")[2])
    assert (table["game"], [seat["name"] for seat in table["seats"]]) == (GEARWORKS, ["Mina", "Tom"])
    assert table["settings"] == tom.table(table_id)["settings"]
