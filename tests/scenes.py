"""Modes at chosen moments, and the cookies that hold them."""

from dataclasses import replace
from functools import cache
from itertools import count

from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpRequest, HttpResponse

from game.bots import normal
from game.bots.turns import play_on
from game.engine.deals import MatchDeals
from game.engine.hand import Hand
from game.engine.log import to_log
from game.engine.match import HANDS_KEPT, Match, deal_hand
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import YOU, Seat
from game.engine.table import Phase
from game.modes.count_drill import CountDrill
from game.modes.links.deal_link import DealLink
from game.modes.match import MatchMode
from game.modes.practice import PracticeMode
from game.modes.seeds import match_seed
from game.modes.storage import explained
from game.modes.storage.session import SavedMatch
from game.web.table.hand import held_cards

SOLO, NIL_PASS, KITCHEN = PRESETS["solo"], PRESETS["nil_pass"], PRESETS["kitchen"]


def fresh(number=0, rules=STANDARD, level="normal"):
    """A new match whose id, and so whose cards, are fixed by `number`."""
    match_id = f"{number:024x}"
    match = Match.start(MatchDeals(match_seed(match_id)), rules)
    return MatchMode.deal(SavedMatch(match_id, level, match))


def with_hand(mode, **changes):
    return mode.with_hand(replace(mode.in_play, **changes))


def next_move(mode, bot=normal.choose):
    return "next" if mode.table.is_over else bot(mode.view)


def is_finished(mode):
    return mode.match.is_over if isinstance(mode, MatchMode) else mode.table.is_over


def moments(mode, bot=normal.choose):
    """Each turn that the player gets, to the end of the mode."""
    yield mode
    while not is_finished(mode):
        mode = mode.move(next_move(mode, bot))
        yield mode


def finished(mode, bot=normal.choose):
    *_, last = moments(mode, bot)
    return last


@cache
def whole_match(number, rules=STANDARD, bot=normal.choose):
    """Modes never change, so every test can search the same matches."""
    return tuple(moments(fresh(number, rules), bot))


def find(wanted, rules=STANDARD, bot=normal.choose, *, start=0):
    """Find the first moment that is as wanted. For a rare one, `start` at a match that has it."""
    return next(s for n in count(start) for s in whole_match(n, rules, bot) if wanted(s))


def practice(rules=STANDARD, seed=bytes(range(32))):
    return PracticeMode.begin(DealLink(Hand.start(seed, rules, Seat.E), "normal"))


def count_drill(answers, seed=bytes(32)):
    """At a question, after giving the first choice to that many."""
    drill = CountDrill.begin(seed)
    while len(drill.marks) < answers or not drill.is_paused:
        drill = drill.move("answer-0" if drill.question else normal.choose(drill.view))
    return drill


def at_hand(number, rules=STANDARD, level="normal", match=0, bot=normal.choose):
    """A match that has run that long. Its score is held at 0-0, so its record does not add up."""
    mode = fresh(match, rules, level)
    deals = mode.match.deals
    logs = tuple(
        to_log(play_on(deal_hand(deals, earlier, rules), dict.fromkeys(Seat, bot)))
        for earlier in range(max(number - HANDS_KEPT, 1), number)
    )
    hand = deal_hand(deals, number, rules)
    later = mode.match._replace(hand=hand, number=number, logs=logs)
    return MatchMode.deal(mode.saved._replace(match=later))


def signed(data):
    store = SessionStore()
    store.update(data)
    store.save()
    return store.session_key


def _kept(modes):
    request, hands = HttpRequest(), []
    request.session = {}
    for mode in modes:
        mode.save(request, response := HttpResponse())
        hands += response.cookies.values()
    return request.session, hands


def packed(*modes):
    return _kept(modes)[0]


def cookie(*modes):
    return signed(packed(*modes))


def cookies(*modes, is_new=False):
    """What a browser would hold after playing those in order, by path and name."""
    session, hands = _kept(modes)
    held = {(morsel["path"], morsel.key): morsel.value for morsel in hands}
    if modes and not is_new:
        held["/", explained.NAME] = ".".join(explained.NAMES)
    return held | {("/", "spades-session"): signed(session)} if session else held


def _busy_trick(mode):
    table = mode.table
    return len(table.tricks) == 2 and len(table.trick.cards) == 3 and mode.match.number > 2


def _has_nil_to_score(s):
    return s.table.is_over and not s.match.is_over and any(map(s.table.on_nil, Seat))


def _is_won(s):
    return s.match.is_over and YOU in s.match.winner.seats and s.saved.losses.worst


PHASES = {
    "bidding": lambda: find(lambda s: len(s.table.moves) == 3 and s.match.number > 1),
    "face-down": lambda: find(lambda s: s.table.is_over).move("next-down"),
    "first-lead": lambda: find(lambda s: len(s.table.moves) == 4),
    "trick": lambda: find(_busy_trick),
    "late": lambda: with_hand(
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
    "finish": lambda: find(lambda s: len(s.view.cards) > 1 and s.in_play.can_finish),
    "summary": lambda: find(_has_nil_to_score),
    "won": lambda: find(_is_won),
    "solo": lambda: find(_busy_trick, SOLO),
    "solo-summary": lambda: find(_has_nil_to_score, SOLO, start=5),
    "unbid": lambda: fresh(0, KITCHEN),
    "naming": lambda: find(lambda s: s.table.is_bidding and any(s.table.standing.sets), KITCHEN),
    "blind-six": lambda: find(lambda s: s.view.face_down, KITCHEN),
    "team": lambda: find(_busy_trick, KITCHEN),
    "two-sets": lambda: find(lambda s: max(s.table.standing_after.sets) == 2, KITCHEN),
    "solo-over": lambda: finished(fresh(0, SOLO)),
}
MAIN_PHASES = ("bidding", "face-down", "trick", "passing", "summary", "won", "solo", "naming")
