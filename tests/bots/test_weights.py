import numpy as np

from game.bots.network import model
from game.bots.network.blocks import INPUT_NAMES
from game.bots.network.inputs import inputs
from tests.tables import view

EXPERT = model.WEIGHTS / "expert-partners.npz"


def test_a_new_bidding_style_starts_at_zero_and_changes_no_move(monkeypatch):
    seen = inputs(view("2D 3D 5D KD 2C 4C AC 2H 3H 6H 8H QS AS"))
    before, _ = model.Network(EXPERT)(seen)
    names = INPUT_NAMES["table"]
    place = names.index("no_nil0")  # the styles come just before
    monkeypatch.setitem(INPUT_NAMES, "table", [*names[:place], "style9", *names[place:]])
    after, _ = model.Network(EXPERT)(seen._replace(table=np.insert(seen.table, place, 1)))
    assert np.allclose(after, before, atol=1e-4)
