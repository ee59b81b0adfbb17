"""From a name that a user typed to a path."""

import os
from pathlib import Path


def path_from(folder: Path, name: str) -> Path:
    """``~`` is the home folder. ``Path.expanduser`` would raise for Excel's ``~$book.xlsx``."""
    return folder / os.path.expanduser(name)  # noqa: PTH111
