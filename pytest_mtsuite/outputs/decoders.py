"""What decoders write: n-best lists, fairseq's log, and IWSLT's triples for speech."""

import re

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.outputs.content import Content, OutputRow, lines_in
from pytest_mtsuite.outputs.segments import Segment
from pytest_mtsuite.text import split_lines

_N_BEST = re.compile(r"\s*(\d{1,9})[ \t]*\|\|\|(.*?)\|\|\|")
_FAIRSEQ = re.compile(r"([STHD])-(\d{1,9})(?:\t(.*))?")
_FAIRSEQ_OUTPUT = re.compile(r"\n[HD]-\d+\t[-+\w.]+\t")


def read_n_best(content: Content) -> list[OutputRow] | None:
    """Moses and Marian list the best hypothesis first."""
    if not _N_BEST.match(content.text):
        return None
    best: dict[int, OutputRow] = {}
    previous = -1
    for line, text in enumerate(lines_in(content.path, content.text), 1):
        if found := _N_BEST.match(text):
            number = int(found[1])
            if number != previous and number in best:
                cause = (
                    f"sentence {number} began on line {best[number].line}; are two lists joined?"
                )
                raise InputError(content.path, line, cause)
            best.setdefault(number, OutputRow(line, found[2].strip(), number=number))
            previous = number
        elif text.strip():
            raise InputError(content.path, line, "expected NUMBER ||| OUTPUT ||| SCORES")
    return list(best.values())


def _fairseq_entries(content: Content) -> dict[int, dict[str, tuple[int, str]]] | None:
    """For each sentence in order, the first line of each kind: its number and its text."""
    if not _FAIRSEQ_OUTPUT.search(f"\n{content.text}"):
        return None
    entries: dict[int, dict[str, tuple[int, str]]] = {}
    for line, text in enumerate(split_lines(content.text), 1):
        if found := _FAIRSEQ.fullmatch(text):
            kind, entry, rest = found[1], entries.setdefault(int(found[2]), {}), found[3] or ""
            if kind == "S" and kind in entry:
                cause = f"S-{found[2]} is on line {entry[kind][0]} too; are two logs joined?"
                raise InputError(content.path, line, cause)
            entry.setdefault(kind, (line, rest.partition("\t")[2] if kind in "HD" else rest))
    return dict(sorted(entries.items()))


def read_fairseq(content: Content) -> list[OutputRow] | None:
    """``D-`` is the detokenised form of ``H-``, which old releases write alone."""
    entries = _fairseq_entries(content)
    if entries is None:
        return None
    return [
        OutputRow(*best, number=n, segment=("", str(n)), decoder_input=entry.get("S", (0, ""))[1])
        for n, entry in entries.items()
        if (best := entry.get("D") or entry.get("H"))
    ]


def fairseq_references(content: Content) -> list[Segment] | None:
    entries = _fairseq_entries(content)
    if entries is None:
        return None
    targets = [(number, *entry["T"]) for number, entry in entries.items() if "T" in entry]
    return [Segment(line, "ref", "", ("", str(number)), text) for number, line, text in targets]


def read_asr_triples(content: Content) -> list[OutputRow] | None:
    """The recognised source, its translation and a blank line."""
    if content.count is None:
        return None
    lines = split_lines(content.text)
    # Plain text may have empty outputs at every third line too, but it is not this long.
    if len(lines) < 3 or any(map(str.strip, lines[2::3])):
        return None
    if len(lines) >= content.count and not any(map(str.strip, lines[content.count :])):
        return None
    filled = max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
    size = max(-(-filled // 3), min(content.count, (len(lines) + 1) // 3))
    if len(lines) < 3 * size - 1 or (size < 2 and content.count != 1):
        return None
    return [
        OutputRow(
            3 * number + 2, lines[3 * number + 1], number=number, transcript=lines[3 * number]
        )
        for number in range(size)
    ]
