import os
import sys
from urllib.request import urlopen

import pytest
from hypothesis import HealthCheck, settings

from tests.server import KEY, ROOT, serving
from tests.steady import steadied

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


@pytest.fixture(autouse=True)
def _steady():
    with steadied():
        yield


@pytest.fixture(scope="session")
def shared_server():
    with serving(command=[sys.executable, "-m", "tests.steady"], cwd=ROOT) as address:
        yield address


@pytest.fixture
def url(shared_server):
    urlopen(f"{shared_server}/healthz").close()
    return shared_server
