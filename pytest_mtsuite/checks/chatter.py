"""What a system says beside its translation, or instead of it."""

from collections.abc import Iterator

from pytest_mtsuite.checks.syntax import has_any, lazy
from pytest_mtsuite.checks.translation import Remark, Span, Translation, quoted
from pytest_mtsuite.languages.writing import marks_questions

_REFUSAL = lazy(
    r"(?i)^\W{0,3}(?:(?:I(?:['’]m| am) )?sorry|I apologi[sz]e)[,.] (?:but )?"
    r"I(?: can(?:['’]t|not)|(?:['’]m| am) (?:unable|not able) to) "
    r"(?:help|assist|provide|comply|fulfil|do that|process|translate)[^.]{0,60}"
    r"|\bas an AI (?:language model|assistant)|^I can(?:['’]t|not) (?:assist with|fulfill?) th\w+"
)
_ERROR = lazy(
    r"(?i)^\W{0,3}(?:error\W{1,3})?(?:http )?[45]\d\d\W{1,3}"
    r"(?:bad|too|internal|service|not|forbidden|unauthorized|gateway)\b[^.]{0,40}"
    r"|^\W{0,3}(?:error\W{1,3})?(?:internal server error|too many requests|service unavailable"
    r"|(?:rate limit|quota) (?:exceeded|reached))|^\{\s?\"error\"|mymemory warning"
    r"|query length limit|traceback \(most recent"
)
_ON_TRANSLATING = lazy(
    r"(?i)\b(?:here(?:['’]s| is| are)|below is|this is|the following is) [^.:\n]{0,40}translat\w+"
    r"|\btranslat(?:ion|ed text|ed sentence)s?\b[^.:\n]{0,40}:|\btranslates (?:to|as)\b"
    r"|\b(?:I|to) (?:\w++(?:['’]t)? ){0,3}translated?\b|\b(?:literal|this|my) translation\b"
)
_NOTE = lazy(
    r"(?i)(?:[(\[\n*]|[.!?。] ?)\s?(?:(?:translator['’]s )?notes?|explanation|alternative(?:ly)?"
    r"|option \d|or|literally)\*{0,2}:|\b(?:let me know if|I hope this helps|please note that)\b"
)
_OPENING = lazy(
    r"^(?:(?:Sure|Certainly|Of course|Absolutely)(?: thing)?[,!.] |Here(?:['’]s| is| you go)\b"
    r"|Okay[,!.] (?:[Hh]ere|I)\b)"
)
_FOREIGN_OPENING = lazy(
    r"^¡?(?:Gerne?|Natürlich|Selbstverständlich|Bien sûr|Claro(?: que s[íi]m?)?|Por supuesto|Certo"
    r"|Certamente|Oczywiście|Samozřejmě|Конечно|もちろん(?:です)?|当然(?:可以)?)\s?[!！]\s?(?=\S)"
)
_EARLY_PAUSE = lazy(r"^.{0,40}?[^\w\s'’-]\W*\w")
_WRAPPING = lazy(r"```|</?think>|^\{\s?\"translation\"")
_LEAD = lazy(r"[^:：(（\n]{2,120}+[:：](?![\d/:]| /)")
_ASIDE = lazy(r"(?<=\S)(?:\s(?:/|OR|\|)\s|[ \r]{0,3}\n\s*+\S)")
_COLON = lazy(":")
_QUOTE = lazy(r"[:：]\s?['‘]|[\"“”„«»「『]")
_IN_QUOTES = lazy(r'["“„«»「][^"“”„«»「」]+["“”«»」]\s*')
_SPEECH = lazy(r"""["“”„«»「」『』《〈‹›＂″]|&\w*quo|^\W*['‘’‚`–—―-]|['’]\W*$""")
_QUESTION_MARK = lazy(r"[?？؟;;՞፧¿]")

# What shows, in many languages, that a source itself speaks of translating or says sorry.
_TRANSLATING = lazy(
    r"(?i)translat|übersetz|tradu[ckitzç]|vertal|övers[aä]t|overs[eæa]t|p[řr]e(?:klad|lo[žz])"
    r"|tłumacz|fordít|käänn|çevir|terjemah|dịch|пере[вк][оеёл]|прев[ое]д|μετ[άα]φρ|ترجم|תרג"
    r"|अनुवाद|แปล|[訳译譯]|번역"
)
_APOLOGY = lazy(
    r"(?i)sorry|apolog|\bleid|entschuld|verzeih|bedaur|désol|regret|excus|siento|sinto|lament"
    r"|disculp|desculp|perd[oó]|dispiac|scus|spijt|omlouv|líto|bohužel|przykro|przepr|извин|прости"
    r"|жал|вибач|申し訳|すみま|ごめん|抱歉|对不起|對不起|죄송|미안|آسف|عذر|\b(?-i:KI|IA|AI)\b"
)
_FAULT = lazy(r"(?i)\d{3}|err|fehl|serv|dienst|limit|anfragen|demand|solicit|chyb|ошиб|エラー|错误")

