"""A log names every card played, so a daily deal's links hide it under the day's seed."""

from hashlib import sha256, shake_256

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from game.engine.moves import UnreadableMoveError


def masked(log: str, seed: bytes) -> str:
    """Each log has a salt of its own, so that comparing two links tells nothing."""
    salt = sha256(seed + log.encode()).hexdigest()[:8]
    return f"{urlsafe_base64_encode(_flipped(log.encode(), seed, salt))}-{salt}"


def unmasked(text: str, seed: bytes) -> str:
    """A plain log has no hyphen, and comes back as it is."""
    if "-" not in text:
        return text
    hidden, _, salt = text.rpartition("-")
    try:
        return _flipped(urlsafe_base64_decode(hidden), seed, salt).decode()
    except ValueError:
        raise UnreadableMoveError("its moves are damaged") from None


def _flipped(data: bytes, seed: bytes, salt: str) -> bytes:
    mask = shake_256(seed + salt.encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
