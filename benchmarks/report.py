"""How long Chromium takes to open the HTML report on 5,000 items, and on 50,000 in 50 pairs.

Each report compares two systems, and opens on the first pair's items.
"""

import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from babel import Locale
from playwright.sync_api import Browser, sync_playwright

from pytest_mtsuite.judge import Judgement, Span
from pytest_mtsuite.reports import render
from pytest_mtsuite.results import Result, Run, SystemInfo
from pytest_mtsuite.results.compare import Method, compare
from pytest_mtsuite.suite import make_item

PAIRS = [f"en-{code}" for code in Locale("en").languages if len(code) == 2 and code != "en"]
SIZES = ((5_000, 1), (5_000, 50), (50_000, 50))
ROUNDS = 7


def run_of(size: int, pairs: int) -> Run:
    chance, results = random.Random(size), []

    def words(count: int) -> str:
        return " ".join("".join(chance.choices("aeioubdgklmnprst", k=6)) for _ in range(count))

    for number in range(size):
        phenomenon = number // pairs // 20
        fields = {"pair": PAIRS[number % pairs], "id": f"item-{number}", "source": words(8)}
        fields |= {"category": f"C{phenomenon % 10}", "phenomenon": f"P{phenomenon}"}
        fields |= {"positive": words(2), "negative": words(1), "accept": words(8)}
        item = make_item(fields, Path("suite.yaml"), 1)
        for system in "ab":
            verdict = chance.choice(["pass", "pass", "fail", "undecided"])
            judgement = Judgement(verdict, "by a pattern", (Span(0, 6, "positive"),))
            results.append(Result(system, item, words(8), judgement))
    return Run(dict.fromkeys("ab", SystemInfo()), results)


def seconds_to_open(browser: Browser, path: Path) -> float:
    with browser.new_page() as page:
        start = time.perf_counter()
        page.goto(f"{path.as_uri()}#pair={PAIRS[0]}")
        page.locator("article").first.bounding_box()
        return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        paths = [Path(folder, f"{size} items in {pairs} pairs.html") for size, pairs in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            run, start = run_of(*size), time.process_time()
            path.write_text(render(compare(run, Method()), "html"), encoding="utf-8")
            print(f"{path.stem}: written in {time.process_time() - start:.1f} s of CPU time")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        rounds = [[seconds_to_open(browser, path) for path in paths] for _ in range(ROUNDS)]
        times = [statistics.median(own) for own in zip(*rounds, strict=True)]
        for path, seconds in zip(paths, times, strict=True):
            megabytes, ratio = path.stat().st_size / 1e6, times[-1] / seconds
            print(
                f"{path.stem}: {megabytes:.1f} MB, {seconds:.2f} s; the largest takes {ratio:.1f}×"
            )


if __name__ == "__main__":
    main()
