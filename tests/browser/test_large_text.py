"""Every screen and sheet on a narrow phone with doubled text: none is cut, overlaps or scrolls sideways."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from hanpan.server.http.password import Password
from tests.browser.harness import measure
from tests.browser.scenes import GEARWORKS, HANDS, LAST_MOVE, LAST_ROUND, RACE, choose_from_menu, close_sheet

TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text(encoding="utf-8")
FONT_SIZE = 32
# An excerpt, such as the last move in the bar, ends in an ellipsis at any size. The logo is a picture.
SKIPPED = "[data-excerpt], [data-logo]"


class Reader:
    """A device with doubled text, which collects the faults of each screen that it is asked to read."""

    def __init__(self, device):
        self.device = device
        self.faults = {}
        sizes = {"fontSizes": {"standard": FONT_SIZE, "fixed": FONT_SIZE}}
        device.context.new_cdp_session(device.page).send("Page.setFontSizes", sizes)

    def read(self, name, landmark):
        expect(landmark).to_be_visible()
        self.device.wait_for_font()
        faults = measure(self.device.page, TEXT_FAULTS, {"skipped": SKIPPED, "leastFontSize": FONT_SIZE * 0.6})
        if self.device.overflow()[0] > 0:
            faults.append("the page scrolls sideways")
        if faults:
            self.faults[name] = faults

    def read_sheet(self, name):
        self.read(name, self.device.page.get_by_role("dialog"))
        close_sheet(self.device)


@pytest.fixture(params=["ko", "en"])
def reader(device, request):
    name = {"ko": "김민지", "en": "Minji Kim"}[request.param]
    return Reader(device(name, screen="phone", language=request.param, is_newcomer=True))


def test_the_screens_before_a_game(reader):
    me = reader.device
    table_id = me.create(GEARWORKS, ["me", "open", "level2"], turn_seconds=60)
    me.open()
    reader.read("home", me.link("page.record.open"))
    me.button("page.settings").click()
    reader.read_sheet("settings")
    me.button("page.name.change", name=me.name).click()
    reader.read_sheet("name")
    for game in (RACE, GEARWORKS):
        me.open(f"new/{game}").locator("summary").first.click()
        for folded in me.page.locator("summary").all()[1:]:
            folded.click()
        reader.read(f"new/{game}", me.button("page.setup.invite"))
    me.open(f"t/{table_id}")
    reader.read("host's waiting room", me.button("page.link.copy"))
    me.context.clear_cookies()
    me.open(f"t/{table_id}")
    reader.read("guest's waiting room", me.button("page.waiting.join"))
    me.button("page.find_seat").click()
    reader.read_sheet("find my seat")
    me.open("record")
    reader.read("record", me.button("page.record.file"))
    me.open("nowhere")
    reader.read("nowhere", me.link("page.home"))
    assert not reader.faults


def test_a_table_and_its_sheets(reader, device):
    me, friend = reader.device, device("Jun", has_page=False)
    table_id = me.host(RACE, ["me", "open", "level2"], friend, turn_seconds=600)
    reader.read("my turn", me.page.get_by_role("timer"))
    me.move(table_id, "go 2")
    me.post(f"api/ui/tables/{table_id}/votes", {"kind": "undo", "seq": me.table(table_id)["seq"]})
    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Well played!"})
    reader.read("vote", me.button("page.vote.withdraw"))
    for sheet in ("players", "invite", "handover", "help", "end"):
        choose_from_menu(me, f"page.{sheet}")
        expect(me.page.get_by_role("dialog", name=me.say(f"page.{sheet}"))).to_be_visible()
        reader.read_sheet(sheet)
    for key, sheet in {"m": "menu", "r": "race card", "l": "log"}.items():
        me.page.keyboard.press(key)
        reader.read_sheet(sheet)
    assert not reader.faults


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_the_result_the_replay_and_the_review(reader, server, game):
    me = reader.device
    server.begin_from(LAST_MOVE if game == RACE else LAST_ROUND)
    table_id = me.host(game, ["me", "me"], names=[None, "Jun"])
    me.page.keyboard.press("r")
    reader.read_sheet(f"reference {game}")
    for move in ["home"] if game == RACE else ["pass", "pass"]:
        me.move(table_id, move)
    reader.read(f"result {game}", me.button("page.rematch"))
    me.link("page.replay").click()
    reader.read(f"replay {game}", me.button("page.replay.next"))
    me.button("page.menu").click()
    reader.read(f"replay's log {game}", me.link("page.review"))
    me.link("page.review").click()
    reader.read(f"review {game}", me.page.get_by_role("table").first)
    assert not reader.faults


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_the_screens_for_learning(reader, game):
    me = reader.device
    for path, landmark in {
        f"learn/{game}": "[data-step]",
        f"rules/{game}": "main h2",
        f"puzzles/{game}": "main a",
    }.items():
        reader.read(path, me.open(path).locator(landmark).first)
    me.link("puzzles.next").click()
    reader.read(f"puzzle {game}", me.page.locator("[data-seq]"))
    reader.read(f"analysis {game}", me.open(f"analysis/{game}").locator("[data-seq]"))
    me.button("analysis.set_up").click()
    reader.read_sheet(f"set-up {game}")
    me.button("analysis.share").click()
    reader.read_sheet(f"share {game}")
    me.link("analysis.play_on").click()
    reader.read(f"try again {game}", me.button("again.restart"))
    me.button("page.hint").click()
    expect(me.button("page.hint.board")).to_be_visible()
    reader.read_sheet(f"hint {game}")
    assert not reader.faults


@pytest.mark.parametrize("server", [{"password": Password("참깨")}], indirect=True)
def test_the_password_sheet(reader):
    me = reader.device
    expect(me.open(f"analysis/{RACE}").get_by_role("textbox", name=me.say("password.label"))).to_be_visible()
    reader.read_sheet("password")
    assert not reader.faults


def test_the_television_and_what_is_drawn_on_its_boards(reader, server):
    me = reader.device
    me.open_table(me.host(RACE, ["me", "me", "level1"], names=[None, "Christopher", None]), "/tv")
    number = me.page.locator("[data-square-number]").first
    reader.read("race", number)
    assert measure(number, "text => text.getAttribute('font-size') * text.getScreenCTM().a") > FONT_SIZE / 2

    server.begin_from({**HANDS, "grid": {"B2": {"card": "2g", "number": 3}}})
    me.open_table(me.host(GEARWORKS, ["me", "level1"]), "/tv")
    reader.read("gearworks", me.page.get_by_text("2↑", exact=True))
    assert not reader.faults
