"""Who really holds each card. Only the critic sees this, and only in training."""

from typing import NamedTuple

from game.bots.network.blocks import lay_out
from game.bots.network.facts import Facts, above, below, highest, lowest
from game.bots.network.features import Buffer
from game.bots.network.position import TRUMPS

from .simulator import State


class HoldingBlocks(NamedTuple):
    from_top: int = 6
    from_bottom: int = 5
    length: int = 5
    length_size: int = 1
    below_lowest: int = 1
    above_highest: int = 1
    can_win: int = 1
    can_duck: int = 1


HOLDING, HOLDING_WIDTH = lay_out(HoldingBlocks())


class HiddenBlocks(NamedTuple):
    trumps: int = 1
    led: int = 1
    live: int = 1
    winning: int = 1
    holdings: int = 4 * HOLDING_WIDTH


HIDDEN, HIDDEN_WIDTH = lay_out(HiddenBlocks())


def describe_hidden(state: State, f: Facts, suit: int, out: Buffer) -> None:
    hands = [state.hands[(state.turn + seat) & 3, suit] for seat in range(4)]
    live = hands[0] | hands[1] | hands[2] | hands[3]
    out[HIDDEN.trumps], out[HIDDEN.led] = suit == TRUMPS, suit == f.led
    out[HIDDEN.live], out[HIDDEN.winning] = live.bit_count() / 8, f.best >> 4 == suit
    for seat, held in enumerate(hands):
        at = HIDDEN.holdings + HOLDING_WIDTH * seat
        for height in range(16):
            if held >> height & 1:
                if above(live, height) < 6:
                    out[at + HOLDING.from_top + above(live, height)] = 1
                if below(live, height) < 5:
                    out[at + HOLDING.from_bottom + below(live, height)] = 1
        out[at + HOLDING.length + min(held.bit_count(), 4)] = 1
        out[at + HOLDING.length_size] = held.bit_count() / 4
        if held:
            out[at + HOLDING.below_lowest] = below(live, lowest(held)) / 4
            out[at + HOLDING.above_highest] = above(live, highest(held)) / 4
        if f.best >> 4 == suit:
            out[at + HOLDING.can_win] = above(held, f.best & 15) > 0
            out[at + HOLDING.can_duck] = below(held, f.best & 15) > 0
