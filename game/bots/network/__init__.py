"""The trained networks: what they are shown, how they are run, and what they forecast."""
