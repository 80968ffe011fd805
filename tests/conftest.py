import os

import pytest
from hypothesis import HealthCheck, settings

from tests.server import KEY, serving

os.environ["SPADES_SECRET_KEY"] = KEY

# Seeded, so that a failure repeats. TEST_SCALE=100 runs a hundred times as many examples.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60 * int(os.environ.get("TEST_SCALE", "1")),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def url():
    with serving() as address:
        yield address
