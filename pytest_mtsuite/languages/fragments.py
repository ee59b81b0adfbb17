"""Fragments of patterns that stand for a name of CLDR's in whichever language is the target.

``{{weekday:Tuesday}}`` matches that name in any inflection, and ``{{weekday:not Tuesday}}`` any
other weekday. The first is lenient and the second strict, so that doubt ends in undecided.
"""

import re
from collections import Counter
from functools import cache

from pytest_mtsuite.languages.language import Language
from pytest_mtsuite.languages.names import KINDS, Key, keys_of, names_in
from pytest_mtsuite.languages.pairs import languages_of

FRAGMENT = re.compile(r"\{\{([a-z]+): ?(not )?([^{}]+)\}\}")

_LETTER = r"[\p{L}\p{M}]"
_GAP = r"[-・\s\u200b-\u200f]?"
# These join articles and prepositions to the next word.
_PREFIXING_SCRIPTS = ("Arab", "Hebr", "Ethi")
# Keyboards and older encodings give one for the other.
_LOOK_ALIKES = {ord(c): f"[{own}]" for own in ("șş", "țţ", "یي", "کك") for c in own}
_HAN_MONTHS = "一 二 三 四 五 六 七 八 九 十 十一 十二".split()  # noqa: SIM905


def check_fragments(pattern: str) -> None:
    """Raises a ValueError for an unknown kind or name."""
    for kind, _, english in FRAGMENT.findall(pattern):
        keys_of(kind, english)


def can_resolve(pattern: str, pair: str) -> bool:
    return all(
        key in _spellings(_target(pair), kind)
        for kind, _, english in FRAGMENT.findall(pattern)
        for key in keys_of(kind, english)
    )


def resolve(pattern: str, pair: str) -> str:
    if "{{" not in pattern:
        return pattern
    return FRAGMENT.sub(
        lambda found: _fragment(_target(pair), found[1], found[2], found[3]), pattern
    )


def in_words(pattern: str, pair: str) -> str:
    """For a message: each fragment as the name that it stands for."""

    def words(found: re.Match[str]) -> str:
        names = names_in(_target(pair), found[1])
        own = " or ".join(names[key][0] for key in keys_of(found[1], found[3]))
        return f"<a {found[1]} other than {own}>" if found[2] else f"<{own}>"

    return (
        FRAGMENT.sub(words, pattern) if "{{" in pattern and can_resolve(pattern, pair) else pattern
    )


def _target(pair: str) -> Language:
    return languages_of(pair)[1]


@cache
def _fragment(language: Language, kind: str, negated: str | None, english: str) -> str:
    names, meant = _spellings(language, kind), keys_of(kind, english)
    family = [key for key in KINDS[kind].common.split() or names if key in names]
    own = [name for key in meant for name in names.get(key, ())]
    others = [name for key in family if key not in meant for name in names[key]]
    if negated:
        # Turkish Pazar is Sunday, but also the start of Monday, which may be spelt in other ways.
        choices = [_strict(name, language) for name in others if not _is_part(_core(name), own)]
    else:
        shared = _shared_words(language, kind)
        own += [unit for name in own if kind == "currency" and (unit := _unit(name, language))]
        choices = [_lenient(_without(name, shared), others, language, kind) for name in own]
    return f"(?i:{'|'.join(dict.fromkeys(choices))})" if choices else "(?!)"


@cache
def _spellings(language: Language, kind: str) -> dict[Key, list[str]]:
    """In small letters, less any name that two siblings share."""
    names = {
        key: dict.fromkeys(form for name in own for form in _forms(name))
        for key, own in names_in(language, kind).items()
    }
    if not KINDS[kind].common:
        uses = Counter(name for own in names.values() for name in own)
        names = {key: {n: None for n in own if uses[n] == 1} for key, own in names.items()}
    return {key: list(own) for key, own in names.items() if own}


