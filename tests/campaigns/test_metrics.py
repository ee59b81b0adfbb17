import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import need, need_modules

from pytest_mtsuite.campaigns.edit_rate import edits
from pytest_mtsuite.campaigns.metrics import Scoring
from pytest_mtsuite.results.chrf import sentence_chrf

DEBIANS_WORDNET = Path("/usr/share/wordnet")


@pytest.fixture
def sacrebleu():
    need_modules("sacrebleu")
    import sacrebleu

    return sacrebleu


def command(folder, *arguments, **variables):
    line = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(
        line, cwd=folder, capture_output=True, text=True, env=os.environ | variables
    )


def test_the_edits_equal_sacrebleus_on_shuffled_text_of_any_length(sacrebleu):
    chance, peer = random.Random(0), sacrebleu.TER()
    for size in [*range(1, 9)] * 40 + [20, 30] * 10 + [60, 70, 110]:
        words = [f"w{n}" for n in range(chance.choice([3, size + 1, 3 * size]))]
        reference = chance.choices(words, k=size)
        output = [each for each in reference if chance.random() < 0.9] + chance.choices(words, k=2)
        for _ in range(chance.randrange(4)):
            a, b, c = sorted(chance.choices(range(len(output) + 1), k=3))
            output = output[:a] + output[b:c] + output[a:b] + output[c:]
        output = output[: chance.choice([1, size // 2, 200, 200, 200])]
        theirs = peer.sentence_score(" ".join(output), [" ".join(reference)])
        assert edits(output, reference) == theirs.num_edits, (output, reference)


def test_chrf_plus_plus_equals_sacrebleus(sacrebleu):
    chance, words = random.Random(1), ["(The", "the", "dog,", "barks.", "!", '"so"', "a"]
    outputs, *streams = (
        [" ".join(chance.choices(words, k=chance.randrange(7))) for _ in range(200)] for _ in "abc"
    )
    peer = sacrebleu.CHRF(word_order=2)
    theirs = peer.corpus_score(outputs, streams)
    [[ours]] = Scoring(["chrf++"]).scores([outputs], list(zip(*streams, strict=True)))
    assert ours[:3] == (theirs.name, pytest.approx(theirs.score), str(peer.get_signature()))


def test_a_sentences_chrf_equals_sacrebleus(sacrebleu):
    chance, peer = random.Random(2), sacrebleu.CHRF()
    for _ in range(200):
        output, reference = (
            "".join(chance.choices("ab猫. ", k=chance.randrange(12))) for _ in "ab"
        )
        theirs = peer.sentence_score(output, [reference]).score
        assert sentence_chrf(output, reference) == pytest.approx(theirs)


def test_gtm_sums_one_to_one_matches_with_the_first_reference(sacrebleu):
    outputs = ["the the the cat", "b a", ""]
    references = [["the cat sat", "the the the cat"], ["a b"], ["c"]]
    [[gtm]] = Scoring(["gtm"]).scores([outputs], references)
    assert gtm.value == pytest.approx(100 * 2 * (2 + 2) / (6 + 6))


def test_the_paired_test_equals_sacrebleus(sacrebleu, data, tmp_path):
    names = ["refA", "GPT-4", "CUNI-MH", "SCIR-MT"]
    for name in names:
        lines = (data / f"wmt24/en-cs/{name}.txt").read_text().split("\n")
        (tmp_path / name).write_text("".join(f"{line[:70]}\n" for line in lines[:150]))
    options = ["-m", "bleu", "chrf", "ter", "--paired-bs", "-f", "text", "-nc"]
    theirs = command(tmp_path, "sacrebleu", "refA", "-i", *names[1:], *options).stdout
    done = command(
        tmp_path, "pytest_mtsuite", "score", *names[1:], "-r=refA", "--paired", "--json=-"
    )
    p_values = [f"{row['p']:.4f}" for row in json.loads(done.stdout)["scores"] if "p" in row]
    assert p_values == [part[:6] for part in theirs.split("(p = ")[1:]]
    assert len(set(p_values)) > 4


def test_identical_outputs_do_not_differ_significantly(sacrebleu, workspace, mtsuite):
    for name, text in {"a": "x y\nz\n", "b": "x y\nz\n", "ref": "x y\nw\n"}.items():
        workspace.write(name, text)
    options = ["-r=ref", "--paired", "--metrics=gtm"]
    assert "66.67 (p = 1.000)" in mtsuite("score", "a", "b", *options).out
    assert "two systems or more" in mtsuite("score", "a", *options).err


def test_meteor_counts_stems_and_synonyms_or_says_how_to_get_wordnet(tmp_path):
    need_modules("sacrebleu", "nltk")
    need((DEBIANS_WORDNET / "index.sense").exists(), "wordnet-base and wordnet-sense-index")
    (tmp_path / "h").write_text("The big dogs\nnothing\n")
    (tmp_path / "r").write_text("the bad dog\nalike\n")
    line = ["pytest_mtsuite", "score", "h", "-r=r", "--metrics=meteor", "--pair=en-zh", "--json=-"]
    places = {"NLTK_DATA": str(tmp_path), "HOME": str(tmp_path)}
    assert "python -m nltk.downloader wordnet" in command(tmp_path, *line, **places).stderr

    # Debian leaves out the list of lexicographers' files, whose names METEOR never reads.
    wordnet = shutil.copytree(DEBIANS_WORDNET, tmp_path / "corpora/wordnet")
    (wordnet / "lexnames").write_text("".join(f"{n} file{n} 0\n" for n in range(45)))
    (tmp_path / "corpora/omw-1.4").mkdir()
    done = command(tmp_path, *line, **places)
    assert "METEOR does not suit Chinese" in done.stderr
    # All three words match, in one chunk; the second segment scores 0.
    assert json.loads(done.stdout)["scores"][0]["score"] == pytest.approx(50 * (1 - 0.5 / 27))
