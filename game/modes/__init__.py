"""The ways to play at the table: a match, a single hand, and the exercises that teach."""
