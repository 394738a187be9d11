"""A rated game on the page, from its set-up to the next one."""

import re

from playwright.sync_api import expect

from tests.server.callers import RACE


def test_a_rated_game_says_so_from_the_set_up_on_and_its_result_leads_to_the_next(device):
    mina = device("Mina", screen="phone")
    page = mina.open(f"new/{RACE}")
    page.get_by_role("switch", name=mina.say("page.rated")).check()
    mina.button("page.setup.invite").click()
    expect(page.get_by_text(mina.say("page.rated.rules"))).to_be_visible()
    mina.button("page.waiting.fill", count=1).click()
    expect(page.get_by_text(mina.say("page.rated.mark"), exact=True)).to_be_visible()
    first = page.url.rpartition("/")[2]

    mina.button("page.menu").click()
    expect(page.get_by_text(mina.say("error.rated_no_hints"))).to_be_visible()
    expect(mina.button("page.end")).to_have_count(0)
    mina.button("page.resign").click()
    expect(page.get_by_text(mina.say("page.rated.resign"))).to_be_visible()
    mina.button("page.resign").click()
    result = page.get_by_role("region", name=mina.say("page.result"))
    expect(result.get_by_role("listitem").filter(has_text="Mina")).to_contain_text(re.compile(r"\d+\?\s+−\d+"))
    assert not mina.axe_violations()

    mina.button("rating.play.next").click()
    expect(page).not_to_have_url(re.compile(first))
    table = mina.table(page.url.rpartition("/")[2])
    bots = sorted(seat["bot"] for seat in table["seats"] if seat["bot"])
    assert (table["settings"]["rated"], bots) == (True, sorted(mina.get(f"api/ui/opponents?game={RACE}")))
