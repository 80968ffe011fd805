from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.test import Client

from tests import scenes

from .page import Page


class Visitor:
    """Follows the pages' own forms over Django's test client, with CSRF checked."""

    def __init__(self, *sittings, path="/", htmx=True):
        self.client = Client(enforce_csrf_checks=True)
        self.headers = {"HX-Request": "true"} if htmx else {}
        self.client.cookies.load(scenes.cookies(*sittings))
        self.open(path)

    def open(self, path):
        return self._read(self.client.get(path, follow=True))

    def post(self, **fields):
        sent = self.page.hidden | fields
        return self._read(
            self.client.post(self.page.action, sent, follow=True, headers=self.headers)
        )

    def _read(self, response):
        for name in [name for name, morsel in self.client.cookies.items() if not morsel.value]:
            del self.client.cookies[name]  # as a browser would
        self.response, self.page = response, Page(response.content.decode())
        return self.page

    def get(self, path):
        """A look at another page, keeping this one open."""
        return self.client.get(path)

    @property
    def position(self):
        return self.page.hidden["position"]

    @property
    def cookie(self):
        return self.client.cookies["sessionid"].value

    @property
    def cookies(self):
        return {name: morsel.value for name, morsel in self.client.cookies.items()}

    @property
    def session(self):
        return SessionStore(self.cookie).load()

    def play_out_hand(self):
        while not self.page.find("section", id="summary"):
            self.post(move="3" if "3" in self.page.moves else self.page.moves[0])
        return self.page
