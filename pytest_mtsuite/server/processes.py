"""The web server, and the workers beside it."""

import logging
import multiprocessing
import os
import socket
import sys
import threading
import time
from pathlib import Path

import waitress
from sqlalchemy import inspect

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.server.campaign import Campaign, open_campaign
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.jobs import queue_of
from pytest_mtsuite.server.models import State
from pytest_mtsuite.server.web.app import largest_request, make_app

_THREADS = 100
"""Uploads wait for their turn in a thread each, and pages need threads beside them."""


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, OverflowError) as error:
        raise MtsuiteError(f"cannot listen on {host}, port {port}: {error}") from None


def serve(campaign: Campaign, listener: socket.socket, workers: int) -> None:
    _start_log()
    app, settings = make_app(campaign, listener.getsockname()[0]), campaign.settings
    for _ in range(workers):
        threading.Thread(target=_keep_worker, args=[campaign.project.cwd], daemon=True).start()
    for template in app.jinja_env.list_templates():  # not while the first visitors wait
        app.jinja_env.get_template(template)
    # A page gives way at each query, and should get its turn back soon while an upload is read.
    sys.setswitchinterval(0.0005)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    headers = "x-forwarded-for x-forwarded-proto"
    proxy = {"trusted_proxy": settings.proxy, "trusted_proxy_headers": headers}
    waitress.create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=4 * _THREADS,
        asyncore_use_poll=True,
        recv_bytes=2**20,  # or a burst of uploads would take thousands of turns
        # Below this the app refuses a file, and says why.
        max_request_body_size=4 * largest_request(settings),
        **(proxy if settings.url else {}),
    ).run()


def work(campaign: Campaign) -> None:
    is_prepared = inspect(campaign.database.engine).has_table(State.__tablename__)
    with campaign.database.reading() as session:
        if not is_prepared or state_of(session).signature != campaign.signature:
            raise MtsuiteError(
                "a worker needs the database, release, settings, references and suites with which "
                "the server was started; bring them into line, or start the server again"
            )
    _start_log()
    if sys.platform != "win32":
        os.nice(10)  # pages come first
    queue_of(campaign).huey.create_consumer(periodic=False, max_delay=1).run()


def _start_log() -> None:
    """On standard error, for Flask, waitress and huey alike."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s[%(process)d]: %(message)s")


def _keep_worker(folder: Path) -> None:
    while True:
        spawn = multiprocessing.get_context("spawn")
        worker = spawn.Process(target=_work_while_server_lives, args=[folder], daemon=True)
        worker.start()
        worker.join()
        if worker.exitcode:
            logging.getLogger(__name__).error("a worker ended with status %s", worker.exitcode)
        # After an error of its own, unlike after a signal, the next one is likely to fail too.
        time.sleep(60 if worker.exitcode == 1 else 1)


def _work_while_server_lives(folder: Path) -> None:
    def leave_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=leave_with_server, daemon=True).start()
    try:
        work(open_campaign(folder))
    except MtsuiteError as error:
        sys.exit(f"mtsuite: {error}")
    except KeyboardInterrupt:
        pass
