"""Reading an outputs file with whichever reader knows its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mtsuite.errors import InputError, unknown
from pytest_mtsuite.files.modules import resolved
from pytest_mtsuite.outputs import mtsuite_outputs_formats
from pytest_mtsuite.outputs.content import Content, OutputRow, OutputsReader


@dataclass(frozen=True)
class Formats:
    readers: Mapping[str, OutputsReader | str] = field(default_factory=mtsuite_outputs_formats)
    """In the order in which they are asked."""
    _parsed: dict[Path, tuple[str | bytes, list[OutputRow]]] = field(
        default_factory=dict, compare=False
    )
    """A file of many systems is parsed once for all of them."""

    def rows(self, content: Content) -> list[OutputRow] | None:
        """Those of every system. None stands for plain text."""
        whole = content.workbook or content.text
        if (known := self._parsed.get(content.path)) and known[0] == whole:
            return known[1]
        for reader in self.readers.values():
            rows = resolved(reader)(content)
            if rows is not None:
                if not rows:
                    raise InputError(content.path, None, "this file has no outputs")
                self._parsed[content.path] = whole, rows
                return rows
        return None

    def rows_of(self, content: Content, system: str) -> list[OutputRow] | None:
        """Those of the named system, or without a name of the only one."""
        rows = self.rows(content)
        systems = sorted({row.system for row in rows or ()})
        if system and system not in systems:
            raise InputError(content.path, None, unknown("system", system, filter(None, systems)))
        if len(systems) > 1 and not system:
            cause = (
                f"holds the systems {', '.join(systems)}; "
                f"choose one, as {content.path.name}#{systems[-1]}"
            )
            raise InputError(content.path, None, cause)
        return [row for row in rows if row.system == system] if rows and system else rows