# An output with none of these needs no search.
_SIGNS = (*":：\n/|", " OR ")
_PHRASE_SIGNS = ("```", "think>", '{"', "or:", "Or:")
_CUES = frozenset((
    "absolutely", "ai", "alternative", "alternatively", "apologise", "apologize", "assist", "bad",
    "certainly", "course", "error", "explanation", "forbidden", "found", "fulfil", "fulfill",
    "gateway", "helps", "here", "know", "limit", "literally", "mymemory", "note", "notes", "okay",
    "option", "quota", "request", "requests", "sorry", "sure", "traceback", "translate",
    "translated", "translates", "translation", "translations", "unauthorized", "unavailable",
))  # fmt: skip


def check(translation: Translation) -> Iterator[Remark]:
    source, output = translation.source, translation.output
    translated = translation.translated
    if span := _heading(translation):
        yield f"{quoted(output[slice(*span)].strip())} is a preamble", span
        return
    if _IN_QUOTES().fullmatch(output) and not _SPEECH().search(source):
        yield "the whole output is in quotes, and the source is not", (0, 1)
        return
    has_cue = has_any(output, _PHRASE_SIGNS) or not _CUES.isdisjoint(translated.vocabulary)
    if has_cue or has_any(output, _SIGNS):
        for kind, span in (has_cue and _by_phrase(translation)) or _by_shape(translation):
            yield f"{quoted(output[slice(*span)])} is {kind}", span
            return
    if (
        source.rstrip().endswith(("?", "？", "؟"))
        and output.rstrip().endswith((".", "。", "।"))
        and not _QUESTION_MARK().search(output)
        and "wonder" not in translated.words
        and marks_questions(translated.language)
    ):
        yield "the source is a question and the output is not"


def _heading(translation: Translation) -> Span | None:
    """The target's name or a "Gladly!", where the source starts with nothing set apart."""
    output, name = translation.output, translation.translated.language.name
    if name and output.startswith(f"{name}:"):
        return None if _LEAD().match(translation.source) else (0, len(name) + 1)
    if not (has_any(output, "!！") and (found := _FOREIGN_OPENING().match(output))):
        return None
    is_spare = translation.translated.size > translation.original.size
    return found.span() if is_spare and not _EARLY_PAUSE().match(translation.source) else None


def _by_phrase(translation: Translation) -> list[tuple[str, Span]]:
    """Systems chat in English. In an English output, such a phrase may be the translation."""
    source, expected = translation.source, translation.original.size
    foreign = translation.translated.language.code != "en"
    surplus = translation.translated.size - expected
    for kind, pattern, explanation in (
        ("a refusal", _REFUSAL, _APOLOGY),
        ("an error message", _ERROR, _FAULT),
        ("a remark on translating", _ON_TRANSLATING, _TRANSLATING),
        ("a chat model's wrapping", _WRAPPING, _WRAPPING),
        ("a preamble", _OPENING, None),
        ("a note", _NOTE, _COLON if surplus > 15 + 0.3 * expected else None),
    ):
        found = pattern().search(translation.output)
        if not found or pattern().search(source):
            continue
        if foreign or (explanation and not explanation().search(source)):
            return [(kind, found.span())]
    return []


def _by_shape(translation: Translation) -> Iterator[tuple[str, Span]]:
    """Text that is set apart, and that the length of the source does not account for."""
    source, output = translation.source, translation.output
    expected, size = translation.original.size, translation.translated.size
    lead = _LEAD().match(translation.translated.prose)
    if lead and not _LEAD().match(translation.original.prose):
        rest = size * (1 - lead.end() / len(output))
        is_named = _TRANSLATING().search(lead[0]) and not _TRANSLATING().search(source)
        is_spare = rest > 0.8 * expected and size > max(8 + 1.4 * expected, rest + 12)
        is_speech = ":" in source or _QUOTE().search(source + output[lead.end() - 1 :])
        if (
            (is_named and size > expected)
            or (_OPENING().match(output) and rest > 0.6 * expected and size > expected + 5)
            or (is_spare and not is_speech)
        ):
            yield "a preamble", lead.span()
    is_spare = size > 5 + 1.6 * expected and not any(mark in source for mark in "/\n|")
    if is_spare and (found := _ASIDE().search(output)):
        yield "an alternative or a note", (found.start(), len(output))
