"""The settings that whoever hosts the game gives through the environment."""

import logging
import os
import re
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)

SWITCH = {"1": True, "true": True, "yes": True, "on": True}
SWITCH |= {"": False, "0": False, "false": False, "no": False, "off": False}


def prepare() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "spadesweb.settings"
    # The bots' matrices are tiny, and BLAS threads would only fight the workers for cores.
    for library in ("OPENBLAS", "MKL", "OMP"):
        os.environ[f"{library}_NUM_THREADS"] = "1"


def check() -> None:
    switch("SPADES_DEBUG")
    switch("SPADES_HTTPS")
    switch("SPADES_HSTS_PRELOAD")
    allowed_hosts()


def switch(name: str) -> bool:
    value = os.environ.get(name, "")
    if value.lower() not in SWITCH:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to 1 or 0.")
    return SWITCH[value.lower()]


def allowed_hosts() -> list[str]:
    hosts = os.environ.get("SPADES_ALLOWED_HOSTS", "").replace(",", " ").split()
    for host in hosts:
        if not re.fullmatch(r"\*|[\w.-]+|\[[\da-fA-F:.]+\]", host):
            raise ImproperlyConfigured(
                f"SPADES_ALLOWED_HOSTS has {host!r}. List host names, with no scheme or port."
            )
    return hosts or ["localhost", "127.0.0.1", "[::1]"]


@cache
def secret_key() -> str:
    if key := os.environ.get("SPADES_SECRET_KEY"):
        return key
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    path = state / "spades" / "secret-key"
    try:
        if not path.exists():
            _generate_key(path)
        key = path.read_text(encoding="utf-8").strip()
    except (OSError, UnicodeDecodeError) as error:
        raise ImproperlyConfigured(
            f"Cannot keep a key in {path.parent}: {error}. "
            "Set SPADES_SECRET_KEY, or set XDG_STATE_HOME to a writable directory."
        ) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, or set SPADES_SECRET_KEY.")
    return key


def _generate_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        # A link appears whole or not at all, so servers that start together agree on one key.
        with suppress(FileExistsError):
            os.link(draft.name, path)
            logger.warning(
                "Generated a new secret key in %s. Matches saved under another key will not open.",
                path,
            )
