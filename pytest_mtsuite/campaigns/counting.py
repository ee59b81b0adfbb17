"""Each metric as counts for a segment, and a score from their sums.

sacrebleu's public methods give whole scores only. Counts can be shared among cores, kept for equal
outputs, and resampled.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_mtsuite.campaigns.edit_rate import MAX_WORDS, edits
from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.files.modules import import_extra
from pytest_mtsuite.results.chrf import chrf_counts, chrf_score, overlap

Counts = Sequence[float]
Tokeniser = Callable[[str], list[str]]

_GET_WORDNET = (
    "METEOR needs WordNet; run: python -m nltk.downloader wordnet omw-1.4 "
    "(or install conda-forge's nltk_data, or point NLTK_DATA at a copy)"
)


@dataclass(frozen=True)
class Metric:
    name: str
    signature: str
    count: Callable[..., Counts]
    """Takes an output, and then its references."""
    score: Callable[[Counts], float]
    can_fork: bool = True


def bleu(peer: Any, references: str) -> Metric:
    def count(output: str, *wanted: str) -> Counts:
        found = peer.corpus_score([output], [[each] for each in wanted])
        return [found.sys_len, found.ref_len, *found.counts, *found.totals]

    def score(sums: Counts) -> float:
        length, wanted, *grams = map(int, sums)
        return float(peer.compute_bleu(grams[:4], grams[4:], length, wanted, "exp").score)

    return Metric(*_described(peer, references), count, score)


def chrf(peer: Any, references: str) -> Metric:
    def count(output: str, *wanted: str) -> Counts:
        return max((chrf_counts(output, each, peer.word_order) for each in wanted), key=chrf_score)

    return Metric(*_described(peer, references), count, chrf_score)


def ter(peer: Any, references: str) -> Metric:
    def count(output: str, *wanted: str) -> Counts:
        # sacrebleu tokenises a reference twice, which can split it further.
        texts = [output, *(peer.tokenizer(each) for each in wanted)]
        words, *others = (peer.tokenizer(text.rstrip()).split() for text in texts)
        if (longest := max(map(len, [words, *others]))) > MAX_WORDS:
            cause = f"a segment has {longest:,} words, and TER takes at most {MAX_WORDS:,}"
            raise MtsuiteError(f"{cause}; split it, or give --metrics bleu,chrf")
        return min(edits(words, each) for each in others), sum(map(len, others)) / len(others)

    def score(sums: Counts) -> float:
        return 100 * (sums[0] / sums[1] if sums[1] else float(sums[0] > 0))

    return Metric(*_described(peer, references), count, score)


def gtm(words: Tokeniser, tokens: str) -> Metric:
    """With the exponent 1, the largest matching pairs as many equal words as it can."""

    def count(output: str, first: str, *_: str) -> Counts:
        ours, theirs = Counter(words(output)), Counter(words(first))
        return 2 * overlap(ours, theirs), ours.total() + theirs.total()

    return Metric("GTM", f"nrefs:1|{tokens}|exponent:1", count, _percentage)


def meteor(words: Tokeniser, tokens: str, references: str) -> Metric:
    """The mean of NLTK's scores for the segments."""
    nltk = import_extra("nltk", "score")
    try:
        wordnet = nltk.corpus.wordnet.get_version()
    except LookupError:
        raise MtsuiteError(_GET_WORDNET) from None

    def count(output: str, *wanted: str) -> Counts:
        return nltk.translate.meteor(list(map(words, wanted)), words(output)), 1

    signature = f"nrefs:{references}|{tokens}|wordnet:{wordnet}|nltk:{nltk.__version__}"
    # Forked processes would share their place in WordNet's open files.
    return Metric("METEOR", signature, count, _percentage, can_fork=False)


def _percentage(sums: Counts) -> float:
    return 100 * sums[0] / sums[1] if sums[1] else 0.0


def _described(peer: Any, references: str) -> tuple[str, str]:
    """The name and the signature, which sacrebleu gives only once it has scored something."""
    name = peer.corpus_score([""], [[""]]).name
    signature = peer.get_signature()
    signature.update("nrefs", references)
    return name, str(signature)
