"""A saved pattern gives the verdicts of its trial, and the rest of its file stays."""

import io
import zipfile
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import item, need_modules

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.review.saving import Suites
from pytest_mtsuite.review.trial import trial

TYPED = {"positive": ["-it's", 'a, "b"'], "negative": [""]}
OUTPUTS = ["-it's bad", 'a, "b"', "good"]
YAML = """# Größe 😀
pair: de-en
category: C
negative: bad   # for all
phenomena:
- name: P
  items:
  - id: words-0
    source: Ja.
    %s

  # the next one
  - {id: words-1, source: Nein.}
"""
DFKI = """{"items": [
  {"id": "words-1", "langpair": "deen", "category": "C", "phenomenon": "P",
   "source_sentence": "{\\"id\\": \\"words-0\\"}", "negative_regex": "bad"},
  { "id" : "words-0", "langpair": "deen", "category": "C", "phenomenon": "P",
    "negative_tokens": ["}"], "negative_regex": %s, "source_sentence": "Gr\\u00f6\\u00dfe"%s }
]}"""
XLIFF = """<xliff version="1.2"><file source-language="en" target-language="de"><body>
<trans-unit id="1"><source>Yes</source><target>Ja</target></trans-unit></body></file></xliff>"""
TMX = """<tmx version="1.4"><header srclang="en"/><body><tu>
<tuv xml:lang="en"><seg>Yes</seg></tuv><tuv xml:lang="de"><seg>Ja</seg></tuv></tu></body></tmx>"""
CSV = (
    "My suite\r\n\r\nid;pair;source;positive;negative%s\r\n"
    'words-0;deen;"Ja;\r\nja.";%s\r\nwords-1;;"Nein.";;bad'
)
TSV = 'id\tpair\tsource\tnegative%s\nwords-0\tdeen\t"Ja", ja.\t%s\nwords-1\t\tNein.\tbad\n'
BOTH = """['-it''s', 'a, "b"']"""
FILES = {
    "a.yaml": (
        YAML % "positive: good  # why",
        YAML % f"positive: {BOTH}  # why\n    negative: []",
    ),
    "list.yml": (
        YAML % "positive:\n      - good\n      # short\n      - -it's  # why",
        YAML
        % """positive:\n      # short\n      - -it's  # why\n      - 'a, "b"'\n    negative: []""",
    ),
    "crlf.yaml": (
        (YAML % "negative: |\n      bad").replace("\n", "\r\n"),
        (YAML % f"negative: []\n    positive: {BOTH}").replace("\n", "\r\n"),
    ),
    "a.json": (DFKI % ('"bad"', ""), DFKI % ('""', r''', "positive_regex": "-it's|a, \"b\""''')),
    "a.csv": (CSV % ("", "good;bad"), CSV % (";positive 2", '''\'-it's;;"a, ""b"""''')),
    "a.tsv": (TSV % ("", "bad"), TSV % ("\tpositive\tpositive 2", """\t'-it's\ta, "b\"""")),
}


def save(typed, names=()):
    project = Project()
    items = project.items(names)
    suites = Suites(project.readers, items)
    item = next((each for each in items if each.id == "words-0"), items[0])
    suites.replace(*suites.versions(suites.draft(item, typed), items))


def save_what_was_tried(workspace, reviewing):
    specs = [
        workspace.outputs([text, "bad"], file=f"{n}.jsonl").replace("--mt-system=sys", f"s{n}")
        for n, text in enumerate(OUTPUTS)
    ]
    desk = reviewing.desk(*specs)
    item = next(each for each in desk.queue.items if each.id == "words-0")
    rows = trial(desk.queue, desk.suites.draft(item, TYPED))["rows"]
    tried = {"".join(text for text, _ in row["sentence"]): row["tried"] for row in rows}
    save(TYPED)
    results = workspace.report(*(f"--mt-system={spec}" for spec in specs))[1]["results"]
    verdicts = {each["output"]: each["verdict"] for each in results}
    assert [verdicts[text] for text in OUTPUTS] == [tried[text] for text in OUTPUTS]
    assert [verdicts[text] for text in (*OUTPUTS, "bad")] == ["pass", "pass", "undecided", "fail"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((name, "utf-8") for name in FILES), ("a.csv", "utf-8-sig"), ("a.tsv", "utf-16")],
)
def test_a_text_file_changes_in_the_patterns_alone(workspace, reviewing, name, encoding):
    before, after = (text.encode(encoding) for text in FILES[name])
    (path := workspace.write(f"suites/{name}", "")).write_bytes(before)
    path.chmod(0o640)
    save_what_was_tried(workspace, reviewing)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (after, 0o640)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("by_libreoffice", [False, True])
