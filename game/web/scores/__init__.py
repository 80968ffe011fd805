"""The match's score sheet and record."""
