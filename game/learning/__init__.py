"""The lessons and puzzles, as data and the code that reads it."""
