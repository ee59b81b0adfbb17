"""Reading, normalising and showing users' text."""

import hashlib
import re
import unicodedata
from functools import cache
from pathlib import Path

from pytest_mtsuite.errors import InputError

MAX_FILE_BYTES = 200 * 2**20

_LINE_BREAKS = re.compile(r"\s*[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]\s*")
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
"""For a character class of ``regex``: the scripts that put no spaces between their words."""
LONE_CR = "its lines end in a lone CR; save it with LF or CRLF line ends"
_SLIPS = {
    r"^\s*```": "delete the ``` lines that were copied with the text",
    r"^(<{7}|={7}|>{7}|\|{7})": "a git conflict mark; keep the right lines and delete the marks",
    r"(^|[:=-]) *\xa0|\xa0 *=": "a no-break space stands where a plain one belongs",
    r"\r[^\n]": LONE_CR,
    r"^\s*//": "// does not start a comment here",
}


def normalise_pattern(pattern: str) -> str:
    return unicodedata.normalize("NFC", pattern).replace("\u2019", "'")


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
    """Escape what could drive a terminal, break XML or fail to encode."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


@cache
def snake_case(name: str) -> str:
    """The word that selects a category, phenomenon, pair or tag."""
    return "_".join(re.findall(r"[^\W_]+", normalise(name).lower())) or "unnamed"


def digest(*texts: str) -> str:
    """A hash in hexadecimal digits, the same on every machine."""
    return hashlib.sha256("\n".join(texts).encode(errors="surrogatepass")).hexdigest()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(path, None, f"larger than the limit of {limit >> 20:,} MB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(path, None, f"cannot be read: {error.strerror}") from error


def check_unpacked_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(path, None, f"unpacks to more than {MAX_FILE_BYTES >> 20} MB")


def decode(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = "this is not UTF-8 text; save the file as UTF-8"
        in_excel = ' (in Excel, as "CSV UTF-8")' if path.suffix.lower() in (".csv", ".tsv") else ""
        raise InputError(path, line, cause + in_excel) from error


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def split_lines(text: str) -> list[str]:
    """Lines end at LF or CRLF only: an output may hold any other kind of break."""
    lines = text.replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def syntax_error(path: Path, text: str, line: int, cause: str, hint: str = "") -> InputError:
    """A parser's complaint, with the slip behind it where one can be seen at or above the line."""
    lines = text.split("\n")
    for number in (line, line - 1):
        for sign, slip in _SLIPS.items():
            if 0 < number <= len(lines) and re.search(sign, lines[number - 1]):
                return InputError(path, number, f"{cause}; {slip}")
    return InputError(path, line, f"{cause}; {hint}" if hint else cause)
