"""Each thing that a hint can say, with a check of it against the true deal.

The checks work from the hands and the trick, and share no code with the hints.
"""

import re

from game.coach.words import NAMES
from game.engine.cards import CARD_NAMES, SPADES, SUIT_NAMES

SEATS = {name: seat for seat, name in NAMES.items()}
SUITS = {name: suit for suit, name in SUIT_NAMES.items()}


class Truth:
    def __init__(self, hand, move):
        self.hand, self.move, self.table = hand, move, hand.table
        self.seat, self.pack, self.trick = hand.table.turn, hand.table.rules.pack, hand.table.trick
        self.mine, self.legal = hand.held[self.seat], hand.mover.legal
        self.others = [card for seat in self.seat.clockwise[1:] for card in hand.held[seat]]
        self.trumps = self.pack.of_suit(self.mine, SPADES)
        self.side = [card for card in self.mine if card not in self.trumps]
        self.needs = self.table.needs(self.seat.team)
        self.suit = self.pack.suit.get(move)
        self.same = self.pack.of_suit(self.mine, self.suit)

    def higher(self, card):
        return [c for c in self.pack.of_suit(self.others, self.suit) if self.pack.beats(c, card)]

    def wins(self, card):
        return self.pack.beats(card, self.trick.best)

    def equals(self, card):
        return self.pack.suit[card] is self.suit and self.higher(card) == self.higher(self.move)

    def is_best(self, words):
        return CARD_NAMES[self.trick.best].startswith(words)

    def is_void(self, seat, suit):
        return not self.pack.of_suit(self.hand.held[seat], suit)

    def waiting(self, name):
        return SEATS[name] not in dict(self.trick.plays)

    @property
    def is_cheapest(self):
        return self.equals(next(filter(self.wins, self.legal)))

    @property
    def is_low(self):
        return self.equals(self.same[0])


def number(word):
    return 0 if word == "no" else int(word)


