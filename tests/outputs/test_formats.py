import contextlib
import gzip
import json
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import item

from pytest_mtsuite import Fault, InputError
from pytest_mtsuite.outputs import sgml, wmt_xml
from pytest_mtsuite.outputs.content import read_content
from pytest_mtsuite.outputs.reading import Formats
from pytest_mtsuite.systems.backends.file import OutputsFile

ITEMS = [item(id="1", source="Der Hund bellt."), item(id="2", source="Katz & Maus.")]
OUTPUTS = ["A dog.", "Cat & mouse."]


def xml(sources, **systems):
    def block(tag, attributes, texts):
        segs = [f'<seg id="{n}">{text.replace("&", "&amp;")}</seg>' for n, text in enumerate(texts)]
        return f"<{tag} {attributes}><p>{''.join(segs)}</p></{tag}>\n"

    hyps = "".join(block("hyp", f'system="{name}" lang="en"', t) for name, t in systems.items())
    source = block("src", 'lang="de"', sources)
    return f'<dataset><doc id="d">\n{source}{hyps}</doc></dataset>'


def read(folder, name, content, sources="", items=ITEMS):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (folder / "src").write_text(sources)
    file = OutputsFile(path=name, sources="src" if sources else "", folder=folder, root=folder)
    return list(file.recorded(items, items).values())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("o.xml", xml(["Katz & Maus.", "Der Hund bellt."], mt=OUTPUTS[::-1])),
        ("o", "<TSTSET><DOC docid=d><SEG id=1> A dog. </SEG><seg id=2>Cat & mouse.</seg>"),
        ("o", "0 ||| A dog. ||| f ||| -1\n0 ||| No. ||| f ||| -2\n1 ||| Cat & mouse. ||| f ||| -1"),
        (
            "o.log",
            "INFO | start\nS-1\tkatz &amp; ma@@ us .\nH-1\t-1\tcat\nD-1\t-1\tCat & mouse.\n"
            "S-0\tder <unk> .\nH-0\t-1e-05\tA dog.\nH-0\t-2\tNo.\nGenerate test with beam=5\n",
        ),
        ("o", "der hund\nA dog.\n\nkatz\nCat & mouse.\n\n"),
        ("o", "\nA dog.\n\nkatz\nCat & mouse."),
        ("o.gz", gzip.compress(b"A dog.\nCat & mouse.\n", mtime=0)),
        ("o.csv.gz", gzip.compress(b"id,output\n2,Cat & mouse.\n1,A dog.\n", mtime=0)),
    ],
    ids=range(8),
)
def test_each_format_gives_the_same_outputs(tmp_path, name, content):
    assert read(tmp_path, name, content) == OUTPUTS


def test_plain_text_that_resembles_another_format_stays_plain(tmp_path):
    three = [*ITEMS, item(id="3")]
    assert read(tmp_path, "o.txt", "<b>a</b>\nb\n\n", items=three) == ["<b>a</b>", "b", ""]


