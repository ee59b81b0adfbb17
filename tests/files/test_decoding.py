import pytest

from pytest_mtsuite import InputError
from pytest_mtsuite.files import decoding


def test_another_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "a.txt").write_bytes("one\nfür".encode("cp1252"))
    with pytest.raises(InputError, match=r"a\.txt:2: .*save the file as UTF-8"):
        decoding.read_text(tmp_path / "a.txt")


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(decoding.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        decoding.read_text(tmp_path / "big")
