"""A sheet's categories and phenomena that are typed in two ways, and would be counted apart."""

import unicodedata
from collections.abc import Mapping, Sequence

from pytest_mtsuite.suite.item import Item


def check_spellings(items: Sequence[Item], typed: Mapping[str, int]) -> None:
    """Case alone tells two names apart, as Sie and sie, once each is typed in several rows."""
    firsts: dict[tuple[str, str, str, str], Item] = {}
    for item in items:
        firsts.setdefault((item.pair, "category", "", item.category), item)
        firsts.setdefault((item.pair, "phenomenon", item.category, item.phenomenon), item)
    alike: dict[tuple[str, ...], tuple[str, Item]] = {}
    for (pair, kind, within, name), item in firsts.items():
        # Signs alone, as ? and ？, may well be two phenomena.
        plain = _plain(name) if any(map(str.isalpha, name)) else name
        other, first = alike.setdefault((pair, kind, within, plain.casefold()), (name, item))
        by_case = name.casefold() == other.casefold()
        if name != other and not (by_case and min(typed[name], typed[other]) > 1):
            remedy = "write each in all its rows" if by_case else "name them more distinctly"
            cause = (
                f"the {kind} {name!r} is spelt {other!r} at {first.place}; "
                f"spell them alike or, if they are two, {remedy}"
            )
            raise item.error(cause)


def _plain(name: str) -> str:
    """In letters of the usual width, without invisible ones, spaces and a closing mark."""
    letters = unicodedata.normalize("NFKC", name)
    visible = "".join(each for each in letters if unicodedata.category(each) not in ("Cf", "Zs"))
    return visible.rstrip(".,;:。、।۔")
