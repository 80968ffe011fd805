"""Sittings at chosen moments, and the cookies that hold them."""

from dataclasses import replace
from functools import cache
from itertools import count

from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpRequest, HttpResponse

from game.bots import normal
from game.bots.turns import play_on
from game.coach.names import YOU
from game.display.choices import held_cards
from game.engine.hand import Hand
from game.engine.match import HANDS_KEPT, deal_hand
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import Seat
from game.engine.shorthand import to_log
from game.engine.table import Phase
from game.sittings.bid_drill import BidDrill
from game.sittings.count_drill import CountDrill
from game.sittings.deal_link import DealLink
from game.sittings.match_sitting import MatchSitting
from game.sittings.practice import Practice

SOLO, NIL_PASS, KITCHEN = PRESETS["solo"], PRESETS["nil_pass"], PRESETS["kitchen"]


def fresh(number=0, rules=STANDARD, level="normal"):
    """A new match whose id, and so whose cards, are fixed by `number`."""
    return MatchSitting.begin(f"{number:024x}", rules, level)


def next_move(sitting, bot=normal.choose):
    return "next" if sitting.table.is_over else bot(sitting.view)


def is_finished(sitting):
    return sitting.match.is_over if isinstance(sitting, MatchSitting) else sitting.table.is_over


def moments(sitting, bot=normal.choose):
    """Each turn that the player gets, to the end of the sitting."""
    yield sitting
    while not is_finished(sitting):
        sitting = sitting.move(next_move(sitting, bot))
        yield sitting


def finished(sitting, bot=normal.choose):
    *_, last = moments(sitting, bot)
    return last


@cache
def whole_match(number, rules=STANDARD, bot=normal.choose):
    """Sittings never change, so every test can search the same matches."""
    return tuple(moments(fresh(number, rules), bot))


def find(wanted, rules=STANDARD, bot=normal.choose):
    """The first moment, over as many matches as it takes, that is as wanted."""
    return next(s for n in count() for s in whole_match(n, rules, bot) if wanted(s))


def practice(rules=STANDARD, seed=bytes(range(32))):
    return Practice.begin(DealLink(Hand.start(seed, rules, Seat.E), "normal"))


def bid_drill(seed):
    return BidDrill.open(HttpRequest(), seed)


def count_drill(answers, seed=bytes(32)):
    """At a question, after giving the first choice to that many."""
    drill = CountDrill.open(HttpRequest(), seed)
    while len(drill.marks) < answers or not drill.is_paused:
        drill = drill.move("answer-0" if drill.question else normal.choose(drill.view))
    return drill


def at_hand(number, rules=STANDARD, level="normal", match=0, bot=normal.choose):
    """A match that has run that long. Its score is held at 0-0, so its record does not add up."""
    sitting = fresh(match, rules, level)
    deals = sitting.match.deals
    logs = tuple(
        to_log(play_on(deal_hand(deals, earlier, rules), dict.fromkeys(Seat, bot)))
        for earlier in range(max(number - HANDS_KEPT, 1), number)
    )
    hand = deal_hand(deals, number, rules)
    later = sitting.match._replace(hand=hand, number=number, logs=logs)
    return sitting.dealing(sitting.saved._replace(match=later), face_down=False)


def signed(data):
    store = SessionStore()
    store.update(data)
    store.save()
    return store.session_key


def _kept(sittings):
    request, hands = HttpRequest(), []
    request.session = {}
    for sitting in sittings:
        sitting.keep(request, response := HttpResponse())
        hands += response.cookies.values()
    return request.session, hands


def packed(*sittings):
    return _kept(sittings)[0]


def cookie(*sittings):
    return signed(packed(*sittings))


def cookies(*sittings):
    """What a browser would hold after playing those in order, by path and name."""
    session, hands = _kept(sittings)
    held = {(morsel["path"], morsel.key): morsel.value for morsel in hands}
    return held | {("/", "spades-session"): signed(session)} if session else held


def _busy_trick(sitting):
    table = sitting.table
    return len(table.tricks) == 2 and len(table.trick.cards) == 3 and sitting.match.number > 2


def _has_nil_to_score(s):
    return s.table.is_over and not s.match.is_over and any(map(s.table.on_nil, Seat))


def _is_won(s):
    return s.match.is_over and YOU in s.match.winner.seats and s.saved.losses.worst


PHASES = {
    "bidding": lambda: find(lambda s: len(s.table.moves) == 3 and s.match.number > 1),
    "face-down": lambda: find(lambda s: s.table.is_over).move("next-down"),
    "first-lead": lambda: find(lambda s: len(s.table.moves) == 4),
    "trick": lambda: find(_busy_trick),
    "late": lambda: replace(
        find(lambda s: len(s.view.cards) == 6 and s.table.on_nil(Seat.N) and s.table.led),
        assisted=True,
    ),
    "street": lambda: find(
        lambda s: {"BJ", "2D"} <= set(s.view.cards) and s.table.is_bidding, PRESETS["street"]
    ),
    "passing": lambda: find(
        lambda s: s.table.phase is Phase.PASSING and len(s.view.cards) == 15, NIL_PASS
    ),
    "nine": lambda: find(lambda s: held_cards(s.view, s.view.legal).first_row == 9),
    "finish": lambda: find(lambda s: len(s.view.cards) > 1 and s.can_finish),
    "summary": lambda: find(_has_nil_to_score),
    "won": lambda: find(_is_won),
    "solo": lambda: find(_busy_trick, SOLO),
    "solo-summary": lambda: find(_has_nil_to_score, SOLO),
    "unbid": lambda: fresh(0, KITCHEN),
    "naming": lambda: find(lambda s: s.table.is_bidding and any(s.table.standing.sets), KITCHEN),
    "blind-six": lambda: find(lambda s: s.view.face_down, KITCHEN),
    "team": lambda: find(_busy_trick, KITCHEN),
    "two-sets": lambda: find(lambda s: max(s.table.standing_after.sets) == 2, KITCHEN),
    "solo-over": lambda: finished(fresh(0, SOLO)),
}
