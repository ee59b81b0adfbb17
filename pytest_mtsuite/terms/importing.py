"""Terminology suites: from a glossary and some sentences, and from the WMT25 task."""

from pathlib import Path

from pytest_mtsuite.errors import InputError, place
from pytest_mtsuite.files.decoding import read_text
from pytest_mtsuite.files.json_text import json_lines
from pytest_mtsuite.languages import Language, languages_of
from pytest_mtsuite.suite.item import Item, made_up_id, make_item
from pytest_mtsuite.suite.term import as_mapping
from pytest_mtsuite.terms.glossary import Glossary, index_of, terms_in
from pytest_mtsuite.text import split_lines

_GROUP = {"category": "Terminology", "phenomenon": "Glossary terms"}


def suite_from_glossary(glossary: Glossary, sources: Path, pair: str) -> list[Item]:
    """An item for each distinct sentence that holds a term."""
    if not (index := index_of([glossary], pair, is_only_pair=True)):
        raise InputError(
            glossary.path, None, f"has no terms for {pair}; check its header and its name"
        )
    items: dict[str, Item] = {}
    for line, sentence in enumerate(split_lines(read_text(sources)), 1):
        if terms := terms_in(sentence, index):
            id_ = made_up_id("glossary", sentence)
            fields = {
                "pair": pair,
                "id": id_,
                "source": sentence.strip(),
                "terms": as_mapping(terms),
            }
            items.setdefault(id_, make_item(fields | _GROUP, sources, line))
    if not items:
        raise InputError(sources, None, f"no sentence holds a term of {place(glossary.path)}")
    return list(items.values())


def read_wmt25_terms(path: Path, pair: str | None) -> list[Item]:
    """Each row has its texts under their languages' codes, the source first, and its terms."""
    items = []
    for line, row in json_lines(path, read_text(path)):
        texts = {Language.of(key).code: row[key] for key in row if len(key) == 2 and key != "id"}
        if not pair and len(texts) != 2:
            raise InputError(path, line, "this row does not name two languages; give --pair")
        pair = pair or "-".join(texts)
        source, target = languages_of(pair)
        if source.code not in texts or not row.keys() & {"proper", "terms"}:
            raise InputError(path, line, f"this row needs {source.code!r}, and 'proper' or 'terms'")
        fields = {
            "pair": pair,
            "id": f"terms-{line}",
            "source": texts[source.code],
            "reference": texts.get(target.code, "") if "proper" in row else "",
            "terms": row.get("proper", row.get("terms")) or {},
        }
        items.append(make_item(fields | _GROUP, path, line))
    if not any(item.terms for item in items):
        raise InputError(path, None, "no row has a term")
    return items
