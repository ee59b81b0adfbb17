"""Run the evaluation server: accounts, submissions, leaderboards and shared review."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from ipaddress import ip_address
from pathlib import Path

from pytest_mtsuite.cli.shared import note
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import missing_module

_NEEDED = ("alembic", "flask_login", "flask_wtf", "huey", "limits", "sqlalchemy", "waitress")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=int, default=8740, help="default: %(default)s")
    add("--workers", type=int, default=1, metavar="N", help="scoring processes (default: 1)")
    other = parser.add_mutually_exclusive_group().add_argument
    other("--worker", action="store_true", help="only score, for a server that runs elsewhere")
    other("--reset-password", metavar="NAME", help="print a new password for an account, and exit")


def run(arguments: Namespace) -> int:
    if problem := missing_module(_NEEDED, "server"):
        raise MtsuiteError(problem)
    if arguments.workers < 0:
        raise MtsuiteError("--workers must be 0 or more")
    from pytest_mtsuite.server import accounts, processes, startup
    from pytest_mtsuite.server.campaign import open_campaign

    campaign = open_campaign(Path.cwd())
    if arguments.worker:
        processes.work(campaign)
        return 0
    if arguments.reset_password:
        campaign.database.migrate()
        password = accounts.made_up_password()
        account = accounts.set_password(campaign.database, arguments.reset_password, password)
        note(f"The password of {account.name} is now {password}")
        return 0
    with processes.listen(arguments.host, arguments.port) as listener:
        if passwords := startup.prepare(campaign):
            note(f"Log in as {startup.ORGANISER} with the password {passwords[0]}")
            note(f"Teams register with the general password {passwords[1]}")
            note("Neither is shown again.")
        else:
            note(f"Log in as {startup.ORGANISER}. For a new password, give --reset-password.")
        host, port = listener.getsockname()[:2]
        if not ip_address(host).is_loopback and not campaign.settings.url.startswith("https:"):
            note("Without a TLS proxy, passwords cross the network unencrypted.")
        own = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        note(f"Serving {', '.join(campaign.tasks)} at {own}")
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        processes.serve(campaign, listener, arguments.workers)
    return 0
