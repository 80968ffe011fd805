"""Dividing a test's cases between `make test` and `make test-slow`."""

import pytest


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


def slow_but_for(values, *quick):
    assert set(quick) <= set(values)
    return [value if value in quick else slow(value) for value in values]
