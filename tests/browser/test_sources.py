"""What the page's sources must agree with on the Python side."""

import json
import re

from hanpan.locales import has
from scripts.page_types import generated_files
from tests.browser.harness import ROOT

WEB = ROOT / "web"


def test_the_pages_api_types_are_current():
    for path, text in generated_files().items():
        assert path.read_text(encoding="utf-8") == text, "Run scripts/page_types.py."


def test_the_pages_messages_all_exist_and_are_all_used():
    sources = "".join(path.read_text(encoding="utf-8") for path in (WEB / "src").rglob("*.*"))
    named = set(re.findall(r"'(page\.[\w.]+)'", sources))
    assert [key for key in named if not has(key)] == []

    messages = (ROOT / "src/hanpan/locales/en/page.json").read_text(encoding="utf-8")
    families = (*re.findall(r"`(page\.[\w.]+\.)\$\{", sources), *re.findall(r"word\(of: ([\w.]+)\)", messages))
    keys = {re.sub("_(one|other)$", "", key) for key in json.loads(messages)}
    assert [key for key in keys - named if not key.startswith(families)] == []


def test_the_browser_tests_measure_boxes_through_the_harness_which_waits_for_the_font_and_the_frame():
    sources = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "tests/browser").glob("*.py")}
    assert [name for name, text in sources.items() if re.search(r"\.bounding_box\(", text)] == ["harness.py"]
