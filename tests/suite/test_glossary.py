import pytest

from pytest_mtsuite import InputError
from pytest_mtsuite.suite.glossary import read_glossary


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source,target,Banned terms\nfolder,Ordner,Mappe\n", ":1: .*did you mean 'forbidden'"),
        ("source,target\nfolder,#N/A\n", ":2: target: #N/A is what is left of a formula"),
    ],
)
def test_a_rule_of_a_glossary_is_not_lost(workspace, text, message):
    sources = workspace.write("sources.txt", "Open the folder.\n")
    with pytest.raises(InputError, match=message):
        read_glossary(workspace.write("terms.csv", text), sources, "en-de")
