import stat

from pytest_mtsuite.files.writing import write_atomically


def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    write_atomically(real := tmp_path / "elsewhere/a.txt", "old")
    real.chmod(0o600)
    (link := tmp_path / "a.txt").symlink_to(real)
    write_atomically(link, "new")
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("new", 0o600)
    assert link.is_symlink()
