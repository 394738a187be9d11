"""The way from a table's link to its board: two round trips, and a budget of bytes."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.server.http.page_files import BUILT_PAGE
from tests.browser.racing import move_button
from tests.browser.scenes import GEARWORKS, RACE, SocketProxy, bar

# As they travel. On the benchmark's phone 20 KB take 0.1 s. What a first frame doesn't show goes in a deferred.ts.
HTML_BYTES = 32_000
CODE_BYTES = {RACE: 95_000, GEARWORKS: 97_000}


def started_table(me, game):
    table_id = me.create(game, ["me", "greedy", "greedy", "greedy"])
    me.post(f"api/tables/{table_id}/start")
    return table_id


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_a_board_needs_only_its_html_and_the_few_bytes_that_this_names(device, game):
    me, named = device("민지", screen="phone", language="ko"), set()
    table_id = started_table(me, game)

    def pass_only_those(route):
        if route.request.is_navigation_request():
            answer = route.fetch(headers={**route.request.headers, "Sec-Fetch-Mode": "navigate"})
            named.update(re.findall(r'assets/[^"]+', answer.text()))
            route.fulfill(response=answer)
        elif route.request.url.endswith(tuple(named)) or "assets/index-" in route.request.url:
            route.continue_()
        else:
            route.abort()

    me.page.route("**/*", pass_only_those)
    me.page.route_web_socket("**/live*", lambda _: None)
    me.open(f"t/{table_id}")
    expect(me.page.locator("[data-seq] button").first).to_be_visible()
    expect(bar(me)).to_contain_text(me.say("page.turn.mine"))
    assert sum((BUILT_PAGE / f"{name}.br").stat().st_size for name in named) < CODE_BYTES[game]
    me.page.unroute_all(behavior="ignoreErrors")


def test_a_move_that_is_made_before_the_socket_is_open_is_played(device):
    me = device("민지", screen="phone", language="ko")
    table_id, proxy = started_table(me, RACE), SocketProxy(me)
    proxy.cut()
    page = me.page
    assert page.goto(f"{me.url}/t/{table_id}").request.sizes()["responseBodySize"] < HTML_BYTES
    move_button(me, "go 2").click()
    proxy.restore()
    expect(page.locator("[data-runner='0']")).to_have_attribute("data-at", "2")
    assert me.table(table_id)["view"]["runners"][0]["square"] == 2
