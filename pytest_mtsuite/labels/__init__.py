"""What is stored about single outputs: people's labels, and a learner's guesses."""

from pytest_mtsuite.labels.guesses import Guess, Guesses
from pytest_mtsuite.labels.label import Label
from pytest_mtsuite.labels.stored import Labels

__all__ = ["Guess", "Guesses", "Label", "Labels"]
