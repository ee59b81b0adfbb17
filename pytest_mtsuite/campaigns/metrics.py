"""Corpus scores: which metrics, on which tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, starmap
from typing import Any, NamedTuple

from pytest_mtsuite.campaigns import bootstrap, counting
from pytest_mtsuite.campaigns.conditions import lacks_spaces, prepared, spaced
from pytest_mtsuite.campaigns.counting import Counts, Metric
from pytest_mtsuite.errors import MtsuiteError, unknown
from pytest_mtsuite.languages import Language

METRICS = ("bleu", "chrf", "chrf++", "ter", "meteor", "gtm")
USUAL_METRICS = ("bleu", "chrf", "ter")
TOKENIZERS = ("13a", "intl", "zh", "char", "ja-mecab", "ko-mecab", "none")

_TOKENIZER_OF = {"Hans": "zh", "Hant": "zh", "Hani": "zh", "Jpan": "ja-mecab", "Kore": "ko-mecab"}
_ASIAN_SUPPORT = ("Hans", "Hant", "Hani", "Jpan")
"""The scripts that sacrebleu's TER can split."""

References = Sequence[Sequence[str]]
"""For each segment, its references."""
Mapper = Callable[[Callable[..., Counts], Sequence[tuple[str, ...]]], Iterable[Counts]]


class Score(NamedTuple):
    name: str
    value: float
    signature: str = ""
    samples: Sequence[float] = ()
    """Its values on the samples of the paired test."""

    def p_against(self, other: "Score") -> float:
        return bootstrap.paired_p(self.value - other.value, self.samples, other.samples)


@dataclass(frozen=True)
class Scoring:
    metrics: Sequence[str] = USUAL_METRICS
    condition: str | None = None
    tokenize: str | None = None
    lowercase: bool = False
    """For BLEU, as in sacrebleu's own command, and for GTM."""
    paired: bool = False
    mapper: Mapper = starmap

    def __post_init__(self) -> None:
        for name in sorted(set(self.metrics) - set(METRICS)):
            raise MtsuiteError(unknown("metric", name, METRICS))
        if self.condition and (self.tokenize or self.lowercase):
            raise MtsuiteError("a condition decides on tokens and case; give it alone")

    def scores(
        self, systems: Sequence[Sequence[str]], references: References, language: str = ""
    ) -> list[list[Score]]:
        """For each system's outputs, a score by each metric. ``language`` is any code."""
        target = Language.of(language)
        self._check_language(target, references)
        columns = [self._column(name, target, systems, references) for name in self.metrics]
        return [list(row) for row in zip(*columns, strict=True)]

    def caveats(self, language: str) -> Iterator[str]:
        target = Language.of(language)
        if "meteor" in self.metrics and target.code not in ("", "en"):
            name = target.name or target.code
            yield f"METEOR does not suit {name}: its stems and synonyms are English"

    def _column(
        self, name: str, target: Language, systems: Sequence[Sequence[str]], references: References
    ) -> Iterator[Score]:
        sizes = set(map(len, references))
        metric = self._metric(name, target, str(min(sizes)) if len(sizes) == 1 else "var")
        prepare: Callable[[str], str] = partial(prepared, condition=self.condition)
        suffix = f"|condition:{self.condition}" if self.condition else ""
        can_split = target.has_spaces or target.script in _ASIAN_SUPPORT
        if name == "ter" and not (self.condition or can_split):
            prepare, suffix = spaced, "|words:characters"
        suffix += f"|{bootstrap.SIGNATURE}" * self.paired
        wanted = [tuple(map(prepare, each)) for each in references]
        rows = [
            [(prepare(text), *own) for text, own in zip(texts, wanted, strict=True)]
            for texts in systems
        ]
        # Segment by segment, so that a reference's n-grams serve all the systems.
        distinct = list(dict.fromkeys(chain(*zip(*rows, strict=True))))
        mapper = self.mapper if metric.can_fork else starmap
        known = dict(zip(distinct, mapper(metric.count, distinct), strict=True))
        for own in rows:
            counts = [known[row] for row in own]
            value = metric.score(list(map(sum, zip(*counts, strict=True))))
            samples = bootstrap.resampled(metric, counts) if self.paired else ()
            yield Score(metric.name, value, metric.signature + suffix, samples)

    def _check_language(self, target: Language, references: References) -> None:
        by_words = "ter" in self.metrics or (
            not self.tokenize and not {"bleu", "meteor", "gtm"}.isdisjoint(self.metrics)
        )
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

    def _metric(self, name: str, target: Language, references: str) -> Metric:
        import sacrebleu

        if name.startswith("chrf"):
            return counting.chrf(sacrebleu.CHRF(word_order=name.count("+")), references)
        if name == "ter":
            asian = target.script in _ASIAN_SUPPORT and not self.condition
            peer = sacrebleu.TER(
                normalized=asian, asian_support=asian, case_sensitive=bool(self.condition)
            )
            return counting.ter(peer, references)
        peer = self._bleu(sacrebleu, target)
        if name == "bleu":
            return counting.bleu(peer, references)
        folds = self.lowercase or name == "meteor"

        def words(text: str) -> list[str]:
            return str(peer.tokenizer(text.lower() if folds else text)).split()

        tokens = f"case:{'lc' if folds else 'mixed'}|tok:{peer.tokenizer.signature()}"
        if name == "gtm":
            return counting.gtm(words, tokens)
        return counting.meteor(words, tokens, references)

    def _bleu(self, sacrebleu: Any, target: Language) -> Any:
        usual = _TOKENIZER_OF.get(target.script, "13a" if target.has_spaces else "char")
        try:
            tokenize = "none" if self.condition else self.tokenize or usual
            return sacrebleu.BLEU(lowercase=self.lowercase, tokenize=tokenize)
        except RuntimeError as error:  # a tokeniser's own packages are missing
            raise MtsuiteError(f"{' '.join(str(error).split())}; or give --tokenize char") from None
