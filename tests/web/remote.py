"""A player over real HTTP, light enough not to distort a benchmark."""

import gzip
import re
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from .page import Page

HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="(\w+)"')
MOVE = re.compile(r'<button[^>]*\sname="move"\s+value="([\w-]+)"(?![^>]*aria-disabled)')


def next_move(html):
    """The form's fields for a plausible move: a bid of 3, or the first card that will go."""
    moves = MOVE.findall(html)
    return urlencode([*HIDDEN.findall(html), ("move", "3" if "3" in moves else moves[0])])


class Remote:
    def __init__(self, url, timeout=30):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=timeout)
        self.cookies, self.html, self.seconds = {}, "", 0.0

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()

    @property
    def headers(self):
        return {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
        }

    def request(self, method, path, body=None, headers=None):
        sent, start = self.headers | (headers or {}), perf_counter()
        self.connection.request(method, path, body and body.encode(), sent)
        response = self.connection.getresponse()
        response.body = response.read()
        self.seconds = perf_counter() - start
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if response.getheader("Content-Encoding") == "gzip":
            response.body = gzip.decompress(response.body)
        return response

    def open(self, path="/"):
        self.html = self.request("GET", path).body.decode()
        return Page(self.html)

    def next_move(self):
        return next_move(self.html)

    def move(self, path="/"):
        response = self.request("POST", path, self.next_move(), {"HX-Request": "true"})
        if response.status == 200:
            self.html = response.body.decode()
        return response
