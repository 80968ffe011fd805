"""What a rival pair likes beyond points. A taste is in points for each unit of the thing liked."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from game.bots.forecast import Forecast, forecasts
from game.engine.moves import NIL, TRICKS_BID, Move, Moves
from game.engine.reading import Reading
from game.engine.table import Phase

Measure: TypeAlias = Callable[[Reading, Forecast], float]
Trait: TypeAlias = Callable[[Reading, Move], float]

WORTH_A_CHANGE = 1  # point of liking

# What the judge forecasts. These weigh a bid, and a card once the side's own contract is settled.
FORECASTS: dict[str, Measure] = {
    "safety": lambda reading, forecast: forecast.made[reading.side],
    "sets": lambda reading, forecast: sum(1 - forecast.made[side] for side in reading.rivals),
    "bags": lambda reading, forecast: forecast.overtricks[reading.side],
    "their_bags": lambda reading, forecast: sum(
        map(forecast.overtricks.__getitem__, reading.rivals)
    ),
}
# What is plain from the move itself, by the phase that it is made in.
TRAITS: dict[Phase, dict[str, Trait]] = {
    Phase.BIDDING: {
        "nil": lambda reading, bid: bid == NIL,
        "tricks_bid": lambda reading, bid: TRICKS_BID[bid],
    },
    Phase.PLAYING: {
        "winning": lambda reading, card: _is_in_the_hunt(reading) and card in reading.winners,
        "ducking": lambda reading, card: _is_home(reading) and card in reading.losers,
        "trump_leads": lambda reading, card: _is_a_free_lead(reading) and reading.is_trump(card),
        "ace_leads": lambda reading, card: (
            _is_a_free_lead(reading) and is_a_side_ace(reading, card)
        ),
    },
}


def is_a_side_ace(reading: Reading, card: Move) -> bool:
    return card[0] == "A" and not reading.is_trump(card)


def _is_a_free_lead(reading: Reading) -> bool:
    return not reading.trick.cards and not reading.table.on_nil(reading.seat)


def _is_home(reading: Reading) -> bool:
    """With the contract made, bags to fear and no Nil to cover."""
    return reading.needs <= 0 and reading.table.bags_count and not reading.partner_on_nil


def _is_in_the_hunt(reading: Reading) -> bool:
    """Whether an opponent who is not on Nil is winning the trick, and needs it."""
    table, ahead = reading.table, reading.trick.winner
    is_wanted = ahead in reading.opponents and table.is_open(table.rules.side_of(ahead))
    return is_wanted and not table.on_nil(ahead) and not table.on_nil(reading.seat)


def preferred_move(
    tastes: Mapping[str, float], reading: Reading, usual: Move, moves: Moves
) -> Move:
    """The usual move, unless another is more to the pair's taste by more than it costs."""
    table = reading.table
    traits = TRAITS.get(table.phase, {})
    liking = {
        move: sum(tastes[name] * traits[name](reading, move) for name in tastes if name in traits)
        for move in (usual, *moves)
    }
    has_leisure = table.is_bidding or (table.bags_count and not table.is_open(reading.side))
    weighed = [name for name in tastes if name in FORECASTS and has_leisure]
    if not weighed and max(liking.values()) == liking[usual]:
        return usual
    forecast_of = forecasts(reading.view, tuple(liking))
    for move in liking:
        liking[move] += sum(
            tastes[name] * FORECASTS[name](reading, forecast_of[move]) for name in weighed
        )
    tempting = [move for move in moves if liking[move] >= liking[usual] + WORTH_A_CHANGE]
    return max((usual, *tempting), key=lambda move: liking[move] + forecast_of[move].value.worth)
