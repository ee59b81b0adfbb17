"""What the host of the review app decides for each request."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.results import Result
from pytest_mtsuite.review.answers import author_name
from pytest_mtsuite.review.queue import Queue
from pytest_mtsuite.review.saving import Suites
from pytest_mtsuite.suite import Item


@dataclass(frozen=True)
class Desk:
    queue: Queue
    author: str = ""
    """The page asks for a name if there is none."""
    suites: Suites | None = None
    """Only a reviewer in their own project has them."""
    view: str = "undecided"
    systems: bool = False
    """Whether the page starts with system names shown."""
    home: str = ""
    """The address of a link back to the host's pages."""

    @property
    def own_project(self) -> bool:
        """Whether the reviewer may take another name, see system names, and edit the suites."""
        return self.suites is not None


def blind_desk(
    author: str, share: Iterable[tuple[Item, str]], panel: Panel, home: str = ""
) -> Desk:
    """Its queue is never given a system's name or another's label, so no page can show one."""
    author = author_name(author)
    labels = panel.labels.only_by(author)
    panel = replace(panel, labels=labels, checker=replace(panel.checker, labels=labels))
    outputs = list(dict.fromkeys(share))
    judged = zip(outputs, panel.assess(outputs), strict=True)
    results = [Result("", item, output, judgement) for (item, output), judgement in judged]
    items = list(dict.fromkeys(item for item, _ in outputs))
    return Desk(Queue(items, results, panel), author, home=home)
