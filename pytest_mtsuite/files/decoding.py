"""From a file to its text, and from a parser's complaint to its cause."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from pytest_mtsuite.errors import InputError, reporting_os_errors

MAX_FILE_BYTES = 200 * 2**20
MAX_LINES = 1_000_000
LONE_CR = "its lines end in a lone CR; save it with LF or CRLF line ends"
_PO_CHARSET = re.compile(
    rb"(?i)Content-Type: *text/plain; *charset="
    rb"((?:iso|koi8|cp|windows|euc|gb|big5|shift_jis|tis|johab)[\w-]{0,20})"
)
_SLIPS = {
    r"^\s*```": "delete the ``` lines that were copied with the text",
    r"^(<{7}|={7}|>{7}|\|{7})": "a git conflict mark; keep the right lines and delete the marks",
    r"(^|[:=-]) *\xa0|\xa0 *=": "a no-break space stands where a plain one belongs",
    r"\r[^\n]": LONE_CR,
    r"^\s*//": "// does not start a comment here",
}


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with reporting_os_errors(path, "read"), path.open("rb") as file:
        # A pipe states no size.
        size = path.stat().st_size
        data = b"" if size > limit else file.read(-1 if size and path.is_file() else limit + 1)
    if max(size, len(data)) > limit:
        raise InputError(path, None, f"larger than the limit of {limit >> 20:,} MB")
    return data


def unpacked_limit(packed: bytes) -> int:
    """Real text shrinks to a tenth or so, and a small file must not fill the memory."""
    return min(max(100 * len(packed), 10 * 2**20), MAX_FILE_BYTES)


def check_unpacked_size(path: Path, packed: bytes, size: int) -> None:
    if size > (limit := unpacked_limit(packed)):
        cause = f"unpacks to more than {limit >> 20} MB, the limit for a file of its size"
        raise InputError(path, None, cause)


def check_line_count(path: Path, text: str) -> None:
    """For a file in which each line becomes a row, and so costs far more than its bytes."""
    if text.count("\n") > MAX_LINES:
        raise InputError(path, None, f"has more than the limit of {MAX_LINES:,} lines")


def decode(data: bytes, path: Path, errors: str = "strict") -> str:
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if marked and not data.startswith(codecs.BOM_UTF32_LE) else "utf-8-sig"
    try:
        return data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        # Only now, since editors save a catalogue as UTF-8 and leave its header as it was.
        if plain_suffix(path) in (".po", ".pot") and (stated := _PO_CHARSET.search(data)):
            with suppress(LookupError, UnicodeError):
                return data.decode(stated[1].decode())
        line = data.count(b"\n", 0, error.start) + 1
        cause = "this is not UTF-8 text; save the file as UTF-8"
        in_excel = ' (in Excel, as "CSV UTF-8")' if path.suffix.lower() in (".csv", ".tsv") else ""
        raise InputError(path, line, cause + in_excel) from error


def plain_suffix(path: Path) -> str:
    """In lower case, and without ``.gz``."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def syntax_error(path: Path, text: str, line: int, cause: str, hint: str = "") -> InputError:
    """A parser's complaint, with the slip behind it where one can be seen at or above the line."""
    lines = text.split("\n")
    for number in (line, line - 1):
        for sign, slip in _SLIPS.items():
            if 0 < number <= len(lines) and re.search(sign, lines[number - 1]):
                return InputError(path, number, f"{cause}; {slip}")
    return InputError(path, line, f"{cause}; {hint}" if hint else cause)
