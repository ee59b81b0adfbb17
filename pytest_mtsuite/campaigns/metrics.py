"""Corpus scores, from sacrebleu."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pytest_mtsuite.campaigns.conditions import prepared
from pytest_mtsuite.errors import MtsuiteError, import_extra

METRICS = ("bleu", "chrf", "ter")
TOKENIZERS = ("13a", "intl", "zh", "char", "ja-mecab", "ko-mecab", "none")
MAX_TER_WORDS = 1000

_WORDS_WORTH_PROCESSES = 5000
_CHUNK = 32

References = Sequence[Sequence[str]]
"""For each segment, its references."""
_Case = tuple[str, tuple[str, ...]]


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
                values = [("TER", rate) for rate in _edit_rates(metric, outputs, wanted)]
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


def _edit_rates(
    metric: Any, systems: list[list[str]], wanted: list[tuple[str, ...]]
) -> list[float]:
    """TER takes most of the time, so each distinct output is scored once, and on every core."""
    cases = list(
        dict.fromkeys(case for texts in systems for case in zip(texts, wanted, strict=True))
    )
    words = [max(len(text.split()) for text in (output, *others)) for output, others in cases]
    if max(words) > MAX_TER_WORDS:
        cause = f"a segment has {max(words):,} words, and TER takes at most {MAX_TER_WORDS:,}"
        raise MtsuiteError(f"{cause}; split it, or give --metrics bleu,chrf")
    count = partial(_edits, case_sensitive=metric.case_sensitive)
    if sum(words) < _WORDS_WORTH_PROCESSES:
        counts: Iterable[tuple[float, float]] = map(count, cases)
    else:
        from concurrent.futures.process import ProcessPoolExecutor

        with ProcessPoolExecutor(min(os.cpu_count() or 1, 16)) as pool:
            counts = list(pool.map(count, cases, chunksize=_CHUNK))
    known = dict(zip(cases, counts, strict=True))
    rates = []
    for texts in systems:
        own = [known[case] for case in zip(texts, wanted, strict=True)]
        edits, length = map(sum, zip(*own, strict=True))
        rates.append(100 * (edits / length if length else min(edits, 1)))
    return rates


def _edits(case: _Case, case_sensitive: bool) -> tuple[float, float]:
    metric = import_extra("sacrebleu", "score").TER(case_sensitive=case_sensitive)
    score = metric.sentence_score(*case)
    return score.num_edits, score.ref_length
