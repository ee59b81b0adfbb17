import pytest

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.judge import Panel
from pytest_mtsuite.judge.cores import on_all_cores
from pytest_mtsuite.project import Project


@pytest.mark.slow
def test_a_large_batch_gets_the_judgements_of_small_ones():
    items = Project().items(["de-en"])[:1600]
    outputs = [(each, text) for each in items for text in (each.source, f"{each.accept[0]} Yes.")]
    assert Panel().assess(outputs) == Panel().assess(outputs[:1600]) + Panel().assess(
        outputs[1600:]
    )


def test_an_error_on_another_core_arrives_whole(tmp_path):
    def work(number):
        if number == 3500:
            raise InputError(tmp_path, 7, "the cause")

    with pytest.raises(InputError, match=":7: the cause"):
        on_all_cores(work, list(zip(range(4000))))
