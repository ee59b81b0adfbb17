"""From a file to its text, and from a parser's complaint to its cause."""

import re
from pathlib import Path

from pytest_mtsuite.errors import InputError

MAX_FILE_BYTES = 200 * 2**20
LONE_CR = "its lines end in a lone CR; save it with LF or CRLF line ends"
_SLIPS = {
    r"^\s*```": "delete the ``` lines that were copied with the text",
    r"^(<{7}|={7}|>{7}|\|{7})": "a git conflict mark; keep the right lines and delete the marks",
    r"(^|[:=-]) *\xa0|\xa0 *=": "a no-break space stands where a plain one belongs",
    r"\r[^\n]": LONE_CR,
    r"^\s*//": "// does not start a comment here",
}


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


def syntax_error(path: Path, text: str, line: int, cause: str, hint: str = "") -> InputError:
    """A parser's complaint, with the slip behind it where one can be seen at or above the line."""
    lines = text.split("\n")
    for number in (line, line - 1):
        for sign, slip in _SLIPS.items():
            if 0 < number <= len(lines) and re.search(sign, lines[number - 1]):
                return InputError(path, number, f"{cause}; {slip}")
    return InputError(path, line, f"{cause}; {hint}" if hint else cause)
