from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.test import Client

from tests import scenes

from .page import Page


class Browser(Client):
    """Sends a cookie only under its path, which Django's client does not."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)
        self.scoped = {}  # by path and name; `cookies` has those for the whole site

    def hold(self, path, name, value):
        if path == "/":
            self.cookies[name] = value
        else:
            self.scoped[path, name] = value

    def request(self, **request):
        for (path, name), value in self.scoped.items():
            if request["PATH_INFO"].startswith(path):
                self.cookies[name] = value
                self.cookies[name]["path"] = path
        response = super().request(**request)
        for name, morsel in list(self.cookies.items()):
            del self.cookies[name]
            if morsel.value:
                self.hold(morsel["path"] or "/", name, morsel.value)
        return response


class Visitor:
    """Follows the pages' own forms over Django's test client, with CSRF checked."""

    def __init__(self, *modes, path="/", htmx=True, is_new=False):
        self.client = Browser()
        self.headers = {"HX-Request": "true"} if htmx else {}
        for (scope, name), value in scenes.cookies(*modes, is_new=is_new).items():
            self.client.hold(scope, name, value)
        self.open(path)

    def open(self, path):
        return self._read(self.client.get(path, follow=True))

    def post(self, **fields):
        sent = self.page.hidden | fields
        return self._read(
            self.client.post(self.page.action, sent, follow=True, headers=self.headers)
        )

    def _read(self, response):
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
        return self.client.cookies["spades-session"].value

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
