"""What each bid is worth, where the scoring knows better than the judge."""

from game.bots.prospect import Prospect
from game.engine.moves import NUMBERS, Move
from game.engine.scoring import forfeit, reward
from game.engine.seat_view import SeatView

# A side that is sure to be set wins some of its loss back, by pushing bags on the others.
LEAST_SHARE_LOST = 2 / 3


def bid_margins(view: SeatView, prospects: dict[Move, Prospect]) -> dict[Move, float]:
    """The judge has met few wild bids, so one that should fail costs at least what a set does."""
    table, side = view.table, view.table.rules.side_of(view.seat)

    def contract_points(bid: Move) -> float:
        contract, chance = table.contract(side) + int(bid), prospects[bid].made[side]
        if_made = reward(contract, table.rules.ten_scores_200)
        return chance * if_made - (1 - chance) * forfeit(contract)

    margins = {bid: prospect.margin for bid, prospect in prospects.items()}
    numbers = [bid for bid in prospects if bid in NUMBERS]
    soundest = max(numbers, key=contract_points, default="")
    for bid in numbers:
        if prospects[bid].made[side] < 0.5:
            loss = contract_points(soundest) - contract_points(bid)
            margins[bid] = min(margins[bid], margins[soundest] - LEAST_SHARE_LOST * loss)
    return margins
