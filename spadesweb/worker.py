"""gunicorn's threaded worker, with the time limits on a client that it lacks."""

import socket
from concurrent.futures import Future
from contextlib import suppress
from time import monotonic
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

SECONDS_TO_SEND = 4  # the page gives up on a move after 6
SECONDS_TO_RECEIVE = 30


class Worker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.began: dict[TConn, float] = {}

    def enqueue_req(self, conn: TConn) -> None:
        self.began[conn] = monotonic()
        super().enqueue_req(conn)

    def handle(self, conn: TConn) -> object:
        stays_open = super().handle(conn)
        if not stays_open:
            # The one thread that accepts everyone would wait for this client to hang up.
            shut(conn, socket.SHUT_RD)
        return stays_open

    def finish_request(self, conn: TConn, fs: Future[object]) -> None:
        del self.began[conn]
        super().finish_request(conn, fs)

    def notify(self) -> None:
        """Free the threads that slow clients hold. gunicorn calls this at least once a second."""
        super().notify()
        now = monotonic()
        for conn, began in self.began.items():
            if now - began > SECONDS_TO_RECEIVE:
                shut(conn, socket.SHUT_RDWR)
            elif now - began > SECONDS_TO_SEND:
                shut(conn, socket.SHUT_RD)  # a request that has arrived whole is still answered


def shut(conn: TConn, how: int) -> None:
    with suppress(OSError):  # the client has gone already
        conn.sock.shutdown(how)
