"""A person's sitting at the table: a match or a practice hand, with bots in the other seats."""

import secrets
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from game import seeds
from game.bots import expert
from game.bots.levels import DEFAULT_LEVEL, LEVELS
from game.bots.turns import Bot, play_on
from game.engine.deals import MatchDeals, OneDeal
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.moves import IllegalMoveError, Move, to_log
from game.engine.reading import Reading
from game.engine.rules import STANDARD, Rules
from game.engine.seats import Seat
from game.engine.table import Table
from game.engine.view import View
from game.tally import Tally

YOU = Seat.S
PRACTICE_DEALER = Seat.E


def names_a_day(sitting_id: str) -> bool:
    return "-" in sitting_id  # the other ids are hexadecimal


class Sitting(NamedTuple):
    id: str  # a random match id, a hand seed or a date
    level: str
    match: Match
    assisted: bool = False
    tally: Tally = Tally()

    @classmethod
    def begin(
        cls, sitting_id: str, level: str, match: Match, *, face_down: bool = False
    ) -> "Sitting":
        return cls(sitting_id, level, match)._dealt(face_down=face_down)

    @classmethod
    def new_match(
        cls, rules: Rules = STANDARD, level: str = DEFAULT_LEVEL, *, face_down: bool = False
    ) -> "Sitting":
        match_id = secrets.token_hex(12)
        match = Match.start(MatchDeals(seeds.match_seed(match_id)), rules)
        return cls.begin(match_id, level, match, face_down=face_down)

    @classmethod
    def practice(cls, deal: OneDeal, rules: Rules, level: str) -> "Sitting":
        return cls.begin(deal.seed.hex(), level, Match.start(deal, rules))

    @classmethod
    def daily(cls, day: date) -> "Sitting":
        deal = OneDeal(seeds.daily_seed(day), PRACTICE_DEALER)
        return cls.begin(day.isoformat(), "expert", Match.start(deal, STANDARD))

    @property
    def table(self) -> Table:
        return self.match.hand.table

    @property
    def view(self) -> View:
        return self.match.hand.view(YOU)

    @property
    def bots(self) -> dict[Seat, Bot]:
        opponents = dict.fromkeys(YOU.team.other.seats, LEVELS[self.level])
        return {YOU.partner: expert.choose, **opponents}

    @property
    def is_daily(self) -> bool:
        return names_a_day(self.id)

    @property
    def position(self) -> str:
        """Names this moment of play, so that a stale or repeated move can be told apart."""
        table = self.table
        setup = (self.id, self.level, table.rules.changes, table.dealer.name)
        moment = (setup, self.match.number, to_log(table.moves), self.view.face_down)
        return sha256(repr(moment).encode()).hexdigest()[:12]

    @property
    def can_undo(self) -> bool:
        return self.table.bids[YOU] is not None and not self.table.is_over

    @property
    def can_finish(self) -> bool:
        return Reading(self.view).has_no_choice_left

    def is_practice_of(self, deal: OneDeal, rules: Rules, level: str) -> bool:
        return (self.match.deals, self.match.rules, self.level) == (deal, rules, level)

    def move(self, move: Move) -> "Sitting":
        """The sitting once the bots have replied, or a `MoveError`."""
        if move in ("next", "next-down"):
            return self._replace(match=self.match.next_hand())._dealt(face_down=move != "next")
        if move == "new":
            return self._again()
        return self._played(self.match.hand.play(move))

    def finish(self) -> "Sitting":
        if not self.can_finish:
            over = self.table.is_over
            raise IllegalMoveError("This hand is over" if over else "You still have a choice")
        return self._played(play_on(self.match.hand, self.bots | {YOU: lambda view: view.legal[0]}))

    def undo(self) -> "Sitting":
        if not self.can_undo:
            scored = self.table.is_over
            raise IllegalMoveError("A scored hand stands" if scored else "There is nothing to undo")
        return self._played(self.match.hand.take_back(YOU))._replace(assisted=True)

    def hinted(self) -> "Sitting":
        if self.table.is_over:
            raise IllegalMoveError("This hand is over")
        return self._replace(assisted=True)

    def _again(self) -> "Sitting":
        if not self.match.is_over:
            raise IllegalMoveError("This match is still under way")
        if self.match.is_practice:
            afresh = Match.start(self.match.deals, self.match.rules)
            return Sitting.begin(self.id, self.level, afresh)
        return Sitting.new_match(self.match.rules, self.level)

    def _dealt(self, *, face_down: bool) -> "Sitting":
        return self._played(self.match.hand if face_down else self.match.hand.seen_by(YOU))

    def _played(self, hand: Hand) -> "Sitting":
        hand = play_on(hand, self.bots)
        tally = self.tally.adding(hand.table, YOU) if hand.table.is_over else self.tally
        return self._replace(match=self.match._replace(hand=hand), tally=tally)
