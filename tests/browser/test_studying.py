"""The review, trying again, and the analysis board."""

import base64

import pytest
from playwright.sync_api import expect

from hanpan.coach.review import decisions
from hanpan.server.http.password import Password
from tests.browser.scenes import GEARWORKS, RACE, check, choose_from_menu, confirm, make_move

# Seat 0 can win at once, and dawdles instead.
BLUNDER = {"runners": [{"square": 61, "carrots": 12}, {"square": 60, "carrots": 12}]}


@pytest.mark.parametrize(("screen", "language"), [("phone", "ko"), ("desktop", "en")])
def test_a_review_finds_the_blunder_and_it_can_be_tried_again(device, server, monkeypatch, screen, language):
    monkeypatch.setattr(decisions, "_MAX_WORK", 10)
    me = device("Mina", screen=screen, language=language)
    server.begin_from(BLUNDER)
    me.move(me.host(RACE, ["me", "greedy"]), "give")
    me.link("page.review").click()
    turning_point = me.page.locator("[data-turning-points] button").first
    check(me, turning_point)
    turning_point.click()
    check(me, me.page.get_by_role("heading", name=me.say("review.heading", name="Mina", verdict="blunder")))
    expect(me.page.get_by_role("main")).to_contain_text(me.say(f"{RACE}.step.home"))
    if screen == "phone":
        me.button("review.why").click()
    me.link("review.again").click()
    check(me, me.button("again.restart"))
    make_move(me, RACE, "home")
    expect(me.page.get_by_role("heading", name=me.say("again.over", place="1"))).to_be_visible()


def test_a_reviewed_blunder_comes_back_as_a_puzzle_for_its_player_alone(device, server, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 10)
    me, spectator = device("Mina", screen="phone", language="ko"), device("Jun")
    server.begin_from(BLUNDER)
    me.move(table_id := me.host(RACE, ["me", "greedy"]), "give")
    expect(me.link("page.review")).to_be_visible()
    for each in me, spectator:
        page = each.open(f"review#at=0&t={table_id}")
        expect(
            page.get_by_role("heading", name=each.say("review.heading", name="Mina", verdict="blunder"))
        ).to_be_visible()
    expect(spectator.open(f"puzzles/{RACE}").get_by_text(spectator.say("puzzles.own.none"))).to_be_visible()
    me.open(f"puzzles/{RACE}").get_by_role("link", name=me.say("puzzles.number", number=1), exact=True).first.click()
    check(me, me.page.get_by_role("heading", name=me.say("puzzles.own.title")))
    make_move(me, RACE, "take")
    expect(me.spoken).to_contain_text(me.say("puzzles.own.missed"))
    make_move(me, RACE, "home")
    me.link("puzzles.to_list").click()
    expect(me.link("puzzles.number.solved", number=1)).to_be_visible()


def test_a_review_lays_a_blunder_to_the_removed_player_who_made_it(device, server, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 10)
    host, removed = device("Mina"), device("Jun")
    server.begin_from(BLUNDER)
    table_id = host.host(RACE, ["open", "me"], removed)
    removed.move(table_id, "give")
    host.button("page.players").click()
    host.button("page.seat.remove").click()
    confirm(host, "page.seat.remove")
    choose_from_menu(host, "page.end")
    confirm(host, "page.end")
    host.link("page.review").click()
    host.page.locator("[data-errors] button").filter(has_text="Blunder by Jun,").click()
    expect(host.page.get_by_role("heading", name="Jun: Blunder")).to_be_visible()


