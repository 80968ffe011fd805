"""Each achievement is earned by what its text says, and by nothing else."""

from types import SimpleNamespace

import pytest

from game.coach.achievements import ACHIEVEMENTS, MatchSoFar, earned
from game.engine.match import Match
from game.engine.seats import Seat
from game.engine.table import Trick
from tests.tables import table


def hand(bids, winners, *, trumped=0, own_cards="", **setup):
    """The bids are from South, and each letter of `winners` takes a trick.

    South trumps its first `trumped` wins, and plays its `own_cards` to the first tricks.
    """
    state, tricks, own = table(bids, **setup), [], own_cards.split()
    for winner in (Seat[letter] for letter in winners):
        cards = ["2C", "3C", "4C", own.pop(0) if own else "5C"]  # from West
        if winner is Seat.S and trumped:
            cards[3], trumped = "2S", trumped - 1
        tricks.append(Trick(Seat.W, tuple(cards), Seat.W.clockwise.index(winner)))
    won = tuple(winners.count(seat.name) for seat in Seat)
    assert sum(won) == 13
    return state._replace(tricks=tuple(tricks)).finished_with(won)


def got(*tables, level="normal", assisted=False, lost=20, folded=0):
    hands = [SimpleNamespace(table=each) for each in tables]

    class Played(Match):
        def finished_hands(self):
            return enumerate(hands, folded + 1)

    match = Played(None, hands[-1], None, len(hands) + folded, ("",) * (len(hands) - 1))
    return set(earned(MatchSoFar(match, level, assisted, lost)))


EVEN = "SWNE" * 3 + "N"
PLAIN = hand("3 3 3 3", EVEN)
EXACT = hand("3 3 3 3", "SWNE" * 3 + "W")
NIL = hand("nil 4 4 4", "WNE" * 4 + "N")
COVER = hand("4 4 nil 4", "SWE" * 4 + "S")
SINK = hand("3 nil 3 3", EVEN)
SET = hand("3 4 3 3", EVEN)
BAGGED = hand("3 2 3 2", EVEN, bags_held=(0, 9))
WIN = hand("3 3 3 3", EVEN, score=(480, 300))
EXACT_WIN = hand("3 3 3 3", "SWNE" * 3 + "W", score=(480, 300))
FOUR_HANDS = hand("3 3 3 3", "SWNE" * 3 + "W", score=(250, 100), hands="4", played=3)
TWO_SETS = hand("3 4 3 3", EVEN, score=(0, 126), sets="two", sets_held=(0, 1))
BOSTON = hand("3 3 3 3", "SN" * 6 + "S", boston="on", score=(0, 122))
FLOOR = hand("3 4 3 3", EVEN, score=(100, -150))
UNBID = {"first_hand": "itself"}
SOLO = {"teams": "solo"}

