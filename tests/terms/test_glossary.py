import json

import pytest
from support import judged

from pytest_mtsuite import InputError, load_suite
from pytest_mtsuite.suite.term import Term
from pytest_mtsuite.terms.glossary import index_of, read_glossary, terms_in

FOLDER = Term("folder", ("Ordner",), ("Mappe",))
TBX_2 = """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif><text><body><termEntry>
<langSet xml:lang="en-US"><tig><term>folder</term></tig></langSet>
<langSet xml:lang="fr"><tig><term>dossier</term></tig></langSet>
<langSet xml:lang="de-DE"><ntig><termGrp><term>Ordner</term></termGrp></ntig>
<tig><term>Mappe</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote>
</tig></langSet></termEntry>
<termEntry><langSet xml:lang="en-US"><tig><term>open</term></tig></langSet></termEntry>
</body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min"><text><body><conceptEntry>
<langSec xml:lang="en"><termSec><term>folder</term></termSec></langSec>
<langSec xml:lang="de"><termSec><term>Ordner</term></termSec><termSec><term>Mappe</term>
<min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec></langSec>
</conceptEntry></body></text></tbx>"""


@pytest.fixture
def found(workspace):
    def terms(text, source="Open the folders.", pair="en-de", name="terms.csv"):
        index = index_of([read_glossary(workspace.write(name, text), [pair])], pair, True)
        return list(terms_in(source, index)) if index else []

    return terms


@pytest.mark.parametrize(
    "text",
    [
        "source,target,forbidden\nfolder,Ordner,Mappe\n",
        "Our terms\n\nDE;EN;Forbidden\nOrdner;folder;Mappe\n",
        "English,French,German,Forbidden,Notes\nfolder,dossier,Ordner,Mappe,x\nopen,ouvrir,,,\n",
        "Englisch\tDeutsch\tforbidden (de)\nfolder\tOrdner\tMappe\n",
        "ID,English (United States),German (de-DE),Avoid\n1,folder,Ordner,Mappe\n",
        TBX_2,
        TBX_3,
    ],
)
def test_each_format_gives_the_same_term(found, text):
    assert found(text) == [FOLDER]


@pytest.mark.parametrize(
    "text",
    [
        "folder\tOrdner\n",
        "sep=;\nfolder;Ordner;EN;DE;\n",
        '"source","Quelle","EN","DE"\nfolder,Ordner,en,de\nfolder,x,en,fr\n',
    ],
)
def test_a_glossary_of_deepl_has_no_header(found, text):
    assert found(text) == [Term("folder", ("Ordner",))]


def test_a_glossary_of_languages_serves_both_directions_unless_it_is_deepls(found):
    assert found(TBX_2, "Im Ordner.", "de-fr") == [Term("Ordner", ("dossier",))]
    assert found("folder,Ordner,en,de\n", "Im Ordner.", "de-en") == []


@pytest.mark.parametrize(
    ("pair", "targets"), [("en-pt_BR", ["tela"]), ("en-pt_PT", ["ecrã"]), ("en-pt_AO", [])]
)
def test_a_region_gets_its_own_terms(found, pair, targets):
    text = "en,Portuguese (Brazil),pt-PT\nscreen,tela,ecrã\n"
    assert [term.targets[0] for term in found(text, "A screen.", pair)] == targets


@pytest.mark.parametrize(
    ("pair", "terms", "source", "expected"),
    [
        ("en-de", "drive|hard drive", "Two Hard drives, one driver.", "hard drive"),
        ("en-de", "plug|folder", "A plug-in, {folder}, %(folder)s, <folder>, folder.txt", ""),
        ("en-de", "folder", "See /usr/folder, folder_name or www.folder.org.", ""),
        ("en-de", "file|folder", "The file/folder's name", "file|folder"),
        ("en-de", "folder", "{n, plural, one {# folder} other {# folders}}", "folder"),
        ("en-de", "window", "Microsoft Windows needs this.", ""),
        ("en-de", "window", "Close Window", "window"),
        ("en-de", "file", "Open Fi&le", "file"),
        ("en-de", "IT|advanced", "We advance it.", ""),
        ("de-en", "anmelden|melden", "Melden Sie sich an.", "anmelden"),
        ("cs-en", "účet", "Bez účtů", "účet"),
        ("ja-en", "ログ|設定|サーバ", "ブログとサーバーの設定", "サーバ|設定"),
        ("ko-en", "파일|폴더", "프로파일과 폴더를", "폴더"),
    ],
)
def test_which_terms_a_source_holds(found, pair, terms, source, expected):
    text = "source,target\n" + "".join(f"{term},x\n" for term in terms.split("|"))
    assert "|".join(term.source for term in found(text, source, pair)) == expected


