"""Items, and the files that hold them."""

from pytest_mtsuite.suite.item import Input, Item, ItemKey, by_pair, make_item

__all__ = ["Input", "Item", "ItemKey", "by_pair", "make_item"]