# For each: matches that earn it, and then near misses.
CASES = {
    "nil": ([got(NIL, PLAIN, NIL)], [got(NIL), got(NIL, hand("nil 3 3 3", EVEN))]),
    "blind": (
        [got(hand("blind 4 4 4", "WNE" * 4 + "N"))],
        [got(NIL), got(hand("blind 3 3 3", EVEN))],
    ),
    "tightrope": (
        [got(hand("nil 4 4 4", "WNE" * 4 + "N", own_cards="AH KD"))],
        [
            got(hand("nil 4 4 4", "WNE" * 4 + "N", own_cards="AH QD")),
            got(hand("nil 3 3 3", EVEN, own_cards="AH KD")),
        ],
    ),
    "ruffs": (
        [got(hand("3 3 3 3", "SWNE" * 3 + "S", trumped=4))],
        [
            got(hand("3 3 3 3", "SWNE" * 3 + "S", trumped=3)),
            got(hand("nil 3 3 3", "SWNE" * 3 + "S", trumped=4)),
            got(hand("5 3 3 3", "SWNE" * 3 + "S", trumped=4)),
            got(hand("", "SWNE" * 3 + "S", trumped=4, **UNBID)),
        ],
    ),
    "cover": (
        [got(COVER, COVER, COVER)],
        [
            got(COVER, COVER),
            got(COVER, COVER, hand("6 3 nil 3", "SWE" * 4 + "S")),
            got(*[hand("4 4 nil 4", "SWE" * 4 + "S", **SOLO)] * 3),
        ],
    ),
    "sink": (
        [got(SINK, SINK, SINK), got(SINK, hand("3 nil 3 nil", EVEN))],
        [got(SINK, SINK), got(SINK, SINK, hand("3 3 nil 3", EVEN))],
    ),
    "sink_blind": ([got(hand("3 blind 3 3", EVEN))], [got(SINK), got(hand("3 3 blind 3", EVEN))]),
    "cover_and_sink": (
        [got(hand("4 nil nil 4", "SWE" * 4 + "S"))],
        [got(COVER), got(hand("6 nil nil 4", "SWE" * 4 + "S"))],
    ),
    "set": (
        [got(SET, SET, SET)],
        [
            got(SET, SET),
            got(SET, SET, hand("5 4 3 3", EVEN)),
            got(SET, SET, hand("nil 4 3 3", EVEN)),
        ],
    ),
    "rout": (
        [got(hand("3 5 3 4", EVEN)), got(hand("nil 7 3 3", "WNE" * 4 + "N", **SOLO))],
        [got(hand("3 4 3 4", EVEN)), got(hand("5 5 3 4", EVEN))],
    ),
    "double": (
        [got(hand("3 nil 3 4", EVEN))],
        [got(SINK), got(hand("3 nil 3 4", EVEN, failed_nil="helps"))],
    ),
    "bagged": (
        [got(BAGGED, BAGGED)],
        [got(BAGGED), got(BAGGED, hand("5 2 3 2", EVEN, bags_held=(0, 9)))],
    ),
    "nose": ([got(EXACT, EXACT, EXACT)], [got(EXACT, EXACT), got(EXACT, EXACT, PLAIN)]),
    "last_gasp": (
        [got(hand("4 3 3 3", "WNE" * 3 + "SSSS"))],
        [
            got(hand("3 3 3 3", "WNE" * 3 + "SSSS")),
            got(hand("nil 3 3 3", "WNE" * 3 + "SSSS")),
            got(hand("nil 3 7 3", "WNE" * 3 + "SSSS", failed_nil="helps")),
            got(hand("nil 4 4 4", "WNE" * 4 + "S")),
            got(hand("", "WNE" * 3 + "SSSS", **UNBID)),
        ],
    ),
    "seven": (
        [got(hand("8 1 1 1", "S" * 8 + "WNENE"))],
        [got(hand("7 1 1 1", "S" * 8 + "WNENE")), got(hand("8 1 1 1", "S" * 7 + "NWNENE"))],
    ),
    "ten": (
        [got(hand("5 1 5 1", "SN" * 5 + "WEW"))],
        [got(hand("5 1 4 1", "SN" * 5 + "WEW")), got(hand("10 1 nil 1", "SN" * 5 + "WEW"))],
    ),
    "boston": ([got(BOSTON)], [got(hand("3 3 3 3", "SN" * 6 + "S", **SOLO))]),
    "flawless": (
        [got(WIN, lost=4)],
        [
            got(WIN, lost=5),
            got(WIN, lost=None),
            got(WIN, lost=0, assisted=True),
            *(got(short, lost=0) for short in (PLAIN, FOUR_HANDS, TWO_SETS, BOSTON, FLOOR)),
        ],
    ),
    "comeback": (
        [got(hand("3 3 3 3", EVEN, score=(0, 200)), WIN)],
        [
            got(hand("3 3 3 3", EVEN, score=(0, 199)), WIN),
            got(hand("3 3 3 3", EVEN, score=(0, 480))),
        ],
    ),
    "photo": (
        [got(hand("3 3 3 3", EVEN, score=(450, 441)))],
        [
            got(hand("3 3 3 3", EVEN, score=(450, 440))),
            got(hand("3 3 3 3", EVEN, score=(450, 451))),
            got(TWO_SETS),
            got(BOSTON),
        ],
    ),
    "never_set": (
        [got(NIL, WIN, level="expert")],
        [
            got(WIN),
            got(WIN, level="expert", assisted=True),
            got(WIN, level="expert", folded=1),
            got(hand("5 3 3 3", EVEN), WIN, level="expert"),
            got(hand("3 3 nil 3", EVEN), WIN, level="expert"),
            *(got(short, level="expert") for short in (FOUR_HANDS, TWO_SETS, BOSTON, FLOOR)),
        ],
    ),
    "no_bags": (
        [got(EXACT, EXACT, EXACT, EXACT_WIN), got(EXACT, EXACT, EXACT, FOUR_HANDS)],
        [
            got(EXACT, EXACT, EXACT_WIN),
            got(PLAIN, EXACT, EXACT, EXACT_WIN),
            got(EXACT, EXACT, EXACT_WIN, folded=1),
            got(hand("", "SN" * 6 + "S", boston="on", **UNBID)),
            got(*[hand("3 3 3 3", EVEN, score=(480, 0), bags="none")] * 4),
        ],
    ),
    "experts": (
        [got(end, level="expert") for end in (WIN, FOUR_HANDS, TWO_SETS, BOSTON, FLOOR)],
        [
            got(WIN),
            got(PLAIN, level="expert"),
            got(WIN, level="expert", assisted=True),
            got(hand("3 3 3 3", EVEN, score=(480, 0, 0, 0), **SOLO), level="expert"),
            got(
                hand("5 3 3 3", EVEN, score=(400, 0), sets="two", sets_held=(1, 0)), level="expert"
            ),
        ],
    ),
    "top_rung": (
        [got(WIN, level="aces")],
        [got(WIN, level="hunters"), got(WIN, level="aces", assisted=True)],
    ),
}


@pytest.mark.parametrize("name", ACHIEVEMENTS)
def test_an_achievement_is_earned_by_its_task_and_not_by_a_near_miss(name):
    earning, missing = CASES[name]
    assert [name in each for each in earning] == [True] * len(earning)
    assert [name in each for each in missing] == [False] * len(missing)


def test_an_ordinary_hand_or_win_earns_nothing():
    assert got(PLAIN) == got(NIL) == got(COVER) == got(SINK) == got(SET) == got(WIN) == set()
