"""People's devices, each a browser context with its own cookies, pointed at a test server."""

import json
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from pathlib import Path

from playwright.sync_api import expect
from websockets.sync.client import connect

from hanpan.locales import say

ROOT = Path(__file__).parents[2]
SCREENS = {"small": (360, 540), "phone": (360, 640), "desktop": (1366, 800), "television": (1920, 1080)}
TOUCH_TARGET = 44
PATIENCE_MS = 30_000

_SMALL_TARGETS = """least => [...(document.querySelector('dialog:last-of-type') ?? document)
    .querySelectorAll('a, button, input, select, textarea, summary, [role=button]')]
    .filter(each => each.checkVisibility() && !each.closest('.sr-only'))
    .filter(each => { const box = each.getBoundingClientRect(); return Math.min(box.width, box.height) < least - 0.5 })
    .map(each => each.outerHTML.slice(0, 160))"""

_REPORT_VIOLATIONS = """addEventListener('securitypolicyviolation', event =>
    console.error(`The content security policy's ${event.effectiveDirective} refused ${event.blockedURI}`))"""

_KNOW_THE_GAMES = """if (location.host)
    localStorage['hanpan.known_games'] = JSON.stringify({ 'hare-tortoise': true, gearworks: true })"""

_HAS_HEADINGS_FONT = "() => [...document.fonts].some(face => face.family.includes('Jua'))"
# Only a layout asks for the font's files that the text needs.
_FONTS_READY = "() => (document.body.offsetHeight, document.fonts.ready.then(() => null))"
_FIRST_FRAME_MS = 20
# A new observer is first called in the next frame, after the page's own. A stopped clock holds animation frames back.
_NEXT_FRAME = """() => new Promise(resolve => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
})"""
_NOTE_TOASTS = """() => {
    const toasts = (window.toasts = new Set());
    new MutationObserver(() => toasts.add(document.querySelector('.toast')?.textContent))
        .observe(document.body, { childList: true });
}"""


@cache
def _axe():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def measure(subject, script, argument=None):
    """What a script finds in a page or an element, as it is drawn.

    Some parts are placed once their size is known, which is just before the next frame. Nobody sees them until then.
    """
    subject.evaluate(_NEXT_FRAME)
    return subject.evaluate(script, argument)