def _forms(name: str) -> list[str]:
    """Chinese characters have everyday forms of the calendar's names that CLDR leaves out."""
    name = name.replace("İ", "i").lower().replace("’", "'")
    name = " ".join(re.sub(r"\(.*\)|[-・\u200b-\u200f]", " ", name).split()).rstrip(".་")
    if day := re.fullmatch("星期(.)", name):
        weeks, days = ("星期", "周", "週", "礼拜", "禮拜"), day[1].replace("日", "日天")
        return [week + each for week in weeks for each in days]
    if month := re.fullmatch(r"(\d+)月", name):
        wide = "".join(chr(ord(digit) + 0xFEE0) for digit in month[1])
        return [name, f"{month[1]} 月", f"{wide}月", f"{_HAN_MONTHS[int(month[1]) - 1]}月"]
    return [name.replace("曜日", "曜")] if name else []


@cache
def _shared_words(language: Language, kind: str) -> set[str]:
    """Such as the "feira" of Portuguese weekdays, which speech leaves out."""
    names = _spellings(language, kind).values()
    uses = Counter(word for own in names for word in {*" ".join(own).split()})
    return {word for word, count in uses.items() if count > len(names) / 2}


def _unit(name: str, language: Language) -> str:
    """The word of a currency's name that most others have too. Texts word the rest freely."""
    names = _spellings(language, "currency").values()
    uses = {w: sum(w in own[0].split() for own in names) for w in name.split() if len(w) > 3}
    first, second = [*sorted(uses.values(), reverse=True), 1, 1][:2]
    return max(uses, key=uses.__getitem__) if first > second else ""


def _without(name: str, words: set[str]) -> str:
    rest = " ".join(word for word in name.split() if word not in words)
    least = 3 if rest > "\u0590" else 4  # the scripts from Hebrew on need no letters for vowels
    return rest if len(rest) >= least and rest in name else name


def _is_part(name: str, names: list[str]) -> bool:
    return any(name.replace(" ", "") in each.replace(" ", "") for each in names)


def _has_endings(name: str, language: Language) -> bool:
    return language.has_spaces and language.script != "Kore" and not name[-1].isdigit()


def _longest_ending(word: str) -> int:
    return 3 if len(word) > 8 else 2 if len(word) > 5 else 1 if len(word) > 3 else 0


def _lenient(name: str, others: list[str], language: Language, kind: str) -> str:
    """The stem, with any prefix and ending, and a letter wrong if no sibling is that close."""
    from rapidfuzz.fuzz import partial_ratio

    if not _has_endings(name, language):
        return _outside(name, others)
    cuts = (name[:-cut] for cut in range(_longest_ending(name.split()[-1]), 0, -1))
    stem = next((cut for cut in cuts if not _is_part(cut, others)), name)
    pattern = _outside(stem, others)
    if KINDS[kind].common and " " in name:  # an adjective agrees with its noun
        stems = [re.escape(word[: len(word) - _longest_ending(word)]) for word in name.split()]
        pattern = f"{_LETTER}*{_GAP}".join(stems)
    elif len(stem) > 4 and all(partial_ratio(stem, other) < 65 for other in others):
        pattern = f"(?:{pattern}){{e<=1}}"
    if len(name) > 3 or language.script in _PREFIXING_SCRIPTS:
        return f"{_LETTER}{{0,9}}{pattern}{_LETTER}*"
    return f"(?<!{_LETTER}){pattern}{_LETTER}*"


def _strict(name: str, language: Language) -> str:
    """A word of its own, with at most a short ending."""
    if not _has_endings(name, language):
        return _outside(name, [])
    core = _core(name)
    ending = f"{_LETTER}{{0,{len(name) - len(core) + 3}}}" * (len(name) > 5)
    return f"(?<!{_LETTER}){_literal(core)}{ending}(?!{_LETTER})"


def _core(name: str) -> str:
    """A letter longer than the shortest stem."""
    return name[: len(name) - max(_longest_ending(name.split()[-1]) - 1, 0)]


def _outside(stem: str, others: list[str]) -> str:
    """Never as part of a sibling: Turkish Cuma is Friday, and Cumartesi is Saturday."""
    guards = {
        f"(?<!{_literal(before)}(?={_literal(found + after[:2])}))"
        for before, found, after in (other.partition(stem) for other in others)
        if found
    }
    pattern = "".join(sorted(guards)) + _literal(stem)
    return r"(?<!\d)" * stem[0].isdigit() + pattern + r"(?!\d)" * stem[-1].isdigit()


def _literal(text: str) -> str:
    return _GAP.join(re.escape(word).translate(_LOOK_ALIKES) for word in text.split(" "))
