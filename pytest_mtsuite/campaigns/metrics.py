"""Corpus scores, from sacrebleu."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from pytest_mtsuite.campaigns.conditions import lacks_spaces, prepared, spaced
from pytest_mtsuite.campaigns.edit_rate import quick_shifts
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.languages import Language

METRICS = ("bleu", "chrf", "ter")
TOKENIZERS = ("13a", "intl", "zh", "char", "ja-mecab", "ko-mecab", "none")

_TOKENIZER_OF = {"Hans": "zh", "Hant": "zh", "Hani": "zh", "Jpan": "ja-mecab", "Kore": "ko-mecab"}
_ASIAN_SUPPORT = ("Hans", "Hant", "Hani", "Jpan")
"""The scripts that sacrebleu's TER can split."""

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
        """For each system's outputs, a score by each metric. ``language`` is any code."""
        target = Language.of(language)
        self._check_language(target, references)
        table: list[list[Score]] = [[] for _ in systems]
        for name in self.metrics:
            metric = self._metric(name, target)
            prepare: Callable[[str], str] = partial(prepared, condition=self.condition)
            suffix = f"|condition:{self.condition}" if self.condition else ""
            can_split = target.has_spaces or target.script in _ASIAN_SUPPORT
            if name == "ter" and not (self.condition or can_split):
                prepare, suffix = spaced, "|words:characters"
            outputs = [list(map(prepare, texts)) for texts in systems]
            wanted = [tuple(map(prepare, each)) for each in references]
            texts = chain(*outputs, *wanted)
            with quick_shifts(map(metric.tokenizer, texts)) if name == "ter" else nullcontext():
                results = _corpus_scores(metric, outputs, wanted)
            for row, result in zip(table, results, strict=True):
                row.append(Score(result.name, result.score, f"{metric.get_signature()}{suffix}"))
        return table

    def _check_language(self, target: Language, references: References) -> None:
        by_words = "ter" in self.metrics or ("bleu" in self.metrics and not self.tokenize)
        if (
            by_words
            and target.has_spaces
            and not self.condition
            and lacks_spaces(chain(*references))
        ):
            unlike = f", unlike {target.name or target.code}" if target.code else ""
            raise MtsuiteError(
                f"the references have no spaces between their words{unlike}; "
                "give their language, as in --pair en-zh, or --metrics chrf"
            )

    def seems_tokenised(self, outputs: Sequence[str]) -> bool:
        """sacrebleu's own sign of it."""
        return not self.condition and sum(text.endswith(" .") for text in outputs) >= 100

    def word_error_rate(self, transcripts: Sequence[str], sources: Sequence[str]) -> Score:
        from rapidfuzz.distance import Levenshtein

        heard, said = (
            [
                (prepared(text, self.condition) if self.condition else spaced(text)).split()
                for text in texts
            ]
            for texts in (transcripts, sources)
        )
        edits = sum(map(Levenshtein.distance, heard, said))
        return Score("source WER", 100 * edits / max(sum(map(len, said)), 1))

    def _metric(self, name: str, target: Language) -> Any:
        sacrebleu = import_extra("sacrebleu", "score")
        if name == "chrf":
            return sacrebleu.CHRF()
        if name == "ter":
            asian = target.script in _ASIAN_SUPPORT and not self.condition
            return sacrebleu.TER(
                normalized=asian, asian_support=asian, case_sensitive=bool(self.condition)
            )
        usual = _TOKENIZER_OF.get(target.script, "13a" if target.has_spaces else "char")
        try:
            tokenize = "none" if self.condition else self.tokenize or usual
            return sacrebleu.BLEU(lowercase=self.lowercase, tokenize=tokenize)
        except RuntimeError as error:  # a tokeniser's own packages are missing
            raise MtsuiteError(f"{' '.join(str(error).split())}; or give --tokenize char") from None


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
