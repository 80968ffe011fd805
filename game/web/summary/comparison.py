"""Two plays of one deal, side by side: the player's, and that of the friend who sent it."""

from typing import NamedTuple

from game.engine.hand import Hand
from game.engine.seats import YOU
from game.engine.table import Table
from game.modes.single_hand import SingleHand, whole_play
from game.web.review.steps import step_of
from game.wording.moves import MoveWords, move_name
from game.wording.text import signed


class Comparison(NamedTuple):
    yours: Hand
    theirs: Hand
    reply: str  # the address that shows the friend the same, unless this is their reply

    @property
    def title(self) -> str:
        lead = _lead(self.yours.table) - _lead(self.theirs.table)
        if not lead:
            return "You tied with your friend"
        return f"You beat your friend by {lead}" if lead > 0 else f"Your friend wins by {-lead}"

    @property
    def rows(self) -> dict[str, list[str]]:
        yours, theirs = _figures(self.yours.table), _figures(self.theirs.table)
        return {label: [yours[label], theirs[label]] for label in yours}

    @property
    def parted_at(self) -> int | None:
        """How many moves the two plays share."""
        pairs = zip(self.yours.moves, self.theirs.moves, strict=False)
        return next((number for number, (one, other) in enumerate(pairs) if one != other), None)

    @property
    def step(self) -> int:
        return step_of(self.yours.table, self.parted_at or 0)

    @property
    def parting(self) -> str:
        if (number := self.parted_at) is None:
            return "You both made the very same moves."
        table = self.yours.table.rewound(number)
        where = f"at trick {self.step}" if self.step else "before the first trick"
        if table.turn is not YOU:  # the bots have been retrained since
            return f"You made the same moves until the others played differently, {where}."
        words = MoveWords(table.rules)
        yours, theirs = (words.did(each.moves[number], table.phase) for each in self[:2])
        return f"Your first difference was {where}: you {yours}, and your friend {theirs}."


def compare(mode: SingleHand) -> Comparison | None:
    """Read the friend's log. This waits for the end, or its faults would give cards away."""
    if not (theirs := whole_play(mode.start, mode.sent)):
        return None
    is_a_reply = mode.start.hand.table.is_over
    return Comparison(mode.in_play.hand, theirs, "" if is_a_reply else mode.link.reply_to(theirs))


def _points(table: Table) -> tuple[int, int]:
    """The player's side's, and the best of its rivals'."""
    side = table.rules.side_of(YOU)
    rivals = [table.result(rival).points for rival in table.rules.rivals_of(side)]
    return table.result(side).points, max(rivals)


def _lead(table: Table) -> int:
    ours, theirs = _points(table)
    return ours - theirs


def _figures(table: Table) -> dict[str, str]:
    (ours, theirs), has_partners = _points(table), table.rules.has_partners
    return {
        "Bid": "–" if table.bids_itself else move_name(table.bids[YOU] or ""),
        "Tricks won": str(table.won[YOU]),
        "Your team" if has_partners else "Points": signed(ours),
        "Other side" if has_partners else "Best opponent": signed(theirs),
        "Ahead by": signed(ours - theirs),
    }
