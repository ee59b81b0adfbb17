"""The plugin beside a hand-written parametrize test of the same rules, on the 5,091 DFKI items."""

import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import data_folder, measure, race

PAIRS = ("de-en", "en-de")
T5 = ("flan-t5-base.float32.de-en.jsonl", "t5-base.float32.en-de.jsonl")
PYTEST = [sys.executable, "-m", "pytest"]
PEER = [*PYTEST, "test_peer.py", "-p", "no:mtsuite"]
QUIET_PEER = [*PEER, "--tb=no", "-rN"]


def labelled_outputs(data: Path) -> str:
    """Each item is answered by one of its own labelled sentences, or else by its source."""
    choose = random.Random(0).choice
    rows = []
    for pair in PAIRS:
        for item in json.loads((data / "dfki" / pair / "items.json").read_bytes())["items"]:
            known = item["positive_tokens"] + item["negative_tokens"] or [item["source_sentence"]]
            rows.append({"pair": pair, "id": item["id"], "output": choose(known)})
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def t5_outputs(data: Path) -> str:
    return "".join((data / "t5-outputs" / name).read_text(encoding="utf-8") for name in T5)


def compare(title: str, commands: dict[str, list[str]], folder: Path) -> None:
    times = race(commands, folder, rounds=3)
    ours = times.pop("ours").seconds
    # Our verdicts, not our outcomes: a finding fails a test that the peer passes.
    results = json.loads((folder / "r.json").read_bytes())["results"]
    passes = {int(re.findall(r"(\d+) passed", each.output)[-1]) for each in times.values()}
    if len(passes := passes | {sum(each["verdict"] == "pass" for each in results)}) > 1:
        sys.exit(f"the runs disagree on the number of passes: {passes}")
    print(f"{title}: ours {ours:.2f} s")
    for name, peer in times.items():
        print(f"  {name}: {peer.seconds:.2f} s, {peer.seconds / ours:.2f} times as long")


def main() -> None:
    data = data_folder()
    ours = [*PYTEST, f"--mt-suite={data / 'dfki'}", "--mt-system=sys=file:outputs.jsonl"]
    reports = ["--mt-json=r.json", "--mt-junit=r.xml", "--mt-markdown=r.md"]
    for title, outputs in (("labelled sentences", labelled_outputs), ("T5 outputs", t5_outputs)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            shutil.copy(Path(__file__).with_name("peer.py"), folder / "test_peer.py")
            (folder / "outputs.jsonl").write_text(outputs(data), encoding="utf-8")
            measure(ours + reports, folder)
            compare(title, {"ours": ours, "peer --tb=no -rN": QUIET_PEER, "peer": PEER}, folder)
            measure([*ours, "--mt-update-baseline"], folder)
            gated = {"ours": ours + reports, "peer --junitxml": [*QUIET_PEER, "--junitxml=p.xml"]}
            compare(f"{title}, baseline and three reports", gated, folder)


if __name__ == "__main__":
    main()
