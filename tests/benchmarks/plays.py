"""How many card decisions have a named play, and how long their hints are, in experts' matches."""

import argparse
from hashlib import sha256
from statistics import fmean

from game.coach.advice import Advice
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.rules import PRESETS


def real_decisions(rules, hands):
    """Those of every seat. Forced cards, and choices among equal cards, are left out."""
    matches = 0
    match = None
    for _ in range(hands):
        if match is None or match.is_over:
            matches += 1
            match = Match.start(MatchDeals(sha256(f"plays {matches}".encode()).digest()), rules)
        else:
            match = match.next_hand()
        while not match.hand.table.is_over:
            advice = Advice(match.hand.mover)
            if not advice.view.table.is_bidding and not advice.reading.are_equals(
                advice.view.legal
            ):
                yield advice
            match = match._replace(hand=match.hand.play(advice.move))


def words_in(advice):
    return len(f"Play {advice.words.move(advice.move)}. {advice.hint.reason}".split())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int, help="for each preset")
    hands = parser.parse_args().hands
    for name, rules in PRESETS.items():
        figures = [(bool(each.play), words_in(each)) for each in real_decisions(rules, hands)]
        named, words = map(fmean, zip(*figures, strict=True))
        print(f"{name}: {named:.1%} of {len(figures)} named, {words:.1f} words")


if __name__ == "__main__":
    main()
