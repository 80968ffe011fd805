from collections import Counter
from math import comb

import pytest

from game.engine.deals import MatchDeals, deal
from game.engine.rules import STANDARD
from game.engine.seats import Seat

DEALS = MatchDeals(bytes(32))
SAMPLE = 6000


@pytest.fixture(scope="module")
def sample():
    return [deal(DEALS.hand_seed(number), STANDARD.pack) for number in range(1, SAMPLE + 1)]


def chi_square(counts, expected):
    return sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())


def test_the_deal_is_pinned():
    assert DEALS.commitment.startswith("66687aadf862bd77")
    assert (
        DEALS.hand_seed(1).hex()
        == "2158a8906d5e2c2be001bac943ab9cab4063536e1c546b40221fdf8db031a4bb"
    )
    south = deal(DEALS.hand_seed(1), STANDARD.pack)[Seat.S]
    assert " ".join(south) == "2D JD 2C 3C 9C QC AC AH 4S 5S 6S 9S JS"
    assert DEALS.dealer(1) is Seat.W


def test_the_deal_moves_left_from_a_random_seat():
    assert DEALS.dealer(2) is DEALS.dealer(1).left
    firsts = Counter(MatchDeals(n.to_bytes(32)).dealer(1) for n in range(2000))
    assert chi_square(firsts, dict.fromkeys(Seat, 500)) < 16.3  # 3 degrees of freedom, p = 0.001


def test_every_card_is_as_likely_at_every_seat(sample):
    counts = Counter((card, seat) for hands in sample for seat in Seat for card in hands[seat])
    expected = {(card, seat): SAMPLE / 4 for card in STANDARD.pack.cards for seat in Seat}
    assert chi_square(counts, expected) * 51 / 52 < 212.8  # 153 degrees of freedom, p = 0.001


@pytest.mark.parametrize("suit", "DCHS")
def test_suit_lengths_are_hypergeometric(sample, suit):
    lengths = Counter(min(sum(card[1] == suit for card in hands[0]), 7) for hands in sample)
    expected = Counter()
    for length in range(14):
        expected[min(length, 7)] += SAMPLE * comb(13, length) * comb(39, 13 - length) / comb(52, 13)
    assert chi_square(lengths, expected) < 24.3  # 7 degrees of freedom, p = 0.001
