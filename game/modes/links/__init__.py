"""Addresses that hold a deal. docs/formats.md describes them."""


def with_query(address: str, *parts: str) -> str:
    query = "&".join(filter(None, parts))
    return f"{address}{'&' if '?' in address else '?'}{query}" if query else address
