"""Corpus scores and error spans, as evaluation campaigns define them."""
