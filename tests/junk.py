"""Hypothesis strategies for bad input."""

from copy import deepcopy

from hypothesis import strategies as st

from game.engine.moves import MOVES

words = st.text(st.characters(), max_size=12) | st.sampled_from(
    [*sorted(MOVES), "next", "next-down", "new", "undo", "hint", "finish", "S", "jokers", "whiz"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@st.composite
def spoilt(draw, sound):
    """A copy of some JSON data with one value, at any depth, replaced or removed."""
    copy = node = deepcopy(sound)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 5))):
            break
        node = node[key]
    if draw(st.integers(0, 4)):
        node[key] = draw(json_values)
    else:
        del node[key]
    return copy
