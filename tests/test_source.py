import re
from pathlib import Path

import pytest_mtsuite


def test_no_group_is_repeated_possessively():
    """Before Python 3.11.5, as in Debian 12, ``re`` mismatches ``(?:x)*+``. ``(?>(?:x)*)`` works.

    A pattern with Unicode properties is the ``regex`` package's, which has no such fault.
    """
    lines = [
        (path.name, line)
        for path in Path(pytest_mtsuite.__file__).parent.rglob("*.py")
        for line in path.read_text("utf-8").splitlines()
        if re.search(r"(?<!\\)\)(?:[?*+]|\{[\d,]+\})\+", line) and r"\p{" not in line
    ]
    assert lines == []
