"""The line protocol: a JSON position in, a move out. docs/formats.md describes it."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, BinaryIO

from game.engine import parsing
from game.engine.cards import Card, Cards
from game.engine.moves import BIDS, BLIND, FACE_DOWN, LOOK, Moves
from game.engine.record import totals
from game.engine.rules import STANDARD, Rules
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.engine.table import Phase, Table

LONGEST_LINE = 65_536  # bytes


def answers(answer: Callable[[SeatView], str], lines: BinaryIO) -> Iterator[str]:
    while line := lines.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = lines.readline(LONGEST_LINE)
            yield f"error: the line is over {LONGEST_LINE} bytes"
            continue
        try:
            view = read_position(parsing.json_object(line, "the line"))
        except ValueError as error:
            yield f"error: {error}"
        else:
            yield answer(view)


def write_position(view: SeatView) -> dict[str, Any]:
    table, rules = view.table, view.table.rules
    return {
        "dealer": table.dealer.name,
        "bids": list(table.calls),
        **({"passes": list(view.passes)} if table.exchange else {}),
        **({"leader": table.opener.name} if rules.club_opens else {}),
        "plays": list(table.plays),
        "hand": None if view.face_down else list(view.cards),
        **totals(table.standing, rules),
        **({"number": table.standing.played + 1} if rules.counts_hands else {}),
        **({"rules": rules.changes} if rules.changes else {}),
        "legal": list(view.legal),
    }


def read_position(fields: dict[str, Any]) -> SeatView:
    rules = STANDARD if fields.get("rules") is None else Rules.parse(fields["rules"])
    dealer = parsing.seat(fields.get("dealer"), "dealer")
    bids, plays = (parsing.strings(fields.get(name), name) for name in ("bids", "plays"))
    if "hand" not in fields:
        raise ValueError("hand is missing")
    face_down = fields["hand"] is None
    cards = () if face_down else tuple(parsing.strings(fields["hand"], "hand"))
    _check_cards((*plays, *cards), rules)
    given = fields.get("number", 1) if rules.counts_hands else 1
    number = parsing.whole_number(given, "number", 1, parsing.MOST_HANDS)
    table = Table.start(rules, dealer, parsing.standing(fields, rules, number - 1))
    table = reduce(_after_call, bids, table)
    if plays and table.is_bidding:
        raise ValueError(_bids_due(table))
    passes = _read_passes(fields.get("passes"), table, bool(plays))
    table = reduce(Table.after, [FACE_DOWN] * len(passes), table)
    if table.phase is Phase.PLAYING:
        table = table.opened_by(
            _read_leader(fields.get("leader"), table, tuple(plays[:1]) or cards)
        )
    table = reduce(Table.after, plays, table)
    if table.is_over:
        raise ValueError("the hand is over")
    if face_down and not table.may_bid_blind(table.turn):
        raise ValueError(f"hand is null, but {BLIND} is not open to {table.turn.name}")
    if not face_down and rules.bids_as_teams and table.may_bid_blind(table.turn):
        raise ValueError(f"hand must be null until {table.turn.name} has said {LOOK} or {BLIND}")
    if not face_down and len(cards) != (held := table.cards_held(table.turn)):
        raise ValueError(f"hand must hold {held} cards, not {len(cards)}")
    view = SeatView(table, table.turn, rules.pack.sort(cards), face_down, passes)
    _check_passes(view)
    return view


def _after_call(table: Table, call: str) -> Table:
    if not table.is_bidding:
        raise ValueError(_bids_due(table))
    known: Moves = BIDS
    if table.rules.bids_as_teams:
        known = SeatView(table, table.turn, (), table.may_bid_blind(table.turn)).legal
    if call not in known:
        raise ValueError(f"{call[:20]!a} is not a bid that {table.turn.name} can make")
    return table.after(call)


def _bids_due(table: Table) -> str:
    if table.bids_itself:
        return "hand number 1 bids itself, so bids must be empty"
    due = "two contracts" if table.rules.bids_as_teams else "four bids"
    return f"there must be {due} before the first play, and no more"


def _read_passes(listed: object, table: Table, has_plays: bool) -> tuple[Card | None, ...]:
    passes = [] if listed is None else listed
    if not isinstance(passes, list) or not all(isinstance(each, str | None) for each in passes):
        raise ValueError("passes must be a list of cards and nulls")
    due = len(table.exchange)
    if len(passes) > due or (has_plays and len(passes) < due):
        raise ValueError(f"these bids and rules call for {due} passes, not {len(passes)}")
    return tuple(passes)


def _read_leader(named: object, table: Table, first_cards: Cards) -> Seat:
    """`first_cards` are the card led, or the leader's hand until then."""
    if not table.rules.club_opens:
        if named not in (None, table.turn.name):
            raise ValueError(f"leader must be {table.turn.name}, on the dealer's left")
        return table.turn
    leader, club = parsing.seat(named, "leader"), table.rules.pack.lowest_club
    if club not in first_cards:
        raise ValueError(f"leader must lead {club} to the first trick")
    return leader


def _check_passes(view: SeatView) -> None:
    table, rules = view.table, view.table.rules
    holders: dict[Card, Seat] = {}
    for number, (between, card) in enumerate(zip(table.exchange, view.passes, strict=False), 1):
        if (card is None) == (view.seat in between):
            what = "a card: the mover saw it" if card is None else "null: the mover did not see it"
            raise ValueError(f"pass {number} must be {what}")
        if card is not None:
            _check_cards((card,), rules)
            if holders.get(card, between.giver) is not between.giver:
                raise ValueError(f"passes has {card} given twice")
            holders[card] = between.taker
    played = {card: seat for trick in (*table.tricks, table.trick) for seat, card in trick.plays}
    for card, holder in holders.items():
        found = view.seat if card in view.cards else played.get(card, rules.partner_of(view.seat))
        if found is not holder:
            raise ValueError(f"passes gives {card} to {holder.name}, but hand and plays do not")


def _check_cards(cards: Cards, rules: Rules) -> None:
    seen = set()
    for card in cards:
        if card not in rules.pack.suit:
            raise ValueError(f"{card[:20]!a} is not a card in the {rules.deck} deck")
        if card in seen:
            raise ValueError(f"{card} appears twice")
        seen.add(card)
