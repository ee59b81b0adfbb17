"""The ``--pair`` option."""

from argparse import Namespace

from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages import parse_pair
from pytest_mtsuite.suite.item import Item


def pair_option(arguments: Namespace) -> str | None:
    try:
        return parse_pair(arguments.pair) if arguments.pair else None
    except ValueError as error:
        raise MtsuiteError(f"--pair: {error}") from None


def of_pair(items: list[Item], pair: str | None) -> list[Item]:
    pairs = {item.pair for item in items}
    if pair and pair not in pairs:
        raise MtsuiteError(unknown("pair", pair, pairs))
    return [item for item in items if pair in (None, item.pair)]
