"""The built-in formats of outputs files. They register as a stranger's do."""

from pytest_mtsuite.outputs.content import Content, OutputRow, OutputsReader
from pytest_mtsuite.outputs.fault import Fault

__all__ = ["Content", "Fault", "OutputRow", "OutputsReader"]

_READERS = {
    "jsonl": "records:read_json_lines",
    "memory": "memories:read_outputs",
    "markup": "markup:read_outputs",
    "n-best": "decoders:read_n_best",
    "fairseq": "decoders:read_fairseq",
    "table": "records:read_table",
    "asr-triples": "decoders:read_asr_triples",
}


def mtsuite_outputs_formats() -> dict[str, str]:
    return {name: f"{__name__}.{where}" for name, where in _READERS.items()}
