"""The player's own figures for one match, which the browser keeps as stats."""

from typing import NamedTuple

from game.engine.moves import BLIND, NIL
from game.engine.seats import Seat
from game.engine.table import Table


class Tally(NamedTuple):
    hands: int = 0
    contracts: int = 0
    contracts_made: int = 0
    bags: int = 0
    nils: int = 0
    nils_made: int = 0
    blinds: int = 0
    blinds_made: int = 0

    def adding(self, table: Table, seat: Seat) -> "Tally":
        result, bid, clean = table.result(seat.team), table.bids[seat], not table.won[seat]
        hand = Tally(
            hands=1,
            contracts=result.contract > 0,
            contracts_made=result.contract > 0 and result.made,
            bags=result.new_bags,
            nils=bid == NIL,
            nils_made=bid == NIL and clean,
            blinds=bid == BLIND,
            blinds_made=bid == BLIND and clean,
        )
        return Tally(*map(sum, zip(self, hand, strict=True)))
