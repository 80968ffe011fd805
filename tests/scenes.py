"""Sittings at chosen moments, and the cookies that hold them."""

from itertools import count
from types import SimpleNamespace

from django.contrib.sessions.backends.signed_cookies import SessionStore

from game import seeds, session
from game.bots import normal
from game.bots.turns import play_on
from game.engine.deals import MatchDeals, OneDeal
from game.engine.match import HANDS_KEPT, Match, deal_hand
from game.engine.moves import to_log
from game.engine.rules import PRESETS, STANDARD
from game.engine.scoring import LOVE_ALL
from game.engine.seats import Seat
from game.sitting import YOU, Sitting


def fresh(number=0, rules=STANDARD, level="normal"):
    """A new match whose id, and so whose cards, are fixed by `number`."""
    match_id = f"{number:024x}"
    match = Match.start(MatchDeals(seeds.match_seed(match_id)), rules)
    return Sitting.begin(match_id, level, match)


def next_move(sitting, bot=normal.choose):
    return "next" if sitting.table.is_over else bot(sitting.view)


def moments(sitting, bot=normal.choose):
    """Each turn that the player gets, to the end of the match."""
    yield sitting
    while not sitting.match.is_over:
        sitting = sitting.move(next_move(sitting, bot))
        yield sitting


def find(wanted, rules=STANDARD):
    """The first moment, over as many matches as it takes, that is as wanted."""
    return next(s for n in count() for s in moments(fresh(n, rules)) if wanted(s))


def practice(rules=STANDARD):
    return Sitting.practice(OneDeal(bytes(range(32)), Seat.E), rules, "normal")


def at_hand(number, rules=STANDARD, level="normal", match=0):
    """A match that has run that long. Its score is held at 0-0, so its record does not add up."""
    sitting, logs = fresh(match, rules, level), []
    deals = sitting.match.deals
    for earlier in range(max(number - HANDS_KEPT, 1), number):
        hand = play_on(
            deal_hand(deals, earlier, rules, LOVE_ALL), dict.fromkeys(Seat, normal.choose)
        )
        logs.append(to_log(hand.table.moves))
    hand = deal_hand(deals, number, rules, LOVE_ALL)
    return Sitting.begin(sitting.id, level, Match(deals, hand, number, tuple(logs)))


def signed(data):
    store = SessionStore()
    store.update(data)
    store.save()
    return store.session_key


def packed(*sittings):
    request = SimpleNamespace(session={}, COOKIES={})
    for sitting in sittings:
        session.save(request, sitting)
    return request.session


def cookie(*sittings):
    return signed(packed(*sittings))


def _busy_trick(sitting):
    table = sitting.table
    return len(table.tricks) == 2 and len(table.trick.cards) == 3 and sitting.match.number > 2


PHASES = {
    "bidding": lambda: find(lambda s: len(s.table.moves) == 3 and s.match.number > 1),
    "face-down": lambda: find(lambda s: s.table.is_over).move("next-down"),
    "first-lead": lambda: find(lambda s: len(s.table.moves) == 4),
    "trick": lambda: find(_busy_trick),
    "street": lambda: find(
        lambda s: {"BJ", "2D"} <= set(s.view.cards) and s.table.is_bidding, PRESETS["street"]
    ),
    "finish": lambda: find(lambda s: len(s.view.cards) > 1 and s.can_finish),
    "summary": lambda: find(
        lambda s: s.table.is_over and not s.match.is_over and any(map(s.table.on_nil, Seat))
    ),
    "won": lambda: find(lambda s: s.match.winner is YOU.team),
}
