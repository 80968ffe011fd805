"""Mends a link that a chat app or a mail program has damaged."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse

ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B))+|%26amp%3B|;(?=\w+=)", re.IGNORECASE)
# Line breaks and invisible characters, from wrapping. No link of ours has a space in it.
WRAPPING = re.compile(r"%(?:20|09|0A|0D|C2%A0|C2%AD|E2%80%8B)", re.IGNORECASE)
# The sentence around the link: punctuation, brackets and quotes, plain or encoded.
TRAILING = re.compile(r"""(?:[.,;:!?)\]>"'*’”…]|%(?:2[1279C]|3E|5D|E2%80%(?:99|9D|A6)))+$""")
LONGEST_MENDED = 2048  # characters; ours are under 600


def mended_query(query: str) -> str:
    if "=" not in query:  # encoded whole
        query = unquote(query)
    query = ESCAPED_AMPERSAND.sub("&", WRAPPING.sub("", query))
    return TRAILING.sub("", query.replace("%252C", ","))


def mend_links(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if len(request.path_info) + len(query) <= LONGEST_MENDED:
            request.META["QUERY_STRING"] = mended_query(query)
            request.path_info = TRAILING.sub("", request.path_info)
            request.path = TRAILING.sub("", request.path)  # which APPEND_SLASH redirects from
        return get_response(request)

    return middleware
