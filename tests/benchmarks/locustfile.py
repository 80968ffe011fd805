"""Players who each make a move every three seconds, in real matches against expert bots."""

import gc
import random
from time import monotonic
from urllib.parse import urlencode

from locust import FastHttpUser, constant_pacing, task

from tests.web.remote import HIDDEN, next_move

SECONDS_A_MOVE = 3
FORM = {"Content-Type": "application/x-www-form-urlencoded"}

gc.disable()  # Locust would count its own pauses against the server


class Player(FastHttpUser):
    def wait_time(self):
        """Each player keeps their own beat, so a slow reply does not lighten the load."""
        return (self.beat - monotonic()) % SECONDS_A_MOVE

    def on_start(self):
        fields = [*HIDDEN.findall(self.client.get("/new/").text), ("level", "expert")]
        self.html = self.client.post("/new/", urlencode(fields), headers=FORM).text
        self.beat = random.uniform(0, SECONDS_A_MOVE)
        self.wait()

    @task
    def move(self):
        headers = FORM | {"HX-Request": "true"}
        with self.client.post(
            "/", next_move(self.html), headers=headers, catch_response=True
        ) as reply:
            if reply.status_code == 200 and 'class="notice' not in reply.text:
                self.html = reply.text
            else:
                reply.failure("the move was not made")


class Newcomer(FastHttpUser):
    """Someone opens the game each second, to show whether the moves crowd out the pages."""

    fixed_count = 1
    wait_time = constant_pacing(1)

    @task
    def arrive(self):
        self.client.cookiejar.clear()
        self.client.get("/", name="first visit")
