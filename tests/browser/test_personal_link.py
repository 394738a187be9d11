"""The personal link, from one device to another and back."""

from playwright.sync_api import expect

from tests.server.callers import RACE


def test_a_link_joins_two_devices_games_and_puzzles_which_outlast_the_pages_storage(device):
    laptop, phone = device("Mina"), device(screen="phone", language="ko")
    laptop.create(RACE, ["me", "open"])
    # As an earlier release left it, on a device that is no guest.
    phone.open().evaluate("""localStorage['hanpan.tutorials'] = '{"gearworks": {"finished": true}}'""")

    laptop.open()
    laptop.link("page.me").click()
    laptop.button("me.link.make").click()
    link = laptop.page.get_by_role("textbox", name=laptop.say("me.link")).input_value()
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url.partition("#")[0] + str(request.headers)))
    phone.page.goto(link)
    expect(phone.button("me.open.bring")).to_be_visible()
    assert (phone.get("api/ui/me")["name"], "key" in phone.page.url) == (None, False)
    phone.button("me.open.bring").click()
    expect(phone.page.get_by_role("region", name=phone.say("page.tables")).get_by_role("link")).to_have_count(1)
    assert link.rpartition("=")[2] not in "".join(asked)

    laptop.page.evaluate("localStorage.clear()")
    laptop.page.reload()
    devices = laptop.page.get_by_role("region", name=laptop.say("me.devices")).get_by_role("listitem")
    expect(devices).to_have_count(2)
    assert '"finished":true' in laptop.page.evaluate("Object.values(localStorage).join()")
    assert not laptop.axe_violations() + laptop.small_targets()

    laptop.button("me.delete").click()
    sheet = laptop.page.get_by_role("dialog")
    sheet.get_by_role("switch").click()
    sheet.get_by_role("button", name=laptop.say("me.delete")).click()
    expect(laptop.link("page.me")).to_be_visible()
    assert [each.get("api/ui/me")["name"] for each in (laptop, phone)] == [None, None]
    assert "finished" not in laptop.page.evaluate("Object.values(localStorage).join()")
    phone.open().wait_for_function("() => !Object.values(localStorage).join().includes('finished')")
