"""Corpus scores, from sacrebleu."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from pytest_mtsuite.campaigns.conditions import prepared
from pytest_mtsuite.campaigns.edit_rate import quick_shifts
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import import_extra

METRICS = ("bleu", "chrf", "ter")
TOKENIZERS = ("13a", "intl", "zh", "char", "ja-mecab", "ko-mecab", "none")

References = Sequence[Sequence[str]]
"""For each segment, its references."""


class Score(NamedTuple):
    name: str
    value: float
    signature: str = ""


@dataclass(frozen=True)
class Scoring:
    metrics: Sequence[str] = METRICS
    condition: str | None = None
    tokenize: str | None = None
    lowercase: bool = False
    """For BLEU, as in sacrebleu's own command."""

    def __post_init__(self) -> None:
        if self.condition and (self.tokenize or self.lowercase):
            raise MtsuiteError("a condition decides on tokens and case; give it alone")

    def scores(
        self, systems: Sequence[Sequence[str]], references: References, language: str = ""
    ) -> list[list[Score]]:
        """For each system's outputs, a score by each metric."""
        outputs = [[prepared(text, self.condition) for text in texts] for texts in systems]
        wanted = [tuple(prepared(text, self.condition) for text in each) for each in references]
        suffix = f"|condition:{self.condition}" if self.condition else ""
        table: list[list[Score]] = [[] for _ in systems]
        for name in self.metrics:
            metric = self._metric(name, language)
            with quick_shifts(chain(*outputs, *wanted)) if name == "ter" else nullcontext():
                results = _corpus_scores(metric, outputs, wanted)
            for row, result in zip(table, results, strict=True):
                row.append(Score(result.name, result.score, f"{metric.get_signature()}{suffix}"))
        return table

    def seems_tokenised(self, outputs: Sequence[str]) -> bool:
        """sacrebleu's own sign of it."""
        return not self.condition and sum(text.endswith(" .") for text in outputs) >= 100

    def word_error_rate(self, transcripts: Sequence[str], sources: Sequence[str]) -> Score:
        from rapidfuzz.distance import Levenshtein

        heard, said = (
            [prepared(text, self.condition).split() for text in texts]
            for texts in (transcripts, sources)
        )
        edits = sum(map(Levenshtein.distance, heard, said))
        return Score("source WER", 100 * edits / max(sum(map(len, said)), 1))

    def _metric(self, name: str, language: str) -> Any:
        sacrebleu = import_extra("sacrebleu", "score")
        if name == "chrf":
            return sacrebleu.CHRF()
        if name == "ter":
            return sacrebleu.TER(case_sensitive=bool(self.condition))
        try:
            return sacrebleu.BLEU(
                lowercase=self.lowercase,
                tokenize="none" if self.condition else self.tokenize,
                trg_lang="" if self.condition else language,
            )
        except RuntimeError as error:  # a tokeniser's own packages are missing
            raise MtsuiteError(" ".join(str(error).split())) from None


def _corpus_scores(metric: Any, systems: Sequence[Sequence[str]], references: References) -> Any:
    """``corpus_score``, through the methods that each sacrebleu metric implements for it.

    That would keep the n-grams of all references at once, and score equal outputs again.
    """
    statistics = []
    for outputs, own in zip(zip(*systems, strict=True), references, strict=True):
        known = metric._extract_reference_info(list(map(metric._preprocess_segment, own)))
        counts = {
            text: metric._compute_segment_statistics(metric._preprocess_segment(text), known)
            for text in set(outputs)
        }
        statistics.append([counts[text] for text in outputs])
    sizes = set(map(len, references))
    metric.num_refs = sizes.pop() if len(sizes) == 1 else -1  # for the signature
    return [metric._aggregate_and_compute(list(own)) for own in zip(*statistics, strict=True)]
