"""Moving a seat to another device, and getting one back: by its code, by a private link, or by a vote."""

import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.racing import move_button
from tests.browser.scenes import GEARWORKS, HANDS, RACE, bar, cards_in_sight, choose_from_menu, close_sheet, confirm

KAKAOTALK = (
    "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36 KAKAOTALK/10.9.5"
)


def code_in_players(device):
    choose_from_menu(device, "page.players")
    code = device.page.locator("[data-seat-code]").inner_text()
    close_sheet(device)
    return code


def enter_code(device, code):
    field = device.page.get_by_label("Seat code")
    field.fill(code)
    field.press("Enter")


def move_seats(old, new):
    choose_from_menu(old, "page.handover")
    new.page.goto(old.page.get_by_label("Private link").input_value())
    expect(bar(new)).to_contain_text("Your turn")


def test_the_code_shown_on_joining_gets_a_seat_and_its_hand_back_where_no_vote_can(device, server):
    server.begin_from(HANDS)
    host, friend = device("Mina"), device(screen="phone")
    table_id = host.create(GEARWORKS, ["me", "open"])
    friend.open(f"t/{table_id}").get_by_label("Your name").fill("Jun")
    friend.button("page.waiting.join").click()
    expect(friend.page.locator("[data-seat-code]")).to_be_in_viewport()
    code = friend.page.locator("[data-seat-code]").inner_text()
    host.post(f"api/tables/{table_id}/start")
    assert code_in_players(friend) == code

    friend.context.clear_cookies()
    friend.open_table(table_id)
    friend.button("page.find_seat").click()
    sheet = friend.page.get_by_role("dialog")
    expect(sheet).to_contain_text("hanpan links")
    expect(sheet.get_by_role("button")).to_have_count(2)
    taken = (code.replace(" ", ""), host.table(table_id)["seat_code"])
    enter_code(friend, next(digit * 6 for digit in "123" if digit * 6 not in taken))
    expect(sheet.get_by_role("alert")).to_have_text(friend.say("error.wrong_seat_code"))
    assert cards_in_sight(friend) == []
    enter_code(friend, code)
    expect(friend.page.locator("[data-card]")).to_have_count(2)
    assert cards_in_sight(friend) == ["4g", "9b"]
    assert code_in_players(friend) != code


def test_someone_who_plays_bots_is_told_their_code_and_gets_back_in_with_it(device):
    me = device("Mina")
    table_id = me.host(RACE, ["me", "level1"])
    code = re.search(r"\d{3}\s\d{3}", me.spoken.get_by_text("Your seat code is").inner_text())[0]
    me.context.clear_cookies()
    me.open_table(table_id)
    choose_from_menu(me, "page.find_seat")
    enter_code(me, code)
    expect(move_button(me, "go 2")).to_be_visible()


def test_a_vote_gives_a_seat_that_hides_nothing_without_the_hosting_and_the_first_device_takes_it_back(device):
    first, friend, second = device("Mina"), device("Jun"), device()
    table_id = first.host(RACE, ["me", "open"], friend)
    first.page.goto("about:blank")
    second.open_table(table_id)
    second.button("page.find_seat").click()
    second.button("page.find_seat.claim", name="Mina").click()
    expect(second.page.get_by_role("region", name="Notices").get_by_text("Waiting for Jun.")).to_be_visible()
    friend.button("page.vote.agree").click()
    expect(move_button(second, "go 2")).to_be_visible()
    assert not second.table(table_id)["is_host"]

    first.open_table(table_id)
    first.button("page.seat.take_back").click()
    expect(move_button(first, "go 2")).to_be_visible()
    expect(bar(second)).to_contain_text("Mina's turn")


def test_a_private_link_moves_the_seats_of_one_table_and_the_old_device_can_take_them_back(device):
    laptop, phone = device("Mina"), device(screen="phone")
    other_id = laptop.create(RACE, ["me", "open"])
    table_id = laptop.host(GEARWORKS, ["me", "level1"])
    move_seats(laptop, phone)
    assert phone.page.url.endswith(table_id)
    assert [each.table(other_id)["my_seats"] for each in (laptop, phone)] == [[0], []]
    expect(laptop.page.locator("[data-card]")).to_have_count(0)

    laptop.button("page.seat.take_back").click()
    expect(bar(laptop)).to_contain_text("Your turn")
    expect(phone.page.locator("[data-card]")).to_have_count(0)


def test_the_new_device_can_sign_the_old_one_out_of_the_table(device):
    laptop, phone = device("Mina"), device(screen="phone")
    laptop.host(RACE, ["me", "level1"])
    move_seats(laptop, phone)
    expect(laptop.button("page.seat.take_back")).to_be_visible()
    choose_from_menu(phone, "page.players")
    phone.button("page.former_device.sign_out").click()
    expect(laptop.button("page.seat.take_back")).to_have_count(0)


def test_a_link_from_the_command_line_gives_every_seat_back_and_either_device_can_be_signed_out(device, server):
    lost, new = device("Mina"), device()
    lost.create(RACE, ["me", "open"])
    lost.host(GEARWORKS, ["me", "level1"])
    command = [sys.executable, "-m", "hanpan", "links", "--db", server.database_path, "--public-url", server.url]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    new.page.goto(re.search(r"http\S+#key=\S+", printed)[0])
    expect(new.page.get_by_text("Mina").first).to_be_visible()
    my_tables = new.open().get_by_role("region", name="My tables").get_by_role("link")
    expect(my_tables).to_have_count(2)

    new.link("page.me").click()
    new.button("me.sign_out").click()
    confirm(new, "me.sign_out")
    expect(lost.page.locator("[data-card]")).to_have_count(0)
    new.button("me.sign_out.this").click()
    confirm(new, "me.sign_out.this")
    expect(new.link("page.me")).to_be_visible()
    expect(my_tables).to_have_count(0)
    assert new.get("api/ui/me")["name"] is None


def test_leaving_kakaotalk_for_the_real_browser_keeps_the_person_or_only_the_seat(device):
    inside, outside = device("민지", screen="phone", user_agent=KAKAOTALK), device(screen="phone")
    table_id = inside.host(RACE, ["me", "level1"])
    inside.page.evaluate(
        "navigation.addEventListener('navigate', event => { left = event.destination.url; event.preventDefault() })"
    )
    inside.button("page.kakao.open").tap()
    link = inside.page.wait_for_function("() => window.left").json_value()
    assert link.startswith("kakaotalk://web/openExternal?")
    [address] = parse_qs(urlsplit(link).query)["url"]
    outside.page.goto(address)
    outside.button("me.open.go", name="민지").tap()
    expect(bar(outside)).to_contain_text("Your turn")
    assert len(inside.get("api/ui/me/details")["devices"]) == 2
    # The next time nothing is asked.
    outside.page.goto(address)
    expect(bar(outside)).to_contain_text("Your turn")

    outside.context.clear_cookies()
    outside.become("Minji").page.goto(address)
    outside.link("me.open.stay.seat").tap()
    expect(bar(outside)).to_contain_text("Your turn")
    assert (outside.get("api/ui/me")["name"], inside.table(table_id)["my_seats"]) == ("Minji", [])
