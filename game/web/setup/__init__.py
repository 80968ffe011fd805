"""The new-match form."""
