"""What all four seats know about one hand."""

from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from .bidding import STYLES, Offer
from .cards import SPADES, Card, Cards, Suit
from .moves import FACE_DOWN, NIL, NILS, TRICKS_BID, Bid, Move, Moves
from .rules import Rules
from .scoring import Result, Standing, counts_toward_contract, forfeit, reward, score_side
from .seats import Seat, Side

TRICKS_IN_A_HAND = 13


class Phase(StrEnum):
    BIDDING = "bidding"
    PASSING = "passing"
    PLAYING = "playing"
    OVER = "over"


class Pass(NamedTuple):
    """One card's journey between partners."""

    giver: Seat
    taker: Seat


class Trick(NamedTuple):
    leader: Seat
    cards: Cards = ()
    top: int = 0  # which of the cards is winning

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return list(zip(self.leader.clockwise, self.cards, strict=False))

    @property
    def winner(self) -> Seat:
        return self.leader.clockwise[self.top]

    @property
    def best(self) -> Card:
        return self.cards[self.top]


class Table(NamedTuple):
    rules: Rules
    dealer: Seat
    standing: Standing  # before this hand
    trick: Trick  # the one in progress, or the first
    phase: Phase = Phase.BIDDING
    moves: Moves = ()  # the bids, the passes face down, and the cards
    bids: tuple[Bid | None, ...] = (None,) * 4  # by seat
    exchange: tuple[Pass, ...] = ()  # every pass that the bids call for, made or not
    tricks: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0,) * 4  # by seat
    broken: bool = False

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, standing: Standing | None = None) -> "Table":
        return cls(rules, dealer, standing or Standing.love_all(rules), Trick(dealer.left))

    def opened_by(self, leader: Seat) -> "Table":
        return self._replace(trick=Trick(leader))

    def rewound(self, moves: int = 0) -> "Table":
        """The table as it stood after that many moves."""
        table = Table.start(self.rules, self.dealer, self.standing).opened_by(self.opener)
        for move in self.moves[:moves]:
            table = table.after(move)
        return table

    def after(self, move: Move) -> "Table":
        """The table once a move is made. Only the mover's `SeatView` can say that it is legal."""
        if self.phase is Phase.PLAYING:
            return self._after_card(move)
        table = self._after_bid(move) if self.is_bidding else self._after_pass()
        if None in table.bids:
            return table
        more_to_pass = table.passes_made < len(table.exchange)
        return table._replace(phase=Phase.PASSING if more_to_pass else Phase.PLAYING)

    def _after_bid(self, bid: Bid) -> "Table":
        bids = (*self.bids[: self.turn], bid, *self.bids[self.turn + 1 :])
        exchange: list[Pass] = []
        for seat in () if None in bids else self.dealer.left.clockwise:
            partner, cards = self.rules.partner_of(seat), self.rules.cards_passed(bids[seat])
            if partner is not None and bids[partner] not in NILS:
                exchange += [Pass(seat, partner)] * cards + [Pass(partner, seat)] * cards
        return self._replace(moves=(*self.moves, bid), bids=bids, exchange=tuple(exchange))

    def _after_pass(self) -> "Table":
        return self._replace(moves=(*self.moves, FACE_DOWN))

    def _after_card(self, card: Card) -> "Table":
        rules, dealer, standing, trick, phase, moves, bids, exchange, tricks, won, broken = self
        takes_over = trick.cards and rules.pack.beats(card, trick.best)
        top = len(trick.cards) if takes_over else trick.top
        trick = Trick(trick.leader, (*trick.cards, card), top)
        if len(trick.cards) == 4:
            winner = trick.winner
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
            tricks, trick = (*tricks, trick), Trick(winner)
            phase = Phase.OVER if len(tricks) == TRICKS_IN_A_HAND else phase
        moves, broken = (*moves, card), broken or rules.pack.suit[card] is SPADES
        return Table(
            rules, dealer, standing, trick, phase, moves, bids, exchange, tricks, won, broken
        )

    @property
    def turn(self) -> Seat:
        if self.phase is Phase.BIDDING:
            return self.dealer.left.clockwise[len(self.moves)]
        if self.phase is Phase.PASSING:
            return self.exchange[self.passes_made].giver
        return self.trick.leader.clockwise[len(self.trick.cards)]

    @property
    def is_bidding(self) -> bool:
        return self.phase is Phase.BIDDING

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def opener(self) -> Seat:
        return (self.tricks[0] if self.tricks else self.trick).leader

    @property
    def passes_made(self) -> int:
        return self.moves.count(FACE_DOWN)

    @property
    def plays(self) -> Cards:
        return self.moves[4 + len(self.exchange) :]

    @property
    def tricks_left(self) -> int:
        return TRICKS_IN_A_HAND - len(self.tricks)

    @property
    def led(self) -> Suit | None:
        return self.rules.pack.suit[self.trick.cards[0]] if self.trick.cards else None

    def cards_held(self, seat: Seat) -> int:
        passed = self.exchange[: self.passes_made]
        gained = sum((each.taker is seat) - (each.giver is seat) for each in passed)
        has_played = (seat - self.trick.leader) % 4 < len(self.trick.cards)
        return self.tricks_left + gained - has_played

    def partner_bid(self, seat: Seat) -> Bid | None:
        partner = self.rules.partner_of(seat)
        return None if partner is None else self.bids[partner]

    def offer(self, seat: Seat, trumps: int) -> Offer:
        """The bids open to a seat that has seen its cards."""
        offer = STYLES[self.rules.bidding](self.partner_bid(seat), trumps)
        if self.rules.nil_allowed:
            return offer
        bids = tuple(bid for bid in offer.bids if bid != NIL)
        return Offer(bids, offer.why or "This match is played without Nil")

    def behind(self, seat: Seat) -> int:
        return self.standing.behind(self.rules.side_of(seat))

    def may_bid_blind(self, seat: Seat) -> bool:
        return (
            self.bids[seat] is None
            and self.rules.blind_allowed(self.behind(seat))
            and NIL in self.offer(seat, trumps=0).bids
        )

    def bid_nil(self, seat: Seat) -> bool:
        return self.bids[seat] in NILS

    def on_nil(self, seat: Seat) -> bool:
        """Whether the seat bid Nil and can still make it."""
        return self.bids[seat] in NILS and not self.won[seat]

    def contract(self, side: Side) -> int:
        return sum([TRICKS_BID[self.bids[seat] or NIL] for seat in side.seats])

    def swing(self, side: Side) -> int:
        """The points between making the contract and being set."""
        contract = self.contract(side)
        return reward(contract, self.rules.ten_scores_200) + forfeit(contract)

    def needs(self, side: Side) -> int:
        """Tricks missing from the contract; negative once there are overtricks."""
        missing = self.contract(side)
        for seat in side.seats:
            if counts_toward_contract(self.rules, self.bids[seat]):
                missing -= self.won[seat]
        return missing

    def is_set(self, side: Side) -> bool:
        return self.needs(side) > self.tricks_left

    def is_open(self, side: Side) -> bool:
        """Whether the contract is neither made nor set."""
        return 0 < self.needs(side) <= self.tricks_left

    def result(self, side: Side) -> Result:
        """The side's score if the hand stopped here. All four seats must have bid."""
        bids = [self.bids[seat] or NIL for seat in side.seats]
        tricks = [self.won[seat] for seat in side.seats]
        return score_side(self.rules, bids, tricks, self.standing.bags[side])

    def margin(self, side: Side) -> float:
        """How much better the side did than its rivals on average, with a bag costing 10."""
        rivals = [self.result(rival).worth for rival in self.rules.rivals_of(side)]
        return self.result(side).worth - fmean(rivals)

    def ending(self, won: tuple[int, ...]) -> "Table":
        """The table to score, should the seats finish with those tricks."""
        return self._replace(phase=Phase.OVER, won=won)

    @property
    def standing_after(self) -> Standing:
        if not self.is_over:
            return self.standing
        results = [self.result(side) for side in self.rules.sides]
        scores = zip(self.standing.score, results, strict=True)
        return Standing(
            tuple([before + result.points for before, result in scores]),
            tuple([result.bags_after for result in results]),
        )
