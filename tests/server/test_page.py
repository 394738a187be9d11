"""Serving the built page, at any address."""

import json
import re

import pytest

from hanpan.core.errors import HanpanError
from hanpan.server.http import site
from hanpan.server.http.site import Site, clean_public_url
from tests.server.callers import GEARWORKS, RACE, Caller, browser, code, eventually, sit_down
from tests.server.harness import serving

SCRIPT = "console.log('한판');" * 200
OPENING = {"Upgrade-Insecure-Requests": "1"}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "page"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<head><!--head--></head><body></body>")
    (folder / "assets" / "main-1a2b.js").write_text(SCRIPT, encoding="utf-8")
    (folder / "preview.png").write_bytes(b"png")
    (folder.parent / "private.txt").write_text("private")
    return folder


@pytest.fixture(scope="module")
def served(page):
    with serving(page.parent, page_folder=page, path="/games") as running:
        yield running


def test_without_a_built_page_the_api_works_and_the_home_page_says_what_to_do(server):
    assert "Node.js" in browser(server).get("/").text
    assert Caller(server).get("/api/ui/games")["reach"] == "computer"


@pytest.mark.parametrize("path", ["", "/", "/index.html", "/t/nosuchtable", "/t/abc.", "/new/gearworks"])
def test_the_index_answers_every_route_of_the_page_and_is_never_cached(served, path):
    answer = browser(served).get(served.url + path)
    assert '<base href="/games/">' in answer.text
    assert (answer.headers["cache-control"], answer.headers["referrer-policy"]) == ("no-store", "strict-origin")
    assert answer.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")


def test_an_invite_has_a_preview_card_in_which_a_name_stays_text(served):
    host = Caller(served, '"><script>alert(1)</script>')
    host.create(RACE, ["me", "open"])
    html = host.call("GET", f"/t/{host.table_id}").text
    card = dict(re.findall(r'<meta property="og:(\w+)" content="([^"<>]*)">', html))
    assert "<script" not in html
    assert "&lt;script&gt;" in card["description"]
    assert re.search("토끼.*Hare &amp; Tortoise", card["title"])
    assert (card["url"], card["image"]) == (f"{served.url}/t/{host.table_id}", f"{served.url}/preview.png")


@pytest.mark.parametrize("stuck", [").", "%EC%97%AC%EA%B8%B0", "here"])
def test_a_link_with_text_stuck_to_it_has_its_tables_card_which_names_no_one_who_is_not_there(served, stuck):
    host = Caller(served, "Mina")
    host.create(RACE, ["open", "open"])
    html = host.call("GET", f"/t/{host.table_id}{stuck}").text
    assert f'content="{served.url}/t/{host.table_id}"' in html
    assert "님" not in html


def test_hashed_assets_are_compressed_and_cached_for_ever_and_others_are_checked(served):
    client = browser(served)
    script = client.get("/assets/main-1a2b.js")
    assert (script.text, script.headers["content-encoding"]) == (SCRIPT, "gzip")
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert "content-encoding" not in client.get("/assets/main-1a2b.js", headers={"Accept-Encoding": ""}).headers
    image = client.get("/preview.png")
    assert image.headers["cache-control"] == "no-cache"
    assert client.get("/preview.png", headers={"If-None-Match": image.headers["etag"]}).status_code == 304
    assert client.get("/preview.png", headers={"If-Modified-Since": image.headers["last-modified"]}).status_code == 200


@pytest.mark.parametrize(("accepted", "sent"), [("gzip, br, zstd", "br"), ("br", "br"), ("gzip, br;q=0", "gzip")])
def test_the_builds_brotli_copy_goes_to_whoever_takes_it(served, page, accepted, sent):
    (page / "assets" / "both.js").write_text(SCRIPT, encoding="utf-8")
    (page / "assets" / "both.js.br").write_bytes(b"compressed" * 200)
    with browser(served).stream("GET", "/assets/both.js", headers={"Accept-Encoding": accepted}) as answer:
        assert (answer.headers["content-encoding"], answer.headers["vary"]) == (sent, "Accept-Encoding")
        assert answer.headers["content-type"].startswith("text/javascript")
        assert b"".join(answer.iter_raw()).startswith(b"compressed") == (sent == "br")


def embedded(caller, path):
    """What the page's HTML carries for a browser."""
    return embedded_in(caller.call("GET", path, headers=OPENING))


def embedded_in(answer):
    assert answer.headers["cache-control"] == "no-store"
    (block,) = re.findall(r'<script type="application/json" id="hanpan-embedded">([^<]*)</script></body>', answer.text)
    return json.loads(block)


@pytest.mark.parametrize("chats", [1, 60], ids=["short", "long"])
def test_a_tables_html_carries_just_what_the_callers_socket_and_first_calls_would_give(tmp_path, page, chats):
    with serving(tmp_path, page_folder=page, limited=False) as server:
        host, guest = sit_down(server, GEARWORKS, cookie=True)
        for _ in range(chats):
            server.skipped_seconds += 2
            host.post("U/chat", text="</script><!--<script>")
        hands = []
        for caller in host, guest, Caller(server).visit(host):
            answers = embedded(caller, f"/t/{host.table_id}")
            del answers["messages"]
            with caller.socket("paged=true") as socket:
                table = socket.table() | {"spectators": 0}
            assert answers == {"catalogue": caller.get("/api/ui/games"), "me": caller.get("/api/ui/me"), "table": table}
            hands.append([bool(player["hand"]) for player in answers["table"]["view"]["players"]])
            eventually(lambda: not server.manager.rooms[host.table_id].broadcaster.watchers)
        assert hands == [[True, False], [False, True], [False, False]]


