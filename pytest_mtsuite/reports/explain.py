"""One result in words: the source, the marked output, and what was expected."""

from difflib import SequenceMatcher

from pytest_mtsuite.judge import Judgement, Span
from pytest_mtsuite.judge.rules import describe_rules
from pytest_mtsuite.languages import UNSPACED
from pytest_mtsuite.results import Result
from pytest_mtsuite.suite.twins import unit_id
from pytest_mtsuite.text import one_line, printable

_LONGEST_RULES = 65
_LONGEST_TEXT = 3000
_MOST_ALIGNED_WORDS = 600


def headline(result: Result) -> str:
    why = f" ({result.outcome.why})" if result.outcome.why else ""
    reason = result.reason
    if result.verdict == "pass" and result.findings:
        reason = f"but with a finding of {' and '.join(each.check for each in result.findings)}"
    return printable(f"{verdict_of(result)}{why}: {one_line(reason)}")


def verdict_of(result: Result) -> str:
    if result.flaky:
        return f"flaky, {result.share * len(result.samples)} of {len(result.samples)} samples pass"
    return result.verdict + f" in {len(result.samples)} samples" * bool(result.samples)


def spans_of(judgement: Judgement) -> tuple[Span, ...]:
    """What the patterns matched, and the places of the findings."""
    found = [Span(*span, "negative") for finding in judgement.findings for span in finding.spans]
    return (*judgement.spans, *found)


def details(result: Result) -> list[tuple[str, str]]:
    """Labelled lines. ``[[...]]`` is a match; ``[-...-]`` and ``{+...+}`` are a difference."""
    item, output, before = result.item, result.output, result.baseline
    lines = [("context", one_line(item.context)), ("source", one_line(item.source))]
    if item.path.name and (item.has_made_up_id or unit_id(item)):  # no search would find that id
        lines.insert(0, ("at", item.place))
    if output is not None:
        # A pass's own matches would only hide the place of its finding.
        found = result.judgement
        spans = spans_of(found._replace(spans=()) if result.verdict == "pass" else found)
        marked = mark_matches(output, spans) if output.strip() else "(empty)"
        lines.append(("reference", item.reference))
        if before and (result.movement or item.reference) and before.output != output:
            lines += zip(("before", "now"), mark_difference(before.output, output), strict=True)
            marked = marked if spans else ""
        lines.append(("output", marked))
        lines += [("finding", f"{each.check}: {each.reason}") for each in result.findings]
    if result.verdict in ("fail", "undecided"):
        rules = describe_rules(item)
        wanted = [(label, cut(text)) for label, text in rules if label == "expected"]
        lines += [*wanted, ("such as", item.accept[0] if item.accept else "")]
        if any(span.kind == "negative" for span in result.judgement.spans) or not wanted:
            lines += [(label, cut(text)) for label, text in rules if label == "not"]
    return [(label, printable(cut(text, _LONGEST_TEXT))) for label, text in lines if text]


def explain(result: Result) -> str:
    lines = [f"{label:>9} {text}" for label, text in details(result)]
    return "\n".join([headline(result), *lines])


def stretches_of(output: str, spans: tuple[Span, ...]) -> list[tuple[str, str]]:
    """The output cut at its matches. Each stretch has its match's kind, or else an empty one."""
    stretches, done = [], 0
    for start, end, kind in _merged(spans):
        stretches += [(output[done:start], ""), (output[start:end], kind)]
        done = end
    return [(text, kind) for text, kind in [*stretches, (output[done:], "")] if text]


def _merged(spans: tuple[Span, ...]) -> list[Span]:
    """Spans in order, none empty and none overlapping. A negative match colours what it joins."""
    merged: list[Span] = []
    for span in sorted(span for span in spans if span.end > span.start):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            span = Span(last.start, max(last.end, span.end), min(last.kind, span.kind))
        merged.append(span)
    return merged


def mark_matches(output: str, spans: tuple[Span, ...]) -> str:
    return "".join(f"[[{text}]]" if kind else text for text, kind in stretches_of(output, spans))


def word_difference(old: str, new: str) -> list[tuple[str, str]]:
    """Both sentences cut into stretches, side by side. Equal stretches are common to both."""
    import regex
    from rapidfuzz.distance import Postfix, Prefix

    was, now = (regex.findall(rf"[^\W{UNSPACED}]+|\X", sentence) for sentence in (old, new))
    head = Prefix.similarity(was, now)
    tail = Postfix.similarity(was[head:], now[head:])
    ends = len(was) - tail, len(now) - tail
    cuts = [
        (0, head, 0, head),
        (head, ends[0], head, ends[1]),
        (ends[0], len(was), ends[1], len(now)),
    ]
    if max(len(was), len(now)) <= _MOST_ALIGNED_WORDS:  # aligning takes quadratic time
        cuts = [each[1:] for each in SequenceMatcher(str.isspace, was, now).get_opcodes()]
    return [("".join(was[a:b]), "".join(now[c:d])) for a, b, c, d in cuts]


def mark_difference(old: str, new: str) -> tuple[str, str]:
    stretches = word_difference(old, new)
    return (
        "".join(was if was == now or not was else f"[-{was}-]" for was, now in stretches),
        "".join(now if was == now or not now else f"{{+{now}+}}" for was, now in stretches),
    )


def cut(text: str, longest: int = _LONGEST_RULES) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."
