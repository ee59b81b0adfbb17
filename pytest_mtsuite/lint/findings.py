"""What lint can report."""

from dataclasses import dataclass

from pytest_mtsuite.suite import Item

CODES = {
    "no-rule": "an item with no pattern and no labelled sentence",
    "bad-pattern": "a pattern that is not valid, times out, or holds a space that cannot match",
    "both-lists": "a sentence that is both accepted and rejected",
    "empty-label": "an empty accepted or rejected sentence",
    "several-sentences": "a spreadsheet's cell that holds several translations",
    "starred-sentence": "a spreadsheet's cell that marks a sentence with a star",
    "misread-pattern": "a spreadsheet's pattern that does not mean what it seems to",
    "unmatched-positive": "positive patterns that match none of the accepted sentences",
    "contradiction": "an accepted sentence that the patterns fail, or a rejected one they pass",
    "matches-empty": "a pattern that matches the empty string",
    "matches-source": "patterns that pass the untranslated source",
    "inside-word": "a pattern that matches inside a longer word",
    "repeated-source": "a source that another item of the pair has too",
    "similar-source": "a source that is nearly another's of the same phenomenon",
    "similar-name": "a category or phenomenon that is also spelt in another way",
    "few-items": "a phenomenon with fewer items than --min-items asks for",
    "homograph": "a term that has other translations in another entry of the glossaries",
    "joined-terms": "alternative translations of a term in one cell",
    "unused-glossary": "a glossary that has no term for the items' pairs",
    "stale-label": "a stored label whose item has another source now",
    "orphan-label": "a stored label whose item is gone",
    "label-conflict": "stored labels that disagree",
    "never-passes": "an item that every given system fails or leaves undecided",
}


@dataclass(frozen=True)
class Finding:
    code: str
    item: Item
    message: str

    def __str__(self) -> str:
        return f"{self.item.place}: {self.code}: {self.item.name}: {self.message}"
