"""Measures the built page: the first page's size, and how soon a table can be used on a slow phone.

Run as `python -m tests.browser.measure`, on an idle machine.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.find_chromium import find_chromium
from tests.browser.conftest import FLAGS
from tests.browser.harness import Device
from tests.server.harness import serving

RUNS = 5
# Lighthouse's "slow 4G" phone.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CPU_SLOWDOWN = 4

_NOTE_WHEN_USABLE = """window.usable = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector('[data-seq] button')) requestAnimationFrame(() => resolve(performance.now()))
}).observe(document, { childList: true, subtree: true }))"""


def seconds_until_usable(browser: Browser, url: str, game: str) -> float:
    """From asking for a table's address, with nothing cached, to the first frame with the board's buttons."""
    phone = Device(browser, url, screen="phone", language="ko").become("민지")
    table_id = phone.create(game, ["me", "greedy", "greedy", "greedy"])
    phone.post(f"api/tables/{table_id}/start")
    phone.page.add_init_script(_NOTE_WHEN_USABLE)
    chromium = phone.context.new_cdp_session(phone.page)
    chromium.send("Network.enable")
    chromium.send("Network.emulateNetworkConditions", NETWORK)
    chromium.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    milliseconds: float = phone.open(f"t/{table_id}").evaluate("usable")
    phone.context.close()
    return milliseconds / 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        visitor = Device(browser, server.url, screen="phone", language="ko")
        print(f"first page: {visitor.first_page_bytes() / 1000:.0f} KB")
        for game in visitor.get("api/ui/games")["games"]:
            times = [seconds_until_usable(browser, server.url, game["id"]) for _ in range(RUNS)]
            print(f"{game['id']}: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")


if __name__ == "__main__":
    main()
