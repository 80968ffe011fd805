"""The rules of Spades: immutable values and pure functions, on the standard library alone."""
