"""Corpus scores, from sacrebleu."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pytest_mtsuite.campaigns.conditions import prepared
from pytest_mtsuite.campaigns.edit_rate import edit_rates
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.imports import import_extra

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
        most = max(map(len, wanted))
        streams = [[each[n] if n < len(each) else None for each in wanted] for n in range(most)]
        suffix = f"|condition:{self.condition}" if self.condition else ""
        table: list[list[Score]] = [[] for _ in systems]
        for name in self.metrics:
            metric = self._metric(name, streams, language)
            if name == "ter":
                rates = edit_rates(metric.case_sensitive, outputs, wanted)
                values = [("TER", rate) for rate in rates]
            else:
                results = [metric.corpus_score(texts, None) for texts in outputs]
                values = [(result.name, result.score) for result in results]
            for row, value in zip(table, values, strict=True):
                row.append(Score(*value, f"{metric.get_signature()}{suffix}"))
        return table

    def word_error_rate(self, transcripts: Sequence[str], sources: Sequence[str]) -> Score:
        from rapidfuzz.distance import Levenshtein

        heard, said = (
            [prepared(text, self.condition).split() for text in texts]
            for texts in (transcripts, sources)
        )
        edits = sum(map(Levenshtein.distance, heard, said))
        return Score("source WER", 100 * edits / max(sum(map(len, said)), 1))

    def _metric(self, name: str, streams: list[list[str | None]], language: str) -> Any:
        sacrebleu = import_extra("sacrebleu", "score")
        if name == "chrf":
            return sacrebleu.CHRF(references=streams)
        if name == "ter":
            return sacrebleu.TER(case_sensitive=bool(self.condition), references=streams)
        try:
            return sacrebleu.BLEU(
                lowercase=self.lowercase,
                force=bool(self.condition),
                tokenize="none" if self.condition else self.tokenize,
                trg_lang="" if self.condition else language,
                references=streams,
            )
        except RuntimeError as error:  # a tokeniser's own packages are missing
            raise MtsuiteError(" ".join(str(error).split())) from None
