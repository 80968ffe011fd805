"""What all four seats know about one hand."""

from enum import StrEnum
from typing import NamedTuple

from .bidding import COUNTERS, STYLES, Offer
from .cards import SPADES, Card, Cards, Suit
from .moves import (
    BLIND,
    BLIND_CONTRACTS,
    FACE_DOWN,
    LOOK,
    NIL,
    NILS,
    SILENT,
    TRICKS_BID,
    Bid,
    Move,
    Moves,
)
from .rules import Rules
from .scoring import (
    Result,
    bids_itself,
    counts_toward_contract,
    forfeit,
    margin,
    overtrick_value,
    prize,
    score_side,
)
from .seats import SEATS, Seat, Side
from .standing import SETS_TO_LOSE, Standing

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
    moves: Moves = ()  # the calls, the passes face down, and the cards
    bids: tuple[Bid | None, ...] = (None,) * 4  # by seat
    exchange: tuple[Pass, ...] = ()  # every pass that the bids call for, made or not
    tricks: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0,) * 4  # by seat
    broken: bool = False

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, standing: Standing | None = None) -> "Table":
        table = cls(rules, dealer, standing or Standing.at_start(rules), Trick(dealer.left))
        if rules.first_hand_bids_itself and not table.standing.played:
            return table._replace(phase=Phase.PLAYING, bids=(SILENT,) * 4)
        return table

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
        table = self._after_call(move) if self.is_bidding else self._after_pass()
        if None in table.bids:
            return table
        more_to_pass = table.passes_made < len(table.exchange)
        return table._replace(phase=Phase.PASSING if more_to_pass else Phase.PLAYING)

    def _after_call(self, call: Move) -> "Table":
        """One seat's look is its own affair. A side's is a move, since it passes the turn."""
        if not self.rules.bids_as_teams:
            return self if call == LOOK else self._after_bid(call, {self.turn: call})
        if call == BLIND:
            contract = BLIND_CONTRACTS[self.rules.blind_contract]
            return self._after_bid(call, {self.turn: contract, COUNTERS[self.turn]: SILENT})
        return self._after_bid(call, {} if call == LOOK else {self.turn: call})

    def _after_bid(self, call: Move, made: dict[Seat, Bid]) -> "Table":
        bids = tuple([made.get(seat, self.bids[seat]) for seat in SEATS])
        exchange: list[Pass] = []
        for seat in () if None in bids else self.dealer.left.clockwise:
            partner, cards = self.rules.partner_of(seat), self.rules.cards_passed(bids[seat])
            if partner is not None and bids[partner] not in NILS:
                exchange += [Pass(seat, partner)] * cards + [Pass(partner, seat)] * cards
        return self._replace(moves=(*self.moves, call), bids=bids, exchange=tuple(exchange))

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
            return self._caller
        if self.phase is Phase.PASSING:
            return self.exchange[self.passes_made].giver
        return self.trick.leader.clockwise[len(self.trick.cards)]

    @property
    def _caller(self) -> Seat:
        order = self.dealer.left.clockwise
        if not self.rules.bids_as_teams:
            return order[len(self.moves)]
        sides = map(self.rules.side_of, order)
        namers = (seat for side in sides for seat in side.seats if seat in COUNTERS)
        namer = next(seat for seat in namers if self.bids[seat] is None)
        awaits_a_count = self.partner_bid(namer) is None and not self.may_bid_blind(namer)
        return COUNTERS[namer] if awaits_a_count else namer

    @property
    def is_bidding(self) -> bool:
        return self.phase is Phase.BIDDING

    @property
    def is_team_bidding(self) -> bool:
        return self.phase is Phase.BIDDING and self.rules.bids_as_teams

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
        return self.moves[len(self.moves) - 4 * len(self.tricks) - len(self.trick.cards) :]

    @property
    def calls(self) -> Moves:
        """The moves of the bidding."""
        return self.moves[: len(self.moves) - len(self.plays) - self.passes_made]

    @property
    def bids_itself(self) -> bool:
        return bids_itself(self.bids)

    @property
    def bags_count(self) -> bool:
        return self.rules.bags_count and not self.bids_itself

    @property
    def overtrick_value(self) -> int:
        return overtrick_value(self.rules, self.bids)

    @property
    def is_last_hand(self) -> bool:
        """Unless it ends in a tie."""
        most, now = self.rules.most_hands, self.standing
        return (most is not None and now.played + 1 >= most) or min(now.sets) >= SETS_TO_LOSE

    def is_on_its_last_set(self, side: Side) -> bool:
        return self.rules.two_sets_lose and self.standing.sets[side] == SETS_TO_LOSE - 1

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
        """In team bidding, whether its side may. Only one side can be behind."""
        if self.bids[seat] is not None or not self.rules.blind_allowed(self.behind(seat)):
            return False
        if self.rules.bids_as_teams:
            return LOOK not in self.moves
        return NIL in self.offer(seat, trumps=0).bids

    def has_bid(self, side: Side) -> bool:
        return all(self.bids[seat] for seat in side.seats)

    def bid_nil(self, seat: Seat) -> bool:
        return self.bids[seat] in NILS

    def on_nil(self, seat: Seat) -> bool:
        """Whether the seat bid Nil and can still make it."""
        return self.bids[seat] in NILS and not self.won[seat]

    def contract(self, side: Side) -> int:
        return sum([TRICKS_BID[self.bids[seat] or NIL] for seat in side.seats])

    def prize(self, side: Side) -> int:
        return prize(self.rules, [self.bids[seat] or NIL for seat in side.seats])

    def swing(self, side: Side) -> int:
        """The points between making the contract and being set."""
        return self.prize(side) + forfeit(self.contract(side))

    def taken(self, side: Side) -> int:
        return sum([self.won[seat] for seat in side.seats])

    def needs(self, side: Side) -> int:
        """Tricks missing from the contract; negative once there are overtricks."""
        missing = self.contract(side)
        for seat in side.seats:
            if counts_toward_contract(self.rules, self.bids[seat]):
                missing -= self.won[seat]
        return missing

    def is_set(self, side: Side) -> bool:
        return self.needs(side) > self.tricks_left

    def made_every_bid(self, side: Side) -> bool:
        """Say whether the side made its contract, and each of its Nils too."""
        nils = filter(self.bid_nil, side.seats)
        return self.result(side).made and all(map(self.on_nil, nils))

    def is_open(self, side: Side) -> bool:
        """Whether the contract is neither made nor set."""
        return 0 < self.needs(side) <= self.tricks_left

    def result(self, side: Side) -> Result:
        """The side's score if the hand stopped here. All four seats must have bid."""
        bids = [self.bids[seat] or NIL for seat in side.seats]
        tricks = [self.won[seat] for seat in side.seats]
        return score_side(self.rules, bids, tricks, self.standing.bags[side])

    @property
    def results(self) -> list[Result]:
        return [self.result(side) for side in self.rules.sides]

    def margin(self, side: Side) -> float:
        return margin(self.results, side)

    def finished_with(self, won: tuple[int, ...]) -> "Table":
        """The table to score, should the seats finish with those tricks."""
        return self._replace(phase=Phase.OVER, won=won)

    @property
    def standing_after(self) -> Standing:
        return self.standing_with(self.results) if self.is_over else self.standing

    def standing_with(self, results: list[Result]) -> Standing:
        rules, before = self.rules, self.standing
        sets = before.sets
        if rules.two_sets_lose:
            sets = tuple([sets[side] + (not results[side].made) for side in rules.sides])
        took_all = (side for side in rules.sides if self.taken(side) == TRICKS_IN_A_HAND)
        return Standing(
            score=tuple([before.score[side] + results[side].points for side in rules.sides]),
            bags=tuple([result.bags_after for result in results]),
            sets=sets,
            played=before.played + rules.counts_hands,
            boston=next(took_all, None) if rules.boston_wins else None,
        )
