"""One date and one run of luck for every test. As a script, this is `spades` under them."""

import random
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

from django.core.signals import request_started

from spadesweb import cli

NOW = datetime(2030, 1, 7, 12, tzinfo=UTC)
LUCK = random.Random(0)


class StoppedClock(datetime):
    @classmethod
    def now(cls, tz=None):
        return NOW.astimezone(tz)


@contextmanager
def steadied():
    LUCK.seed(0)
    with (
        patch("django.utils.timezone.datetime", StoppedClock),
        patch("secrets.token_bytes", LUCK.randbytes),  # which `token_hex` calls
    ):
        yield


def in_the_browser(when=NOW):
    """Write a script that moves a page's clock to that time, and seeds its luck."""
    ahead = round(1000 * (when - datetime.now(UTC)).total_seconds())
    return f"""{{
        const now = () => Math.round(performance.timeOrigin + performance.now()) + {ahead};
        Date = class extends Date {{
            constructor(...given) {{ super(...(given.length ? given : [now()])) }}
            static now = now;
        }};
        let seed = 1;
        Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
    }}"""


def reseed_at_a_health_check(environ, **signal):
    """Tests share a server, and each asks for this so that those before it make no difference."""
    if environ["PATH_INFO"] == "/healthz":
        LUCK.seed(0)


if __name__ == "__main__":
    request_started.connect(reseed_at_a_health_check)
    with steadied():
        cli.main()
