from pathlib import Path

import pytest

from pytest_mtsuite.systems.secrets import gives_away, known_secrets, redact

SECRET = "made-up/value+1234567890"


@pytest.mark.parametrize(
    ("variable", "command"),
    [
        ("MT_API_KEY", 'sed "s|.*|invalid key $MT_API_KEY|"'),
        ("MT_API_KEY", "printenv MT_API_KEY"),
        ("PLAIN", 'echo "403 for auth_key=$PLAIN" >&2; exit 1'),
        ("PLAIN", 'echo --password "$PLAIN"'),
    ],
)
def test_a_secret_that_a_command_prints_is_in_no_file(workspace, monkeypatch, variable, command):
    monkeypatch.setenv(variable, SECRET)
    workspace.suite(1)
    table = f"backend = 'command'\ncommand = '{command}'\nversion = 1"
    workspace.write("mtsuite.toml", f"[systems.sys]\n{table}")
    result, report = workspace.report("--mt-system=sys", "--mt-update-baseline", "--mt-html=r.html")
    assert result.ret == 1
    assert "***" in report["results"][0]["reason"]
    files = [path.read_text(errors="replace") for path in Path().rglob("*") if path.is_file()]
    assert not any(SECRET in text for text in [result.stdout.str(), *files])


@pytest.mark.parametrize(
    ("variable", "value", "printed"),
    [
        ("MT_TOKEN", SECRET, "made-up%2Fvalue%2B1234567890"),
        ("MT_TOKEN", f"{SECRET}\n", SECRET),
        ("MT_URL", "https://me:open-sesame1@example.org", "open-sesame1"),
        ("TARGET_KEY", "madeup1234567890abc", "madeup1234567890abc"),
    ],
)
def test_other_forms_of_a_secret_are_blotted_out(monkeypatch, variable, value, printed):
    monkeypatch.setenv(variable, value)
    assert redact(f"got {printed} back") == "got *** back"


def test_a_translation_may_hold_a_word_that_is_also_a_password(monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "password")
    monkeypatch.setenv("GIT_AUTHOR_NAME", "Anna Berg")
    assert not gives_away("Anna Berg lost her password.", "", known_secrets())
