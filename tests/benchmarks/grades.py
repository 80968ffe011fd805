"""Whether the review's costs are honest: both moves of each flagged decision are played out."""

import random
import sys
from collections import defaultdict
from statistics import fmean

from game.bots import easy, expert, normal
from game.bots.arena import Estimate
from game.bots.turns import play_on
from game.coach.review import review, turns
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import SEATS, Seat

EXPERTS = dict.fromkeys(SEATS, expert.choose)
rng = random.Random("report")  # not the seed that the judge's gaps were scaled on


def careless(view):
    is_whim = not view.table.is_bidding and rng.random() < 0.3
    return rng.choice(view.legal) if is_whim else normal.choose(view)


PLAYERS = {"easy": easy.choose, "normal": normal.choose, "careless": careless}


def hands(player, count):
    bots = dict.fromkeys(SEATS, normal.choose) | {Seat.S: player, Seat.N: expert.choose}
    match = None
    for _ in range(count):
        if match is None or match.is_over:
            rules = STANDARD if rng.random() < 0.6 else rng.choice(list(PRESETS.values()))
            match = Match.start(MatchDeals(rng.randbytes(32)), rules)
        else:
            match = match.next_hand()
        match = match._replace(hand=play_on(match.hand, bots))
        yield match.hand


def margin_after(hand, move):
    return play_on(hand.play(move), EXPERTS).table.margin(Seat.S.team)


def main(count):
    groups = defaultdict(list)
    for name, player in PLAYERS.items():
        for hand in hands(player, count):
            graded = zip(turns(hand, Seat.S), review(hand, Seat.S), strict=True)
            for (before, move), decision in graded:
                if decision.is_flagged:
                    cost = margin_after(before, decision.advice.move) - margin_after(before, move)
                    kind = "cards" if decision.trick else "bids"
                    for group in ("all", name, kind, decision.grade):
                        groups[group].append((decision.cost, cost))
    for group, costs in groups.items():
        claimed, measured = zip(*costs, strict=True)
        mean, error = Estimate.of(measured)
        print(
            f"{group}: {len(costs)} flagged, claimed {fmean(claimed):.1f}, "
            f"measured {mean:.1f} ± {error:.1f}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1200)
