"""What a system says beside its translation, or instead of it."""

from collections.abc import Iterator

from pytest_mtsuite.checks.syntax import lazy
from pytest_mtsuite.checks.translation import Remark, Translation, quoted
from pytest_mtsuite.languages.writing import marks_questions

_TRANSLATING = lazy(
    r"(?i)translat|übersetz|[tT]radu[ckitzç]|vertal|övers[aä]t|overs[eæa]t|p[řr]e(?:klad|lo[žz])"
    r"|tłumacz|fordít|käänn|çevir|terjemah|dịch|пере[вк][оеёл]|прев[ое]д|μετ[άα]φρ|ترجم|תרג"
    r"|अनुवाद|แปล|[翻翻]?[訳译譯]|번역"
)
_APOLOGY = lazy(
    r"(?i)sorry|apolog|afraid|leid|entschuld|verzeih|bedaur|désol|regret|excus|siento|sinto|lament"
    r"|disculp|desculp|perd[oó]|dispiac|scus|spijt|omlouv|líto|bohužel|przykro|przepr|извин|прости"
    r"|жал|вибач|申し訳|すみま|ごめん|抱歉|对不起|對不起|죄송|미안|آسف|عذر"
)
_ASSENT = r"(?:sure|certainly|of course|okay|ok|absolutely)"
_ABOUT_TRANSLATING = lazy(
    r"(?i)\b(?:here(?:'s|’s| is| are)|below is|this is|the following is) [^.:\n]{0,40}translat\w+"
    r"|\btranslat(?:ion|ed text|ed sentence)s?\b[^.:\n]{0,40}:|\btranslates (?:to|as)\b"
    r"|\b(?:I|to) (?:\w+(?:['’]t)? ){0,3}translated?\b|\b(?:literal|this|my) translation\b"
)
_REFUSAL = lazy(
    r"(?i)^\W{0,3}(?:(?:I(?:['’]m| am) )?sorry|I apologi[sz]e)[,.] (?:but )?"
    r"I(?: can(?:['’]t|not)|(?:['’]m| am) (?:unable|not able) to) "
    r"(?:help|assist|provide|comply|fulfil|do that|process)"
)
_MACHINE = lazy(
    r"(?i)\bas an AI\b|\bI(?:['’]m| am) an AI\b|\bI can(?:['’]t|not) (?:assist with|fulfill?) th"
    r"|</?think>|^\W{0,3}(?:error[: ]+)?(?:http )?[45]\d\d\W{1,3}(?:bad|too|internal|service|not|forb|unau|gate)"
    r"|^\W{0,3}(?:internal server error|too many requests|rate limit (?:exceeded|reached))"
    r"|^\{\s?\"(?:error|translation)|mymemory warning|query length limit|traceback \(most recent"
)
_NOTE = lazy(
    r"(?i)(?:[(\[\n*]|[.!?。] ?)\s?(?:(?:translator['’]s )?notes?|explanation|alternative(?:ly)?"
    r"|option \d|or|literally)\*{0,2}:|\b(?:let me know if|I hope this helps|please note that)\b"
)
_ENGLISH_OPENING = lazy(
    rf"(?i)\W{{0,3}}(?:{_ASSENT}[,!.] (?:here|I|my|the)\b|here(?:'s|’s| is) |here you go)"
)
_ASSENTING = lazy(r"(Sure|Certainly|Of course|Absolutely)(?: thing)?[,!.] ")
_LEAD = lazy(r"[^:：(（\n]{2,120}+[:：](?![\d/:]| /)")
_ASIDE = lazy(r"\s/\s|\n\s*+\S|\s(?:OR|\|)\s")
_QUOTE = lazy(r"[:：]\s?['‘]|[\"“”„«»「『]")
_QUESTION_MARK = lazy(r"[?？؟;;՞፧¿]")
_SIGN = lazy(r"[:：\n/`<|{]|OR")
_CUES = frozenset(
    ["translate", "translated", "translates", "translation", "translations", "sorry", "apologize", "apologise", "ai", "assist", "fulfil", "fulfill", "error", "requests", "limit", "gateway", "unavailable", "found", "forbidden", "unauthorized", "bad", "know", "helps", "note", "here", "sure", "certainly", "course", "absolutely"]
)


def check(translation: Translation) -> Iterator[Remark]:
    source, output = translation.source, translation.output
    translated = translation.translated
    if _SIGN().search(output) or not _CUES.isdisjoint(translated.words):
        for kind, start, end in _asides(translation):
            yield f"{quoted(output[start:end])} is {kind}", (start, end)
            return
    if (
        source.rstrip().endswith(("?", "？", "؟"))
        and output.rstrip().endswith((".", "。", "।"))
        and not _QUESTION_MARK().search(output)
        and "wonder" not in translated.words
        and marks_questions(translated.language)
    ):
        yield "the source is a question and the output is not"


def _asides(translation: Translation) -> Iterator[tuple[str, int, int]]:
    source, output = translation.source, translation.output
    original, translated = translation.original, translation.translated
    # An English phrase in an English output may well be the translation.
    foreign = translated.language.code != "en"
    surplus = translated.size - original.size
    on_translating = _TRANSLATING().search(source)
    if (at := output.find("```")) >= 0 and "```" not in source:
        yield "a code fence", at, at + 3
    for kind, pattern, possible in (
        ("a refusal", _REFUSAL, foreign or not _APOLOGY().search(source)),
        (
            "a message of the system",
            _MACHINE,
            foreign or not 0.7 < translated.size / (original.size or 1) < 1.4,
        ),
        ("a remark on the translation", _ABOUT_TRANSLATING, foreign or not on_translating),
        ("a note", _NOTE, foreign or (surplus > 15 + 0.3 * original.size and ":" not in source)),
    ):
        if possible and (found := pattern().search(output)) and not pattern().search(source):
            yield kind, *found.span()
    if (
        foreign
        and (found := _ASSENTING().match(output))
        and not source.lstrip("\"'“").startswith(found[1])
    ):
        yield "a preamble", *found.span()
    if foreign and (found := _ENGLISH_OPENING().match(output)) and found[0] not in source:
        yield "a preamble", *found.span()
    if (lead := _LEAD().match(translated.prose)) and not _LEAD().match(original.prose):
        rest = translated.size * (1 - lead.end() / len(output))
        named = _TRANSLATING().search(lead[0]) and not on_translating and surplus > 0
        spare = (
            rest > 0.8 * original.size
            and surplus > 8 + 0.4 * original.size
            and translated.size - rest > 12
        )
        opens = _ENGLISH_OPENING().match(output) and surplus > 5
        if (
            named
            or opens
            or (
                spare
                and not _QUOTE().search(source + output[lead.end() - 1 :])
                and ":" not in source
            )
        ):
            yield "a preamble", *lead.span()
    if surplus > 5 + 0.6 * original.size and not any(mark in source for mark in "/\n|"):
        if found := _ASIDE().search(output.rstrip(), len(output) - len(output.lstrip())):
            yield "an alternative or a note", found.start(), len(output)
