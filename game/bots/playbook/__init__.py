"""Named plays, in the order that they are tried. `game/coach/plays.toml` has the words for each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from game.engine.cards import Cards
from game.engine.table import Phase

from . import covering, ducking, following, goals, leading, passing, sinking
from .goals import Goal
from .situation import Situation

Play: TypeAlias = Callable[[Situation], Cards]  # gives no cards where it does not apply


class Chapter(NamedTuple):
    """Plays that are tried for the first of the goals that applies."""

    goals: tuple[Callable[[Situation], Goal | None], ...]
    plays: tuple[Play, ...]


class Proposal(NamedTuple):
    play: str
    cards: Cards
    motive: str  # the name of the goal
    goal: Goal


DUCKING = (
    ducking.duck_high,
    ducking.throw_high,
    ducking.do_not_trump,
    ducking.go_low,
)
SINKING = (sinking.let_the_nil_win, sinking.keep_the_trick_low, sinking.lead_low_at_the_nil)
WINNING = (
    following.signal_two,
    following.partner_has_it,
    following.trump_low,
    following.win_cheaply,
    following.trump_high,
    following.expect_a_trump,
    following.take_with_the_top_card,
    following.third_hand_high,
    following.second_hand_low,
    following.beat_it_cheaply,
    following.cannot_win,
    following.throw_a_loser,
    following.save_your_spades,
    leading.lead_for_partner_to_trump,
    leading.answer_the_signal,
    leading.run_your_winners,
    leading.cash_a_winner,
    leading.lead_a_short_suit,
    leading.lead_from_a_sequence,
    leading.draw_trumps,
    leading.make_them_trump,
    leading.lead_a_low_spade,
    leading.lead_a_safe_card,
)

# What a partner counts on.
CONVENTIONS = {"signal_two", "answer_the_signal", "lead_for_partner_to_trump"}

THE_PASS = (
    Chapter((goals.own_nil,), (passing.pass_a_high_card,)),
    Chapter((goals.partners_nil,), (passing.pass_a_low_card,)),
)
NILS = (
    Chapter((goals.own_nil,), DUCKING),
    Chapter((goals.their_winning_nil,), SINKING),
    Chapter(
        (goals.partners_nil,),
        (
            covering.overtake_the_nil,
            covering.go_high_first,
            covering.lead_the_nils_void,
            covering.lead_high,
        ),
    ),
    Chapter((goals.their_nil_before_ours, goals.their_nil), SINKING),
    Chapter((goals.partners_nil,), (covering.save_your_cover,)),
    Chapter((goals.their_nil,), (sinking.keep_your_low_cards,)),
)
TRICKS = (
    Chapter((goals.their_penalty,), (ducking.feed_them_bags,)),
    Chapter((goals.spades_suffice, goals.roomy_table), DUCKING),
    Chapter((goals.a_set_to_survive, goals.own_bid, goals.a_set, goals.free_tricks), WINNING),
    Chapter((goals.bid_made, goals.failed_nil, goals.safe_bid), (*DUCKING, ducking.win_high)),
)


def proposals(now: Situation) -> Iterator[Proposal]:
    """Yield each play that applies, in order."""
    if now.table.phase is Phase.PASSING:
        yield from _from(THE_PASS, now)
        return
    yield from _from(NILS, now)
    if not now.nil_hangs_on_this_trick:
        yield from _from(TRICKS, now)


def _from(chapters: tuple[Chapter, ...], now: Situation) -> Iterator[Proposal]:
    for motives, plays in chapters:
        for motive in motives:
            if goal := motive(now):
                found = ((play.__name__, play(now)) for play in plays)
                yield from (
                    Proposal(name, cards, motive.__name__, goal) for name, cards in found if cards
                )
                break
