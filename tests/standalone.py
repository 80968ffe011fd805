"""Import this first in a script, to set Django up with the tests' key."""

import os

import django

from spadesweb import environment
from tests.server import KEY

os.environ["SPADES_SECRET_KEY"] = KEY
environment.prepare()
django.setup()
