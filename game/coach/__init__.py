"""Hints, explanations and grades, from one seat's view alone."""
