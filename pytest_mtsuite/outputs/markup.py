"""The segments of a file, whether it is WMT XML, SGML or a memory."""

from pytest_mtsuite.outputs import memories, sgml, wmt_xml
from pytest_mtsuite.outputs.content import Content, OutputRow
from pytest_mtsuite.outputs.foreign import refuse_foreign
from pytest_mtsuite.outputs.segments import Segment, outputs_among


def read_segments(content: Content) -> list[Segment] | None:
    """None stands for plain text."""
    segments = memories.read_segments(content)
    return _of_campaign(content) if segments is None else segments


def _of_campaign(content: Content) -> list[Segment] | None:
    refuse_foreign(content)
    segments = wmt_xml.read_segments(content)
    return sgml.read_segments(content) if segments is None else segments


def read_outputs(content: Content) -> list[OutputRow] | None:
    segments = _of_campaign(content)
    return None if segments is None else outputs_among(segments)
