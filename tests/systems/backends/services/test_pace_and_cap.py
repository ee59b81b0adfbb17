"""Concurrency, waiting, and the cap on what a run sends."""

import email.utils
import signal
import subprocess
import sys
import threading
import time

import pytest
from fake_services import Refusal
from support import need_modules

from pytest_mtsuite import MtsuiteError


def test_2000_items_arrive_in_order_though_one_request_in_ten_is_refused(services):
    sources = [f"Satz {n}." for n in range(2000)]
    services.suite(sources)
    server = services.start("openai", "version = 1")
    together = threading.Barrier(32)

    def interfere(number, request):
        if 2 <= number <= 33:
            together.wait(30)
        if number % 10 == 0:
            raise Refusal(429)

    server.interfere = interfere
    assert [result.output for result in services.run()] == [f"good {text}" for text in sources]
    assert (len(server.requests), together.broken) == (2222, False)
    assert {result.verdict for result in services.run(offline=True)} == {"pass"}


def test_a_spent_quota_stops_all_threads_and_nothing_paid_for_is_lost(services):
    services.suite([f"Satz {n}." for n in range(300)])
    server = services.start("openai", "version = 1\nconcurrency = 8")
    server.refuse(Refusal(429, code="insufficient_quota"), lambda number: number > 100)
    assert sum(result.verdict == "pass" for result in services.run()) == 100
    assert len(server.requests) <= 108
    server.requests.clear()
    server.interfere = lambda *_: None
    assert {result.verdict for result in services.run()} == {"pass"}
    assert len(server.requests) == 200


def test_ctrl_c_waits_for_no_reply_and_keeps_what_has_come(services):
    services.suite([f"Satz {n}." for n in range(20)])
    server = services.start("libretranslate", "version = 1\nbatch_size = 1\ntimeout = 600")
    stuck, over = threading.Barrier(3), threading.Event()

    def interfere(number, request):
        if number > 5:
            stuck.wait()
            over.wait()

    server.interfere = interfere
    command = [sys.executable, "-m", "pytest", "--mt-system=libretranslate"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            stuck.wait(60)
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == pytest.ExitCode.INTERRUPTED
        finally:
            over.set()
    assert sum(result.verdict == "pass" for result in services.run(offline=True)) == 5


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_for(services, as_date):
    services.suite(["Eins."])
    server = services.start("libretranslate")
    after = email.utils.formatdate(time.time() + 2, usegmt=True) if as_date else "1"
    started = time.monotonic()
    server.refuse(Refusal(429, retry_after=after), lambda number: number == 1)
    assert services.run()[0].verdict == "pass"
    assert server.requests[1].time - started >= 0.95


def test_requests_per_minute_holds_for_all_threads_together(services):
    services.suite([f"Satz {n}." for n in range(11)])
    settings = "batch_size = 1\nconcurrency = 8\nrequests_per_minute = 1200"
    server = services.start("libretranslate", settings)
    started = time.monotonic()
    services.run()
    assert server.requests[-1].time - started >= 0.5


def test_one_text_that_upsets_the_service_costs_only_its_batch(services):
    def interfere(number, request):
        if request.body["q"] == ["Satz 2."]:
            raise Refusal(500)

    services.suite([f"Satz {n}." for n in range(5)])
    services.start("libretranslate", "batch_size = 1\nretries = 1").interfere = interfere
    assert [n for n, result in enumerate(services.run()) if result.verdict == "error"] == [2]


@pytest.fixture
def two_systems(services):
    """Each is to be sent 10 characters of de-en, with one source twice, and 4 of en-de."""
    services.suite(["Eins.", "Zwei.", "Eins."])
    services.suite(["One."], "en-de")

    def start(cap):
        top = f"max_characters = {cap}"
        return [services.start(kind, "version = 1", top) for kind in ("deepl", "libretranslate")]

    return start


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_the_cap_is_for_the_whole_run_and_comes_first(services, two_systems, options):
    systems = ["--mt-system=deepl", "--mt-system=libretranslate", *options]
    servers = two_systems(27)
    result = services.workspace.pytest(*systems)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*would send 28 characters*max_characters is 27*"])
    assert not any(server.requests for server in servers)

    two_systems(28)
    result = services.workspace.pytest(*systems)
    result.assert_outcomes(passed=8)
    notes = [line for line in result.outlines if "sending" in line]
    assert notes == ["sending 28 characters to services (deepl 14, libretranslate 14)"]


def test_only_what_is_selected_and_not_cached_counts(services, two_systems):
    servers = two_systems(20)
    with pytest.raises(MtsuiteError, match="would send 28 characters"):
        services.run()
    assert not any(server.requests for server in servers)
    assert services.workspace.pytest("--mt-system=[dl][ei]*", "-m", "en_de").ret == 0
    assert {result.verdict for result in services.run()} == {"pass"}
    assert services.notes[0].startswith("sending 20 characters")
    two_systems(0)
    assert {result.verdict for result in services.run()} == {"pass"}
    with pytest.raises(MtsuiteError, match="would send 28 characters"):
        services.run(refresh=True)


def test_a_chat_model_is_counted_with_its_prompt(services):
    services.suite(["Eins.", "Zwei."], contexts=["Vorher."])
    server = services.start("openai", "system_prompt = 'Be exact.'")
    services.run()
    sent = "".join(m["content"] for request in server.requests for m in request.body["messages"])
    assert services.notes[0].startswith(f"sending {len(sent)} characters")


def test_the_cap_of_a_corpus_score_is_for_all_systems(services, two_systems, mtsuite):
    need_modules("sacrebleu")
    services.workspace.write("text.txt", "Eins.\nZwei.\n")
    servers = two_systems(19)
    files = ["--ref=text.txt", "--sources=text.txt", "--pair=de-en"]
    assert "would send 20" in mtsuite("score", "deepl", "libretranslate", *files).err
    assert not any(server.requests for server in servers)
