import pytest
from playwright.sync_api import expect

import hanpan
from tests.browser.harness import ROOT
from tests.browser.racing import move_button
from tests.browser.scenes import GEARWORKS, LAST_MOVE, LAST_ROUND, RACE, bar


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_the_result_does_not_hide_the_final_board(device, server, screen):
    server.begin_from(LAST_MOVE)
    me = device("Mina", screen=screen)
    me.host(RACE, ["me", "level1"])
    move_button(me, "home").click()
    expect(me.page.get_by_role("heading", name="You win!")).to_be_in_viewport()
    board = me.page.locator("[data-seq]")
    result, seen = me.box(me.page.get_by_role("region", name="Result")), me.box(board)
    assert result["y"] + result["height"] <= seen["y"] or seen["x"] + seen["width"] <= result["x"]
    if screen == "phone":
        me.page.get_by_text("See the final board").click()
    expect(board).to_be_in_viewport(ratio=0.99)


def test_a_rematch_keeps_the_group_moves_the_first_seat_on_and_counts_wins(device, server):
    server.begin_from(LAST_MOVE)
    me, friend = device("Mina"), device("Jun")
    me.host(RACE, ["me", "open"], friend)
    move_button(me, "home").click()
    expect(friend.page.get_by_role("heading", name="Mina wins!")).to_be_visible()
    me.button("page.rematch").click()
    expect(me.page.get_by_text(me.say("page.waiting.awaited", names=["Jun"]))).to_be_visible()
    expect(me.button("page.waiting.free")).to_be_visible()
    expect(friend.page.get_by_role("region", name="Result")).to_contain_text("Mina offers a rematch.")
    friend.button("page.rematch.join").click()
    expect(bar(friend)).to_contain_text("Your turn")
    friend.button("page.players").click()
    expect(friend.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["0 wins", "1 win"])


def test_a_television_shows_the_result_before_it_follows_to_the_rematch(device, server):
    server.begin_from(LAST_MOVE)
    me, television = device("Mina", has_page=False), device(screen="television")
    table_id = me.host(RACE, ["me", "level1"])
    me.move(table_id, "home")
    following = me.post(f"api/ui/tables/{table_id}/rematch")["id"]
    television.stop_time()
    television.open_table(table_id, "/tv")
    # The result's code comes after the board's, and its time on screen counts from then.
    result = television.page.get_by_role("heading", name="Mina wins!")
    expect(result).to_be_visible()
    television.page.clock.run_for(10_000)
    expect(result).to_be_visible()
    television.page.clock.run_for(10_000)
    expect(television.page).to_have_url(f"{television.url}/t/{following}/tv")


@pytest.mark.parametrize("server", [{"stopped_at": 1_800_000_000}], indirect=True)
def test_a_record_bears_the_players_date_and_the_bots_names_in_their_language(device):
    # At any hour, one of these is on another day than UTC.
    for zone in ("Pacific/Kiritimati", "Etc/GMT+12"):
        me = device("Mina", language="ko", timezone_id=zone)
        table_id = me.host(RACE, ["me", "level1"])
        bot = me.post(f"api/ui/tables/{table_id}/resign")["seats"][1]
        with me.page.expect_download() as download:
            me.link("page.record.download").click()
        game = hanpan.load(download.value.path())
        created = me.get("api/ui/tables")[0]["updated_at"]
        today = me.page.evaluate("at => new Date(at * 1000).toLocaleDateString('sv')", created)
        assert (game.tags["Date"], game.names[1]) == (today, me.say(bot["name_key"]))


def test_a_finished_game_is_replayed_through_any_seats_perspective_and_downloaded(device, server):
    server.begin_from(LAST_ROUND, ["pass", "pass", "done", "done"])
    me = device("Mina")
    me.host(GEARWORKS, ["me", "level1"])
    me.open().get_by_role("region", name="Finished games").get_by_role("link").click()
    with me.page.expect_download() as download:
        me.link("page.record.download").click()
    assert hanpan.load(download.value.path()).is_over

    me.link("page.replay").click()
    me.shows(0)
    me.page.keyboard.press("ArrowRight")
    expect(bar(me)).to_contain_text("Mina passes.")
    for seat, card in [("0", "7g"), ("1", "8b")]:
        me.page.get_by_label("Whose view").select_option(seat)
        expect(me.page.locator("[data-card]")).to_have_attribute("data-card", card)
    me.page.get_by_label("Whose view").select_option("public")
    expect(me.page.locator("[data-card]")).to_have_count(0)
    me.shows(1)


def test_a_record_opens_from_a_file_in_a_korean_encoding(device):
    me = device()
    record = "Game: hare-tortoise\r\nPlayers: 민지, 준호\r\n\r\ngo 2\r\n".encode("cp949")
    me.open("record").locator("[type=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": record}
    )
    me.button("page.replay.last").click()
    expect(bar(me)).to_contain_text("민지 goes to square 2")


def test_a_pasted_record_with_a_mistake_names_its_line_and_is_kept(device):
    me = device(language="ko")
    record = "Game: hare-tortoise\nPlayers: 2\n\ngo 2\ngo 20"
    field = me.open("record").get_by_role("textbox")
    field.fill(record)
    me.button("page.replay").click()
    reason = me.say("error.too_few_carrots", square=20, cost=210, carrots=65, count=210)
    expect(me.page.get_by_role("alert")).to_have_text(me.say("error.on_line", line_number=5, message=reason))
    expect(field).to_have_value(record)


@pytest.mark.parametrize(
    ("name", "language", "folded"), [("gearworks-solo", "ko", True), ("hare-tortoise-standard", "en", False)]
)
def test_the_page_words_a_whole_game_as_python_does(device, name, language, folded):
    path = ROOT / f"tests/games/playthroughs/{name}.hanpan"
    game = hanpan.load(path)
    me = device(language=language)
    me.open("record").locator("[type=file]").set_input_files(path)
    me.button("page.replay.last").click()
    if folded:
        me.button("page.log.whole").click()
    messages = [event.text(game.names, language) for event in game.view(0).events]
    assert me.page.get_by_role("region", name=me.say("page.log")).locator("li p").all_text_contents() == messages


def test_the_last_move_is_shown_before_the_result(device, server):
    server.begin_from(LAST_MOVE)
    me = device("Mina", screen="phone", settings={"speed": "normal"})
    me.stop_time()
    table_id = me.host(RACE, ["me", "greedy"])
    me.shows(me.move(table_id, "home")["seq"])
    expect(me.button("page.rematch")).to_have_count(0)
    me.page.clock.resume()
    expect(me.button("page.rematch")).to_be_visible()
