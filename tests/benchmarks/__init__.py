"""Measurements, run by hand. docs/performance.md and docs/bots.md hold their figures."""