def test_a_verb_is_not_asked_of_a_noun(found):
    text = "source,target,part of speech\nissue,ausstellen,verb\nbook,Buch,noun\n"
    assert found(text, "We booked it, with an issue.") == []
    assert len(found(text, "We issue books.")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source,target,Banned terms\nfolder,Ordner,Mappe\n", ":1: .*did you mean 'forbidden'"),
        ("source,target\nfolder,#N/A\n", ":2: target: #N/A is what is left of a formula"),
        ("source,target\nfolder,\n", ":2: this row needs a source term and its translation"),
        ("source,taget\nfolder,Ordner\n", ":1: expected a header"),
        ("Title\ntab,Tab,en,de\nkey,Taste,en,de\n", ":3: this row repeats the header"),
        ("source,target\n", "has no terms"),
        ("tab,Tab,en,de\nfolder,Ordner,de\n", ":2: expected a term and its translation"),
        ('<!DOCTYPE martif [<!ENTITY a "b">]><martif>&a;</martif>', ":1: the entity 'a'"),
        ("<martif>" + "<a>" * 200, ":1: nested deeper than the limit"),
        (TBX_2.replace(' xml:lang="fr"', ""), ":4: <langSet> has no xml:lang"),
        (TBX_2.replace("Ordner", "x" * 501), ":2: .*limit of 500"),
    ],
)
def test_a_faulty_glossary_is_refused(found, text, message):
    with pytest.raises(InputError, match=message):
        found(text)


def write_project(workspace, pair, *items, glossaries=("terms.tbx", "more.en-de.csv")):
    entries = [{"id": str(n), **each} for n, each in enumerate(items)]
    suite = {"pair": pair, "category": "UI", "phenomena": [{"name": "UI", "items": entries}]}
    workspace.write("suites/ui.yaml", json.dumps(suite))
    workspace.write("terms.tbx", TBX_2)
    workspace.write("more.en-de.csv", "source,target\nfolder,Verzeichnis\n")
    workspace.write("mtsuite.toml", f"glossaries = {list(glossaries)}")


@pytest.mark.parametrize("workers", ["0", "1"])
def test_glossaries_combine_and_apply_to_each_target(workspace, workers):
    write_project(workspace, "en-*", {"source": "Open the folders."})
    workspace.write("mt.py", "def run(texts): return ['Verzeichnisse öffnen.'] * len(texts)")
    pairs = "--mt-pair=en-de", "--mt-pair=en-fr"
    result, report = workspace.report("--mt-system=python:mt:run", *pairs, f"-n{workers}")
    assert [each["verdict"] for each in report["results"]] == ["pass", "fail"]
    result.stdout.fnmatch_lines(["*the term 'folder' should be 'dossier'*"])
    assert [each.terms[0].targets for each in load_suite().select(pair="en-fr")] == [("dossier",)]


def test_a_glossary_fails_any_item_but_does_not_pass_one_that_tests_something_else(workspace):
    source = {"source": "Open the folder."}
    others = [{"positive": "Öffne"}, {"accept": "Auf!"}, {"terms": {"folders": "Fach"}}]
    write_project(workspace, "en-de", *[source | each for each in others])
    for output, verdicts in {
        "Öffne den Ordner.": ["pass", "undecided", "fail"],
        "Öffne das Fach.": ["fail", "fail", "pass"],
    }.items():
        assert [judged(each, output).verdict for each in load_suite()] == verdicts


def test_a_glossary_must_name_its_pair_among_several(workspace):
    write_project(workspace, ["en-de", "en-fr"], {"source": "A folder."}, glossaries=["g.csv"])
    workspace.write("g.csv", "source,target\nfolder,Ordner\n")
    with pytest.raises(InputError, match=r"g\.csv: .*does not say which"):
        load_suite(pair="en-fr")


def test_lint_tells_of_homographs_joined_cells_and_unused_glossaries(workspace, mtsuite):
    own = {"source": "A tab.", "terms": {"tab": "Tab / Reiter"}}
    write_project(workspace, "en-de", own, glossaries=["g.csv", "ja.csv"])
    rows = 'report,Bericht\nreport,melden\nenable,"aktivieren, einschalten"\nI/O,E/A\n'
    workspace.write("g.csv", f"en,de\n{rows}")
    workspace.write("ja.csv", "en,ja\ntab,タブ\n")
    assert [line.split(": ")[:2] for line in mtsuite("lint").out.splitlines()[:-1]] == [
        ["suites/ui.yaml:1", "joined-terms"],
        ["g.csv:3", "homograph"],
        ["g.csv:4", "joined-terms"],
        ["ja.csv:1", "unused-glossary"],
    ]
