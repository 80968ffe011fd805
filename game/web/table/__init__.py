"""The table, where every mode is played. Its templates see only the player's own cards."""
