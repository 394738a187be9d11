"""What the race's board shows and explains."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import GAME, SIX, confirm_button, inspector, move_button, pawn, race_from, square


def test_reachable_squares_are_marked_with_their_cost_and_pay_out(device, server):
    ada = device("Ada")
    race_from(server, ada, [(2, 22, 3), (9, 10, 3), (5, 10, 3)])
    expect(move_button(ada, "go 8")).to_have_text(re.compile(r"−21\s+\+20\s*$"))
    expect(move_button(ada, "go 7")).to_have_text(re.compile(r"−15\s*$"))
    expect(move_button(ada, "go 8")).to_have_accessible_name(
        "Square 8, for 2nd. Costs 21, leaves 1. Pays 20 if you're still 2nd."
    )
    assert ada.page.locator("[data-reachable]").evaluate_all("all => all.map(each => +each.dataset.reachable)") == [
        3,
        4,
        6,
        7,
        8,
    ]


def test_any_square_out_of_reach_says_why(device, server):
    ada = device("Ada")
    race_from(server, ada, SIX)
    for index, reason in {
        35: "Square 35 costs 120 carrots; you have 60.",
        23: "Square 23 is taken by another runner.",
        24: "reached only by going back",
        15: "nearest tortoise square behind you, square 19",
        64: "You can't finish with 2 lettuces left.",
    }.items():
        square(ada, index).click()
        expect(inspector(ada)).to_contain_text(reason)
        expect(ada.spoken).to_contain_text(reason)


def test_a_hare_square_shows_each_roll_before_a_tap_plays_it(device, server):
    ada = device("Ada", screen="small")
    race_from(server, ada, SIX)
    move_button(ada, "go 25").tap()
    rolls = ["Nothing", "Back to 21", "Drop to 21", "Take or give 10", "Lose a carrot", "Another turn"]
    expect(inspector(ada).get_by_role("listitem")).to_contain_text(rolls)
    expect(pawn(ada, 0)).to_have_attribute("data-at", "20")


def test_on_touch_a_move_waits_for_its_confirmation(device, server):
    ada = device("Ada", screen="small", settings={})
    table_id = race_from(server, ada, SIX)
    move_button(ada, "go 26").tap()
    move_button(ada, "go 26").tap()
    move_button(ada, "go 21").tap()
    confirm_button(ada).tap()
    expect(pawn(ada, 0)).to_have_attribute("data-at", "21")
    assert ada.table(table_id)["view"]["runners"][0]["carrots"] == 59


@pytest.mark.parametrize(
    ("runner", "index", "warnings", "screen"),
    [
        ((17, 3, 1), 18, ["stranded"], "desktop"),
        ((55, 28, 3), 62, ["restart", "lettuce_left"], "desktop"),
        ((55, 28, 3), 62, ["restart", "lettuce_left"], "small"),
    ],
)
def test_a_beginner_sees_every_warning_and_may_go_anyway(device, server, runner, index, warnings, screen):
    ada = device("Ada", screen=screen)
    race_from(server, ada, [runner, (2, 10, 1)])
    track = ada.box(ada.page.get_by_role("slider"))
    move_button(ada, f"go {index}").click()
    alerts = inspector(ada).get_by_role("alert")
    expect(alerts).to_have_text([ada.say(f"hare-tortoise.warning.{warning}") for warning in warnings])
    assert ada.box(ada.page.get_by_role("slider")) == track
    expect(pawn(ada, 0)).to_have_attribute("data-at", str(runner[0]))
    ada.button("hare-tortoise.confirm.anyway").click()
    expect(pawn(ada, 0)).not_to_have_attribute("data-at", str(runner[0]))


def test_giving_the_last_carrots_after_a_roll_has_a_warning(device, server):
    ada = device("Ada")
    runners = [{"square": 21, "carrots": 20}, {"square": 2, "carrots": 0}]
    server.begin_from({"runners": runners}, ["go 25", "roll 4"])
    ada.host(GAME, ["me", "me"])
    expect(move_button(ada, "give").locator("[data-warning]")).to_be_visible()
    move_button(ada, "give").click()
    expect(inspector(ada).get_by_role("alert")).to_have_text(ada.say("hare-tortoise.warning.stranded"))


def test_holding_enter_does_not_play_a_move_through_its_warning(device, server):
    ada = device("Ada")
    race_from(server, ada, [(17, 3, 1), (2, 10, 1)])
    move_button(ada, "go 18").focus()
    for _ in range(5):
        ada.page.keyboard.down("Enter")
    ada.page.keyboard.up("Enter")
    expect(confirm_button(ada)).to_be_focused()
    expect(move_button(ada, "go 18")).to_have_attribute("aria-pressed", "true")
    ada.page.keyboard.press("Enter")
    expect(pawn(ada, 0)).to_have_attribute("data-at", "18")


@pytest.mark.parametrize("screen", ["small", "desktop"])
def test_the_start_shows_no_ranks_and_no_carrots_for_finishing(device, screen):
    ada = device("Ada", screen=screen)
    ada.host(GAME, ["me", "greedy", "greedy", "greedy"])
    expect(ada.page.locator("[data-goal]")).to_have_text("64 squares to go · 3 lettuces to get rid of")
    assert not re.search(r"1st(?! \+10)", " ".join(ada.page.locator(".race .rank").all_text_contents()))
    assert "2080" not in ada.page.locator(".race").text_content()


@pytest.mark.parametrize(("width", "height"), [(1280, 590), (360, 640), (740, 340)])
def test_the_track_keeps_its_shape_when_the_player_finishes(device, server, width, height):
    ada, friend = device("Ada", viewport={"width": width, "height": height}), device("Bo", has_page=False)
    server.begin_from({"runners": [{"square": square, "carrots": 10} for square in (61, 2, 5)]})
    ada.host(GAME, ["me", "open", "greedy"], friend)
    track = ada.page.get_by_role("slider")
    before = ada.box(track)
    move_button(ada, "home").click()
    expect(confirm_button(ada)).to_have_count(0)
    assert ada.box(track) == before


def test_on_a_low_laptop_screen_the_track_is_most_of_the_board(device, server):
    ada = device("Ada", viewport={"width": 1280, "height": 590})
    race_from(server, ada, SIX)
    track, board = ada.box(ada.page.get_by_role("slider")), ada.box(ada.page.locator(".race"))
    assert track["width"] == board["width"]
    assert track["height"] > board["height"] * 2 / 3


def test_a_runner_is_turned_over_until_it_has_eaten_and_the_last_move_stays_marked(device, server):
    ada = device("Ada")
    race_from(server, ada, [(8, 20, 1), (2, 10, 1)])
    move_button(ada, "go 10").click()
    expect(pawn(ada, 0)).to_have_attribute("data-eating", "true")
    ada.page.reload()
    expect(ada.page.locator("[data-last-move]")).to_be_visible()
    move_button(ada, "take").click()
    move_button(ada, "eat").click()
    expect(pawn(ada, 0)).not_to_have_attribute("data-eating", "true")


def test_a_runner_may_take_a_worse_stone_than_is_open(device, server):
    ada = device("Ada", screen="small")
    table_id = race_from(server, ada, [(61, 35, 0), (2, 10, 1), (5, 10, 1), (65, 0, 0, 2)], finish="stones")
    square(ada, 64).tap()
    expect(inspector(ada)).to_contain_text("you may keep at most 10 carrots; you would have 29")
    move_button(ada, "home 3").tap()
    expect(pawn(ada, 0)).to_have_attribute("data-at", "66")
    assert ada.table(table_id)["view"]["runners"][0]["place"] == 3


def test_the_race_card_is_one_tap_away(device, server):
    ada = device("Ada", screen="small")
    race_from(server, ada, SIX, stuck="restart")
    ada.button("hare-tortoise.reference").tap()
    card = ada.page.get_by_role("dialog")
    expect(card.get_by_role("row", name="5th–6th")).to_contain_text("On to the nearest free carrot square.")
    expect(card.get_by_role("listitem").nth(7)).to_have_text(re.compile(r"8 sq\s+36"))
    expect(card).to_contain_text("Our ruling: that ends your turn.")
    assert not ada.axe_violations()


def test_a_runner_hops_over_every_square_unless_motion_is_reduced(device, server):
    seen = {}
    for motion in ("no-preference", "reduce"):
        ada = device("Ada", reduced_motion=motion, settings={"confirm": False})
        race_from(server, ada, [(21, 60, 1), (2, 10, 1)])
        # Frames come from a clock of our own, so that a busy machine drops none.
        ada.page.clock.install(time=0)
        ada.page.clock.pause_at(3600)
        ada.page.reload()
        pawn(ada, 0).evaluate(
            """piece => {
                window.passed = new Set();
                new MutationObserver(() => passed.add(Math.ceil(piece.dataset.at)))
                    .observe(piece, {attributeFilter: ['data-at']});
            }"""
        )
        move_button(ada, "go 26").click()
        expect(ada.page.locator('[data-carrots="0"]')).to_have_text("45")
        ada.page.clock.run_for(2000)
        seen[motion] = ada.page.evaluate("[...passed]")
    assert seen == {"no-preference": [22, 23, 24, 25, 26], "reduce": [26]}


def test_a_television_shows_the_race_and_offers_no_move(device, server):
    ada = device("Ada")
    table_id = race_from(server, ada, SIX)
    television = device(screen="television", color_scheme="dark")
    television.open_table(table_id, "/tv")
    move_button(ada, "back 19").click()
    expect(inspector(television)).to_contain_text("민지 goes back to the tortoise on square 19")
    expect(television.page.locator("[data-move], [data-confirm]")).to_have_count(0)
    assert television.overflow() == (0, 0)
    assert not television.axe_violations()


def test_a_replay_steps_the_runners_to_and_fro(device, server):
    ada = device("Ada", screen="small")
    server.begin_from({"runners": [{"square": 61, "carrots": 10}, {"square": 2, "carrots": 10}]})
    table_id = ada.host(GAME, ["me", "greedy"])
    move_button(ada, "home").tap()
    ada.link("page.replay").tap()
    expect(ada.page).to_have_url(re.compile(f"{table_id}/replay"))
    ada.button("page.replay.last").tap()
    expect(pawn(ada, 0)).to_have_attribute("data-at", "64")
    ada.button("page.replay.previous").tap()
    expect(pawn(ada, 0)).to_have_attribute("data-at", "61")
    expect(ada.page.locator("[data-move]")).to_have_count(0)
