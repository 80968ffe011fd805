"""Named plays, in the order that they are tried. Their words are in `wording/plays.toml`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from game.engine.cards import Cards
from game.engine.table import Phase

from . import covering, ducking, following, goals, leading, passing, sinking
from .goals import Goal
from .match import deciding_goals
from .situation import Situation

Play: TypeAlias = Callable[[Situation], Cards]  # gives no cards where it does not apply


class Chapter(NamedTuple):
    """Plays that are tried for each of the goals that applies."""

    goals: tuple[Callable[[Situation], Goal | None], ...]
    plays: tuple[Play, ...]


class Proposal(NamedTuple):
    play: str
    cards: Cards
    motive: str  # the name of the goal
    goal: Goal


DUCKING = (ducking.duck_high, ducking.throw_high, ducking.do_not_trump, ducking.go_low)
COVERING = (
    covering.overtake_the_nil,
    covering.go_high_first,
    covering.lead_the_nils_void,
    covering.lead_high,
)
SINKING = (sinking.let_the_nil_win, sinking.keep_the_trick_low, sinking.lead_low_at_the_nil)
WINNING = (
    following.signal_two,
    following.partner_has_it,
    following.trump_high,
    following.trump_low,
    following.win_cheaply,
    following.expect_a_trump,
    following.take_with_the_top_card,
    following.third_hand_high,
    following.second_hand_low,
    following.beat_it_cheaply,
    following.cannot_win,
    following.throw_a_loser,
    leading.lead_for_partner_to_trump,
    leading.answer_the_signal,
    leading.run_your_winners,
    leading.cash_a_winner,
    leading.lead_a_short_suit,
    leading.lead_from_a_sequence,
    leading.draw_trumps,
    leading.make_them_trump,
    leading.win_or_draw_a_spade,
    leading.lead_a_safe_card,
)

# What a partner counts on.
CONVENTIONS = {
    play.__name__
    for play in (following.signal_two, leading.answer_the_signal, leading.lead_for_partner_to_trump)
}

THE_PASS = (
    Chapter((goals.own_nil,), (passing.pass_a_high_card,)),
    Chapter((goals.partners_nil,), (passing.pass_a_low_card,)),
)
NILS = (
    Chapter((goals.own_nil,), DUCKING),
    Chapter((goals.partners_nil,), COVERING),
    Chapter((goals.their_nil_before_ours, goals.their_nil), SINKING),
    Chapter((goals.partners_nil,), (covering.save_your_cover,)),
    Chapter((goals.their_nil,), (sinking.keep_your_low_cards,)),
)
TRICKS = (
    Chapter((goals.their_penalty,), (ducking.feed_them_bags,)),
    Chapter((goals.own_penalty, goals.spades_suffice, goals.roomy_table), DUCKING),
    Chapter((goals.a_set_to_survive, goals.own_bid, goals.a_set, goals.free_tricks), WINNING),
    Chapter(
        (goals.bid_made, goals.failed_nil, goals.winners_suffice), (*DUCKING, ducking.win_high)
    ),
)


def proposals(now: Situation) -> Iterator[Proposal]:
    """Yield each play that applies, in order."""
    deciding = deciding_goals(now) if now.table.phase is Phase.PLAYING else None
    for motives, plays in _chapters(now):
        for motive in motives:
            if (goal := motive(now)) and (not deciding or goal in deciding):
                for play in plays:
                    if cards := play(now):
                        yield Proposal(play.__name__, cards, motive.__name__, goal)


def _chapters(now: Situation) -> tuple[Chapter, ...]:
    if now.table.phase is not Phase.PLAYING:
        return THE_PASS if now.table.phase is Phase.PASSING else ()
    if not now.has_a_nil:
        return TRICKS
    return NILS if now.nil_hangs_on_this_trick else NILS + TRICKS
