"""Small helpers for English: numbers, chances, lists and sentences."""

from collections.abc import Sequence


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def listed(things: Sequence[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalised(words)}."


def percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    rounded = round(100 * chance)
    return f"{rounded if chance in (0, 1) else min(max(rounded, 1), 99)}%"


def how_often(chance: float) -> str:
    """Only a certainty is called never or every time."""
    if chance in (0, 1):
        return "every time" if chance else "never"
    tenths = round(10 * chance)
    return {0: "almost never", 10: "almost always"}.get(tenths, f"{counted(tenths, 'time')} in 10")