class Device:
    """`settings` are the page's own (web/src/kit/settings.svelte.ts); other keywords go to Playwright's context.

    Unless a test says otherwise, moves show at once, nothing is animated and no move needs confirming, and the
    games need no introduction.
    """

    def __init__(self, browser, url, screen="desktop", language="en", settings=None, is_newcomer=False, **context):
        width, height = SCREENS[screen]
        touch = screen in ("small", "phone")
        options = {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}
        options |= {"locale": language, "reduced_motion": "reduce", **context}
        self.url, self.language, self.name = url, language, None
        self.problems = []
        self._is_time_stopped = False
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._record_console_error)
        stored = json.dumps({"speed": "instant", "confirm": False} if settings is None else settings)
        self.context.add_init_script(
            f"if (location.host) localStorage['hanpan.settings'] ??= {json.dumps(stored)}",
        )
        if not is_newcomer:
            self.context.add_init_script(_KNOW_THE_GAMES)
        self.context.add_init_script(_REPORT_VIOLATIONS)

    @cached_property
    def page(self):
        return self.context.new_page()

    def close(self):
        self.context.close()

    def _record_console_error(self, message):
        # The browser itself reports each 4xx and each lost connection, which the page is there to handle.
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            self.problems.append(message.text)

    # Through the API, with this device's cookie: for getting to what a test is about.

    def get(self, path):
        return self._answer(self.context.request.get(f"{self.url}/{path}"))

    def post(self, path, body=None):
        origin = "/".join(self.url.split("/")[:3])
        headers = {"Origin": origin, "Content-Type": "application/json"}
        return self._answer(
            self.context.request.post(f"{self.url}/{path}", data=json.dumps(body or {}), headers=headers)
        )

    @staticmethod
    def _answer(response):
        assert response.ok, response.text()
        return response.json()

    def become(self, name):
        self.post("api/guests", {"name": name})
        self.name = name
        return self

    def create(self, game, seats, **table):
        return self.post("api/tables", {"game": game, "seats": seats, "auto_forced": True, **table})["id"]

    def host(self, game, seats, *friends, **table):
        """Makes a table, seats the friends, starts it and opens it on all their devices. Gives its id."""
        table_id = self.create(game, seats, **table)
        for friend in friends:
            friend.post(f"api/tables/{table_id}/join")
        self.post(f"api/tables/{table_id}/start")
        for device in (self, *friends):
            device.open_table(table_id)
        return table_id

    def table(self, table_id):
        return self.get(f"api/tables/{table_id}")

    def move(self, table_id, move):
        return self.post(f"api/tables/{table_id}/moves", {"seq": self.table(table_id)["seq"], "move": move})

    # Through the page.

    def open(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        return self.page

    def open_table(self, table_id, part=""):
        expect(self.open(f"t/{table_id}{part}").locator("[data-seq]")).to_be_visible()
        expect(self.page.locator("html")).not_to_have_attribute("data-connection", "connecting")

    def shows(self, seq):
        """Waits until the board shows the game at this `seq`."""
        expect(self.page.locator("[data-seq]")).to_have_attribute("data-seq", str(seq))

    def stop_time(self):
        """Call before opening a page: its timers then run only when `page.clock` says so."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(24 * 3600)
        self._is_time_stopped = True

    def say(self, key, **params):
        return say(key, params, self.language)

    def button(self, key, **params):
        return self.page.get_by_role("button", name=self.say(key, **params), exact=True)

    def link(self, key, **params):
        return self.page.get_by_role("link", name=self.say(key, **params), exact=True)

    @property
    def spoken(self):
        """The page's live region."""
        return self.page.locator("body > [role=log]")

    @contextmanager
    def expect_toast(self, key, **params):
        """Waits until what is done inside has shown this toast, which on a busy machine may be gone again by then."""
        self.page.evaluate(_NOTE_TOASTS)
        yield
        self.page.wait_for_function("text => toasts.has(text)", arg=self.say(key, **params))

    def wait_for_font(self):
        """The headings' font is fetched after the first frame, and changes the layout a little."""
        if self._is_time_stopped and not self.page.evaluate(_HAS_HEADINGS_FONT):
            self.page.clock.run_for(_FIRST_FRAME_MS)
        self.page.wait_for_function(_HAS_HEADINGS_FONT)
        self.page.evaluate(_FONTS_READY)

    def box(self, element):
        """An element's place and size as it is drawn, in the page's final font."""
        element.wait_for()
        self.wait_for_font()
        self.page.evaluate(_NEXT_FRAME)
        return element.bounding_box()

    def screenshot(self, path, **options):
        self.wait_for_font()
        self.page.screenshot(path=path, **options)

    def first_page_bytes(self):
        """All that the home page fetches, as it travels, fonts aside."""
        expect(self.open().get_by_role("article").locator(".cover svg").last).to_be_visible()
        self.page.wait_for_load_state("networkidle")
        fetched = self.page.evaluate("performance.getEntries().map(entry => [entry.name, entry.transferSize ?? 0])")
        return sum(size for name, size in fetched if not name.endswith(".woff2"))

    # Checks. Each gives what is wrong, so that `assert not …` prints it.

    def axe_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        violations = measure(self.page, "axe.run({resultTypes: ['violations']}).then(result => result.violations)")
        return [(each["id"], node["html"], node["failureSummary"]) for each in violations for node in each["nodes"]]

    def small_targets(self):
        return measure(self.page, _SMALL_TARGETS, TOUCH_TARGET)

    def overflow(self):
        """How many pixels the page is wider and taller than the screen."""
        size = self.page.viewport_size
        width, height = measure(
            self.page, "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        return width - size["width"], height - size["height"]


class ApiDevice(Device):
    """For a player whose screen the test doesn't look at. They are connected to a table, but load no page."""

    def __init__(self, browser, url):
        super().__init__(browser, url)
        self._sockets = ExitStack()

    def open_table(self, table_id):
        cookies = "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in self.context.cookies())
        address = f"ws{self.url.removeprefix('http')}/api/tables/{table_id}/live"
        socket = connect(address, additional_headers={"Cookie": cookies}, proxy=None, open_timeout=None, max_queue=None)
        self._sockets.enter_context(socket).recv(PATIENCE_MS / 1000)

    def leave(self):
        self._sockets.close()

    def close(self):
        self.leave()
        super().close()
