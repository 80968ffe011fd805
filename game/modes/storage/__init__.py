"""The cookies that hold a match or a single hand. docs/formats.md describes them."""
