"""Categories, phenomena, pairs and tags as pytest markers."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from pytest_mtsuite.errors import MtsuiteError, nearest
from pytest_mtsuite.suite import Item
from pytest_mtsuite.text import snake_case

# Words of -m, and markers that pytest or a common plugin acts on, installed today or not.
_RESERVED = frozenset(
    """and or not mt skip skipif xfail parametrize parameterize parametrise parameterise usefixtures
    filterwarnings tryfirst trylast timeout flaky repeat order forked asyncio anyio trio benchmark
    dependency no_cover django_db xdist_group""".split()  # noqa: SIM905
)


def marked_by(item: Item) -> tuple[str, ...]:
    return item.category, item.phenomenon, item.pair, *item.tags


def declared_names(lines: Iterable[str]) -> set[str]:
    """The markers in lines of pytest's ``markers`` setting, such as ``skip(reason): ...``."""
    return {re.split(r"[:(]", line)[0].strip() for line in lines}


def spellable(text: str) -> str:
    """pytest's -m takes no vowel sign, so markers and the expression spell each by its code."""
    return "".join(f"_{ord(c):x}_" if unicodedata.category(c)[0] == "M" else c for c in text)


def name_markers(items: Iterable[Item], taken: Collection[str]) -> dict[str, str]:
    """Each name's marker. One that already means something else gets the prefix ``mt_``."""
    names = dict.fromkeys(name for item in items for name in marked_by(item))
    words = {name: spellable(snake_case(name)) for name in names}
    return {
        name: f"mt_{word}" if word in _RESERVED or word in taken else word
        for name, word in words.items()
    }


def check_expression(
    expression: str, ours: Collection[str], others: Collection[str]
) -> Iterator[str]:
    """Refuse a near miss in -m. Other unknown words may be unregistered markers: note those."""
    for word in re.findall(
        r"[\w:+.\-\[\]\\/]+", re.sub(r"(?<=\w)\([^()]*=[^()]*\)", "", expression)
    ):
        if word in ours or word in ("and", "or", "not", "mt"):
            continue
        if f"mt_{word}" in ours:
            yield f"-m {word} selects no suite item: that name is taken, and theirs is mt_{word}"
        elif word not in others:
            if meant := nearest(snake_case(word), ours, cutoff=0.75):
                raise MtsuiteError(f"unknown marker {word!r} in -m; did you mean {meant!r}?")
            yield f"no suite item has the marker {word!r}; pytest --markers lists theirs"
