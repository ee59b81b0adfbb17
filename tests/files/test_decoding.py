import codecs
import os
from pathlib import Path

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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_a_byte_order_mark_tells_the_encoding(encoding):
    assert decoding.decode("\ufeffStraße 猫\r\n".encode(encoding), Path("a")) == "Straße 猫\r\n"


@pytest.mark.parametrize("data", ["ab".encode("utf-32"), codecs.BOM_UTF16_LE + b"a"])
def test_what_only_starts_like_utf_16_is_refused(data):
    with pytest.raises(InputError, match="save the file as UTF-8"):
        decoding.decode(data, Path("a"))


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/fd")
def test_a_pipe_is_read_no_further_than_the_limit():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb"), os.fdopen(writing, "wb", buffering=0) as pipe:
        pipe.write(b"a" * 101)  # and it stays open
        with pytest.raises(InputError, match="larger than the limit"):
            decoding.read_bytes(Path(f"/dev/fd/{reading}"), limit=100)
