"""What each hint states, checked against all four hands with no help from the playbook."""

import os
import random
from functools import cache

import pytest

from game.bots import normal
from game.bots.playbook import NILS, THE_PASS, TRICKS, proposals
from game.bots.playbook.situation import Situation
from game.engine.cards import SPADES
from game.engine.projection import Projection
from game.engine.rules import STANDARD
from game.wording.names import Names
from game.wording.plays import GOALS, PLAYS, SECTIONS, explain
from tests.playouts import random_rules, turns

HANDS = 400 * int(os.environ.get("TEST_SCALE", "1"))
CHAPTERS = (*THE_PASS, *NILS, *TRICKS)


class Truth:
    """One card that a play proposes, with every hand in view."""

    def __init__(self, hand, proposal, card):
        self.hand, self.table, self.card, self.subject = hand, hand.table, card, proposal.goal.seat
        rules, trick = hand.table.rules, hand.table.trick
        self.pack, self.me = rules.pack, hand.table.turn
        self.partner, self.side = rules.partner_of(self.me), rules.side_of(self.me)
        self.target = rules.side_of(self.subject)
        self.suit, self.led = self.pack.suit[card], hand.table.led
        self.ahead = trick.winner if trick.cards else None
        self.later = self.me.clockwise[1 : 4 - len(trick.cards)]
        self.rivals = [seat for seat in self.me.clockwise if seat not in self.side.seats]
        self.mine = self.held(self.me, self.suit)
        self.out = [each for seat in self.me.clockwise[1:] for each in self.held(seat, self.suit)]
        self.higher = [each for each in self.out if self.pack.beats(each, card)]
        self.winners = [c for c in hand.mover.legal if self.led and self.pack.beats(c, trick.best)]
        self.wins = card in self.winners
        self.losers = [each for each in self.mine if each not in self.winners]
        self.discards = self.led not in (None, self.suit) and not self.wins
        self.is_top, self.is_bottom = card == self.mine[-1], card == self.mine[0]
        self.is_cheapest = self.winners[:1] == [card]
        self.is_small = 2 * len(self.higher) > len(self.out)

    def held(self, seat, suit):
        return self.pack.of_suit(self.hand.held[seat], suit)

    def rival_lacks(self, suit):
        return any(not self.held(seat, suit) for seat in self.later if seat in self.rivals)

    def can_be_beaten(self):
        """By an opponent who is not on Nil."""
        eager = [seat for seat in self.later if seat in self.rivals and not self.table.on_nil(seat)]
        return any(self.held(seat, self.led) or self.held(seat, SPADES) for seat in eager)

    def followed_with(self, seat):
        tricks = (each for each in self.table.tricks if self.pack.suit[each.cards[0]] is self.suit)
        return [card for each in tricks for who, card in each.plays if who is seat]

    def a_set_saves_the_match(self):
        course = Projection.on_course(self.table)
        return course.winner is self.target and course.if_set(self.target).winner in (
            None,
            self.side,
        )

    def costs_the_penalty(self):
        end = Projection.on_course(self.table).if_made(self.target)
        return any(end.adding(self.target, n).results[self.target].penalty for n in range(9))


