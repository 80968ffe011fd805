"""Thin views. `game.sittings` makes the moves, and `game.display` prepares the templates."""
