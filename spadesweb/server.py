"""gunicorn, set up to need no configuration file and no build step."""

import fcntl
import gc
import os
import resource
import shutil
import socket
from collections.abc import Callable
from tempfile import mkdtemp
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.urls import get_resolver
from gunicorn.app.base import BaseApplication

from .handler import Handler

UNUSED_STATIC_FILES = ["ext", "*-4*.js", "htmx-2.js"]
MOST_CONNECTIONS = 4000  # for each worker
LONGEST_HEADER = 32_768  # bytes, since every app on a host name gets the others' cookies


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
        gc.set_threshold(10_000)  # collect seldom: a full pass takes as long as several moves
        return application


def collect_static_files(root: str) -> None:
    settings.STATIC_ROOT = root
    settings.STORAGES["staticfiles"]["BACKEND"] = "spadesweb.storage.HashedStaticFiles"
    settings.WHITENOISE_USE_FINDERS = False
    call_command("collectstatic", interactive=False, ignore=UNUSED_STATIC_FILES, verbosity=0)


def allow_connections() -> int:
    """How many a worker may hold. It would die at the limit on open files, often only 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = min(2 * MOST_CONNECTIONS, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return files // 2


def quit_at_once(worker: object) -> None:
    """On Ctrl-C, Python would first wait for every thread that a silent connection holds."""
    os._exit(0)


def serve(listener: socket.socket, workers: int, threads: int) -> None:
    connections = allow_connections()
    root, parent = mkdtemp(prefix="spades-static-"), os.getpid()
    try:
        # systemd clears out old temporary files, unless their directory is locked.
        fcntl.flock(os.open(root, os.O_RDONLY), fcntl.LOCK_SH)
        collect_static_files(root)
        Server(
            bind=f"fd://{listener.detach()}",
            workers=workers,
            worker_class="spadesweb.worker.Worker" if threads > 1 else "sync",
            threads=threads,
            worker_connections=connections,
            limit_request_field_size=LONGEST_HEADER,
            keepalive=5,
            graceful_timeout=10,
            preload_app=True,
            worker_int=quit_at_once,
            control_socket_disable=True,
        ).run()
    finally:
        if os.getpid() == parent:  # a worker leaves through here too
            shutil.rmtree(root)