NAME, SUIT = "(Sam|Riley|Jordan)", "(spades|hearts|clubs|diamonds)"
BEST = r"the (\w+ of \w+|\w+ joker|\w+)"
CLAIMS = {
    "Blind Nil risks 200 points on cards you have not seen": lambda t: t.hand.mover.face_down,
    r"You are (\d+) behind, and a blind Nil could win back 200": (
        lambda t, n: t.table.standing.behind(t.seat.team) == int(n)
    ),
    "(Whiz|Mirror|Suicide): .*": lambda t, style: t.table.rules.bidding == style.lower(),
    r"You hold (\w+) spades?": lambda t, n: len(t.trumps) == number(n),
    f"headed by {BEST}": lambda t, card: CARD_NAMES[t.trumps[-1]].startswith(card),
    r"Your other suits have (\w+) aces? and (\w+) kings?": lambda t, aces, kings: (
        [[card[0] for card in t.side].count(rank) for rank in "AK"] == [number(aces), number(kings)]
    ),
    f"and you can trump {SUIT} at once": lambda t, suit: (
        t.trumps and t.is_void(t.seat, SUITS[suit])
    ),
    f"Your best spade is {BEST}": lambda t, card: CARD_NAMES[t.trumps[-1]].startswith(card),
    "You have no spades": lambda t: not t.trumps,
    "and each other suit that you hold has a low card to duck with": (
        lambda t: {card[1] for card in t.side} == {card[1] for card in t.side if card[0] < "7"}
    ),
    "It is the only card you can play": lambda t: len(t.legal) == 1,
    f"Your {SUIT} are equals here, so any will do": (
        lambda t, suit: SUITS[suit] is t.suit and all(map(t.equals, t.legal))
    ),
    f"{NAME} bid Nil and is winning with {BEST}": lambda t, name, best: (
        t.table.on_nil(SEATS[name]) and t.trick.winner is SEATS[name] and t.is_best(best)
    ),
    f"{NAME} bid Nil and has yet to play": (
        lambda t, name: t.table.on_nil(SEATS[name]) and t.waiting(name)
    ),
    "Sam bid Nil and is safe on this trick": lambda t: (
        t.table.on_nil(SEATS["Sam"]) and not t.waiting("Sam") and t.trick.winner is not SEATS["Sam"]
    ),
    f"Sam bid Nil and has no {SUIT}: a chance to throw a dangerous card": (
        lambda t, suit: t.table.on_nil(SEATS["Sam"]) and t.is_void(SEATS["Sam"], SUITS[suit])
    ),
    "(You|Sam|Riley|Jordan) bid Nil": lambda t, name: t.table.on_nil(SEATS[name]),
    r"and (\w+) unseen cards? in the suit can beat this": (
        lambda t, n: len(t.higher(t.move)) == number(n)
    ),
    "(?:You|and) cannot follow suit": lambda t: t.is_void(t.seat, t.table.led),
    "throw a card that might win later": lambda t: not t.wins(t.move),
    "so you can trump": lambda t: t.suit is SPADES and t.wins(t.move),
    f"You cannot get under {BEST}: hope to be overtaken": lambda t, best: (
        t.is_best(best) and all(map(t.wins, t.legal)) and len(t.trick.cards) < 3
    ),
    f"All your playable cards beat {BEST}: use up a high one": lambda t, best: (
        t.is_best(best) and all(map(t.wins, t.legal)) and not t.is_low
    ),
    "stay under it|keep the trick low|leave it there": lambda t: not t.wins(t.move),
    f"stay under {BEST}": lambda t, best: t.is_best(best) and not t.wins(t.move),
    "cover it": lambda t: t.wins(t.move),
    f"It is your cheapest card that beats {BEST}": lambda t, best: (
        t.is_best(best) and t.is_cheapest
    ),
    f"You cannot beat {BEST}": lambda t, best: t.is_best(best) and not any(map(t.wins, t.legal)),
    "No unseen card can beat it": lambda t: not any(t.pack.beats(c, t.move) for c in t.others),
    f"(?:go above|beat) {BEST}(?: to leave more room)?": (
        lambda t, best: t.is_best(best) and t.wins(t.move)
    ),
    "lead high, to leave room underneath": lambda t: t.equals(t.same[-1]),
    "a low lead is hard to get under": (
        lambda t: 2 * len(t.higher(t.move)) > len(t.pack.of_suit(t.others, t.suit))
    ),
    "You play last, and this is (a sure trick|your cheapest winner)": lambda t, how: (
        len(t.trick.cards) == 3 and t.wins(t.move) and (how == "a sure trick" or t.is_cheapest)
    ),
    r"Nobody else holds a higher (\w+)": (
        lambda t, suit: SUITS[suit + "s"] is t.suit and not t.higher(t.move)
    ),
    r"The others hold just one higher (\w+): drive it out": (
        lambda t, suit: SUITS[suit + "s"] is t.suit and len(t.higher(t.move)) == 1
    ),
    "Sam is not winning": lambda t: t.trick.winner is not SEATS["Sam"],
    f"Sam is winning with {BEST}": lambda t, best: (
        t.trick.winner is SEATS["Sam"] and t.is_best(best)
    ),
    "Sam has yet to play: save your (?:trumps|high card)": (
        lambda t: t.waiting("Sam") and any(map(t.wins, t.legal)) and not t.wins(t.move)
    ),
    f"Sam has no {SUIT}, and may be able to trump": (
        lambda t, suit: SUITS[suit] is t.suit is not SPADES and t.is_void(SEATS["Sam"], t.suit)
    ),
    f"(?:Play|Lead) low, and keep your higher {SUIT}": (
        lambda t, suit: SUITS[suit] is t.suit and t.is_low and t.move != t.same[-1]
    ),
    "play low": lambda t: t.is_low,
    f"This keeps your lowest card in {SUIT} for ducking later": (
        lambda t, suit: SUITS[suit] is t.suit and t.move != t.same[0]
    ),
    f"Throwing this leaves you with no {SUIT}": (
        lambda t, suit: SUITS[suit] is t.suit and t.same == (t.move,)
    ),
    f"You are short in {SUIT}: once they are gone, you can trump that suit": (
        lambda t, suit: SUITS[suit] is t.suit is not SPADES and len(t.same) <= 2 and t.trumps
    ),
    "Your team needs no more tricks": lambda t: t.needs <= 0,
    "and each extra one is a bag": lambda t: t.table.rules.bags_count,
    "try to give up the lead": lambda t: not t.trick.cards and t.higher(t.move),
    r"Your team needs (\d+) more": lambda t, n: t.needs == int(n),
    r"They still need (\d+) of the last (\d+)": lambda t, n, left: (
        (t.table.needs(t.seat.team.other), len(t.mine)) == (int(n), int(left))
    ),
}


def unproven(reason, truth):
    """What is left of a reason once every claim that holds is struck out."""
    for claim, holds in CLAIMS.items():
        found = re.search(claim, reason)
        if found and holds(truth, *found.groups()):
            reason = reason.replace(found[0], "")
    return reason.strip(" .,:")
