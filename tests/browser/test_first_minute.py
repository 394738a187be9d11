import pytest
from playwright.sync_api import expect

from tests.browser.harness import TOUCH_TARGET, measure
from tests.browser.scenes import GEARWORKS, RACE, bar, check, choose_from_menu, close_sheet, logged


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_phones_home_page_shows_both_games_however_many_tables_are_open(device, language):
    me = device("Mina", screen="phone", language=language)
    for _ in range(3):
        me.create(RACE, ["me", "open"])
    cards = me.open().get_by_role("article")
    expect(cards).to_have_count(2)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(1280, 590), (1366, 650), (1366, 741)])
def test_a_low_laptop_screen_shows_how_to_start_each_game(device, width, height):
    me = device(viewport={"width": width, "height": height})
    me.open()
    expect(me.button("page.game.now")).to_have_count(2)
    for button in me.button("page.game.now").all():
        expect(button).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_phones_bar_says_whose_turn_it_is_in_full_and_the_seat_code_hides_none_of_the_grid(device, language):
    me = device("Mina", screen="small", language=language)
    me.stop_time()
    me.host(GEARWORKS, ["me", "level1"], turn_seconds=600)
    expect(me.button("page.hint")).to_be_visible()
    me.wait_for_font()
    turn = bar(me).get_by_text(me.say("page.turn.mine"), exact=True)
    assert measure(turn, "text => text.scrollWidth <= text.clientWidth")
    toast, head = (me.box(me.page.locator(part).first) for part in (".toast", "[role=columnheader]"))
    assert toast["height"] < TOUCH_TARGET
    assert toast["y"] + toast["height"] <= head["y"]


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_a_first_game_states_the_goal_marks_the_bots_and_offers_the_tutorial(device, game):
    me = device("Mina", screen="phone", is_newcomer=True)
    table_id = me.host(game, ["me", "level1", "level3.3"])
    offer = me.page.get_by_role("region", name=me.say("page.first_game"))
    expect(offer).to_contain_text(me.say(f"{game}.goal"))
    check(me, offer)
    assert me.overflow() == (0, 0)
    for level in ("level1", "level3.3"):
        expect(me.page.get_by_title(me.say("page.seat.bot", level=level), exact=True)).to_be_in_viewport()

    me.link("page.study.learn").click()
    expect(me.page.locator("[data-step]")).to_be_visible()
    assert me.overflow() == (0, 0)
    me.open_table(table_id)
    expect(offer).to_have_count(0)


def test_the_offer_is_declined_once_for_each_game(device):
    me = device("Mina", is_newcomer=True)
    me.host(RACE, ["me", "level1"])
    me.button("page.first_game.close").click()
    me.host(RACE, ["me", "level1"])
    expect(me.button("page.first_game.close")).to_have_count(0)
    me.host(GEARWORKS, ["me", "level1"])
    expect(me.button("page.first_game.close")).to_be_visible()


def test_back_closes_a_sheet_and_otherwise_goes_to_the_screen_before(device):
    me = device("Mina", screen="phone")
    me.open().get_by_role("article").first.get_by_text(me.say("page.game.now")).click()
    board, sheet, home = me.page.locator("[data-seq]"), me.page.get_by_role("dialog"), me.link("page.record.open")
    choose_from_menu(me, "page.players")
    board.evaluate("board => board.dataset.kept = true")
    me.page.go_back()
    expect(sheet).to_have_count(0)
    expect(board).to_have_attribute("data-kept", "true")

    choose_from_menu(me, "page.home")
    expect(home).to_be_visible()
    me.page.go_back()
    choose_from_menu(me, "page.settings")
    close_sheet(me)
    me.page.go_back()
    expect(home).to_be_visible()


def test_escape_leaves_the_chat_and_keeps_what_was_typed(device):
    me = device("Mina")
    me.host(RACE, ["me", "level1"])
    field = me.page.get_by_label(me.say("page.chat.field"))
    field.fill("Hm")
    field.press("Escape")
    me.page.keyboard.press("m")
    expect(me.page.get_by_role("dialog")).to_be_visible()
    expect(field).to_have_value("Hm")


def test_a_link_with_text_stuck_to_its_end_opens_its_table(device):
    me = device("Mina")
    table_id = me.create(RACE, ["me", "open"])
    for stuck in (").", "로", "here"):
        me.open(f"t/{table_id}{stuck}")
        expect(me.button("page.link.copy")).to_be_visible()


def test_a_player_keeps_their_figure_through_a_rematch_and_into_its_replay(device):
    mina, jun = device("Mina"), device("Jun")
    first = mina.host(RACE, ["me", "open"], jun)

    def figure_beside(text):
        line = mina.page.get_by_role("listitem").filter(has_text=text).last
        return line.locator("svg").first.inner_html()

    mina.post(f"api/ui/tables/{first}/chat", {"text": "Hello"})
    jun.post(f"api/ui/tables/{first}/chat", {"text": "Hi"})
    figures = {"Mina": figure_beside("Mina: Hello"), "Jun": figure_beside("Jun: Hi")}
    assert figures["Mina"] != figures["Jun"]

    mina.post(f"api/ui/tables/{first}/end")
    second = mina.post(f"api/ui/tables/{first}/rematch")["id"]
    jun.post(f"api/ui/tables/{first}/rematch")
    mina.open_table(second)
    jun.move(second, "go 2")
    mina.post(f"api/ui/tables/{second}/chat", {"text": "Again"})
    assert figure_beside("Mina: Again") == figures["Mina"]
    assert figure_beside("Jun goes") == figures["Jun"]

    mina.post(f"api/ui/tables/{second}/end")
    mina.open_table(second, "/replay")
    mina.page.keyboard.press("End")
    assert figure_beside("Jun goes") == figures["Jun"]


def test_a_spectators_chat_says_so_and_reactions_need_no_emoji_font(device):
    me, visitor = device("Mina"), device("Sora")
    table_id = me.host(RACE, ["me", "level1"])
    visitor.open_table(table_id)
    for reaction in me.get("api/ui/games")["reactions"]:
        button = visitor.button(f"table.reaction.{reaction}")
        assert button.inner_text() == ""
        expect(button.locator("path").first).to_be_visible()
    button.click()
    expect(logged(me, "Sora (spectator): ").locator("svg")).to_be_visible()
