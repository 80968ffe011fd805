"""Each fact that the coach can state, with a check of it against the true deal.

The checks work from the four hands and the trick, and share no code with the coach. Each gets the
card advised and the other one, and must fail with the two reversed.
"""

import re

from game.coach.names import SHORT_NAMES
from game.engine.cards import SPADES, SUIT_NAMES
from game.engine.seats import Seat

SEATS = dict(zip(("You", "Riley", "Sam", "Jordan"), Seat, strict=True))
SUITS = {name: suit for suit, names in SUIT_NAMES.items() for name in (names, names[:-1])}
CARDS = {name: card for card, name in SHORT_NAMES.items()}


class Truth:
    def __init__(self, hand, move, other):
        self.hand, self.move, self.other, self.table = hand, move, other, hand.table
        self.seat, self.pack, self.trick = hand.table.turn, hand.table.rules.pack, hand.table.trick
        self.suit, self.mine = self.pack.suit, hand.held[self.seat]
        self.partner = self.table.rules.partner_of(self.seat)
        self.unseen = [card for seat in self.seat.clockwise[1:] for card in hand.held[seat]]
        self.waiting = self.seat.clockwise[1 : 4 - len(self.trick.cards)]
        self.leads, self.led = not self.trick.cards, self.table.led

    def out(self, card):
        return self.pack.of_suit(self.unseen, self.suit[card])

    def higher(self, card):
        return sum(self.pack.beats(each, card) for each in self.out(card))

    def power(self, card):
        out = len(self.out(card))
        return self.is_trump(card), 1 - self.higher(card) / out if out else 1

    def length(self, card):
        return len(self.pack.of_suit(self.mine, self.suit[card]))

    def is_trump(self, card):
        return self.suit[card] is SPADES

    def is_void(self, seat, card):
        return not self.pack.of_suit(self.hand.held[seat], self.suit[card])

    def is_winning(self, seat, card):
        return (self.trick.winner, self.trick.best) == (seat, card)

    def keeps(self, card):
        """The other card, or a higher one of its suit."""
        return card in self.mine and (card == self.other or self.pack.beats(card, self.other))

    def count_is(self, card, word):
        return len(self.out(card)) == (0 if word == "no" else word)

    def wins_from(self, seat, card):
        return self.is_winning(seat, card) and self.wins == TAKES and not self.waiting

    def needs(self, seat):
        return self.table.needs(self.table.rules.side_of(seat))

    def can_be_beaten(self, card):
        led = self.trick.cards[0] if self.trick.cards else card
        return any(
            self.pack.beats(each, card)
            and (self.suit[each] is self.suit[led] or self.is_void(seat, led))
            for seat in self.waiting
            if seat is not self.partner
            for each in self.hand.held[seat]
        )

    def draws(self, out):
        return (
            self.leads
            and self.is_trump(self.move) > self.is_trump(self.other)
            and len(self.out(self.move)) == out
        )

    def followed_with(self, seat, suit):
        plays = (
            play
            for trick in self.table.tricks
            for play in trick.plays[1:]
            if self.suit[trick.cards[0]] is suit
        )
        return [card for who, card in plays if who is seat]

    @property
    def is_cheapest(self):
        """No unseen card lies between it and the lowest that would win."""
        winners = [card for card in self.hand.mover.legal if self.pack.beats(card, self.trick.best)]
        return self.higher(winners[0]) == self.higher(self.move)

    @property
    def is_highest(self):
        return self.higher(self.hand.mover.legal[-1]) == self.higher(self.move)

    @property
    def wins(self):
        return tuple(
            not self.leads and self.pack.beats(each, self.trick.best)
            for each in (self.move, self.other)
        )

    @property
    def is_lower(self):
        return self.suit[self.move] is self.suit[self.other] and self.pack.beats(
            self.other, self.move
        )

    @property
    def is_higher(self):
        return self.suit[self.move] is self.suit[self.other] and self.pack.beats(
            self.move, self.other
        )

    @property
    def is_stronger(self):
        return sum(self.power(self.move)) > sum(self.power(self.other))

    @property
    def outranks(self):
        return self.power(self.move)[1] > self.power(self.other)[1]

    @property
    def gives_room(self):
        return (
            self.outranks if self.leads else self.wins[0] and (self.is_higher or not self.wins[1])
        )

    @property
    def reversed(self):
        return Truth(self.hand, self.other, self.move)

    def only_void(self, seat, suit, card, rest):
        return self.suit[card] is suit and self.is_void(seat, card) and self.suit[rest] is not suit


