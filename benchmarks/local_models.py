"""A whole pytest run on the ctranslate2 backend, beside transformers in sorted batches of 64.

Both sides translate the DFKI en-de sources greedily in float32, and both are timed as whole
processes. The model is downloaded and converted beforehand.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from harness import data_folder, measure, race

SETTINGS = """
[systems.ours]
backend = "ctranslate2"
model = "{model}"
cut_off = "keep"  # as the peer does
"""
PEER = """
import json, sys
from pathlib import Path
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

device = "cuda" if torch.cuda.is_available() else "cpu"
tokenizer = AutoTokenizer.from_pretrained(sys.argv[1])
model = AutoModelForSeq2SeqLM.from_pretrained(sys.argv[1]).to(device)
items = json.loads(Path("items.json").read_bytes())["items"]
sources = sorted(dict.fromkeys(item["source_sentence"] for item in items), key=len)
outputs = {}
for start in range(0, len(sources), 64):
    batch = sources[start : start + 64]
    texts = ["translate English to German: " + source for source in batch]
    inputs = tokenizer(texts, padding=True, return_tensors="pt").to(device)
    ids = model.generate(**inputs, max_new_tokens=256)
    outputs.update(zip(batch, tokenizer.batch_decode(ids, skip_special_tokens=True)))
Path("peer.json").write_text(json.dumps({i["id"]: outputs[i["source_sentence"]] for i in items}))
"""
OURS = [
    *(sys.executable, "-m", "pytest", "-q"),
    *("--mt-system=ours", "--mt-suite=items.json", "--mt-refresh", "--mt-json=ours.json"),
]


def write_items(folder: Path, size: int | None) -> int:
    """All the items, or ``size`` of them, evenly spread."""
    items = json.loads((data_folder() / "dfki/en-de/items.json").read_bytes())["items"]
    if size:
        items = items[:: max(len(items) // size, 1)][:size]
    (folder / "items.json").write_text(json.dumps({"items": items}))
    return len(items)


def compare(model: str, size: int | None, rounds: int, folder: Path) -> None:
    (folder / "mtsuite.toml").write_text(SETTINGS.format(model=model))
    write_items(folder, 1)
    measure(OURS, folder)
    count = write_items(folder, size)
    times = race({"ours": OURS, "peer": [sys.executable, "-c", PEER, model]}, folder, rounds)
    ours, peer = times["ours"], times["peer"]
    expected = json.loads((folder / "peer.json").read_bytes())
    results = json.loads((folder / "ours.json").read_bytes())["results"]
    same = sum(result["output"] == expected[result["id"]] for result in results)
    print(
        f"{model}, {count:,} items: {ours.seconds:.1f} s and {ours.megabytes:.0f} MB, "
        f"transformers {peer.seconds:.1f} s and {peer.megabytes:.0f} MB; "
        f"{peer.seconds / ours.seconds:.1f} times as fast, "
        f"{same:,} outputs identical ({same / count:.2%})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", default=["google-t5/t5-small", "google-t5/t5-base"])
    parser.add_argument("--items", nargs="+", type=int, default=[0, 20], help="0 is all")
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    for model in arguments.models:
        for size in arguments.items:
            with tempfile.TemporaryDirectory() as folder:
                compare(model, size, arguments.rounds, Path(folder))


if __name__ == "__main__":
    main()
