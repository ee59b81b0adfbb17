"""Each service, through its maker's SDK, against a fake on loopback."""

import random
import time
from pathlib import Path

import pytest
from fake_services import KEY, Refusal

from pytest_mtsuite import MtsuiteError

PASSING = {
    "amazon": [
        Refusal(429, code="TooManyRequestsException"),
        Refusal(400, code="ThrottlingException"),
        Refusal(500, code="InternalServerException"),
        Refusal(503, code="ServiceUnavailableException"),
    ],
    "azure": [Refusal(408), Refusal(429), Refusal(500), Refusal(503)],
    "deepl": [Refusal(429), Refusal(529), Refusal(500), Refusal(503)],
    "google": [Refusal(403, "User Rate Limit Exceeded"), Refusal(429), Refusal(500)],
    "libretranslate": [Refusal(429), Refusal(500)],
    "openai": [Refusal(408), Refusal(409), Refusal(429), Refusal(502)],
}
FINAL = {
    "amazon": Refusal(400, "spent", "AccessDeniedException"),
    "azure": Refusal(403, "spent"),
    "deepl": Refusal(456, "spent"),
    "google": Refusal(403, "spent: Daily Limit Exceeded"),
    "libretranslate": Refusal(403, "spent"),
    "openai": Refusal(429, "spent", "insufficient_quota"),
}


def test_every_text_arrives_unharmed_and_within_the_limits(services, kind):
    choose = random.Random(0)
    short = ["".join(choose.choices("aß猫😀<&'\"\\{}", k=8)) + f" {n}" for n in range(140)]
    long = [f"{n} " + "猫" * 3000 for n in range(20)]
    sources = long[:3] + short + long[3:]
    services.suite(sources)
    services.start(kind)
    assert [result.output for result in services.run()] == [f"good {text}" for text in sources]


def test_passing_errors_are_retried_by_us_alone(services, kind):
    services.suite(["Eins."])
    for refusal in PASSING[kind.split("-")[0]]:
        server = services.start(kind, "retries = 2")
        for failures, verdict in [(2, "pass"), (3, "error")]:
            server.requests.clear()
            server.refuse(refusal, lambda number, failures=failures: number <= failures)
            [result] = services.run()
            assert (result.verdict, len(server.requests)) == (verdict, 3)
        assert f"HTTP {refusal.status}" in result.reason


# DeepL's SDK does not hand on the reply's headers.
@pytest.mark.parametrize("kind", sorted({*PASSING, "google-v3"} - {"deepl"}))
def test_a_long_retry_after_is_read_and_stops_the_run(services, kind):
    services.suite(["Eins."])
    server = services.start(kind)
    server.refuse(Refusal(429, retry_after="7200"))
    [result] = services.run()
    assert "a wait of 7,200 s" in result.reason
    assert len(server.requests) == 1


def test_a_spent_quota_stops_the_run_and_the_next_carries_on(services, kind):
    services.suite([f"Satz {n}." for n in range(12)])
    server = services.start(kind, "version = 1\nbatch_size = 1\nconcurrency = 1")
    server.refuse(FINAL[kind.split("-")[0]], lambda number: number == 6)
    results = services.run()
    assert [result.verdict for result in results] == ["pass"] * 5 + ["error"] * 7
    assert all("spent" in result.reason for result in results[5:])
    assert len(server.requests) == 6
    assert {result.verdict for result in services.run()} == {"pass"}
    assert len(server.requests) == 6 + 7


def test_a_wrong_key_costs_one_request_and_no_key_is_in_any_output_or_file(services, kind):
    wrong = "wrong-9876543210-zyxwvutsrq"
    services.suite([f"Satz {n}." for n in range(4)])
    server = services.start(kind, "version = 1\nbatch_size = 1")
    reports = [f"--mt-{name}=report.{name}" for name in ("json", "junit", "markdown", "html")]
    options = [f"--mt-system={kind}", "--showlocals", "--junitxml=report.xml", "-rA", *reports]
    for key, more in [(wrong, []), (KEY, ["--mt-update-baseline"])]:
        services.use_key(key)
        result = services.workspace.pytest(*options, *more)
        files = [path for path in Path().rglob("*") if path.is_file()]
        texts = [result.stdout.str(), result.stderr.str(), *map(str, files)]
        texts += [path.read_text(errors="replace") for path in files]
        assert not any(key in text for text in texts)
        if key == wrong:
            assert (result.ret, len(server.requests)) == (1, 1)
            assert "***" in Path("report.json").read_text()
    assert result.ret == 0
    assert len(list(Path("mt-data").glob("*/*.jsonl"))) == 2


def test_a_server_that_does_not_answer_is_given_up_soon(services, kind):
    services.suite([f"Satz {n}." for n in range(3)])
    server = services.start(kind, "batch_size = 1")
    server.interfere = lambda number, request: 1 / 0  # the connection breaks
    for result in services.run():
        assert "no reply from the service" in result.reason
    assert len(server.requests) == 3


# The client of Google's Basic edition has a fixed timeout.
@pytest.mark.parametrize("kind", sorted({*PASSING, "google-v3"} - {"google"}))
def test_a_slow_reply_times_out_and_is_asked_for_again(services, kind):
    services.suite(["Eins."])
    server = services.start(kind, "timeout = 1")
    server.interfere = lambda number, request: time.sleep(5 * (number == 1))
    assert services.run()[0].verdict == "pass"
    assert len(server.requests) > 1


@pytest.mark.parametrize("kind", ["amazon", "azure", "deepl", "google"])
def test_a_source_past_the_limit_is_not_sent_and_the_others_are(services, kind):
    services.suite(["Eins.", "猫" * 50_001, "Zwei."])
    server = services.start(kind)
    results = services.run()
    assert [result.verdict for result in results] == ["pass", "error", "pass"]
    assert "the service takes" in results[1].reason
    assert max(request.size for request in server.requests) < 1000


@pytest.mark.parametrize("kind", ["azure", "deepl", "openai"])
@pytest.mark.parametrize(("key", "cause"), [("", "no key; set"), ("two\nlines", "a line break")])
def test_an_unusable_key_stops_the_run_before_any_system_spends(services, kind, key, cause):
    services.suite(["Eins."])
    first = services.start("amazon")
    services.start(kind)
    services.use_key(key)
    services.monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY)
    with pytest.raises(MtsuiteError, match=cause):
        services.run()
    assert not first.requests


def test_a_key_pasted_with_its_line_end_works_and_a_rotated_key_keeps_the_cache(services):
    services.suite(["Eins."])
    server = services.start("deepl", "version = 1")
    for key in (f" {KEY}\r\n", "rotated", ""):
        services.use_key(key)
        assert services.run()[0].verdict == "pass"
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (f"api_key = '{KEY}'", "a key is not a setting"),
        (f"key_variable = '{KEY}'", "must name an environment variable"),
        ("batch_size = 51", "at most 50"),
        ("concurrency = 0", "from 1 to"),
        ("timeout = nan", "timeout must be"),
        ("requests_per_minute = 0", "requests_per_minute must be"),
        ("retries = -1", "0 or more"),
        ("formality = 'formal'", "unknown value"),
    ],
)
def test_a_wrong_setting_gets_its_line_and_shows_no_key(services, setting, cause):
    services.start("deepl", setting)
    with pytest.raises(MtsuiteError, match=rf"mtsuite.toml:6: .*{cause}") as caught:
        services.run()
    assert KEY not in str(caught.value)
