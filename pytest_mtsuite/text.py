"""Reading, normalising and showing users' text."""

import hashlib
import re
import unicodedata
from functools import cache, lru_cache

_LINE_BREAKS = re.compile(r"\s*[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]\s*")
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Azure Pipelines, TeamCity and GitHub Actions. The match is the one character to escape.
_LOG_COMMAND = re.compile(
    r"(?<=#)#(?=\w*\[)|(?<=:):(?=(?:debug|echo|endgroup|error|group|notice|warning"
    r"|(?:add|remove|save|set|stop)-\w+)(?:::| |$))",
    re.IGNORECASE,
)


def normalise_pattern(pattern: str) -> str:
    return unicodedata.normalize("NFC", pattern).replace("\u2019", "'")


@lru_cache(maxsize=2**8)  # a sentence comes up several times in a row; a large cache is slower
def normalise(sentence: str) -> str:
    """The form in which sentences are matched and compared."""
    return " ".join(normalise_pattern(sentence).lstrip("\ufeff").split())


def raw_offsets(raw: str) -> list[tuple[int, int]]:
    """For each character of ``normalise(raw)``, the stretch of ``raw`` that it came from."""
    import regex

    offsets: list[tuple[int, int]] = []
    for word in re.compile(r"\S+").finditer(raw, len(raw) - len(raw.lstrip("\ufeff"))):
        if offsets:
            offsets.append((offsets[-1][1], word.start()))
        for cluster in regex.finditer(r"\X", raw, pos=word.start(), endpos=word.end()):
            offsets += [cluster.span()] * len(normalise_pattern(cluster[0]))
    return offsets


def one_line(text: str) -> str:
    """A source as backends get it: no decoder can take it for two lines."""
    return (text if text.isprintable() else _LINE_BREAKS.sub(" ", text)).strip()


def printable(text: str) -> str:
    """``visible``, and with nothing that a CI runner would take for a command in its log."""
    text = visible(text)
    if "##" not in text and "::" not in text:
        return text
    return _LOG_COMMAND.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def visible(text: str) -> str:
    """Escape what could drive a terminal, break XML or fail to encode."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


@cache
def snake_case(name: str) -> str:
    """The word that selects a category, phenomenon, pair or tag."""
    # \w leaves out vowel signs, which are all that tells काल from कुल.
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in normalise(name).lower())
    return "_".join("".join(kept).split()) or "unnamed"


def digest(*texts: str) -> str:
    """A hash in hexadecimal digits, the same on every machine."""
    return hashlib.sha256("\n".join(texts).encode(errors="surrogatepass")).hexdigest()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def split_lines(text: str) -> list[str]:
    """Lines end at LF or CRLF only: an output may hold any other kind of break."""
    lines = text.replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]
