import pytest

from pytest_mtsuite.files.writing import write_atomically
from pytest_mtsuite.reports import render
from pytest_mtsuite.results import Run
from pytest_mtsuite.results.compare import Method, compare


@pytest.fixture
def show(browser, tmp_path):
    """Open a report, or a run's comparison. It must raise no error and fetch nothing."""
    page = browser.new_page()
    page.set_default_timeout(20_000)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request))

    def opened(report, **method):
        if isinstance(report, Run):
            report = render(compare(report, Method(**method)), "html")
        if isinstance(report, str):
            write_atomically(tmp_path / "report.html", report)
            report = tmp_path / "report.html"
        page.goto(report.as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []
