"""Seeds that only a server with the secret key can work out."""

import hmac
from datetime import date

from django.conf import settings
from django.utils.encoding import force_bytes


def match_seed(match_id: str) -> bytes:
    return hmac.digest(force_bytes(settings.SECRET_KEY), match_id.encode(), "sha256")


def daily_seed(day: date) -> bytes:
    return match_seed(f"daily {day.isoformat()}")  # no match id has a space in it
