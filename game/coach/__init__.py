"""Hints and reviews, built on the expert and on the player's own view."""
