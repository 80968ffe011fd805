"""Players who each make a move every three seconds, in real matches against expert bots."""

import gc
import random
from urllib.parse import urlencode

from gevent import sleep
from locust import FastHttpUser, constant, task

from tests.web.remote import HIDDEN, next_move

FORM = {"Content-Type": "application/x-www-form-urlencoded"}

gc.disable()  # Locust would count its own pauses against the server


class Player(FastHttpUser):
    wait_time = constant(3)

    def on_start(self):
        fields = [*HIDDEN.findall(self.client.get("/new/").text), ("level", "expert")]
        self.html = self.client.post("/new/", urlencode(fields), headers=FORM).text
        sleep(3 * random.random())  # or everyone who arrived together would move together

    @task
    def move(self):
        headers = FORM | {"HX-Request": "true"}
        with self.client.post(
            "/", next_move(self.html), headers=headers, catch_response=True
        ) as reply:
            if reply.status_code == 200 and 'class="notice"' not in reply.text:
                self.html = reply.text
            else:
                reply.failure("the move was not made")
