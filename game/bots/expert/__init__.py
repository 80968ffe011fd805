"""The strongest player: a network trained by self-play, which solves the last tricks."""

from game.bots import endgame, judge, team_bidding
from game.bots.going_out import chance_of_making, goes_out
from game.bots.manners import presentable
from game.bots.match_odds import A_BIG_HAND, cost_of_a_set, may_end_now
from game.bots.network.inputs import inputs
from game.bots.network.model import network
from game.bots.normal import play as normal_play
from game.engine.moves import BLIND, LOOK, NUMBERS, Move, Moves
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase, Table

from .conventions import conventional

# Any closer, and the network is not asked about blind Nil: near a match's end, and at any time.
BLIND_WHEN_BEHIND, HOPELESSLY_BEHIND = 80, 200
# These three are in logits. The last two are what one point adds to a move's.
ABOUT_EQUAL = 0.7
JUDGES_WEIGHT, SOLVERS_WEIGHT = 0.2, 0.3
FOR_A_LEAD, FOR_A_SIGNAL = 6, 1.75  # the points that it will pay to keep to a convention


def choose(view: SeatView) -> Move:
    table = view.table
    if table.is_team_bidding:
        return team_bidding.call(view)
    far_enough = BLIND_WHEN_BEHIND if may_end_now(table) else HOPELESSLY_BEHIND
    if view.face_down and table.behind(view.seat) < far_enough:
        return LOOK
    reading = Reading(view)
    moves = _candidates(reading)
    if len(moves) == 1 or (not table.is_bidding and reading.are_equals(moves)):
        return next((card for card in conventional(reading) if card in moves), moves[0])
    logits = likings(view)
    liking = {move: logits[move] for move in moves}
    if solved := endgame.solve(view):
        liking = _with_the_endgame(liking, solved)
    elif table.is_bidding and not view.face_down:
        liking = _with_the_judge(liking, reading)
    best = max(liking, key=liking.__getitem__)
    if table.is_bidding and goes_out(view, best):
        return _surest_way_out(view, best, moves)
    if expected := _convention_if_close(reading, liking, best):
        return expected
    equals = [move for move in liking if liking[move] > liking[best] - ABOUT_EQUAL]
    if table.phase is not Phase.PLAYING or reading.are_equals(equals):
        return best
    # Between near equals, play the card that a human partner would expect.
    natural = normal_play.play(reading)
    return natural if natural in equals else best


def likings(view: SeatView) -> dict[Move, float]:
    """The network's logit for each legal move."""
    if view.table.is_team_bidding:
        return team_bidding.worths(view)
    choice, rules = inputs(view), view.table.rules
    game = "pass" if rules.cards_passed(BLIND) else rules.teams
    logits = network("expert", game)(choice)[0][:, 0].tolist()
    return {move: logits[row] for move, row in choice.rows.items()}


def _convention_if_close(reading: Reading, liking: dict[Move, float], best: Move) -> Move | None:
    expected = [card for card in conventional(reading) if card in liking]
    card = max(expected, key=liking.__getitem__, default=None)
    if card is None or card == best:
        return card
    prospects = judge.prospects(reading.view)
    price = FOR_A_SIGNAL if reading.trick.cards else FOR_A_LEAD
    return card if prospects[best].margin - prospects[card].margin < price else None


def _candidates(reading: Reading) -> Moves:
    """The mannerly moves, unless the ending shows that another saves a Nil or the match."""
    mannerly, table = presentable(reading), reading.table
    is_held_back = mannerly != reading.legal and (table.on_nil(reading.seat) or may_end_now(table))
    if is_held_back and (solved := endgame.solve(reading.view)):
        worth = dict(zip(solved.cards, solved.worth.mean(0), strict=True))
        if max(worth.values()) - max(worth[card] for card in mannerly) >= A_BIG_HAND:
            return reading.legal
    return mannerly


def _with_the_judge(liking: dict[Move, float], reading: Reading) -> dict[Move, float]:
    """The network knows nothing of what a set costs where two lose, so the judge adds that."""
    counts_points = _only_points_matter(reading.table)
    a_set = cost_of_a_set(reading.table, reading.side)
    if not counts_points and not a_set:
        return liking
    prospects = judge.prospects(reading.view)
    worth = {
        bid: counts_points * each.margin + a_set * each.made[reading.side]
        for bid, each in prospects.items()
    }
    return {bid: liking[bid] + JUDGES_WEIGHT * worth[bid] for bid in liking}


def _only_points_matter(table: Table) -> bool:
    """The judge values the hand alone, so it has no say near the end or in a lopsided match."""
    score = table.standing.score
    return not may_end_now(table) and max(score) - min(score) < A_BIG_HAND


def _surest_way_out(view: SeatView, liked: Move, bids: Moves) -> Move:
    """Points beyond the target are worth nothing, so the least bid that gets there may do."""
    least = next((bid for bid in bids if bid in NUMBERS and goes_out(view, bid)), liked)
    prospects = judge.prospects(view)
    return max(least, liked, key=lambda bid: chance_of_making(view, bid, prospects[bid]))


def _with_the_endgame(liking: dict[Move, float], solved: endgame.Endgame) -> dict[Move, float]:
    """Drop each card that another always matches and sometimes beats, and weigh the rest."""
    worth = {card: solved.worth[:, solved.cards.index(card)] for card in liking}
    return {
        card: liking[card] + SOLVERS_WEIGHT * own.mean()
        for card, own in worth.items()
        if not any((other >= own).all() and (other > own).any() for other in worth.values())
    }
