import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from hanpan.server.http.page_files import BUILT_PAGE
from scripts.find_chromium import find_chromium
from tests.browser.harness import PATIENCE_MS, ApiDevice, Device
from tests.server.harness import serving

UNWANTED_FEATURES = [
    # Chromium draws its own toolbar as web pages, for each context: half of what a device would cost.
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, of which these matter here.
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # A name that isn't localhost is an insecure origin, as a LAN address is.
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
    "--no-proxy-server",
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright's event loop ends with this package, so that it is not in the way of tests that run their own.
@pytest.fixture(scope="package")
def playwright():
    assert (BUILT_PAGE / "index.html").exists(), "The page isn't built. Run scripts/build_page.py, or ./test."
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    """The whole of Chromium, which can also say whether a page could be installed."""
    chromium = find_chromium()
    assert chromium, "These tests need Chromium. Install it, or name it in HANPAN_CHROMIUM."
    return playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def headless_shell(playwright, request):
    """The same engine with no browser around it, which is quicker. Where there is none, the whole of Chromium."""
    shell = shutil.which("chromium-headless-shell")
    if not shell or os.environ.get("HANPAN_CHROMIUM"):
        return request.getfixturevalue("browser")
    # Optimising the static site's WebAssembly costs more than it saves in a page that lives for seconds.
    return playwright.chromium.launch(executable_path=shell, args=[*FLAGS, "--js-flags=--liftoff-only"])


@pytest.fixture
def server(tmp_path, request):
    """Takes `serving`'s options by indirect parametrisation."""
    with serving(tmp_path, **getattr(request, "param", {})) as running:
        yield running


@pytest.fixture
def device(headless_shell, server):
    """Makes a `Device` or an `ApiDevice`; with a name, it is a guest already. An error on a page fails the test."""
    devices = []

    def make(name=None, url=None, has_page=True, **options):
        devices.append((Device if has_page else ApiDevice)(headless_shell, url or server.url, **options))
        return devices[-1].become(name) if name else devices[-1]

    yield make
    for each in devices:
        each.close()
    assert not [problem for each in devices for problem in each.problems]
