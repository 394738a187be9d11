"""The static site, on a plain file server and then with none."""

import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanpan.coach.puzzles import puzzles_of
from hanpan.play.registry import find_game
from tests.browser.file_host import FileHost, next_version
from tests.browser.harness import Device
from tests.browser.scenes import GEARWORKS, RACE, check, close_sheet
from tests.browser.site_visitor import Visitor
from tests.server.harness import serving

GAMES = RACE, GEARWORKS
REFUSE_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('Refused', 'SecurityError') }"
HOLD_SEARCH_ENGINE = Path(__file__).with_name("hold_search_engine.js")
OFFER_INSTALLATION = """addEventListener('DOMContentLoaded', () => dispatchEvent(Object.assign(
    new Event('beforeinstallprompt'), { prompt: async () => { window.prompts = (window.prompts ?? 0) + 1 } })))"""
FILL_STORAGE = "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError') } }"


@pytest.fixture
def host(tmp_path):
    with FileHost(tmp_path / "host") as running:
        yield running


@pytest.fixture
def visitor(headless_shell, host, site_folder):
    """Makes a `Visitor`. An error, a missing message or a request to another host fails the test."""
    url, visitors = host.publish(site_folder, "games/hanpan"), []

    def make(url=url, browser=headless_shell, **options):
        visitors.append(Visitor(browser, url, **options))
        visitors[-1].context.add_init_script(path=HOLD_SEARCH_ENGINE)
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert not [problem for each in visitors for problem in each.problems]
    ours = re.compile(rf"(blob:)?http://(127\.0\.0\.1|lan\.test):{host.port}/|data:")
    assert not [url for each in visitors for url in each.requested if not ours.match(url)]


def play_both_games(me):
    for game in GAMES:
        me.go_home()
        me.choose(game, "page.game.setup")
        me.page.get_by_role("radio", name="2", exact=True).check()
        me.page.get_by_role("textbox").fill("Mina")
        me.button("page.start").click()
        assert me.play() > 3
        expect(me.button("page.rematch")).to_be_visible()


def open_study_screens(me):
    for game in GAMES:
        marks = {
            "learn": "[data-step]",
            "rules": ".rule",
            "analysis": "[data-move], [data-cell]",
            "puzzles": f'li > [href*="puzzles/{game}/"]',
        }
        for screen, mark in marks.items():
            me.choose(game, f"page.study.{screen}")
            expect(me.page.locator(mark).first).to_be_visible()
            me.page.go_back()


