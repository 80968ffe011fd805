"""Rules that the networks never trained on, put in the terms of those that they did."""

from dataclasses import replace
from functools import lru_cache

from game.bots.counting import tricks_in
from game.engine.bidding import COUNTERS
from game.engine.moves import COUNTS, NUMBERS, Bid
from game.engine.projection import bags_are_beside_the_point
from game.engine.rules import CHOICES, SEAT_BY_SEAT, Rules
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat
from game.engine.standing import Standing
from game.engine.table import Table

TRAINED = {field: CHOICES[field] for field in list(CHOICES)[:12]} | {
    "target": ("500", "300", "250", "200"),
    "bidding": SEAT_BY_SEAT,
    "bags": ("penalty", "free", "five"),
}
LONGEST_MATCH = 500  # points
FAR_FROM_THE_FLOOR = -50
KEPT_BACK = 0.6  # tricks that an expert expects beyond its bid, where bags are free


def as_known_game(view: SeatView) -> SeatView:
    """Show the same cards, in a game with the same incentives."""
    table = view.table
    if is_trained(table.rules):
        return view
    target, score = _target_and_scores(table)
    bags_count = table.bags_count and not bags_are_beside_the_point(table, view.seat)
    stand_in = table._replace(
        rules=_rules(table.rules, target, bags_count),
        standing=Standing(score, tuple(bags * bags_count for bags in table.standing.bags)),
        bids=_bids(table),
    )
    return view._replace(table=stand_in)


def uncounted_tricks(view: SeatView) -> float:
    """Give the part of a partner's count that is lost when it is shown as a whole bid."""
    count = COUNTS.get(view.table.partner_bid(view.seat) or "")
    if not (count and view.table.is_bidding):
        return 0
    return tricks_in(count) - max(count.tricks, 1) - KEPT_BACK


def is_trained(rules: Rules) -> bool:
    return all(value in TRAINED.get(field, ()) for field, value in rules.changes.items())


@lru_cache(maxsize=8)
def _rules(rules: Rules, target: int, bags_count: bool) -> Rules:
    known = Rules.parse({field: rules[field] for field in TRAINED})
    return replace(
        known,
        target=str(target),
        bidding="board" if rules.bids_as_teams else rules.bidding,
        bags=rules.bags if bags_count else "free",
    )


def _target_and_scores(table: Table) -> tuple[int, tuple[int, ...]]:
    """A target and scores that leave the sides as far apart, and as near the end."""
    rules, score = table.rules, table.standing.score
    target, lift = min(rules.winning_score, LONGEST_MATCH), 0
    if table.bids_itself:
        target = LONGEST_MATCH
    elif table.is_last_hand:  # as if the leader would go out with any contract
        target, lift = LONGEST_MATCH, LONGEST_MATCH - 10 - max(score)
    elif rules.winning_score > LONGEST_MATCH:
        lift = -min(max(max(score) - LONGEST_MATCH // 2, 0), rules.winning_score - LONGEST_MATCH)
    if lift or not rules.has_floor:
        score = tuple(max(each + lift, FAR_FROM_THE_FLOOR) for each in score)
    return target, score


def _bids(table: Table) -> tuple[Bid | None, ...]:
    if table.bids_itself:  # every contract hangs by a thread, so that every trick matters
        share = max((table.tricks_left + 2) // 4, 1)
        return tuple(str(won + share) for won in table.won)
    if not table.rules.bids_as_teams:
        return table.bids
    shares: dict[Seat, int] = {}
    for namer, counter in COUNTERS.items():
        contract = table.contract(table.rules.side_of(namer))
        if count := COUNTS.get(table.bids[counter] or ""):
            shares[counter] = max(count.tricks, 1)
        if contract:
            shares[counter] = min(shares.get(counter, contract // 2), contract - 1)
            shares[namer] = contract - shares[counter]
    return tuple(NUMBERS[shares[seat] - 1] if seat in shares else None for seat in SEATS)
