import random
import re
from collections import defaultdict
from datetime import date
from itertools import islice
from urllib.parse import urlencode

import pytest
from django.test import Client, RequestFactory
from hypothesis import example, given
from hypothesis import strategies as st

from game.engine.cards import CARD_NAMES
from game.engine.hand import Hand
from game.engine.log import to_log
from game.engine.rules import CHOICES, PRESETS, Rules
from game.engine.seats import YOU, Seat
from game.modes.daily import DailyMode
from game.web.table.play import play
from game.wording.moves import SHORT_NAMES
from tests import scenes
from tests.junk import words
from tests.tables import reshuffled

from .page import Page
from .visitor import Visitor

DEAL = f"/deal/{'0' * 64}/"
DAY = "/daily/2020-01-01/"
FORMS = ["/", "/new/", DAY, DEAL, f"{DEAL}puzzle/", "/learn/bags/", "/puzzles/2/"]
PATHS = [*FORMS, "/scores/", "/record.json", "/fair/", "/stats/", "/rules/", "/review/1/"]
PATHS += [
    f"{DEAL}review/",
    f"{DAY}review/",
    "/daily/",
    "/daily/calendar/",
    "/learn/",
    "/puzzles/",
    "/resume/",
]
FIELDS = ["move", "command", "position", "level", "dealer", "deal", "preset", "trick", *CHOICES]
FIELDS += [
    "again",
    "retry",
    "sent",
    "set_aside",
    "table",
    "moves",
    "score",
    "tries",
    "month",
    "insist",
    "tutor",
    "ends",
    "previous",
]
junk_fields = st.lists(st.tuples(st.sampled_from(FIELDS) | words, words), max_size=4)


def cards_named(html):
    """Every card that a response names in words, in code or as artwork, the full deck's aside."""
    tracker = '<section class="tracker.*?</section>'  # the full deck, less the cards seen
    html = re.sub(tracker, "", html, flags=re.DOTALL)
    html = re.sub(r"<defs>.*?</defs>|csrfmiddlewaretoken\" value=\"\w+", "", html, flags=re.DOTALL)
    coded = re.findall(r'(?:value="|#c|#high)([2-9TJQKA][DCHS]|[BL]J)"', html)
    return {
        *coded,
        *(card for card, name in CARD_NAMES.items() if name in html or SHORT_NAMES[card] in html),
    }


@pytest.mark.parametrize(
    ("rules", "htmx"),
    [
        (PRESETS["quick"], True),
        (PRESETS["street"], False),
        pytest.param(PRESETS["solo"], True, marks=pytest.mark.slow),
        (Rules(target="200", bidding="suicide", pass_="two", first_lead="club"), True),
        (PRESETS["kitchen"], True),
        (None, True),
    ],
    ids=["quick", "street", "solo", "passes", "kitchen", "daily"],
)
def test_no_response_or_cookie_gives_away_a_hidden_card_or_a_live_seed(rules, htmx):
    mode = scenes.fresh(rules=rules) if rules else DailyMode.begin(date(2020, 1, 1))
    visitor = Visitor(mode, path=mode.address, htmx=htmx)
    while not scenes.is_finished(mode):
        view, shown = mode.view, visitor.page.html
        assert visitor.position == mode.position_hash
        if not view.table.is_over:
            if len(view.cards) in (1, 13):
                review = f"/review/{mode.match.number}/" if rules else f"{DAY}review/"
                others = (mode.address, "/fair/", "/scores/", review, f"{DAY}fair/")
                shown += "".join(visitor.get(other).text for other in others)
            known = {*view.cards, *view.table.plays, *view.passes}
            assert set(view.cards) <= cards_named(shown) <= known
            assert mode.in_play.hand.seed.hex() not in shown + str(visitor.cookies) + str(
                visitor.client.scoped
            )
        if rules and len(view.cards) in (0, 1, 13):
            record, match = visitor.get("/record.json"), mode.match
            assert len(record.json()["hands"]) == mode.saved.tally.hands
            live = [match.deals.seed, match.deals.hand_seed(match.number + view.table.is_over)]
            assert not any(
                seed.hex() in shown + record.text + str(visitor.session) for seed in live
            )
        move = "next-down" if view.table.is_over else scenes.next_move(mode)
        visitor.post(move=move)
        mode = mode.move(move)


@pytest.mark.parametrize("rules", [PRESETS["standard"], Rules(bidding="suicide", pass_="two")])
def test_a_reply_with_a_hint_is_the_same_wherever_the_hidden_cards_lie(rules):
    def reply(mode):
        request = RequestFactory().post("/", {"position": mode.position_hash, "command": "hint"})
        request.htmx, request.session = True, {}
        return re.sub(r'token" value="\w+', "", play(request, mode, "table/page.html").text)

    rng = random.Random(0)
    for mode in islice(scenes.moments(scenes.fresh(rules=rules)), 14):
        hand = reshuffled(mode.in_play.hand, YOU, rng)
        passes = tuple(card or rng.choice(rules.pack.cards) for card in mode.view.passes)
        assert reply(scenes.with_hand(mode, hand=hand._replace(passes=passes))) == reply(mode)


def test_the_cookie_writes_a_passed_card_differently_in_every_deal():
    written = defaultdict(set)
    for seed in range(60):
        hand = Hand.start(bytes([seed]), PRESETS["nil_pass"], Seat.S).replay(["nil", "3", "3", "3"])
        card = hand.mover.cards[-1]
        written[card].add(to_log(hand.play(card))[4])
    assert len(written["AS"]) > 8


@pytest.mark.parametrize("path", FORMS)
def test_another_sites_post_changes_nothing_and_leads_to_the_table(path):
    response = Client(enforce_csrf_checks=True).post(path, {"move": "new"})
    assert (response.status_code, response.cookies) == (403, {})
    assert response["Refresh"].startswith("0; url=/resume/")


@pytest.mark.parametrize("path", [*PATHS, "/new/?preset=whiz&deal=down", "/?move=new&cleared"])
def test_no_link_ends_or_changes_a_match(path):
    visitor = Visitor(scenes.PHASES["trick"]())
    match = visitor.session["match"]
    visitor.open(path)
    assert visitor.session["match"] == match
    assert visitor.response["Content-Security-Policy"].startswith("default-src 'self';")


def test_cleared_cookies_are_told_from_blocked_ones():
    visitor = Visitor()
    visitor.client.cookies.clear()
    visitor.post(move="3")
    resume = visitor.response["HX-Redirect"]
    assert "cookies were cleared" in visitor.open(resume).text
    probe = Client().get(resume)["Location"]
    assert "this browser is blocking them" in Client().get(probe).text


def test_plain_http_gets_no_header_that_a_phone_on_the_network_would_reject(client):
    assert "Cross-Origin-Opener-Policy" not in client.get("/")


def test_a_large_request_is_refused(client):
    assert client.post("/", {"move": "x" * 5000}).status_code == 413


def test_an_unknown_host_gets_the_sites_own_error_page(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert (response.status_code, "Misdeal" in response.text) == (400, True)


def test_a_fault_gets_the_sites_own_error_page(monkeypatch):
    monkeypatch.setattr("game.modes.storage.session.load", None)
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
