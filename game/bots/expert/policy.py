"""What the expert's own network makes of a position."""

from game.bots.network.inputs import inputs
from game.bots.network.model import network
from game.engine.moves import BLIND, Move
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Table

OWN_TRICKS = (0.26, 3.78)  # the base, and the tricks to one unit of the network's forecast


def move_scores(view: SeatView) -> dict[Move, float]:
    """Give the network's logit for each legal move. It never met team bidding, and has no view."""
    if view.table.is_team_bidding:
        return dict.fromkeys(view.legal, 0)
    choice, rules = inputs(view), view.table.rules
    game = "pass" if rules.cards_passed(BLIND) else rules.teams
    logits = network("expert", game)(choice)[0][:, 0].tolist()
    return {move: logits[row] for move, row in choice.rows.items()}


def bidding_first(view: SeatView, rules: Rules) -> SeatView:
    """Give the same cards the first bid of a match under those rules."""
    return view._replace(table=Table.start(rules, dealer=view.seat.clockwise[-1]))


def own_tricks(view: SeatView) -> float:
    """Forecast the tricks of these cards, were they first to bid in a game with no Nil."""
    rules = Rules(deck=view.table.rules.deck, nil="off", bags="free")
    _, own, *_ = network("expert", rules.teams)(inputs(bidding_first(view, rules)))[1].tolist()
    base, unit = OWN_TRICKS
    return float(base + unit * own)
