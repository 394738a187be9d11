import re

import pytest
from playwright.sync_api import expect

from hanpan.server.http.site import Site
from tests.browser.racing import move_button
from tests.browser.scenes import GEARWORKS, RACE, bar, choose_from_menu, logged


def open_table_of(device):
    expect(device.page).to_have_url(re.compile("/t/"))
    return device.table(device.page.url.rsplit("/", 1)[1])


def test_one_tap_starts_a_game_against_bots(device):
    newcomer = device(screen="phone")
    newcomer.open().get_by_role("article", name="Hare & Tortoise").get_by_text("Play bots now").tap()
    expect(move_button(newcomer, "go 2")).to_be_visible()
    assert [seat["person"] for seat in open_table_of(newcomer)["seats"]] == [True, False, False, False]


def test_language_follows_the_browser_until_it_is_switched(device):
    page = device(language="ko", locale="ko-KR").open()
    expect(page.get_by_role("heading", name="기어웍스")).to_be_visible()
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("heading", name="Gearworks")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Gearworks")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_table_is_played_as_it_was_set_up_and_a_friend_joins_by_its_link(device):
    host, friend = device(), device(screen="phone", language="ko")
    page = host.open(f"new/{GEARWORKS}")
    page.get_by_label("Your name").fill("Mina")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_role("button", name="Seat 3:").click()
    page.get_by_role("dialog").get_by_role("button", name="Mochi").click()
    page.get_by_label("Seat 1: Tinkerers").select_option("fitter")
    page.get_by_role("radio", name="Printed").check()
    page.get_by_role("radio", name="3 min").check()
    host.button("page.setup.invite").click()
    expect(page.get_by_text("Only this computer can open the link.")).to_be_visible()
    expect(page.get_by_text("Mina (Fitter), Seat 2 (Grinder), Mochi (Painter)")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_js_property("complete", True)

    friend.page.goto(page.get_by_label("Invite link").input_value())
    friend.page.get_by_label("내 이름").fill("준호")
    friend.button("page.waiting.join").tap()
    host.button("page.start").click()
    expect(bar(friend)).to_contain_text("Mina 차례")

    table = open_table_of(host)
    assert table["options"] == {"grid": "small", "tinkerers": ["fitter", "grinder", "painter"]}
    assert [seat["bot"] or seat["name"] for seat in table["seats"]] == ["Mina", "준호", "level1.3"]
    assert table["settings"] == {
        "shuffle": False,
        "auto_forced": True,
        "turn_seconds": 180,
        "rated": False,
        "by_days": False,
    }


def test_an_opponent_is_chosen_by_keyboard_and_remembered(device):
    host = device("Mina")
    page = host.open(f"new/{GEARWORKS}")
    page.get_by_role("button", name="Seat 3: Bean").press("Enter")
    sheet = page.get_by_role("dialog", name="Seat 3")
    expect(sheet.get_by_role("button", name=re.compile(r"^Bean rating 600"))).to_be_focused()
    assert host.axe_violations() == []
    sheet.get_by_role("switch").check()
    sheet.get_by_role("button", name="Bean").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Seat 3: Mochi")).to_be_focused()
    expect(page.get_by_role("button", name="Seat 4: Mochi")).to_be_visible()
    expect(page.get_by_role("button", name="Seat 2: A friend")).to_be_visible()

    host.open().get_by_role("article", name="Gearworks").get_by_role("button", name="Play bots now").click()
    assert [seat["name"] for seat in open_table_of(host)["seats"]] == ["Mina", "Mochi", "Mochi 2", "Mochi 3"]
    expect(page.get_by_text("Mochi 3", exact=True).first).to_be_visible()


def test_a_solo_option_is_dropped_when_more_players_are_chosen(device):
    host = device("Mina")
    page = host.open(f"new/{GEARWORKS}")
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_role("radio", name=host.say("gearworks.option.rival.hard")).check()
    page.get_by_role("radio", name="2", exact=True).check()
    host.button("page.start").click()
    assert "rival" not in open_table_of(host)["options"]


def test_a_refused_name_is_explained_and_kept(device):
    table_id = device("Mina").create(RACE, ["me", "open"])
    friend = device()
    name = friend.open(f"t/{table_id}").get_by_label("Your name")
    name.fill("x" * 41)
    name.press("Enter")
    expect(friend.page.get_by_role("alert")).to_contain_text("at most 40 characters")
    expect(name).to_have_value("x" * 41)


def test_the_host_can_remove_someone_and_start_with_a_bot_instead(device):
    host, stranger = device("Mina"), device("Stranger")
    table_id = host.create(RACE, ["me", "open"])
    stranger.post(f"api/tables/{table_id}/join")
    host.open(f"t/{table_id}")
    host.button("page.seat.remove").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    host.button("page.waiting.fill", count=1).click()
    expect(bar(host)).to_contain_text("Your turn")
    assert stranger.table(table_id)["seat"] is None


def test_my_tables_puts_my_turns_first(device):
    me = device("Mina")
    my_turn = me.create(GEARWORKS, ["me", "level1"])
    me.post(f"api/tables/{my_turn}/start")
    me.create(RACE, ["me", "open"])
    tables = me.open().get_by_role("region", name="My tables").get_by_role("link")
    expect(tables).to_contain_text(["Your turn", "Not started"])
    expect(me.page).to_have_title(re.compile("^● Your turn"))


def test_twins_are_told_apart(device):
    first, second = device("Mina"), device("Mina")
    table_id = first.host(RACE, ["me", "open"], second)
    first.move(table_id, "go 2")
    expect(bar(first)).to_contain_text("Mina (2)'s turn")
    expect(bar(second)).to_contain_text("Your turn")


def test_names_and_chat_stay_text(device):
    name, words = "<b>{{text}}</b>$&", "<img src=x> $t(page.menu) {{name}}"
    me = device(name)
    me.host(RACE, ["me", "level1"])
    me.page.get_by_label("Say something").fill(words)
    me.button("page.chat.send").click()
    expect(logged(me, f"{name}: {words}")).to_be_visible()


def test_a_spectator_gives_a_name_and_can_then_react(device):
    player, spectator = device("Mina", screen="phone"), device()
    spectator.open_table(player.host(RACE, ["me", "level1"]))
    spectator.button("table.reaction.clap").click()
    spectator.page.get_by_role("textbox", name="Your name").fill("Gran")
    spectator.button("page.ok").click()
    expect(player.spoken).to_contain_text("Gran (spectator): Well played!")
    expect(bar(player).locator("[data-unread]")).to_have_attribute("data-unread", "1")
    choose_from_menu(player, "page.players")
    expect(player.page.get_by_text("1 watching")).to_be_visible()


@pytest.mark.parametrize("path", ["t/nosuchtable", "t/nosuchtable/replay", "rules/nosuchgame"])
def test_a_broken_link_says_so(device, path):
    expect(device().open(path).get_by_role("heading", name="Nothing here")).to_be_visible()


def test_the_waiting_room_shows_the_wider_link_once_the_server_has_one(device, server):
    host = device("Mina")
    table_id = host.create(RACE, ["me", "open"])
    expect(host.open(f"t/{table_id}").get_by_text("Only this computer")).to_be_visible()
    server.stop()
    expect(bar(host)).to_contain_text("Reconnecting")
    server.site = Site("127.0.0.1", server.port, f"http://lan.test:{server.port}/")
    server.start()
    expect(host.page.get_by_text("Anyone who has the link")).to_be_visible()
    expect(host.page.get_by_label("Invite link")).to_have_value(f"http://lan.test:{server.port}/t/{table_id}")
