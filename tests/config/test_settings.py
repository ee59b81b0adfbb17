from fractions import Fraction

import pytest

from pytest_mtsuite import InputError
from pytest_mtsuite.config.settings import BUNDLED, find_settings


def test_settings_are_found_upward_in_either_file(tmp_path):
    (tmp_path / "a/b").mkdir(parents=True)
    (tmp_path / "pyproject.toml").write_text("[tool.mtsuite]\nfail_under = 57.1\n")
    (tmp_path / "a/pyproject.toml").write_text("[project]\nname = 'uses-pytest-mtsuite'\n")
    settings = find_settings(tmp_path / "a/b")
    assert (settings.root, settings.fail_under) == (tmp_path, Fraction(571, 10))
    (tmp_path / "a/mtsuite.toml").write_bytes(b'\xef\xbb\xbfsuites = "mine"\r\n')
    assert find_settings(tmp_path / "a/b").suites == ("mine",)


def test_without_settings_the_suites_folder_comes_before_the_bundled_suites(tmp_path):
    assert find_settings(tmp_path).suite_names() == (str(BUNDLED),)
    (tmp_path / "suites").mkdir()
    assert find_settings(tmp_path).suite_names() == ("suites",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nfail_undr = 3", ":2: unknown setting 'fail_undr'; did you mean 'fail_under'"),
        ("fail_under = 101", ":1: fail_under must be a percentage"),
        ("gate = 'signficant'", ":1: .*did you mean 'significant'"),
        ("significance = 5", ":1: significance must lie between"),
        ("max_unreviewed = 0.1", ":1: max_unreviewed must be a number of items"),
        ("[lint]\n\nmin_items = 'x'", ":3: min_items must be a whole number"),
        ("suites = [\n'a'\ngate = 1", ":3: not valid TOML"),
        ("gate\xa0= 'items'", ":1: .*no-break space"),
    ],
)
def test_a_bad_setting_gets_its_line_and_cause(tmp_path, text, message):
    (tmp_path / "mtsuite.toml").write_bytes(text.encode())
    with pytest.raises(InputError, match=message):
        find_settings(tmp_path)


def test_two_files_of_settings_are_refused(tmp_path):
    (tmp_path / "pyproject.toml").write_text("[tool.mtsuite]\n")
    (tmp_path / "mtsuite.toml").write_text("")
    with pytest.raises(InputError, match="keep the settings in one"):
        find_settings(tmp_path)
