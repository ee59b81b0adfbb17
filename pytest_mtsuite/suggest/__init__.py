"""Guessing the verdicts of undecided outputs."""
