"""gunicorn, set up to need no configuration file and no build step."""

import gc
import os
import shutil
import socket
from collections.abc import Callable
from tempfile import mkdtemp
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.urls import get_resolver
from gunicorn.app.base import BaseApplication
from gunicorn.workers import gthread

from .handler import Handler

UNUSED_STATIC_FILES = ["ext", "*-4*.js", "htmx-2.js"]


class Worker(gthread.ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> Any:
        """Leave a silent new connection to the poller now. gunicorn gives it a thread for 5 s."""
        if not conn.initialized and not conn.wait_for_data(timeout=0):
            return gthread._DEFER
        return super().handle(conn)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        self.options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Callable[..., Any]:
        application = Handler()
        # Import the views before forking, and keep the collector off what the workers then share.
        get_resolver().check()
        gc.freeze()
        return application


def collect_static_files(root: str) -> None:
    settings.STATIC_ROOT = root
    settings.STORAGES["staticfiles"]["BACKEND"] = "spadesweb.storage.HashedStaticFiles"
    settings.WHITENOISE_USE_FINDERS = False
    call_command("collectstatic", interactive=False, ignore=UNUSED_STATIC_FILES, verbosity=0)


def serve(listener: socket.socket, workers: int) -> None:
    root, parent = mkdtemp(prefix="spades-static-"), os.getpid()
    try:
        collect_static_files(root)
        Server(
            bind=f"fd://{listener.detach()}",
            workers=workers,
            worker_class=Worker,
            threads=8,  # so that one slow sender does not hold up a worker
            worker_connections=4000,
            keepalive=5,
            graceful_timeout=10,
            preload_app=True,
            control_socket_disable=True,
        ).run()
    finally:
        if os.getpid() == parent:  # a worker leaves through here too
            shutil.rmtree(root)
