"""A finished hand is worked out once, and no request leaves anything behind for good."""

import gc
import random
from datetime import date
from unittest.mock import Mock
from urllib.parse import urlencode

import pytest

from game.coach import outcome
from game.engine.rules import Rules
from game.modes.daily import DailyMode
from tests import scenes
from tests.playouts import random_rules

from .visitor import Visitor


@pytest.mark.parametrize(
    "start",
    [scenes.fresh, scenes.practice, lambda: DailyMode.begin(date(2020, 1, 1))],
    ids=["match", "practice", "daily"],
)
def test_the_reply_that_ends_a_hand_reviews_it_once(monkeypatch, start):
    last = next(each for each in scenes.moments(start()) if len(each.view.cards) == 1)
    visitor, review = Visitor(last, path=last.address), Mock(wraps=outcome.review)
    monkeypatch.setattr(outcome, "review", review)
    assert visitor.post(move=last.view.legal[0]).find("section", id="summary")
    assert review.call_count == 1


@pytest.mark.slow
def test_links_with_ever_new_rules_do_not_pile_up(client):
    def rules_alive():
        gc.collect()
        return sum(type(each) is Rules for each in gc.get_objects())

    def open_links():
        for _ in range(200):
            query = urlencode(random_rules(rng).changes)
            assert client.get(f"/deal/{'0' * 64}/?dealer=S&{query}").status_code == 200

    rng = random.Random(0)
    open_links()  # which fills the caches, whatever tests have run before
    before = rules_alive()
    open_links()
    assert rules_alive() - before < 100
