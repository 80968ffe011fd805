"""Thin views. `game.sitting` makes the moves, and `game.display` prepares the templates."""
