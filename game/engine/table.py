"""What all four seats know about one hand."""

from typing import NamedTuple

from .bidding import STYLES, Offer
from .cards import SPADES, Card, Cards, Suit
from .moves import NIL, NILS, TRICKS_BID, Bid, Move, Moves
from .rules import Rules
from .scoring import LOVE_ALL, Result, Standing, counts_toward_contract, score_team
from .seats import TEAMS, Seat, Team

TRICKS_IN_A_HAND = 13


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
    turn: Seat
    trick: Trick  # the one in progress
    moves: Moves = ()  # the bids and then the cards, in the order made
    bids: tuple[Bid | None, ...] = (None,) * 4  # by seat
    tricks: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0,) * 4  # by seat
    broken: bool = False

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, standing: Standing = LOVE_ALL) -> "Table":
        return cls(rules, dealer, standing, dealer.left, Trick(dealer.left))

    def restart(self) -> "Table":
        return Table.start(self.rules, self.dealer, self.standing)

    def after(self, move: Move) -> "Table":
        """The table once a move is made. Only the mover's `View` can say that it is legal."""
        rules, dealer, standing, seat, trick, moves, bids, tricks, won, broken = self
        turn = seat.left
        if len(moves) < 4:
            bids = (*bids[:seat], move, *bids[seat + 1 :])
        else:
            leader, cards, top = trick
            if cards and rules.pack.beats(move, cards[top]):
                top = len(cards)
            trick = Trick(leader, (*cards, move), top)
            broken = broken or rules.pack.suit[move] is SPADES
            if len(cards) == 3:
                turn = trick.winner
                won = (*won[:turn], won[turn] + 1, *won[turn + 1 :])
                tricks, trick = (*tricks, trick), Trick(turn)
        moves = (*moves, move)
        return Table(rules, dealer, standing, turn, trick, moves, bids, tricks, won, broken)

    @property
    def is_bidding(self) -> bool:
        return len(self.moves) < 4

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS_IN_A_HAND

    @property
    def plays(self) -> Cards:
        return self.moves[4:]

    @property
    def tricks_left(self) -> int:
        return TRICKS_IN_A_HAND - len(self.tricks)

    @property
    def led(self) -> Suit | None:
        return self.rules.pack.suit[self.trick.cards[0]] if self.trick.cards else None

    def offer(self, seat: Seat, trumps: int) -> Offer:
        """The bids open to a seat that has seen its cards."""
        offer = STYLES[self.rules.bidding](self.bids[seat.partner], trumps)
        if self.rules.nil_allowed:
            return offer
        bids = tuple(bid for bid in offer.bids if bid != NIL)
        return Offer(bids, offer.why or "This match is played without Nil")

    def may_bid_blind(self, seat: Seat) -> bool:
        return (
            self.bids[seat] is None
            and self.rules.blind_allowed(self.standing.behind(seat.team))
            and NIL in self.offer(seat, trumps=0).bids
        )

    def bid_nil(self, seat: Seat) -> bool:
        return self.bids[seat] in NILS

    def on_nil(self, seat: Seat) -> bool:
        """Whether the seat bid Nil and can still make it."""
        return self.bids[seat] in NILS and not self.won[seat]

    def contract(self, team: Team) -> int:
        one, other = team.seats
        return TRICKS_BID[self.bids[one] or NIL] + TRICKS_BID[self.bids[other] or NIL]

    def needs(self, team: Team) -> int:
        """Tricks missing from the contract; negative once there are overtricks."""
        missing = self.contract(team)
        for seat in team.seats:
            if counts_toward_contract(self.rules, self.bids[seat]):
                missing -= self.won[seat]
        return missing

    def is_set(self, team: Team) -> bool:
        return self.needs(team) > self.tricks_left

    def result(self, team: Team) -> Result:
        """The team's score if the hand stopped here. All four seats must have bid."""
        bids = [self.bids[seat] or NIL for seat in team.seats]
        tricks = [self.won[seat] for seat in team.seats]
        return score_team(self.rules, bids, tricks, self.standing.bags[team])

    def margin(self, team: Team) -> int:
        """How much better the team did than its opponents, with a bag costing 10."""
        return self.result(team).worth - self.result(team.other).worth

    @property
    def standing_after(self) -> Standing:
        if not self.is_over:
            return self.standing
        ns, ew = (self.result(team) for team in TEAMS)
        score = (self.standing.score[Team.NS] + ns.points, self.standing.score[Team.EW] + ew.points)
        return Standing(score, (ns.bags_after, ew.bags_after))
