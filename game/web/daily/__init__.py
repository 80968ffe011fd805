"""The daily deal and its calendar."""
