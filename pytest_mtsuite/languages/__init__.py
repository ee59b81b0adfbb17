"""Languages and pairs, whatever codes name them."""

from pytest_mtsuite.languages.language import UNSPACED, Language
from pytest_mtsuite.languages.pairs import fill_in_pair, languages_of, parse_pair

__all__ = ["UNSPACED", "Language", "fill_in_pair", "languages_of", "parse_pair"]