FACTS = {
    "signal_two": lambda t: t.ahead is t.partner and len(t.mine) == 2 and t.is_top,
    "partner_has_it": lambda t: t.ahead is t.partner and not t.wins,
    "trump_low": lambda t: not t.held(t.me, t.led) and t.wins,
    "win_cheaply": lambda t: t.is_cheapest and not t.can_be_beaten(),
    "trump_high": lambda t: t.wins and not t.is_cheapest and t.later and not t.held(t.me, t.led),
    "expect_a_trump": lambda t: t.rival_lacks(t.led) and t.is_bottom,
    "take_with_the_top_card": lambda t: t.wins and not t.higher,
    "third_hand_high": lambda t: t.wins and len(t.later) == 1,
    "second_hand_low": lambda t: len(t.later) == 2 and t.is_bottom and t.higher,
    "beat_it_cheaply": lambda t: t.is_cheapest and t.later,
    "cannot_win": lambda t: not t.winners and t.is_bottom,
    "throw_a_loser": lambda t: not t.winners and t.discards and t.higher,
    "lead_for_partner_to_trump": lambda t: not t.held(t.partner, t.suit),
    "answer_the_signal": lambda t: t.pack.beats(*t.followed_with(t.partner)),
    "run_your_winners": lambda t: (
        not any(
            each in t.higher or t.pack.suit[each] is SPADES
            for seat in t.rivals
            for each in t.hand.held[seat]
        )
    ),
    "cash_a_winner": lambda t: not t.higher and t.suit is not SPADES,
    "lead_a_short_suit": lambda t: len(t.mine) <= 2 and t.held(t.me, SPADES),
    "lead_from_a_sequence": lambda t: t.is_top and 0 < len(t.higher) < len(t.mine),
    "draw_trumps": lambda t: t.suit is SPADES and not t.higher and t.out,
    "make_them_trump": lambda t: t.rival_lacks(t.suit) and t.suit is not SPADES,
    "win_or_draw_a_spade": lambda t: not t.higher and t.suit is not SPADES,
    "lead_a_safe_card": lambda t: any(t.pack.beats(each, t.mine[-1]) for each in t.out),
    "duck_high": lambda t: t.suit is t.led and t.losers[-1] == t.card,
    "throw_high": lambda t: t.discards and t.losers[-1] == t.card,
    "do_not_trump": lambda t: t.discards and t.winners and t.suit is not SPADES,
    "go_low": lambda t: t.later and (t.is_bottom if t.led else t.is_small),
    "win_high": lambda t: t.wins and not t.later and t.is_top,
    "feed_them_bags": lambda t: (
        not t.wins and t.costs_the_penalty() and {t.ahead, *t.later} & {*t.target.seats}
    ),
    "overtake_the_nil": lambda t: t.wins and t.ahead is t.partner and t.table.on_nil(t.ahead),
    "go_high_first": lambda t: t.wins and t.partner in t.later and t.table.on_nil(t.partner),
    "lead_the_nils_void": lambda t: t.table.on_nil(t.partner) and not t.held(t.partner, t.suit),
    "lead_high": lambda t: t.table.on_nil(t.partner) and t.is_top,
    "save_your_cover": lambda t: t.table.on_nil(t.partner) and t.ahead is not t.partner,
    "let_the_nil_win": lambda t: t.ahead is t.subject and t.table.on_nil(t.ahead) and not t.wins,
    "keep_the_trick_low": lambda t: t.subject in t.later and (t.is_cheapest or not t.wins),
    "lead_low_at_the_nil": lambda t: t.table.on_nil(t.subject) and t.is_small,
    "keep_your_low_cards": lambda t: t.ahead is not t.subject and not t.is_bottom,
    "pass_a_high_card": lambda t: t.is_top and len(t.higher) < len(t.out) + (not t.out),
    "pass_a_low_card": lambda t: t.table.bid_nil(t.partner) and t.is_bottom,
}
GOAL_FACTS = {
    "own_nil": lambda t: t.table.on_nil(t.me),
    "bid_made": lambda t: t.table.result(t.side).made and t.table.bags_count,
    "failed_nil": lambda t: t.table.bid_nil(t.me) and t.table.won[t.me] and t.table.bags_count,
    "spades_suffice": lambda t: t.table.bags_count and t.held(t.me, SPADES),
    "roomy_table": lambda t: t.table.bags_count and t.table.needs(t.side) < t.table.tricks_left,
    "winners_suffice": lambda t: t.table.bags_count and t.table.is_open(t.side),
    "own_penalty": lambda t: t.target is t.side and t.costs_the_penalty(),
    "their_nil_before_ours": lambda t: t.table.on_nil(t.partner) and t.partner in t.later,
    "a_set": lambda t: t.target is not t.side and t.table.is_open(t.target),
    "a_set_to_survive": lambda t: t.a_set_saves_the_match(),
}


@cache
def proposed():
    """Every card that any play proposes, under mixed rules and scores."""
    games = [(STANDARD if n % 2 else random_rules(random.Random(n)), n) for n in range(HANDS)]
    hands = [hand for game in games for hand in turns(*game, normal.choose, whims=0.05)]
    choices = [(hand, Situation(hand.mover)) for hand in hands if not hand.table.is_bidding]
    return [
        (hand, now, proposal, card)
        for hand, now in choices
        if len(now.legal) > 1
        for proposal in proposals(now)
        for card in proposal.cards
    ]


@pytest.mark.slow
def test_every_stated_fact_is_true_of_the_deal():
    for hand, now, proposal, card in proposed():
        truth = Truth(hand, proposal, card)
        words = explain(now, Names(), proposal, card)
        assert card in now.legal
        assert FACTS[proposal.play](truth), (words, card, hand)
        assert proposal.motive not in GOALS or GOAL_FACTS[proposal.motive](truth), (words, hand)
    assert {proposal.play for _, _, proposal, _ in proposed()} == set(PLAYS)
    assert {proposal.motive for _, _, proposal, _ in proposed()} >= set(GOALS)


@pytest.mark.slow
def test_every_hint_is_one_sentence_and_an_onlooker_hears_only_names():
    for _, now, proposal, card in proposed():
        words = explain(now, Names(reader=None), proposal, card)
        assert (words[0].islower(), words.index(".")) == (False, len(words) - 1), words
        assert {"you", "your", "they", "them", "their"}.isdisjoint(words.lower().split()), words


def test_how_to_play_has_every_play_in_the_playbooks_order():
    listed = [play.name for plays in SECTIONS.values() for play in plays]
    chapters = [[play.__name__ for play in chapter.plays] for chapter in CHAPTERS]
    assert set(listed) == {name for names in chapters for name in names}
    assert [sorted(names, key=listed.index) for names in chapters] == chapters
