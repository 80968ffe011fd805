"""gunicorn's threaded worker, with its threads kept for waiting and its main loop never waiting.

This leans on gunicorn 27's internals, which is why that version is pinned.
"""

import os
import select
import socket
from concurrent.futures import Future
from typing import Any

from gunicorn.workers import gthread

SEND_BUFFER = 200_000  # bytes; a socket is writable while a third is free, which holds any reply


class Worker(gthread.ThreadWorker):  # type: ignore[misc]
    def run(self) -> None:
        for listener in self.sockets:  # each connection inherits this
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        super().run()

    def enqueue_req(self, conn: Any) -> None:
        if not conn.initialized and not conn.data_ready:
            # A new connection may stay silent, and gunicorn would give it a thread for 5 s.
            self.finish_request(conn, _done(gthread._DEFER))
        elif _holds_a_whole_post(conn.sock) and _has_room_for_a_reply(conn.sock):
            # A move waits on nothing, and threads would only make moves slow each other down.
            self.finish_request(conn, _done(self.handle(conn)))
        else:
            super().enqueue_req(conn)

    def finish_request(self, conn: Any, outcome: Future[object]) -> None:
        if outcome.result():
            super().finish_request(conn, outcome)
        else:
            # gunicorn would wait here for the client to hang up, stalling every player for 2 s.
            closing = self.tpool.submit(conn.close, graceful=True)
            closing.add_done_callback(lambda _: self.method_queue.defer(self._count_closed))

    def handle_quit(self, *args: object) -> None:
        os._exit(0)  # on Ctrl-C, Python would first wait for every slow sender's thread

    def _count_closed(self) -> None:
        self.nr_conns -= 1


def _done(result: object) -> Future[object]:
    future: Future[object] = Future()
    future.set_result(result)
    return future


def _holds_a_whole_post(client: socket.socket) -> bool:
    if client.getblocking():  # a pipelined request, part of which gunicorn has already read
        return False
    try:
        head, end, body = client.recv(16_384, socket.MSG_PEEK).partition(b"\r\n\r\n")
    except OSError:
        return False
    length = b"\r\ncontent-length: %d\r\n" % len(body)
    return head.startswith(b"POST ") and end != b"" and length in head.lower() + end


def _has_room_for_a_reply(client: socket.socket) -> bool:
    poller = select.poll()
    poller.register(client, select.POLLOUT)
    return bool(poller.poll(0))