TAKES, DUCKS, BOTH, NEITHER = (True, False), (False, True), (True, True), (False, False)
# OTHER stands for the other card's name. Each check gets the BEST's owner and card, and each NAME,
# CARD, SUIT and N.
CLAIMS = {
    "it (?:beats|trumps) BEST, and no opponent can beat it": lambda t, *b: t.is_winning(*b) and t.wins == TAKES and not t.can_be_beaten(t.move),
    "it (?:beats|trumps) BEST, and either wins or costs NAME(?: or NAME)? a higher spade to overtrump": lambda t, s, c, who, _: t.is_winning(s, c) and t.wins == TAKES and who in t.waiting and t.is_trump(t.move) and t.led is not SPADES,
    "it beats BEST, and a top spade does most when it captures another": lambda t, s, c: t.is_winning(s, c) and t.wins == TAKES and t.is_trump(c) and not t.higher(t.move),
    "it beats BEST, and keeps the CARD back for a bigger card": lambda t, s, c, card: t.is_winning(s, c) and t.wins == TAKES and card in t.mine and t.higher(card) < t.higher(t.move),
    "it beats BEST, and with only (no|\\d+) SUIT out, a later round would probably be trumped": lambda t, s, c, n, suit: t.is_winning(s, c) and t.wins == TAKES and not t.higher(t.move) and t.count_is(t.move, n),
    "it beats BEST, and only a trump can beat it": lambda t, *b: t.is_winning(*b) and t.wins == TAKES and not t.higher(t.move),
    "it beats BEST, so NAME(?: or NAME)? must spend a better card to win": lambda t, s, c, who, _: t.is_winning(s, c) and t.wins == TAKES and who in t.waiting,
    "it stops a cheap win, and with N higher SUIT out it would do little later": lambda t, n, suit: t.is_higher and t.wins == BOTH and t.higher(t.move) == n,
    "it (?:beats|trumps) BEST and wins the trick as cheaply as can be": lambda t, *b: t.wins_from(*b) and t.is_cheapest,
    "it (?:beats|trumps) BEST and wins the trick that makes the contract": lambda t, *b: t.wins_from(*b) and t.needs(t.seat) == 1,
    "it (?:beats|trumps) BEST and wins the trick that sets (?:them|NAME)": lambda t, s, c, _: t.wins_from(s, c) and t.needs(s) == len(t.mine),
    "it (?:beats|trumps) BEST and wins the trick: in last seat, a sure trick is worth more than a chance of one later": lambda t, *b: t.wins_from(*b),
    "it beats BEST and wins the trick: a top spade does most when it captures another": lambda t, s, c: t.wins_from(s, c) and t.is_trump(c) and not t.higher(t.move),
    "it trumps BEST and wins the trick and the lead": lambda t, *b: t.wins_from(*b),
    "the cheapest spade that will do risks least, and keeps the higher for another try": lambda t: t.wins == BOTH and t.is_trump(t.move) and t.is_lower and t.is_cheapest and t.waiting,
    "it (?:beats|trumps) BEST, and should win, since NAME(?: or NAME)? can probably follow suit": lambda t, s, c, who, _: t.is_winning(s, c) and t.wins == TAKES and who in t.waiting and len(t.out(t.trick.cards[0])) > 4,
    "trump as low as will do, and save the higher spades": lambda t: t.wins == BOTH and t.is_trump(t.move) and t.is_lower and t.is_cheapest,
    "it takes over the trick, to lead SUIT for NAME to trump": lambda t, suit, who: t.wins == TAKES and t.trick.winner is who is t.partner and t.pack.of_suit(t.mine, suit) and not t.pack.of_suit(t.hand.held[who], suit),
    "it (?:beats|trumps) BEST, and a Nil bidder will not want to beat it": lambda t, *b: t.is_winning(*b) and t.wins == TAKES and all(t.table.on_nil(seat) for seat in t.waiting if seat is not t.partner),
    "BEST may win or force a higher card, so do not spend OTHER on the same trick": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == DUCKS and t.waiting,
    "only a trump can beat BEST now, so OTHER would add nothing": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == DUCKS and t.suit[t.other] is t.suit[c] and (not t.higher(c) or t.is_void(t.waiting[0], c)),
    "leading from the top draws their spades, and keeps the lead": lambda t: t.leads and t.is_trump(t.move) and t.is_higher and not t.can_be_beaten(t.move),
    "a middle card makes them spend a high one, where OTHER might lose cheaply": lambda t: t.is_higher and t.waiting and t.move != t.pack.of_suit(t.mine, t.suit[t.move])[-1],
    "NAME is out of SUIT too, and can trump after NAME": lambda t, who, suit, left: who is t.partner and left is t.waiting[0] and t.is_void(left, t.move) and t.only_void(who, suit, t.move, t.other),
    "it uses up one of NAME’s SUIT now, and saves the CARD for when fewer are left": lambda t, who, suit, card: t.leads and t.table.on_nil(who) and card in t.mine and t.pack.beats(t.move, card) and t.suit[card] is t.suit[t.move],
    "give a Nil low cards outside spades, which are hard to lose with": lambda t: t.is_trump(t.other) and not t.is_trump(t.move),
    "shed a high SUIT while it still loses: it stays under BEST": lambda t, suit, *b: t.is_winning(*b) and t.wins == DUCKS and not any(t.pack.beats(b[1], each) and t.higher(each) < t.higher(t.move) for each in t.hand.mover.legal if t.suit[each] is suit),
    "NAME may trump BEST, and trumping first makes that harder": lambda t, who, s, c: t.is_winning(s, c) and t.wins == TAKES and t.waiting == (who,) and t.is_trump(t.move),
    "it (?:beats|trumps) BEST, since a Nil bidder’s tricks do not count": lambda t, s, c: t.is_winning(s, c) and t.wins == TAKES and t.table.bid_nil(s),
    "third hand plays high, since NAME might beat BEST": lambda t, who, *b: t.is_winning(*b) and t.wins == TAKES and t.waiting == (who,),
    "NAME might beat BEST, so trump it": lambda t, who, *b: t.is_winning(*b) and t.wins == TAKES and who in t.waiting and t.is_trump(t.move),
    "BEST is already winning, so OTHER can wait for another trick": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == DUCKS,
    "NAME is out of SUIT and may trump OTHER": lambda t, who, suit: who in t.waiting and t.is_void(who, t.other) and t.suit[t.other] is suit and (t.is_lower or t.wins == DUCKS or t.suit[t.move] is not suit),
    "NAME is out of SUIT and may trump OTHER, so lead a (?:small )?SUIT": lambda t, who, suit, led: t.suit[t.move] is led and t.only_void(who, suit, t.other, t.move),
    "NAME is out of SUIT(?: and may trump it(?:, which loses the lead)?|, and can trump if it is needed| and can throw a dangerous card)": lambda t, who, suit: t.leads and t.only_void(who, suit, t.move, t.other),
    "NAME is out of SUIT, and each spade spent on trumping makes your own better": lambda t, who, suit: t.leads and t.only_void(who, suit, t.move, t.other) and any(map(t.is_trump, t.mine)),
    "NAME is out of SUIT, so this card cannot be counted on, and may as well cost them a trump": lambda t, who, suit: t.leads and t.only_void(who, suit, t.move, t.other),
    "NAME is out of SUIT, and would throw a dangerous card on them, so lead another suit": lambda t, who, suit: t.table.on_nil(who) and t.only_void(who, suit, t.other, t.move),
    "second hand plays low: NAME has yet to play, so the CARD can wait": lambda t, who, card: who is t.partner and len(t.waiting) == 2 and t.is_lower and card == t.pack.of_suit(t.mine, t.suit[t.other])[-1],
    "NAME may still win this trick, which saves OTHER for another": lambda t, who: who is t.partner and who in t.waiting and t.wins == DUCKS,
    "NAME(?: or NAME)? may well beat OTHER, so do not spend it on this trick": lambda t, who, _: t.wins == DUCKS and who in t.waiting and t.higher(t.other),
    "OTHER is better kept for a bigger card than BEST": lambda t, *b: t.is_winning(*b) and t.wins == DUCKS and t.higher(b[1]) > t.higher(t.other),
    "it leaves NAME to lead, and keeps OTHER for a later trick": lambda t, who: t.wins == DUCKS and not t.waiting and t.trick.winner is who,
    "(?:it is enough to beat|the lowest trump beats) BEST, and keeps OTHER for later": lambda t, *b: t.is_winning(*b) and t.wins == BOTH and t.is_lower and t.is_cheapest,
    "it already beats BEST, and OTHER may win another trick": lambda t, *b: t.is_winning(*b) and t.wins == BOTH and t.is_lower and t.is_cheapest,
    "the CARD would win too, but is kept for ducking bags later": lambda t, card: card == t.other and t.wins == BOTH and t.is_higher and not t.waiting,
    "a small card from your long SUIT is the least likely to be missed": lambda t, suit: t.suit[t.move] is suit and t.length(t.move) > max(t.length(t.other), 2) and t.move == t.pack.of_suit(t.mine, suit)[0],
    "a middle card is harder than the lowest for NAME to beat, and keeps OTHER": lambda t, who: t.wins == BOTH and t.is_lower and who in t.waiting and not t.is_cheapest,
    "BEST is already winning, so throw a side card and keep every trump": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == NEITHER and t.is_trump(t.other) > t.is_trump(t.move),
    "OTHER cannot beat BEST, so throw a side card and keep every trump": lambda t, *b: t.is_winning(*b) and t.wins == NEITHER and t.is_trump(t.other) > t.is_trump(t.move),
    "BEST is already winning, so play a card that can be spared": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == NEITHER and t.reversed.is_stronger,
    "BEST is already winning, so play low and save the higher SUIT": lambda t, s, c, suit: t.is_winning(s, c) and s is t.partner and t.wins == NEITHER and t.is_lower,
    "high then low shows NAME just two SUIT, and asks for a third round to trump": lambda t, who, suit: who is t.partner and t.is_higher and t.length(t.move) == 2 and any(map(t.is_trump, t.mine)),
    "NAME played high then low in SUIT, which shows just two and asks to trump the third round": lambda t, who, suit: t.leads and t.suit[t.move] is suit and t.pack.beats(*t.followed_with(who, suit)),
    "OTHER would be too easy to overtrump, so it goes in higher": lambda t: t.wins == BOTH and t.is_higher and t.is_trump(t.move) and (len(t.out(t.trick.cards[0])) <= 4 or any(t.is_void(each, t.trick.cards[0]) for each in t.waiting)),
    "NAME did not beat the CARD earlier, so this should be high enough": lambda t, who, card: t.wins == BOTH and t.is_lower and t.pack.beats(t.move, card) and any(each.best == card and each.plays[-1][0] is who for each in t.table.tricks),
    "with (no|1) SUIT out, even a top card will probably be (?:trumped or )?stranded": lambda t, n, suit: t.wins == NEITHER and not t.higher(t.move) and t.count_is(t.move, n),
    "throw a loser: with N higher SUIT out, it is unlikely ever to win": lambda t, n, suit: t.higher(t.other) < t.higher(t.move) == n,
    "this makes sure of the trick, while OTHER could lose": lambda t: t.is_higher and not t.can_be_beaten(t.move),
    "with (no|\\d+) SUIT out, waiting will not help: it wins now, or costs them a trump": lambda t, n, suit: t.suit[t.move] is suit and not t.higher(t.move) and t.count_is(t.move, n),
    "with N higher SUIT out, it wins or forces a top card": lambda t, n, suit: t.is_higher and t.higher(t.move) == n < t.higher(t.other),
    "it keeps OTHER, now the top SUIT, for a later trick": lambda t, suit: t.wins == NEITHER and not t.higher(t.other) and t.higher(t.move),
    "it keeps OTHER, which can win once the CARD(?: and CARD)? (?:is|are) gone": lambda t, *cards: t.wins == NEITHER and t.higher(t.other) == len(list(filter(None, cards))) and all(card in t.out(t.other) for card in cards if card),
    "with no way to beat BEST, play low and save the higher SUIT": lambda t, s, c, suit: t.is_winning(s, c) and t.is_lower and not any(t.pack.beats(each, c) for each in t.hand.mover.legal),
    "when not trying to win the trick, play low and save the higher SUIT": lambda t, suit: t.wins == NEITHER and t.is_lower and t.move == t.pack.of_suit(t.mine, suit)[0],
    "more SUIT than SUIT are left to be led, so it keeps OTHER": lambda t, *suits: suits == (t.suit[t.other], t.suit[t.move]) and len(t.out(t.other)) > len(t.out(t.move)),
    "it keeps OTHER as a guard for the CARD": lambda t, card: card in t.mine and t.suit[card] is t.suit[t.other] and t.higher(card) == t.length(card) - 1 and t.suit[card] is not t.suit[t.move],
    "it is your last SUIT, so you can trump SUIT later": lambda t, suit, _: t.suit[t.move] is suit and t.length(t.move) == 1 and any(map(t.is_trump, t.mine)) and (t.length(t.other) > 1 or t.is_trump(t.other)),
    "it leaves one SUIT, and after that you can trump SUIT": lambda t, suit, _: t.suit[t.move] is suit and t.length(t.move) == 2 and any(map(t.is_trump, t.mine)) and t.suit[t.other] is not suit,
    "no opponent has a trump left, so they cannot beat it": lambda t: not any(t.is_trump(card) for seat in t.waiting if seat is not t.partner for card in t.hand.held[seat]) and not t.higher(t.move) and (t.higher(t.other) or t.is_trump(t.other)),
    "no higher SUIT is out, so cash it before the suit can be trumped": lambda t, suit: t.suit[t.move] is suit and not t.higher(t.move) and (t.is_higher or t.suit[t.other] is not suit),
    "(?:BEST is winning|you cannot beat BEST), and neither this nor OTHER is likely to win later, so either will do": lambda t, *b: t.is_winning(*(b[:2] if b[1] else b[2:])) and t.wins == NEITHER and not t.is_trump(t.move) and not t.is_trump(t.other),
    "NAME may trump SUIT, so it draws trumps, of which N (?:is|are) out": lambda t, who, suit, n: t.draws(n) and not t.pack.of_suit(t.hand.held[who], suit) and t.pack.of_suit(t.mine, suit),
    "the CARD is safe once their spades are gone, so it draws trumps, of which N (?:is|are) out": lambda t, card, n: t.draws(n) and card in t.mine and not t.higher(card),
    "NAME’s bid of N promises spades, so it draws trumps, of which N (?:is|are) out": lambda t, who, bid, n: t.draws(n) and who is t.partner and t.table.bids[who] == str(bid),
    "you have the long spades, so it draws trumps, of which N (?:is|are) out": lambda t, n: t.draws(n) and 2 * t.length(t.move) > n,
    "it gives up the lead, since the CARD does better when someone else must lead": lambda t, card: t.leads and t.higher(t.move) and card in t.mine and t.is_trump(card) and t.higher(card) and not t.is_trump(t.move),
    "OTHER will win whenever it is played, so it can wait": lambda t: t.is_trump(t.other) and not t.higher(t.other) and (t.wins == DUCKS or (t.leads and t.is_lower)),
    "it is sure to win, and draws spades that could trump other winners": lambda t: t.leads and t.is_trump(t.move) and not t.higher(t.move) and t.out(t.move) and not t.is_trump(t.other),
    "it is a sure trick, and keeps the lead while a round of their spades falls": lambda t: t.leads and t.is_trump(t.move) and not t.higher(t.move) and t.out(t.move) and not t.is_trump(t.other),
    "nobody else has a spade, so it wins, and the others may throw cards that they need": lambda t: t.leads and t.is_trump(t.move) and not t.out(t.move) and not t.is_trump(t.other),
    "lead from a sequence: the (?:CARD, )?CARD and CARD are equals, so each one beaten promotes the next": lambda t, *run: t.leads and all(card in t.mine and t.suit[card] is t.suit[t.move] and t.higher(card) == t.higher(t.move) for card in run if card),
    "OTHER has a better chance by trumping than as a lead, so lead a (?:small )?SUIT": lambda t, suit: t.is_trump(t.other) and t.higher(t.other) and t.suit[t.move] is suit is not SPADES,
    "it drives out the CARD and sets up the CARD": lambda t, top, mine: top in t.out(t.move) and t.higher(t.move) == t.higher(mine) == 1 and mine in t.mine and t.suit[t.other] is not t.suit[top],
    "with the CARD out, the CARD does better if someone else leads SUIT, so lead a (?:small )?SUIT": lambda t, top, mine, suit, led: top in t.out(t.other) and mine in t.mine and t.higher(mine) == 1 and t.suit[t.move] is led is not suit,
    "it costs NAME a trump to beat it, where OTHER could lose to a plain card": lambda t, who: t.is_higher and t.is_void(who, t.move) and not t.higher(t.move),
    "NAME may trump, so it risks the lower card": lambda t, who: t.is_lower and t.is_void(who, t.move),
    "a low lead keeps OTHER to capture a high card later": lambda t: t.is_lower and not t.higher(t.other),
    "a lower lead keeps OTHER back until the higher SUIT are gone": lambda t, suit: t.is_lower and t.higher(t.other),
    "NAME bid N, so expect the CARD there and keep OTHER back": lambda t, who, n, card: t.table.bids[who] == str(n) and card in t.out(t.other) and t.higher(t.other) == 1 and not t.is_trump(t.move),
    "OTHER would catch only small cards now, so keep it for a high one and lead a (?:small )?SUIT": lambda t, suit: t.leads and t.suit[t.move] is suit and not t.higher(t.other) and t.higher(t.move),
    "with nothing better, lead your long suit, where a small card costs least": lambda t: t.leads and t.length(t.move) > max(t.length(t.other), 3),
    "a lead from small SUIT risks nothing, and lets the CARD wait": lambda t, suit, card: card in t.mine and t.suit[card] is t.suit[t.other] and all(t.higher(each) > 2 for each in t.pack.of_suit(t.mine, suit)),
    "it is from your shorter suit, which brings trumping SUIT nearer": lambda t, suit: t.length(t.move) < t.length(t.other) and any(map(t.is_trump, t.mine)),
    "it keeps OTHER, the low card that guards your CARD": lambda t, card: card in t.mine and t.other == t.pack.of_suit(t.mine, t.suit[card])[0] != card,
    "nothing ducks here, so it plays low and hopes to be overtaken, with N higher SUIT out": lambda t, n, suit: t.higher(t.move) == n and all(t.pack.beats(each, t.trick.best) for each in t.hand.mover.legal),
    "it stays under BEST, where OTHER could win the trick": lambda t, *b: t.is_winning(*b) and t.wins == DUCKS,
    "BEST is winning anyway, and ducking keeps you off lead": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == DUCKS,
    "a spade is the hardest card to lose with, and here it goes safely under BEST": lambda t, *b: t.is_winning(*b) and not t.wins[0] and t.is_trump(t.move) and not t.is_trump(t.other),
    "every card overtakes BEST, so it spends the cheapest": lambda t, s, c: t.is_winning(s, c) and t.is_lower and all(t.pack.beats(each, c) for each in t.hand.mover.legal),
    "NAME is out of SUIT too, and may overtrump OTHER": lambda t, who, suit: t.wins == DUCKS and who in t.waiting and t.is_void(who, t.trick.cards[0]) and t.is_trump(t.other),
    "few SUIT are left, so OTHER may be overtrumped": lambda t, suit: t.wins == DUCKS and t.waiting and len(t.out(t.trick.cards[0])) <= 4 and t.is_trump(t.other),
    "NAME is out of SUIT, and could throw a spade under OTHER": lambda t, who, suit: t.table.on_nil(who) and who in t.waiting and t.is_void(who, t.trick.cards[0]) and t.wins == DUCKS and t.is_trump(t.other),
    "it gets rid of a card that might cover NAME on a later trick": lambda t, who: t.table.on_nil(who) and t.is_stronger,
    "it loses this trick, which OTHER would trump": lambda t: t.wins == DUCKS and t.is_trump(t.other),
    "shed a higher SUIT while it loses to BEST, and keep the lower for ducking": lambda t, suit, *b: t.is_winning(*b) and t.wins == NEITHER and t.is_higher,
    "with (no|1) SUIT left for the others to lead, OTHER is less danger than a SUIT": lambda t, n, kept, thrown: t.wins == NEITHER and (kept, thrown) == (t.suit[t.other], t.suit[t.move]) and len(t.out(t.move)) > len(t.out(t.other)) == (n == 1),
    "throw a dangerous card while it cannot win: it beats N of the N SUIT still out": lambda t, n, out, suit: t.wins == NEITHER and t.is_stronger and len(t.out(t.move)) == out == n + t.higher(t.move),
    "throw a dangerous card while it cannot win: no SUIT can beat it": lambda t, suit: t.wins == NEITHER and t.is_stronger and t.out(t.move) and not t.higher(t.move),
    "it is your last SUIT, so the next lead of SUIT allows a discard": lambda t, suit, _: t.suit[t.move] is suit and t.length(t.move) == 1 and t.out(t.move),
    "it keeps OTHER, a low card to duck with": lambda t: len(t.out(t.other)) - t.higher(t.other) <= 1 and t.higher(t.other),
    "either card wins, so it uses up the higher(?: and keeps OTHER for ducking)?": lambda t: t.wins == BOTH and t.is_higher and not t.waiting,
    "either card beats BEST, so it uses up the higher(?: and keeps OTHER for ducking)?": lambda t, *b: t.is_winning(*b) and t.wins == BOTH and t.is_higher,
    "BEST is winning anyway, so this uses up .* on the same trick": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == TAKES,
    "it will win whenever it is played, and this keeps OTHER for ducking": lambda t: t.is_trump(t.move) and not t.higher(t.move) and t.is_stronger,
    "it must win some time, and spending it on BEST saves a bag": lambda t, s, c: t.is_winning(s, c) and s is t.partner and t.wins == TAKES and t.is_trump(t.move) and not t.higher(t.move),
    "the CARD guards your long SUIT, so throw from the shorter SUIT": lambda t, card, *suits: suits == (t.suit[t.other], t.suit[t.move]) and card == t.pack.of_suit(t.mine, suits[0])[0] and t.wins == NEITHER and t.length(t.other) > t.length(t.move),
    "(?:the higher card|a trump|a high card) is likely to win some time anyway, so use it up now and duck later": lambda t: t.is_stronger,
    "a spade might have to trump later, so lead it while a higher one can beat it": lambda t: t.leads and t.is_trump(t.move) > t.is_trump(t.other) and t.higher(t.move),
    "so few SUIT are out that it may be trumped, which sheds a winner": lambda t, suit: t.leads and t.suit[t.move] is suit and len(t.out(t.move)) <= 4 and t.is_stronger,
    "it is easier for the others to beat, with N higher SUIT out": lambda t, n, suit: t.higher(t.move) == n and t.reversed.is_stronger,
    "it may still be beaten, and keeps the lower CARD for later": lambda t, card: card == t.other and t.is_higher and t.higher(t.move) and t.waiting,
    "it covers BEST, which would otherwise be left winning": lambda t, s, c: t.is_winning(s, c) and t.table.on_nil(s) and t.wins == TAKES,
    "it covers BEST, and is likelier than OTHER to win the lead as well": lambda t, s, c: t.is_winning(s, c) and t.table.on_nil(s) and t.wins == BOTH and t.is_higher,
    "it covers BEST cheaply, and keeps OTHER for next time": lambda t, s, c: t.is_winning(s, c) and t.wins == BOTH and t.is_lower,
    "a high card gives NAME more room than OTHER to play underneath": lambda t, who: who in t.waiting and t.table.on_nil(who) and t.gives_room,
    "no higher SUIT is out, so NAME can shed any SUIT under it": lambda t, suit, who, _: who in t.waiting and t.suit[t.move] is suit and not t.higher(t.move) and t.gives_room,
    "once it is trumped, NAME can safely shed a high SUIT": lambda t, who, suit: who in t.waiting and t.wins[0] and t.is_trump(t.move) and t.suit[t.trick.cards[0]] is suit is not SPADES,
    "once out of SUIT, you can cover NAME there by trumping": lambda t, suit, who: t.table.on_nil(who) and t.suit[t.move] is suit and t.length(t.move) < t.length(t.other) and any(map(t.is_trump, t.mine)),
    "NAME has ducked already, so take this trick and keep low cards such as the CARD to lead later": lambda t, who, card: t.table.on_nil(who) and who not in (*t.waiting, t.trick.winner) and t.wins == TAKES and card in t.mine and t.higher(card),
    "NAME has ducked already, so overtake BEST and keep low cards such as the CARD to lead later": lambda t, who, s, c, card: t.table.on_nil(who) and who not in t.waiting and t.is_winning(s, c) and s is t.partner and t.wins == TAKES and card in t.mine and t.higher(card),
    "NAME is safe on this trick, so it keeps the CARD to cover with later": lambda t, who, card: who not in (*t.waiting, t.trick.winner) and t.keeps(card) and t.reversed.is_stronger,
    "NAME can probably get under BEST, so it keeps the CARD to cover with later": lambda t, who, s, c, card: who in t.waiting and t.is_winning(s, c) and not t.wins[0] and t.keeps(card) and t.reversed.is_stronger,
    "it takes the risk that NAME cannot get under BEST, and keeps OTHER": lambda t, who, *b: who in t.waiting and t.is_winning(*b) and not t.wins[0] and t.reversed.is_stronger,
    "it keeps the CARD to cover with later": lambda t, card: t.keeps(card) and (t.is_lower or t.reversed.is_stronger),
    "it wins the trick, so you choose the next lead": lambda t: t.wins == TAKES and not t.waiting,
    "it is likelier to win the trick, and with it the choice of the next lead": lambda t: t.wins == BOTH and t.is_higher,
    "it leaves BEST winning, where OTHER would rescue the Nil": lambda t, s, c: t.is_winning(s, c) and t.table.on_nil(s) and t.wins == DUCKS,
    "(?:a low lead is|it keeps the trick low, so it is) harder for NAME to duck": lambda t, who: who in t.waiting and t.table.on_nil(who) and t.reversed.gives_room,
    "it leaves BEST winning, where OTHER would let NAME play high safely": lambda t, s, c, who: t.is_winning(s, c) and t.wins == DUCKS and who in t.waiting and t.table.on_nil(who),
    "NAME can duck this trick either way, so OTHER is saved for a later one": lambda t, who: t.table.on_nil(who) and who in t.waiting and t.wins == DUCKS and not t.higher(t.trick.best),
    "low cards are what sink a Nil, so spend a higher one and keep OTHER": lambda t: t.is_higher,
    "it keeps OTHER to lead at the Nil, with (no|\\d+) SUIT out that can get under it": lambda t, n, suit: t.is_stronger and len(t.out(t.other)) - t.higher(t.other) == (0 if n == "no" else n),
    "the top spade always wins a trick, so a Nil cannot keep it": lambda t: t.move == t.pack.suits[SPADES][-1],
    "with the higher card, NAME can cover OTHER": lambda t, who: who is t.partner and t.is_higher,
    "with (no|\\d+) lower SUIT to hide behind, it is likelier than OTHER to win a trick": lambda t, n, suit: t.outranks and t.pack.of_suit(t.mine, suit).index(t.move) == (0 if n == "no" else n),
    "give a Nil low cards: it is easier than OTHER for NAME to lose with": lambda t, who: t.table.on_nil(who) and t.reversed.outranks,
    "spades are the hardest cards to lose with, and the best to cover with": lambda t: t.is_trump(t.move) and not t.is_trump(t.other),
    "it leaves you with no SUIT, and so free to (?:discard on|cover by trumping) them": lambda t, suit: t.length(t.move) == 1 < t.length(t.other),
}  # fmt: skip

