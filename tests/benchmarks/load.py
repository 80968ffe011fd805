"""Locust's players, through nginx to two workers: python -m tests.benchmarks.load PLAYERS..."""

import subprocess
import sys
from urllib.parse import urlsplit

from tests.server import BEHIND_NGINX, ROOT, environment, serving

from .nginx import proxying

ARRIVALS = 20  # a second
SECONDS_MEASURED = 30  # after the last arrival


def load(players, flags=BEHIND_NGINX):
    with serving(workers=2, flags=flags) as server, proxying([urlsplit(server).port]) as url:
        seconds = players // ARRIVALS + SECONDS_MEASURED
        locust = "locust -f tests/benchmarks/locustfile.py --headless --reset-stats --only-summary"
        arguments = f"{locust} -L ERROR -H {url} -u {players} -r {ARRIVALS} -t {seconds}".split()
        subprocess.run([sys.executable, "-m", *arguments], env=environment(PYTHONPATH=str(ROOT)))


if __name__ == "__main__":
    for count in sys.argv[1:]:
        load(int(count))