def test_a_workbook_keeps_its_other_parts(workspace, reviewing, libreoffice, by_libreoffice):
    need_modules("openpyxl", "defusedxml")
    import openpyxl

    book = openpyxl.Workbook()
    book.active.append([1, "=A1+1"] if by_libreoffice else [1])
    book.active.add_chart(openpyxl.chart.BarChart())
    for name in ("words-1", "words-0"):
        sheet = book.create_sheet(name)
        sheet.append(["id", "pair", "source", "negative", "positive"])
        sheet.append([name, "de-en", "Ja.", "bad"])
        sheet["D2"].font = openpyxl.styles.Font(bold=True)
    book.save(
        path := workspace.path / "a.xlsx"
        if by_libreoffice
        else workspace.write("suites/a.xlsx", "")
    )
    path = libreoffice(path, "xlsx", "suites") if by_libreoffice else path
    old = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
    save_what_was_tried(workspace, reviewing)
    new = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
    changed = [name for name in old.namelist() if old.read(name) != new.read(name)]
    assert changed == ["xl/worksheets/sheet3.xml"]
    assert openpyxl.load_workbook(path)["words-0"]["D2"].font.bold
    if by_libreoffice:
        again = openpyxl.load_workbook(libreoffice(path, "xlsx", "../again"))["words-0"]
        assert [cell.value for cell in again[2]][3:] == [None, *TYPED["positive"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "de,en\nJa so.,Yes.\n"),
        ("a.json", FILES["a.json"][0].replace('{"items"', '{"about": {"id": null}, "items"')),
    ],
)
def test_a_bilingual_table_and_json_with_other_keys_take_a_pattern(workspace, name, text):
    workspace.write(f"suites/{name}", text)
    save({"positive": ["Yes"]})
    assert Project().items()[-1].positive == ("Yes",)


def test_a_plugins_own_yaml_is_tried_but_not_edited(workspace):
    own = replace(item(positive="Yes"), path=workspace.write("own.yaml", "- Ja."))
    suites = Suites({".yaml": lambda path: [own]}, [own])
    draft = suites.draft(own, {})
    assert draft.written["positive"] == ["Yes"]
    assert "No pattern can be saved" in suites.obstacle(draft)


def test_fragments_stay_by_name_and_untouched_keys_stay_inherited(workspace, reviewing):
    text = (
        "define: {det: [a, the]}\npositive: '{{det}} cat'\n"
        + YAML.replace("de-en", "[de-en, de-fr]") % ""
    )
    path = workspace.write("suites/a.yaml", text)
    items = Project().items()
    suites = Suites(Project().readers, items)
    draft = suites.draft(items[-1], {"positive": ["{{det}} cat"], "negative": ["{{det}} dog"]})
    assert draft.written["positive"] == ["{{det}} cat"]
    suites.replace(*suites.versions(draft, items))
    assert path.read_text("utf-8") == text.replace("Nein.}", "Nein., negative: '{{det}} dog'}")


@pytest.mark.parametrize(
    ("name", "text", "typed", "message"),
    [
        ("a.json", FILES["a.json"][0], {"positive_all": ["a"]}, "no patterns that all must"),
        ("a.json", FILES["a.json"][0], {"positive": ["(?i)a", "b"]}, "cannot be joined"),
        ("a.csv", FILES["a.csv"][0], {"positive": ["{{det}}"]}, "unknown fragment"),
        ("a.yaml", YAML.replace("Nein.", "N, positive: *p") % "positive: &p a", TYPED, "by hand"),
        (
            "a.po",
            'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Yes"\nmsgstr "Ja"',
            TYPED,
            "No pattern can be saved",
        ),
        ("a.xlf", XLIFF, TYPED, r"No pattern can be saved in a \.xlf file"),
        ("a.tmx", TMX, TYPED, r"No pattern can be saved in a \.tmx file"),
    ],
)
def test_what_a_file_cannot_take_is_refused(workspace, name, text, typed, message):
    before = (path := workspace.write(f"suites/{name}", text)).read_bytes()
    with pytest.raises(MtsuiteError, match=message):
        save(typed)
    assert path.read_bytes() == before


def test_bundled_open_and_read_only_suites_are_refused(workspace):
    with pytest.raises(MtsuiteError, match="bundled"):
        save(TYPED, ["de-en"])
    path = workspace.write("suites/a.csv", FILES["a.csv"][0])
    workspace.write("suites/.~lock.a.csv#", "")
    with pytest.raises(MtsuiteError, match="open in a spreadsheet"):
        save(TYPED)
    path.chmod(0o444)
    with pytest.raises(MtsuiteError, match="read-only"):
        save(TYPED)


@pytest.mark.parametrize("name", ["a.yaml", "list.yml", "a.json", "a.csv", "a.tsv"])
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text("a ß😀'\",;:#=-&<\t", min_size=1, max_size=5).filter(str.strip), max_size=3)
)
def test_any_patterns_come_back_as_they_were_saved(workspace, name, patterns):
    workspace.write(f"suites/{name}", FILES[name][0].replace('"Ja", ja.', "Ja."))
    save({"positive": patterns})
    [item] = [each for each in Project().items() if each.id == "words-0"]
    assert "|".join(item.positive) == "|".join(patterns)
