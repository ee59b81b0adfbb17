import random

from support import need_modules

from pytest_mtsuite.judge import Panel
from pytest_mtsuite.suite.dfki_reader import read_dfki
from pytest_mtsuite.text import normalise


def test_on_the_dfki_suite_it_is_precise_and_passes_no_garbage(data):
    need_modules("sklearn")
    from pytest_mtsuite.suggest.suggestions import suggest

    items, chance, garbage = read_dfki(data / "dfki/en-de/items.json"), random.Random(0), []
    for item in chance.sample([item for item in items if item.accept], 200):
        noise = "".join(chance.choices("abcdefgh  ", k=len(item.source)))
        texts = item.source, f"Z{noise}.", f"{item.accept[0]} " * 3
        garbage += [(item, normalise(text)) for text in texts]
    found = suggest(items, garbage, Panel())
    held_out = found.measurement
    assert held_out.right >= 0.98 * held_out.guesses
    assert held_out.guesses >= 0.55 * held_out.sentences
    assert [text for _, text, guess in found.guesses if guess.verdict == "pass"] == []
