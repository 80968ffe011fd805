"""Hints and reviews. A reason is found by comparing two moves from the mover's own view."""
