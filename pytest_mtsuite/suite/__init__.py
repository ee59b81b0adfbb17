"""Items, and the files that hold them."""

from pytest_mtsuite.suite.item import Item, ItemKey, make_item

__all__ = ["Item", "ItemKey", "make_item"]
