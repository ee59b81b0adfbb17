"""Time and memory of converting translation memories of 20,000 and 200,000 units.

Arguments choose the conversions, such as tmx-yaml.
"""

import random
import sys
import tempfile
from pathlib import Path

from harness import measure

SIZES = (20_000, 200_000)
CONVERSIONS = ("tmx-yaml", "xlf-yaml", "po-yaml", "tmx-csv", "tmx-json", "tmx-xlsx")
FORMATS = {
    "tmx": (
        '<tmx version="1.4"><header srclang="en-US"/><body>\n',
        '<tu tuid="app:key-{0}x">\n <tuv xml:lang="en-US">\n  <seg>{1}</seg>\n </tuv>\n'
        ' <tuv xml:lang="ru">\n  <seg>{2}</seg>\n </tuv>\n</tu>\n',
        "</body></tmx>\n",
    ),
    "xlf": (
        '<xliff version="1.2"><file source-language="en" target-language="ru"><body>\n',
        '<trans-unit id="{0}">\n <source>{1}</source>\n <target>{2}</target>\n</trans-unit>\n',
        "</body></file></xliff>\n",
    ),
    "po": (
        'msgid ""\nmsgstr "Language: ru\\n"\n',
        '\n#: a.py:{0}\nmsgid "{1}"\nmsgstr "{2}"\n',
        "",
    ),
}


def write_memory(path: Path, size: int) -> None:
    """Sentences of twelve words."""
    chance = random.Random(size)
    sides = [
        ["".join(chance.choices(letters, k=6)) for _ in range(5000)]
        for letters in ("aeioubdgklmnprst", "аеиоубдгклмнпрст")
    ]
    head, unit, tail = FORMATS[path.suffix[1:]]
    with path.open("w", encoding="utf-8") as file:
        file.write(head)
        for number in range(size):
            file.write(unit.format(number, *(" ".join(chance.choices(s, k=12)) for s in sides)))
        file.write(tail)


def main() -> None:
    for conversion in sys.argv[1:] or CONVERSIONS:
        given, wanted = conversion.split("-")
        for size in SIZES:
            with tempfile.TemporaryDirectory() as folder:
                write_memory(path := Path(folder, f"memory.{given}"), size)
                command = [sys.executable, "-m", "pytest_mtsuite", "convert", path, f"s.{wanted}"]
                seconds, megabytes, _ = measure(command, Path(folder))
            print(
                f"{conversion:9} {size:7,} units {seconds:6.1f} s {megabytes:5.0f} MB", flush=True
            )


if __name__ == "__main__":
    main()