def test_only_a_browser_at_the_address_for_playing_is_sent_the_table(served):
    host, _ = sit_down(served, RACE)
    paths = [f"/t/{host.table_id}", f"/t/{host.table_id}/tv", f"/t/{host.table_id}/replay", "/t/nosuchtable", "/"]
    assert ["table" in embedded(host, path) for path in paths] == [True, False, False, False, False]
    assert "hanpan-embedded" not in host.call("GET", paths[0]).text


def test_the_messages_come_in_a_tables_html_only_to_a_browser_that_has_not_loaded_this_page(served):
    (host, _), client = sit_down(served, RACE), browser(served)
    first, second = (embedded_in(client.get(f"/t/{host.table_id}", headers=OPENING))["messages"] for _ in range(2))
    assert (first["en/page"]["page.menu"], second) == ("Menu", {})
    assert f"en/{RACE}.page" in first


@pytest.mark.parametrize("path", ["/assets/old.js", "/%2e%2e/private.txt", "/assets/..%2f..%2fprivate.txt", "/%00.js"])
def test_only_the_pages_own_files_are_served(served, path):
    assert code(browser(served).get(path)) == (404, "no_such_route")


def test_an_open_page_is_told_of_a_new_build(served, page):
    host, _ = sit_down(served, RACE)
    loaded = host.get("/api/ui/games")["version"]
    assert f'content="{loaded}"' in host.call("GET", "/").text
    with host.socket() as socket:
        socket.send(type="ping")
        assert socket.next("heartbeat")["version"] == loaded
        (page / "index.html").write_text("<head><!--head--></head><!-- newer -->")
        socket.send(type="ping")
        assert socket.next("heartbeat")["version"] != loaded


def test_a_proxy_may_pass_the_sub_path_on_or_take_it_off(served):
    client = browser(served)
    assert "Path=/games;" in client.post("/api/guests", json={"name": "Ann"}).headers["set-cookie"]
    assert client.get("/api/ui/me").json()["name"] == "Ann"
    proxied = {"Host": "inner:8000", "Origin": f"http://127.0.0.1:{served.port}"}
    assert client.post(f"http://127.0.0.1:{served.port}/api/guests", json={"name": "Bo"}, headers=proxied).is_success


def test_on_a_home_network_links_use_an_address_that_friends_can_reach(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "lan_addresses", lambda: ["192.168.0.7"])
    with serving(tmp_path, site=Site("0.0.0.0", 8000)) as server:
        host, _ = sit_down(server, RACE, cookie=True)
        facts = host.get("/api/ui/games")
        assert (facts["reach"], facts["base_url"]) == ("network", "http://192.168.0.7:8000/")
        friend = {"Host": "den.local:8000", "Origin": "http://den.local:8000"}
        assert host.ok("POST", "U/handover", headers=friend)["url"].startswith("http://den.local:8000/t/")
        drawing = host.call("GET", "U/qr.svg")
        assert drawing.headers["content-type"] == "image/svg+xml"
        assert drawing.text != host.call("GET", "U/qr.svg", headers=friend).text


def test_the_wifi_address_comes_before_those_of_containers_and_vpns(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "en0": "10.0.0.5"}
    adapters = [site.ifaddr.Adapter(name, name, [site.ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(site.ifaddr, "get_adapters", lambda: adapters)
    assert site.lan_addresses() == ["10.0.0.5", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Example.org ", "https://example.org/"),
        ("HTTPS://example.org:443/games//", "https://example.org/games/"),
        ("http://example.org:80/tables#top", "http://example.org/tables/"),
        ("http://[::1]:81/a/b", "http://[::1]:81/a/b/"),
        ("https://한판.example", "https://xn--e97b15b.example/"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_would(typed, clean):
    assert clean_public_url(typed) == clean


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://x.example", "a@x.example", "x example", "https://:80", "\udcff"]
    + [f"x.example{end}" for end in (":port", ":65536", "/a b", "/?a", "/a%2", "/a//b", "/api", "/t/x", "/metrics")],
    ids=ascii,
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(HanpanError, match="--public-url takes"):
        clean_public_url(typed)


def test_a_tables_page_names_its_own_board_and_the_likely_language_early(served, page):
    chunks = {
        "index.html": {"name": "index", "file": "assets/main-1a2b.js", "isEntry": True},
        "art": {"name": "art", "file": "assets/art.js", "imports": ["cogs"]},
        "cogs": {"name": "cogs", "file": "assets/cogs.js"},
        "race": {"name": RACE, "file": "assets/race.js", "css": ["assets/race.css"], "imports": ["index.html", "art"]},
        **{name: {"name": name, "file": f"assets/{name}.js"} for name in ("ko", "en", "gearworks", "home")},
    }
    (page / "chunks.json").write_text(json.dumps(chunks))
    host = Caller(served, "Mina")
    host.create(RACE, ["me", "greedy"])

    def named():
        html = browser(served).get(f"/t/{host.table_id}", headers={"Accept-Language": "ko-KR,en;q=0.5"}).text
        return re.findall(r'href="assets/([^"]+)"', html)

    assert named() == ["main-1a2b.js", "race.js", "race.css", "ko.js", "home.js", "art.js", "cogs.js"]
    host.post("T/start")
    assert named() == ["main-1a2b.js", "race.js", "race.css", "ko.js", "art.js", "cogs.js"]
