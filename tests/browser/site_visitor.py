"""A device on the static site."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, Device

PLAY_ON = Path(__file__).with_name("play_on.js").read_text(encoding="utf-8")
WHOLE_GAME = 1000
AT_ONCE = {"speed": "instant", "confirm": False, "warnings": False}


class Visitor(Device):
    """`url` is the site's. `requested` lists what its pages and workers have asked for."""

    def __init__(self, browser, url, **options):
        super().__init__(browser, url, **{"settings": AT_ONCE, **options})
        self.requested = []
        self.context.on("request", lambda request: self.requested.append(request.url))

    def open(self, path=""):
        return super().open(path and f"?page={path}")

    def switch_to_new_tab(self, address):
        self.page = self.context.new_page()
        self.page.goto(address)
        return self.page

    def text(self, key, **params):
        return self.page.get_by_text(self.say(key, **params), exact=True)

    def wait_until_saved(self):
        # Starting the engine is the longest step of any test.
        expect(self.text("site.offline.ready")).to_be_visible(timeout=4 * PATIENCE_MS)

    def go_home(self):
        """Without loading the page again, which would start the engine again."""
        menu, logo = self.button("page.menu"), self.page.get_by_role("link", name="Hanpan")
        expect(menu.or_(logo)).to_be_visible()
        if menu.is_visible():
            menu.click()
            self.link("page.home").click()
        else:
            logo.click()

    def card_of(self, game):
        return self.page.get_by_role("article").filter(has=self.page.locator(f'[href$="rules/{game}"]'))

    def choose(self, game, key):
        """Taps a button on the game's card on the home page."""
        self.card_of(game).get_by_text(self.say(key), exact=True).click()

    def play(self, decisions=WHOLE_GAME):
        return self.page.evaluate(PLAY_ON, decisions)

    @property
    def seq(self):
        return int(self.page.locator("[data-seq]").get_attribute("data-seq"))

    @property
    def version(self):
        return self.page.locator("meta[name=hanpan-version]").get_attribute("content")

    def cached(self):
        return self.page.evaluate(
            """async () => (await Promise.all((await caches.keys()).map(async name =>
                (await (await caches.open(name)).keys()).map(request => request.url)))).flat()"""
        )
