"""``python -m pytest_mtsuite`` is the ``mtsuite`` command."""

import sys

from pytest_mtsuite.cli import main

sys.exit(main())
