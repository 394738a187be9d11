import pytest
from playwright.sync_api import expect

from tests.browser.harness import Device
from tests.browser.racing import move_button
from tests.browser.scenes import RACE, bar

FIRST_PAGE_BYTES = 150_000

# A headless browser has no screen to keep on and no audio session, so these stand in and keep count.
PHONE = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    navigator.audioSession = { type: 'auto' };
    window.sessions = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); sessions.push(navigator.audioSession.type) }
    };
"""


def set_up_and_invite(host):
    host.open().get_by_role("article", name="Hare & Tortoise").get_by_text("Set up a table").click()
    host.page.get_by_label("Your name").fill("Mina")
    host.button("page.setup.invite").click()
    return host.page.get_by_label("Invite link").input_value()


def start_and_move(host):
    host.button("page.waiting.fill", count=1).click()
    move_button(host, "go 2").click()
    expect(move_button(host, "take")).to_be_visible()


def test_everything_needed_to_play_works_on_plain_http(device, server):
    host = device(url=f"http://lan.test:{server.port}")
    link = set_up_and_invite(host)
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.button("page.link.copy").click()
    chat = host.page.get_by_label("Say something")
    chat.press("ControlOrMeta+v")
    expect(chat).to_have_value(link)
    start_and_move(host)


@pytest.mark.parametrize("server", [{"path": "/games/hanpan"}], indirect=True)
def test_the_page_works_under_a_sub_path_and_asks_nothing_of_anywhere_else(device, server):
    host, asked = device(), []
    host.context.on("request", lambda request: asked.append(request.url))
    link = set_up_and_invite(host)
    start_and_move(host)
    host.page.reload()
    expect(bar(host)).to_contain_text("Your turn")
    assert host.page.url == link
    assert [url for url in asked if not url.startswith(f"{server.url}/")] == []


def test_a_phone_stays_awake_at_a_table_and_its_sound_is_ambient_after_the_first_tap(device):
    me = device("Mina", screen="phone")
    me.page.add_init_script(PHONE)
    me.host(RACE, ["me", "level1"])
    assert me.page.evaluate("[locks, sessions]") == [1, []]
    me.button("page.menu").tap()
    me.link("page.home").tap()
    expect(me.page.get_by_role("region", name="My tables")).to_be_visible()
    assert me.page.evaluate("[locks, sessions]") == [0, ["ambient"]]


def test_a_wake_lock_that_was_refused_is_asked_for_again_on_the_next_tap(device):
    me = device("Mina", screen="phone")
    me.page.add_init_script(f"""{PHONE}
        const grant = navigator.wakeLock.request;
        navigator.wakeLock.request = () => window.event?.type === 'click' ? grant() : Promise.reject(new Error());
    """)
    me.host(RACE, ["me", "level1"])
    assert me.page.evaluate("locks") == 0
    me.button("page.menu").tap()
    me.button("page.close").tap()
    assert me.page.evaluate("locks") == 1


def test_a_muted_page_opens_no_audio(device):
    me = device(screen="phone", settings={"sound": False})
    me.page.add_init_script(PHONE)
    me.open()
    me.button("page.settings").tap()
    assert me.page.evaluate("sessions") == []


def test_our_own_colour_schemes_are_declared_and_follow_the_device_until_chosen(device):
    me = device(color_scheme="dark")
    root = me.open().locator("html")
    expect(root).to_have_css("color-scheme", "dark only")
    me.button("page.settings").click()
    me.page.get_by_role("radio", name="Light").check()
    expect(root).to_have_css("color-scheme", "light only")


def test_moves_are_confirmed_by_default_on_a_touch_screen_only(device):
    for screen, confirmed in [("phone", True), ("desktop", False)]:
        me = device(screen=screen, settings={})
        me.open()
        me.button("page.settings").click()
        expect(me.page.get_by_role("switch", name="Confirm each move")).to_be_checked(checked=confirmed)


def test_the_page_can_be_added_to_a_home_screen(browser, server):
    me = Device(browser, server.url, screen="phone")
    me.open("record")
    chromium = me.context.new_cdp_session(me.page)
    assert chromium.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{me.url}/"
    errors = {error["errorId"] for error in chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    # Every test's browser context counts as a private window.
    assert errors <= {"in-incognito"}
    me.context.close()
    assert not me.problems


def test_the_first_page_is_light(device):
    assert 0 < device(screen="phone", language="ko").first_page_bytes() < FIRST_PAGE_BYTES


def test_a_tables_address_preloads_its_screen_and_the_home_page_does_not(device):
    me = device("Mina")
    preload = "link[rel=modulepreload][href^='assets/table-']:not([href*=deferred])"
    expect(me.open(f"t/{me.create(RACE, ['me', 'open'])}").locator(preload)).to_have_count(1)
    expect(me.open().get_by_role("article").first).to_be_visible()
    assert not me.page.evaluate("performance.getEntries().some(entry => entry.name.includes('assets/table-'))")
