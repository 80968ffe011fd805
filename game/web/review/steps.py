"""A hand's steps, as a review counts them: the bidding is 0, and then each trick."""

from game.engine.table import TRICKS_IN_A_HAND, Phase, Table

STEPS = range(TRICKS_IN_A_HAND + 1)


def steps_of(table: Table) -> range:
    return STEPS[1:] if table.bids_itself else STEPS


def step_of(table: Table, move: int) -> int:
    """The step that holds the move after that many others. Passes go with the bidding."""
    if table.phase in (Phase.BIDDING, Phase.PASSING):
        return 0
    return max((move - len(table.calls) - len(table.exchange)) // 4 + 1, 0)


def step_title(step: int) -> str:
    return f"Trick {step}" if step else "Bidding"
