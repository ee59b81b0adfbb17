"""A model's special tokens, subword marks, control characters and mis-decoded text."""

from collections.abc import Iterator

from pytest_mtsuite.checks.syntax import has_any, lazy
from pytest_mtsuite.checks.translation import Remark, Translation, quoted
from pytest_mtsuite.text import printable

_SIGN = lazy(r"[<\[@#_⁇▁ĠÂ-ÅÎ-Ù€Ÿ\ufffd\x00-\x1f\x7f-\xbf\ud800-\udfff]")
# The later bytes of a character in UTF-8, as Windows-1252 and Latin-1 show them.
_LATER = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_SPECIAL_TOKEN = lazy(
    r"(?i:<(?:unk|pad|eos|bos)>)|<\|\w{1,30}\|>|<extra_id_\d+>|<(?:start|end)_of_turn>"
    r"|</s>|\[(?:UNK|PAD|SEP|CLS|/?INST)\]|\bUNK\b|⁇|\b__[a-z]{2,3}(?:_[A-Z][a-z]{3})?__"
)
_SUBWORD = lazy(r"(?<=\w)@@(?!\S)|▁|(?<= )@[-,.]@|(?<=\w )##(?=\w)|<0x\w\w>|Ġ(?=\w+Ġ)")
_CONTROL = lazy(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_MIS_DECODED = lazy(
    rf"[\ufffd\ud800-\udfff]+|(?=[Â-ð]{_LATER})(?:â€{_LATER}?|(?<![A-ZÇ])[ÂÃ]{_LATER}"
    rf"|Ã{_LATER}(?=[a-z])|(?<=[a-z])[ÄÅ]{_LATER}"
    rf"|(?:[Â-ß]{_LATER}|[à-ï]{_LATER}{{2}}){{2,}}|ðŸ{_LATER}{{2}})"
)
# Each with the signs, if there are any, without which an output needs no search.
_KINDS = {
    "a model's special token": (_SPECIAL_TOKEN, ("<", "[", "UNK", "⁇", "__")),
    "a subword mark": (_SUBWORD, ("@@", "▁", "@-@", "@,@", "@.@", "##", "<0x", "Ġ")),
    "a control character": (_CONTROL, ()),
    "mis-decoded text": (_MIS_DECODED, ()),
}


def check(translation: Translation) -> Iterator[Remark]:
    output = translation.output
    if not (_SIGN().search(output) or "UNK" in output):
        return
    for kind, (pattern, signs) in _KINDS.items():
        found = [*pattern().finditer(output)] if not signs or has_any(output, signs) else []
        if found and not pattern().search(translation.source):
            yield f"{quoted(printable(found[0][0]))} is {kind}", *(f.span() for f in found)
