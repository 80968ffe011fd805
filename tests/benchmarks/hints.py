"""Fresh hints with their positions, written out for a reader to label."""

import argparse
import random
from itertools import count, islice

from game.bots import expert
from game.coach.advice import hint
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import YOU
from game.engine.table import Phase
from game.wording.moves import card_name, move_name
from game.wording.names import Names
from tests.playouts import turns

NAMES = Names()


def positions(first_seed):
    """One of the player's choices from each hand. Half are standard, and the rest a preset."""
    for seed in count(first_seed):
        rng = random.Random(f"sample {seed}")
        rules = STANDARD if seed % 2 else rng.choice(list(PRESETS.values()))
        views = [hand.mover for hand in turns(rules, seed, expert.choose, whims=0.02)]
        yield rng.choice([view for view in views if view.seat is YOU and len(view.legal) > 1])


def described(view):
    table, rules = view.table, view.table.rules

    def cards(cards):
        return " ".join(card_name(card, rules.pack) for card in cards)

    def trick(trick):
        return ", ".join(f"{NAMES.title(seat)} {cards([card])}" for seat, card in trick.plays)

    yield f"Rules: {', '.join(f'{name}={rules[name]}' for name in rules.changes) or 'standard'}"
    for side in rules.sides:
        standing = table.standing
        sets = f", {standing.sets[side]} sets" if rules.two_sets_lose else ""
        needs = "" if table.is_bidding else f"; contract {table.contract(side)}"
        before = f"score {standing.score[side]}, {standing.bags[side]} bags{sets}"
        yield f"{NAMES.side(side)}: {before}{needs}"
    if table.bids_itself:
        yield "This hand bids itself"
    yield "Bids: " + ", ".join(
        f"{NAMES.title(seat)} {move_name(table.bids[seat] or '-', rules)} (won {table.won[seat]})"
        for seat in table.dealer.left.clockwise
    )
    if view.given or view.received:
        yield f"Passed: gave {cards(view.given) or '-'}, got {cards(view.received) or '-'}"
    for number, each in enumerate(table.tricks, 1):
        yield f"  {number}. {trick(each)} > {NAMES.title(each.winner)}"
    if table.phase is Phase.PLAYING:
        yield f"Trick {len(table.tricks) + 1}: {trick(table.trick) or 'you lead'}"
    yield f"You hold ({table.phase}): {cards(view.cards) or 'cards face down'}"
    move, reason = hint(view)
    yield f"HINT {move_name(move, rules) if table.is_bidding else cards([move])}: {reason}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--hints", type=int, default=200)
    options = parser.parse_args()
    for number, view in enumerate(islice(positions(options.seed), options.hints), 1):
        print(f"#{number}", *described(view), "", sep="\n")


if __name__ == "__main__":
    main()