def installability_errors(device):
    errors = device.context.new_cdp_session(device.page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Each test's device is a private window.
    return [error for error in errors if error["errorId"] != "in-incognito"]


def test_after_one_visit_everything_works_with_the_host_gone(visitor, host):
    me = visitor()
    me.open()
    me.wait_until_saved()
    play_both_games(me)
    assert [path for path, times in Counter(host.sent).items() if times > 1 and "/engine/" in path] == []
    assert len({path for path in host.sent if path.endswith(".woff2")}) < 20

    host.stop()
    me.context.new_cdp_session(me.page).send("Network.clearBrowserCache")
    page = me.open()
    me.wait_until_saved()
    page.get_by_role("button", name="한국어").click()
    me.language = "ko"
    expect(page.get_by_role("region", name=me.say("page.tables.finished")).get_by_role("link")).to_have_count(2)
    play_both_games(me)
    page.evaluate("releaseSearchEngine()")
    me.link("page.review").click()
    expect(page.locator(".graph")).to_be_visible()
    page.go_back()
    me.go_home()
    open_study_screens(me)


def test_a_game_goes_on_after_a_reload_in_two_tabs_and_in_a_new_version(visitor, host, site_folder, tmp_path):
    me = visitor()
    killed = me.open()
    me.wait_until_saved()
    me.choose(RACE, "page.game.now")
    me.play(2)
    seq, old_version = me.seq, me.version
    old_tab = me.switch_to_new_tab(killed.url)
    old_tab.reload()
    me.shows(seq)

    # A tab that is killed at once has stored its move, and the other tab shows it.
    me.page = killed
    me.play(1)
    seq = me.seq
    killed.close(run_before_unload=False)
    me.page = old_tab
    me.shows(seq)

    host.publish(next_version(site_folder, tmp_path / "next"), "games/hanpan")
    new_tab = me.switch_to_new_tab(f"{me.url}/")
    assert me.version == old_version
    me.button("site.update.now").click()
    expect(new_tab.locator("meta[name=hanpan-version]")).not_to_have_attribute("content", old_version)
    me.wait_until_saved()
    new_tab.get_by_role("link", name=me.say("page.turn.mine")).click()
    me.shows(seq)
    new_tab.close()

    # The old tab's game is not interrupted, and it still gets its own files, which the host has no more.
    me.page = old_tab
    me.play(1)
    me.button(f"{RACE}.reference").click()
    expect(old_tab.get_by_role("dialog")).to_contain_text(me.say(f"{RACE}.book.tips"))
    close_sheet(me)
    assert me.version == old_version
    me.go_home()
    expect(old_tab.locator("meta[name=hanpan-version]")).not_to_have_attribute("content", old_version)
    me.wait_until_saved()
    assert not [url for url in me.cached() if not re.search(r"next|\.woff2|/answers-", url)]


def test_home_and_rules_need_no_engine_and_its_download_can_be_tried_again(visitor, host):
    host.failing = "/engine/"
    # As on a home network: without https there is no service worker, and no cache.
    me = visitor(f"http://lan.test:{host.port}/games/hanpan", screen="phone", language="ko")
    page = me.open(f"rules/{GEARWORKS}")
    expect(me.text("site.engine.failed")).to_be_visible()
    check(me, page.get_by_text(me.say("gearworks.page.book.aim", columns=5, lines=9)))
    me.go_home()
    me.choose(GEARWORKS, "site.together")
    for seat, name in enumerate(["민지", "준"]):
        page.get_by_role("textbox").nth(seat).fill(name)
    expect(page.get_by_role("option", name=me.say("page.setup.friend"))).to_have_count(0)
    me.button("page.start").click()
    sheet = page.get_by_role("dialog")
    check(me, sheet.get_by_text(me.say("site.unreachable")))
    host.failing = None
    sheet.get_by_role("button", name=me.say("page.retry")).click()
    me.button("page.hand.show", name="민지").click()

    me.button("page.log").click()
    expect(sheet.get_by_role("textbox")).to_have_count(0)
    close_sheet(me)
    me.button("page.menu").click()
    offered = ["players", "settings", "help", "resign", "end", "home"]
    expect(sheet.locator(".items > *")).to_have_text([me.say(f"page.{key}") for key in offered])
    me.button("page.players").click()
    for key in "page.seat.connected", "page.code":
        expect(sheet).not_to_contain_text(me.say(key))
    close_sheet(me)
    me.go_home()
    check(me, me.text("site.offline.unavailable"))
    expect(me.link("page.me")).to_have_count(0)

    me.choose(RACE, "page.study.analysis")
    me.button("analysis.share").click()
    shared = page.get_by_role("textbox").input_value()
    assert shared.startswith(f"{me.url}/?page=analysis/{RACE}#")
    me.open(f"puzzles/{RACE}/{puzzles_of(find_game(RACE))[0]['id']}")
    expect(page.locator("[data-move]").first).to_be_visible()


def test_where_storage_is_refused_or_full_the_game_is_offered_as_a_file(visitor):
    me = visitor(screen="phone", service_workers="block")
    me.context.add_init_script(REFUSE_STORAGE)
    page = me.open()
    check(me, me.text("site.storage.refused"))
    me.choose(RACE, "page.game.now")
    me.play(1)
    with page.expect_download() as record:
        me.button("page.record.download").click()
    assert f"Game: {RACE}" in record.value.path().read_text(encoding="utf-8")
    with page.expect_download() as everything:
        me.button("site.export").click()

    elsewhere = visitor(screen="phone", service_workers="block")
    page = elsewhere.open()
    elsewhere.button("page.settings").click()
    page.locator("input[type=file]").set_input_files(record.value.path())
    check(elsewhere, elsewhere.text("error.not_a_backup"))
    page.locator("input[type=file]").set_input_files(everything.value.path())
    page.get_by_role("link", name=me.say("page.turn.mine")).click()
    elsewhere.shows(me.seq)
    page.evaluate(FILL_STORAGE)
    page.locator("[data-move]").first.click()
    expect(elsewhere.text("site.storage.full")).to_be_visible()
    expect(elsewhere.button("page.record.download")).to_be_visible()
    elsewhere.shows(me.seq)


def test_a_site_at_the_root_leaves_another_alone_and_gives_way_to_a_server(visitor, host, site_folder, tmp_path):
    host.publish(site_folder, "")
    inner = host.publish(next_version(site_folder, tmp_path / "next"), "inner")
    me = visitor(host.url)
    page = me.open()
    me.wait_until_saved()
    root_version, root_files = me.version, set(me.cached())
    page.goto(f"{inner}/")
    me.wait_until_saved()
    assert me.version != root_version
    expect(me.text("site.update")).to_have_count(0)
    assert root_files < set(me.cached())

    host.stop()
    with serving(tmp_path, port=host.port):
        # The site's own page comes once more, and its service worker is replaced meanwhile.
        me.open()
        expect(me.text("site.update").or_(me.text("page.problem"))).to_be_visible()
        page.reload()
        expect(me.text("page.home.lead")).to_be_visible()
        assert all(url.startswith(inner) for url in me.cached())


def test_the_site_is_installable_and_its_button_uses_the_browsers_offer_once(visitor, host, browser):
    host.failing = "/engine/"
    me = visitor(browser=browser)
    # A private window makes no offer of its own. This one comes before the site has opened its storage.
    me.context.add_init_script(OFFER_INSTALLATION)
    page = me.open()
    expect(me.text("site.lead")).to_be_visible()
    assert not installability_errors(me)
    me.button("site.install").click()
    expect(me.button("site.install")).to_have_count(0)
    assert page.evaluate("window.prompts") == 1


def test_a_servers_page_is_installable_and_keeps_nothing(browser, server):
    me = Device(browser, server.url)
    requested = []
    me.context.on("request", lambda request: requested.append(request.url))
    assert installability_errors(me)
    page = me.open()
    expect(me.button("page.game.now").first).to_be_visible()
    assert not installability_errors(me)
    page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => navigator.serviceWorker.ready)")
    assert not page.reload().from_service_worker
    me.button("page.game.now").first.click()
    expect(page.locator("[data-seq]")).to_be_visible()
    assert page.evaluate("caches.keys()") == []
    assert not [url for url in requested if re.search("engine|browser|site", url)]
    me.context.close()
    assert not me.problems
