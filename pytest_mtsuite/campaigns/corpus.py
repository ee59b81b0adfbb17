"""A test set with references, and the outputs that are in line with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.outputs.alignment import Order, align_rows, in_order
from pytest_mtsuite.outputs.content import Content, OutputRow, read_content
from pytest_mtsuite.outputs.decoders import fairseq_references
from pytest_mtsuite.outputs.markup import read_segments
from pytest_mtsuite.outputs.segments import Segment, describe
from pytest_mtsuite.outputs.sources import order_of
from pytest_mtsuite.suite import Item
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import split_lines


@dataclass(frozen=True)
class Corpus:
    order: Order
    """Every segment that a system translates."""
    references: dict[int, list[str]]
    """By their place in the order, for the segments that count."""
    pair: str

    def items(self) -> list[Item]:
        """The segments as a system gets them."""
        sources = enumerate(self.order.sources)
        return [Item(self.pair, str(number), text, "", "") for number, text in sources]

    def aligned(self, content: Content, rows: Sequence[OutputRow] | None) -> list[OutputRow]:
        """A row with an output for each segment that counts."""
        found = self.rows(content, rows)
        for gap in self.gaps(content.path, found):
            raise gap
        return list(found.values())

    def rows(self, content: Content, rows: Sequence[OutputRow] | None) -> dict[int, OutputRow]:
        """A row for each segment that counts, with or without an output."""
        if rows and rows[0].number is None and rows[0].segment is None:
            found = self._by_source(content.path, rows)
        elif rows is None and len(split_lines(content.text)) == len(self.references):
            # sacrebleu hands out the sources without the segments that do not count.
            found = in_order(content, None, Order(len(self.references), self.order.mismatch))
            return dict(zip(self.references, found, strict=True))
        else:
            found = in_order(content, rows, self.order)
        return {number: found[number] for number in self.references}

    def gaps(self, path: Path, rows: Mapping[int, OutputRow]) -> Iterator[InputError]:
        for number, row in rows.items():
            if row.output is None:
                keys = self.order.segments
                name = describe(keys[number]) if keys else f"line {number + 1} of the sources"
                yield InputError(path, None, f"has no output for {name}")

    def _by_source(self, path: Path, rows: Sequence[OutputRow]) -> list[OutputRow]:
        if not self.order.sources or not all(row.source for row in rows):
            raise InputError(path, None, "to be scored, its rows need 'source', and --sources too")
        unnamed = [row._replace(id="", pair="", unit="") for row in rows]
        outputs = align_rows(path, unnamed, self.items()).values()
        return [OutputRow(0, text if isinstance(text, str) else None) for text in outputs]


def read_corpus(paths: Sequence[Path], sources: Path | None, pair: str | None) -> Corpus:
    """The first file of references gives the order, unless the sources are SGML or XML."""
    contents = [read_content(path) for path in paths]
    marked_up = list(map(_segments, contents))
    has_sources = any(segment.role == "src" for segment in marked_up[0] or ())
    chosen = [
        None if s is None else _references_among(c.path, s, pair)
        for c, s in zip(contents, marked_up, strict=True)
    ]
    order = order_of(contents[0], marked_up[0], "src" if has_sources else "ref")
    if sources:
        content = read_content(sources)
        given = order_of(content, read_segments(content), "src")
        if given.segments:
            order = given
        else:
            lines = in_order(content, None, order)
            order = replace(order, sources=[row.output or "" for row in lines])
    references: list[list[str | None]] = [[] for _ in range(order.count)]
    pairs: set[str] = set()
    for content, own in zip(contents, chosen, strict=True):
        pairs |= {segment.pair for segment in own or ()} - {""}
        for stream in _streams(content, own, order):
            for texts, row in zip(references, stream, strict=True):
                texts.append(row.output)
    if len(pairs) > 1:
        raise InputError(paths[0], None, f"holds {', '.join(sorted(pairs))}; choose with --pair")
    # As in sacrebleu, a reference that one translator left out is an empty one.
    kept = {
        number: [text or "" for text in texts]
        for number, texts in enumerate(references)
        if any(text is not None for text in texts)
    }
    return Corpus(order, kept, pair or "".join(pairs))


def _segments(content: Content) -> list[Segment] | None:
    segments = read_segments(content)
    return fairseq_references(content) if segments is None else segments


def _references_among(path: Path, segments: list[Segment], pair: str | None) -> list[Segment]:
    """As in sacrebleu, the test suites in a campaign's file do not count."""
    found = [s for s in segments if s.role == "ref" and s.text and s.pair in ("", pair or s.pair)]
    if not found:
        raise InputError(
            path, None, f"holds no {f'{pair} ' if pair else ''}references; give them with --ref"
        )
    return [segment for segment in found if not segment.test_suite] or found


def _streams(content: Content, own: list[Segment] | None, order: Order) -> list[list[OutputRow]]:
    if own is None:
        return [in_order(content, None, order)]
    streams = []
    for segments in grouped(own, lambda segment: segment.author).values():
        rows = [OutputRow(s.line, s.text, number=n, segment=s.key) for n, s in enumerate(segments)]
        streams.append(in_order(content, rows, order))
    return streams
