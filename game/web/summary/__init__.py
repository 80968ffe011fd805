"""The summary that covers the table when a hand is over."""