def test_sgml_finds_its_sources_by_document_and_segment(tmp_path):
    docs = '<doc docid="b"><seg id="1">{}</seg></doc><doc docid="a"><seg id="1">{}</seg></doc>'
    sources = "<srcset>" + docs.format("Katz &amp; Maus.", "Der Hund bellt.")
    outputs = '<tstset><doc docid="a"><seg id="1">a <unk> &copy</seg></doc></tstset>'
    assert read(tmp_path, "o.sgm", outputs, sources) == [
        "a <unk> &copy",
        Fault(f"{tmp_path / 'o.sgm'} has no output for it", "missing"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("o.xml", '<!DOCTYPE d [<!ENTITY a "b">]><dataset>&a;</dataset>', ":1: the entity 'a'"),
        ("o.xml", '<!DOCTYPE d [<!ENTITY a SYSTEM "src">]><dataset/>', ":1: the entity 'a'"),
        ("o.xml", xml(["a"], mt=["<b>x</b>"]), ":3: <b> stands inside a segment"),
        ("o.xml", xml(["a"], mt=["b"])[:-9], ":4: not valid XML"),
        ("o.xml", xml(["a"]), "has no outputs"),
        ("o.xml", xml(["a"], x=["b"], y=["c"]), "the systems x, y; choose one, as o.xml#y"),
        ("o.sgm", "<tstset>\n<seg id=1>a\n<seg id=2>b</seg>", ":2: this <seg> has no </seg>"),
        ("o", "0 ||| a ||| f\n0 ||| b ||| f\n", "1 output for 2 de-en items"),
        ("o", "0 ||| a ||| f\n1 ||| b ||| f\n0 ||| c ||| f\n", ":3: sentence 0 began on line 1"),
        ("o", "S-0\tkatz &amp; maus .\nH-0\t-1\tcat\n", ":2: this translates 'katz"),
        ("o", "a\nb\n\n" * 3, "3 outputs for 2 de-en items"),
        ("o.gz", gzip.compress(b"a\nb\n", mtime=0)[:-5], "a damaged gzip file"),
    ],
    ids=range(12),
)
def test_a_faulty_file_is_refused(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_gzip_is_not_unpacked_past_the_limit(tmp_path):
    with pytest.raises(InputError, match="unpacks to more than 20 MB"):
        read(tmp_path, "o.gz", gzip.compress(bytes(2**20)) * 201)


@given(st.lists(st.text("a<>&;\"'ü ", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_exported_sources_come_back_wrapped_as_outputs(tmp_path_factory, texts):
    folder = tmp_path_factory.mktemp("wrapped")
    items = [item(id=f'<"{n}&', source=text) for n, text in enumerate(texts)]
    as_xml = re.sub(
        r'(?s)<src lang="de">(.*?)</src>',
        r'\g<0><hyp system="copy" lang="en">\1</hyp>',
        wmt_xml.write_sources(items),
    )
    assert read(folder, "o.xml", as_xml, items=items) == texts
    as_sgml = sgml.write_sources(items[::-1]).replace("srcset", "tstset")
    assert read(folder, "o.sgm", as_sgml, items=items) == texts


PIECES = [
    "<tstset>",
    "<dataset>",
    "<hyp>",
    "<seg>",
    "</seg>",
    "<![",
    "0 ||| ",
    "H-0\t1\t",
    "\n",
    "a",
]


@given(st.lists(st.sampled_from(PIECES)))
def test_any_text_is_read_or_refused_cleanly(tmp_path_factory, pieces):
    with contextlib.suppress(InputError):
        assert len(read(tmp_path_factory.mktemp("any"), "o", "".join(pieces))) == 2


@pytest.mark.parametrize(
    ("path", "start"), [("s.xml", "<?xml"), ("s.sgm", "<srcset"), ("s", "Satz")]
)
def test_export_takes_the_format_from_the_suffix(workspace, mtsuite, path, start):
    workspace.suite(2)
    mtsuite("export", "-o", path)
    assert (workspace.path / path).read_text().startswith(start)


def test_a_file_of_many_systems_is_many_systems_or_one(workspace, mtsuite):
    workspace.suite(1)
    workspace.write("all.xml", xml(["Satz words-0."], up=["good"], down=["bad"]))
    _, report = workspace.report("--mt-system=file:all.xml")
    assert {r["system"]: r["verdict"] for r in report["results"]} == {"up": "pass", "down": "fail"}
    workspace.pytest("--mt-system=best=file:all.xml#up").assert_outcomes(passed=1)
    for argument, names in [("all.xml", ["down", "up"]), ("a=all.xml#up", ["a"])]:
        results = json.loads(mtsuite("compare", argument, "--json=-").out)["results"]
        assert [result["system"] for result in results] == names
    assert "did you mean 'down'" in mtsuite("compare", "all.xml#dwon").err


def test_a_plugin_can_offer_a_format(workspace):
    workspace.suite(2)
    workspace.write("o.pipes", "good|good")
    workspace.pytester.makeconftest("""
        from pytest_mtsuite import OutputRow

        def read_pipes(content):
            if content.suffix == ".pipes":
                return [OutputRow(1, t, number=n) for n, t in enumerate(content.text.split("|"))]

        def mtsuite_outputs_formats():
            return {"pipes": read_pipes}
    """)
    workspace.pytest("--mt-system=file:o.pipes").assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("sample-hyp.xml", [1005]),
        ("wmttest2022.liv-en.all.xml", [420] * 5),
        ("moses.nbest", [1]),
        ("marian.nbest", [100]),
        ("fairseq-generate.head.txt", [100]),
    ],
)
def test_real_files_are_read(data, name, sizes):
    rows = Formats().rows(read_content(data / "formats" / name))
    assert list(Counter(row.system for row in rows).values()) == sizes
