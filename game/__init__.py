"""The Spades app. Its modules are internal: docs/formats.md lists what programs may rely on."""