def test_a_review_lays_a_move_to_the_bot_that_stood_in(device, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 10)
    record = f"Game: {RACE}\nPlayers: Mina, Jun\n\ngo 2  # chosen by the bot level3\ngo 5\n"
    page = device("Mina").open(f"review#r={base64.urlsafe_b64encode(record.encode()).decode()}")
    expect(page.get_by_role("heading", name="Mina's stand-in bot:")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Jun:")).to_be_visible()


def test_trying_again_has_a_tables_bots_hints_and_undo(device):
    me = device("Mina", screen="phone")
    page = me.open(f"again#t={me.host(RACE, ['me', 'greedy'])}&at=0&seat=0")
    expect(me.button("page.undo")).to_be_disabled()
    make_move(me, RACE, "go 5")
    me.button("page.hint").click()
    check(me, me.button("page.hint.board"))
    me.button("page.hint.board").click()
    expect(page.get_by_role("button", name=me.say("page.suggested.best")).first).to_be_visible()
    me.button("page.undo").click()
    expect(me.button("page.undo")).to_be_disabled()
    make_move(me, RACE, "go 5")
    expect(me.button("page.hint")).to_be_enabled()
    expect(me.button("page.undo")).to_be_enabled()
    page.reload()
    expect(me.button("page.undo")).to_be_enabled()
    me.button("again.restart").click()
    me.shows(1)


def test_a_solo_game_that_is_tried_again_and_lost_has_no_second_place(device):
    setup = '{"round": 3, "rival_parts": 9, "players": [{"hand": ["7g"]}]}'
    record = f"Game: {GEARWORKS}\nPlayers: 1\nSetup: {setup}\n\n"
    me = device()
    me.open(f"again#r={base64.urlsafe_b64encode(record.encode()).decode()}")
    expect(me.button("page.hint")).to_be_enabled()
    make_move(me, GEARWORKS, "pass")
    expect(me.page.get_by_role("heading", name=me.say("page.result.lost"))).to_be_visible()


def test_a_bots_move_that_is_lost_on_the_way_is_asked_for_again(device):
    me = device("Mina")
    table_id = me.host(RACE, ["me", "greedy"])
    me.page.route("**/practice/commands", lambda route: route.abort(), times=1)
    me.open(f"again#t={table_id}&at=0&seat=1")
    expect(me.spoken).to_contain_text(me.say("page.unreachable"))
    expect(me.button("page.hint")).to_be_enabled()


@pytest.mark.parametrize("server", [{"password": Password("참깨")}], indirect=True)
def test_a_stranger_reads_the_rules_but_needs_the_password_to_analyse(device):
    stranger = device(language="ko")
    expect(stranger.open(f"rules/{RACE}").get_by_text(stranger.say("practice.learn_by_playing"))).to_be_visible()
    field = stranger.open(f"analysis/{RACE}").get_by_role("textbox", name=stranger.say("password.label"))
    field.fill("참깨")
    field.press("Enter")
    expect(stranger.page.get_by_text("· ★")).to_contain_text(stranger.say("player", number=1))


def test_a_link_gives_no_advice_on_a_game_under_way_without_hints(device):
    me, friend = device("Mina"), device("Jun")
    table_id = me.host(RACE, ["me", "open"], friend)
    for screen in "review", f"analysis/{RACE}", "again":
        expect(me.open(f"{screen}#t={table_id}").get_by_text(me.say("page.analyse.after_game"))).to_be_visible()
    assert me.context.request.get(f"{me.url}/api/tables/{table_id}/record").ok
    me.post(f"api/ui/tables/{table_id}/end")
    expect(me.open(f"analysis/{RACE}#t={table_id}").get_by_text("· ★")).to_be_visible()


def test_a_live_tables_cards_cannot_be_reached_by_a_link(device):
    me = device("Mina")
    table_id = me.host(GEARWORKS, ["me", "greedy"])
    for screen in "review", f"analysis/{GEARWORKS}", "again":
        expect(me.open(f"{screen}#t={table_id}").get_by_text(me.say("error.record_is_secret"))).to_be_visible()


def test_a_position_is_played_on_at_a_real_table_with_a_friend(device):
    setup = '{"turn": 1, "players": [{"hand": ["2y", "?"]}, {"hand": ["4g", "9b"]}]}'
    record = f"Game: {GEARWORKS}\nPlayers: 2\nSetup: {setup}\n\n"
    me, friend = device("Mina", screen="phone"), device("Jun", language="ko")
    page = me.open(f"analysis/{GEARWORKS}#r={base64.urlsafe_b64encode(record.encode()).decode()}")
    me.link("analysis.play_here").click()
    page.get_by_role("switch", name=me.say("setup.redeal")).check()
    check(me, page.get_by_text(me.say("setup.redeal.on")))
    me.button("page.setup.invite").click()
    page.wait_for_url("**/t/*")
    table_id = page.url.rpartition("/")[2]
    friend.post(f"api/tables/{table_id}/join")
    told = friend.say("table.event.position_known", name="Mina", numbers=[2], count=1)
    expect(friend.open(f"t/{table_id}").get_by_text(told).first).to_be_visible()
    me.button("page.start").click()
    make_move(me, GEARWORKS, "play 4g C2")
    expect(friend.page.locator("[data-card]")).to_have_count(2)
    assert friend.table(table_id)["view"]["grid"]["C2"]["card"] == "4g"
