"""A moment of a hand, as an address."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import Http404, QueryDict
from django.urls import reverse

from game.engine.hand import Hand
from game.engine.log import replay_log, to_log
from game.engine.moves import BLIND, MoveError
from game.engine.rules import STANDARD
from game.engine.seats import YOU, Seat
from game.modes import seeds
from game.modes.clock import current_dates

from . import with_query
from .forms import PRACTICE_DEALER, DealForm
from .masking import masked, unmasked

DATED_ROUTES = {"deal": "daily", "deal-review": "daily-review"}


class DealLink(NamedTuple):
    hand: Hand  # with the link's moves made
    level: str
    day: date | None = None  # a daily deal goes by its date, and its addresses show no card

    @classmethod
    def of_day(cls, day: date) -> "DealLink":
        hand = Hand.start(seeds.daily_seed(day), STANDARD, PRACTICE_DEALER).seen_by(YOU)
        return cls(hand, "expert", day)

    @classmethod
    def read(cls, seed: bytes, query: QueryDict) -> "DealLink":
        form = DealForm(query)
        if not form.is_valid():
            field, errors = next(iter(form.errors.items()))
            raise Http404(f"This link’s “{field.removesuffix('_held')}” is wrong. {errors[0]}")
        data = form.cleaned_data
        dealt = Hand.start(seed, form.rules, Seat[data["dealer"]], form.standing).seen_by(YOU)
        try:
            return cls(dealt.retrace(data["moves"]), data["level"])
        except MoveError as error:
            raise Http404(f"In this link, {error}.") from None

    def rewound(self, moves: int = 0) -> "DealLink":
        dealt = self.hand.restart().seen_by(YOU)
        return self._replace(hand=dealt.replay(self.hand.moves[:moves]))

    def after(self, log: str) -> "DealLink":
        """The same deal after a log's moves, masked or not, or a `MoveError`."""
        dealt = self.hand.restart().seen_by(YOU)
        return self._replace(hand=replay_log(dealt, unmasked(log, dealt.seed)))

    @property
    def log(self) -> str:
        """The link's moves, as an address may show them."""
        log = to_log(self.hand)
        return masked(log, self.hand.seed) if self.day and log else log

    @property
    def path(self) -> str:
        if self.day:
            return reverse("daily", args=[self.day])
        return reverse("deal", args=[self.hand.seed])

    def url(self, route: str = "deal", *, moves: int | None = None) -> str:
        """With `moves`, the link stops after that many."""
        if not self.day:
            return self._url_with_seed(route, moves)
        log = (self if moves is None else self.rewound(moves)).log
        return with_query(reverse(DATED_ROUTES[route], args=[self.day]), log and f"moves={log}")

    def _url_with_seed(self, route: str, moves: int | None) -> str:
        table = self.hand.table
        query = [("dealer", table.dealer.name), ("level", self.level), *table.rules.changes.items()]
        score, bags, sets, played, _ = table.standing
        lists: dict[str, tuple[object, ...]] = {"moves": self.hand.moves[:moves]}
        if any(score + bags):
            lists |= {"score": score, "bags": bags}
        lists |= {"sets": sets if any(sets) else (), "hand": (played + 1,) if played else ()}
        query += [(name, ",".join(map(str, values))) for name, values in lists.items() if values]
        return f"{reverse(route, args=[self.hand.seed])}?{urlencode(query, safe=',')}"

    def again(self, moves: int = 0) -> str:
        """The address that deals afresh from there, face down where the player bid blind."""
        was_blind = self.hand.moves[moves : moves + 1] == (BLIND,)
        is_players = self.hand.table.rewound(moves).turn is YOU
        face_down = "deal=down" if was_blind and is_players else ""
        return with_query(self.url(moves=moves), face_down, "again")

    def for_sharing(self) -> "DealLink":
        """A deal that is today's anywhere is shared by its date, however it was reached."""
        if self.day:
            return self
        key = self.key_at(0)
        for day in current_dates():
            if DealLink.of_day(day).key == key:
                return self._replace(day=day)
        return self

    def invitation(self) -> str:
        """The address that deals the same cards to a friend, and carries these moves."""
        link = self.for_sharing()
        return with_query(link.url(moves=0), f"sent={link.log}")

    def review_of(self, sent: str) -> str:
        """The address of the review of a friend's play, whose log this leaves unread."""
        field = "moves" if self.day else "sent"
        return with_query(self.url("deal-review", moves=0), f"{field}={sent}", "shared")

    def reply_to(self, theirs: Hand) -> str:
        """The address that shows a friend their own play of the deal beside this one."""
        link = self.for_sharing()
        return with_query(link._replace(hand=theirs).url(), f"sent={link.log}")

    @property
    def key(self) -> str:
        return self.key_at(len(self.hand.moves))

    def key_at(self, moves: int) -> str:
        """A short name for the link that stops after that many moves."""
        return sha256(self._url_with_seed("deal", moves).encode()).hexdigest()[:12]
