"""The openai backend beside a loop that sends one request at a time through the same SDK.

Both call a fake on loopback, which answers after 200 ms and refuses one request in ten with 429.
The loop takes about nine minutes for the default of 2,000 items; an argument sets another number.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from harness import measure

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from fake_services import KEY, FakeService, Refusal, openai

LATENCY = 0.2
LOOP = """
import sys, openai
client = openai.OpenAI(max_retries=8)
for number in range(int(sys.argv[1])):
    messages = [{"role": "user", "content": f"Satz {number}."}]
    reply = client.chat.completions.create(model="chat", messages=messages)
    print(reply.choices[0].message.content)
"""


def slow_and_busy(number: int, request: object) -> None:
    time.sleep(LATENCY)
    if number % 10 == 0:
        raise Refusal(429)


def main(size: int) -> None:
    items = [{"id": str(number), "source": f"Satz {number}."} for number in range(size)]
    suite = {"pair": "de-en", "category": "Words", "positive": "good"}
    expected = [f"good {item['source']}" for item in items]
    with tempfile.TemporaryDirectory() as name, FakeService(openai) as server:
        folder = Path(name)
        phenomena = [{"name": "Nouns", "items": items}]
        (folder / "suite.yaml").write_text(json.dumps(suite | {"phenomena": phenomena}))
        server.interfere = slow_and_busy
        os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY=KEY)
        options = ["--mt-system=openai:chat", "--mt-suite=suite.yaml", "--mt-json=report.json"]
        ours = measure([sys.executable, "-m", "pytest", *options], folder)
        results = json.loads((folder / "report.json").read_bytes())["results"]
        if [result["output"] for result in results] != expected:
            sys.exit("the plugin's outputs are not all there, in order")
        print(f"plugin: {size:,} items in {len(server.requests):,} requests, {ours.seconds:.1f} s")
        loop = measure([sys.executable, "-c", LOOP, size], folder)
        if loop.output.splitlines() != expected:
            sys.exit("the loop's outputs are not all there, in order")
    print(f"one at a time: {loop.seconds:.1f} s, {loop.seconds / ours.seconds:.1f} times as long")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
