"""What ``mtsuite submit`` calls. The body is the file, and the query has the rest."""

from typing import Any

from flask import Blueprint, request, url_for

from pytest_mtsuite.server.uploads import Upload
from pytest_mtsuite.server.web.access import allow, task_named
from pytest_mtsuite.server.web.tasks import take_in

routes = Blueprint("api", __name__, url_prefix="/api")


@routes.post("/tasks/<name>/submissions")
@allow("participant")
def submit(name: str) -> tuple[dict[str, Any], int]:
    upload = Upload(request.args.get("file", ""), request.get_data())
    id_, message = take_in(task_named(name), upload, request.args)
    return {"id": id_, "message": message, "page": url_for("tasks.submission", id_=id_)}, 201
