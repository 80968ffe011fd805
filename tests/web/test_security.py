import re
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from django.test import Client
from hypothesis import example, given
from hypothesis import strategies as st

from game import session
from game.engine.cards import CARD_NAMES
from game.engine.rules import CHOICES, PRESETS
from tests import scenes
from tests.junk import words

from .page import Page
from .visitor import Visitor

DEAL = f"/deal/{'0' * 64}/"
FORMS = ["/", "/new/", "/daily/", DEAL]
PATHS = [*FORMS, "/scores/", "/record.json", "/fair/", "/stats/", "/rules/", "/review/1/"]
FIELDS = ["move", "command", "position", "level", "dealer", "deal", "preset", "trick", *CHOICES]
FIELDS += ["again", "day", "practice", "resume"]
junk_fields = st.lists(st.tuples(st.sampled_from(FIELDS) | words, words), max_size=4)


def cards_named(html):
    """Every card that a response names in words, in code or as artwork, the full deck's aside."""
    html = re.sub(r"<defs>.*?</defs>|csrfmiddlewaretoken\" value=\"\w+", "", html, flags=re.DOTALL)
    coded = re.findall(r'(?:value="|#c)([2-9TJQKA][DCHS]|[BL]J)"', html)
    return {*coded, *(card for card, name in CARD_NAMES.items() if name in html)}


@pytest.mark.parametrize(
    ("path", "preset", "htmx"),
    [("/", "standard", True), ("/", "street", False), ("/daily/", "standard", True)],
)
def test_no_response_or_cookie_gives_away_a_hidden_card_or_a_live_seed(path, preset, htmx):
    visitor = Visitor(scenes.fresh(rules=PRESETS[preset]), path=path, htmx=htmx)
    slot = "match" if path == "/" else "practice"
    while True:
        sitting = session.load(SimpleNamespace(session=visitor.session), slot)
        if sitting.match.is_over:
            break
        view, deals, number = sitting.view, sitting.match.deals, sitting.match.number
        shown = visitor.page.html
        if not view.table.is_over and len(view.cards) % 4 == 0:
            shown += visitor.post(command="hint").html
        if len(view.cards) in (1, 13):
            others = ("/fair/", "/scores/", f"/review/{number}/", "/review/practice/")
            shown += "".join(visitor.get(other).text for other in others)
        assert set(view.cards) <= cards_named(shown) <= {*view.cards, *view.table.plays}
        if len(view.cards) in (0, 1, 13) and slot == "match":
            record = visitor.get("/record.json")
            assert len(record.json()["hands"]) == sitting.tally.hands
            shown += record.text
        live = [deals.seed, deals.hand_seed(number + view.table.is_over)]
        assert not any(seed.hex() in shown + str(visitor.session) for seed in live)
        assert len(visitor.session[slot]["logs"][-1]) == len(view.table.moves)
        visitor.post(move="next-down" if view.table.is_over else scenes.next_move(sitting))


@pytest.mark.parametrize("path", FORMS)
def test_another_sites_post_changes_nothing_and_leads_to_the_table(path):
    response = Client(enforce_csrf_checks=True).post(path, {"move": "new"})
    assert (response.status_code, response.cookies) == (403, {})
    assert response["Refresh"] == "0; url=/?resume=1"


@pytest.mark.parametrize("path", [*PATHS, "/new/?preset=whiz&deal=down", "/?move=new&resume=1"])
def test_no_link_ends_or_changes_a_match(path):
    visitor = Visitor(scenes.PHASES["trick"]())
    match = visitor.session["match"]
    visitor.open(path)
    assert visitor.session["match"] == match
    assert visitor.response["Content-Security-Policy"].startswith("default-src 'self';")


def test_with_cookies_blocked_the_page_says_that_they_are_needed():
    visitor = Visitor()
    visitor.client.cookies.clear()
    assert "needs cookies" in visitor.post(move="3").text
    assert "needs cookies" in visitor.open(visitor.response["HX-Redirect"]).text


def test_plain_http_gets_no_header_that_a_phone_on_the_network_would_reject(client):
    assert "Cross-Origin-Opener-Policy" not in client.get("/")


def test_a_large_request_is_refused(client):
    assert client.post("/", {"move": "x" * 5000}).status_code == 413


def test_an_unknown_host_gets_the_sites_own_error_page(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert (response.status_code, "Misdeal" in response.text) == (400, True)


def test_a_fault_gets_the_sites_own_error_page(monkeypatch):
    monkeypatch.setattr("game.session.load", None)
    response = Client(raise_request_exception=False).get("/")
    assert (response.status_code, "Our mistake" in response.text) == (500, True)


@given(st.sampled_from(FORMS), junk_fields)
def test_any_form_fields_get_a_page(path, fields):
    visitor = Visitor(scenes.fresh(), path=path)
    body = urlencode([*visitor.page.hidden.items(), *fields], errors="surrogatepass")
    response = visitor.client.post(path, body, "application/x-www-form-urlencoded", follow=True)
    assert response.status_code == 200
    assert Page(response.text).find("form")


@given(st.sampled_from(PATHS), junk_fields)
@example(DEAL, [("again", "")])
def test_any_query_string_gets_a_page(path, fields):
    response = Client().get(f"{path}?{urlencode(fields, errors='surrogatepass')}", follow=True)
    assert response.status_code in (200, 404)
