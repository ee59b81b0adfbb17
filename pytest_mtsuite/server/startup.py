"""Making the database ready for the campaign as its settings are now."""

import secrets

from sqlalchemy import select

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.server import accounts, jobs
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.models import State, Submission

ORGANISER = "organiser"


def prepare(campaign: Campaign) -> tuple[str, str] | None:
    """The first time, it gives the organiser's password and the general one."""
    campaign.database.migrate()
    passwords = None
    with campaign.database.writing() as session:
        if not session.get(State, 1):
            own, general = passwords = accounts.made_up_password(), accounts.made_up_password()
            hidden = {
                "secret_key": secrets.token_hex(),
                "general_password_hash": accounts.hashed(general),
            }
            session.add(State(id=1, signature="", labels_revision=0, **hidden))
            session.add(accounts.new_account(ORGANISER, "organiser", own))
        used = select(Submission.task, Submission.data_condition).filter_by(deleted=False)
        for name, data in session.execute(used.distinct()):
            if (
                name not in campaign.tasks
                or data not in campaign.tasks[name].settings.data_conditions
            ):
                raise MtsuiteError(
                    f"the database has submissions for the task {name}, data condition {data}, "
                    "which the settings lack; put it back, or start with a new database"
                )
        state_of(session).signature = campaign.signature
        jobs.order_what_is_missing(campaign, session)
    return passwords
