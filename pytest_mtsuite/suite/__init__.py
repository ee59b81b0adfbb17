"""Items, and the files that hold them."""

from pytest_mtsuite.suite.item import Item, ItemKey, by_pair, make_item

__all__ = ["Item", "ItemKey", "by_pair", "make_item"]