THIRD_HAND = "third hand plays high: "
NAME = "(Sam|Riley|Jordan)"
CARD = r"(?:high )?(\w+[♦♣♥♠]|\w+ joker)"
WORDS = {
    "BEST": f"{NAME}’s {CARD}",
    "NAME": NAME,
    "CARD": CARD,
    "SUIT": "(spades?|hearts?|clubs?|diamonds?)",
    "N": r"(\d+)",
}


def meaning(word):
    return int(word) if word and word.isdigit() else (SEATS | SUITS | CARDS).get(word, word)


def claim_in(fact, truth):
    """The claim that the sentence makes, and whether it tells the move from the other."""
    if fact.startswith(THIRD_HAND):
        claim, holds = claim_in(fact.removeprefix(THIRD_HAND), truth)
        return claim, holds and len(truth.waiting) == 1 and truth.is_highest
    other = {"OTHER": f"the (?:high )?{SHORT_NAMES[truth.other]}"}
    for claim, check in CLAIMS.items():
        pattern = re.sub(r"\b[A-Z]+\b", lambda word: (WORDS | other).get(word[0], word[0]), claim)
        if found := re.fullmatch(pattern, fact, re.IGNORECASE):
            return claim, bool(check(truth, *map(meaning, found.groups())))
    return None, False
