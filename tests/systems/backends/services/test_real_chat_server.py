"""The openai backend against `transformers serve`, with a small real model."""

import contextlib
import socket
import subprocess
import sys
import time

import pytest
from support import need_modules

from pytest_mtsuite.suggest import chat_judge

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """Made before pytester moves HOME, so the model is downloaded only once."""
    need_modules("transformers", "torch", "accelerate", "fastapi", "uvicorn", "openai")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("serve") / "log"
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL]
    command += ["--host=127.0.0.1", f"--port={port}", "--device=cpu", "--dtype=float32"]
    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            deadline = time.monotonic() + 600
            while not _listens(port):
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _listens(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def test_a_real_model_translates_repeatably_and_a_cut_is_an_error(url, services):
    def run(max_tokens):
        table = f"backend = 'openai'\nmodel = '{MODEL}'\nurl = '{url}'\nmax_tokens = {max_tokens}"
        services.workspace.write("mtsuite.toml", f"[systems.smol]\n{table}")
        return services.run("smol")

    services.suite(["Merci beaucoup.", "Le chat est noir.", "Bonjour, mon ami."], "fr-en")
    outputs = [result.output for result in run(60)]
    for output, word in zip(outputs, ["thank", "cat", "friend"], strict=True):
        assert word in output.lower()
    assert [result.output for result in run(60)] == outputs
    assert all("finish_reason is length" in result.reason for result in run(1))


def test_a_real_model_answers_questions_and_its_samples_show_the_chatter(url, workspace):
    table = f"backend = 'openai'\nmodel = '{MODEL}'\nurl = '{url}'\nsamples = 2"
    workspace.write("mtsuite.toml", f"[systems.smol]\n{table}")
    result, report = workspace.report(
        "--mt-system=smol", "--mt-pair=en-it", "-k", "question-001 or question-003"
    )
    samples = [sample for row in report["results"] for sample in row["samples"]]
    assert (result.ret, len(samples)) == (1, 4)
    assert all("chatter" in [each["check"] for each in sample["findings"]] for sample in samples)


def test_a_small_real_model_is_measured_as_a_judge_and_refused(
    url, workspace, mtsuite, monkeypatch
):
    monkeypatch.setattr(chat_judge, "FIRST_MEASURED", 8)  # each answer takes seconds
    table = f"backend = 'openai'\nmodel = '{MODEL}'\nurl = '{url}'\nmax_tokens = 8"
    workspace.write("mtsuite.toml", f"[systems.smol]\n{table}")
    done = mtsuite("suggest", "--judge=smol", "--pair=de-en")
    assert "de-en: nothing is guessed. The judge" in done.out
    assert "measured on 8 held-out labels" in done.out
    assert not (workspace.path / "mt-data/suggestions").exists()
