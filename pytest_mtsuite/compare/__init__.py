"""Comparing systems on the items that they share."""
