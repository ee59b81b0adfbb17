import random

import pytest
from support import need_modules

from pytest_mtsuite.errors import InputError
from pytest_mtsuite.files import xml_elements
from pytest_mtsuite.project import Project
from pytest_mtsuite.suite import memories

CZECH = (
    'msgid ""\nmsgstr ""\n"Language: cs\\n"\n'
    '"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;\\n"\n\n'
)
FILES = 'msgid "%d file"\nmsgid_plural "%d files"\n'


def xliff(body, languages='source-language="en" target-language="de"'):
    file = f'<file original="C:\\src\\main.c" {languages}><body>\n{body}</body></file>'
    return f'<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">\n{file}</xliff>'


def unit(id_, source, target):
    return f'<trans-unit id="{id_}"><source>{source}</source><target>{target}</target></trans-unit>'


def tmx(body, source="en-US"):
    return f'<tmx version="1.4"><header srclang="{source}"/><body>\n{body}</body></tmx>'


def tu(**segments):
    variants = (
        f'<tuv xml:lang="{code.replace("_", "-")}"><seg>{text}</seg></tuv>'
        for code, text in segments.items()
    )
    return f"<tu>{''.join(variants)}</tu>\n"


@pytest.fixture
def read(workspace):
    return lambda name, text: Project().items([str(workspace.write(name, text))])


def texts(items):
    return [(item.source, item.reference) for item in items]


def test_po_entries(read):
    items = read(
        "app.po",
        CZECH + '#. The month\n# Keep it short\n#: a.py:1\nmsgctxt "month"\nmsgid "May"\n'
        'msgstr "Květen"\n\nmsgid "May"\nmsgstr "Smí"\n\n'
        '#, fuzzy, c-format\n#| msgid "Old"\nmsgid "New"\nmsgstr "Starý"\n\n'
        '# Gone\n#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Starý"\n\n'
        'msgid ""\n"Say \\"a\\\\b\\"\\n"\n"now\u2028\\303\\251"\nmsgstr "Řekni"\n\n'
        'msgid "Later"\nmsgstr ""\n',
    )
    assert [(i.source, i.context, i.reference, i.note) for i in items] == [
        ("May", "month", "Květen", "The month\nKeep it short"),
        ("May", "", "Smí", ""),
        ("New", "", "", ""),
        ('Say "a\\b"\nnow\u2028é', "", "Řekni", ""),
        ("Later", "", "", ""),
    ]
    assert {(i.pair, i.checks, i.accept, i.category) for i in items} == {
        ("en-cs", ("all",), (), "app")
    }
    assert items[0].line == 9


def test_a_note_tells_plural_forms_with_one_source_apart(read):
    entry = f'#. A count\n{FILES}msgstr[0] "a"\nmsgstr[1] "b"\n'
    assert [item.note for item in read("a.po", f'{CZECH}{entry}msgstr[2] "c"\n')] == [
        "A count",
        "A count\nThe plural form for 0, 5, 6.",
        "A count\nThe plural form for 2, 3, 4.",
    ]
    german = 'msgid ""\nmsgstr "Language: de\\n"\n'
    assert [item.note for item in read("a.po", german + entry)] == ["A count"] * 2


def test_each_plural_form_is_an_item(read):
    forms = 'msgstr[0] "%d soubor"\nmsgstr[1] "%d soubory"\nmsgstr[2] "%d souborů"\n'
    assert texts(read("a.po", CZECH + FILES + forms)) == [
        ("%d file", "%d soubor"),
        ("%d files", "%d souborů"),
        ("%d files", "%d soubory"),
    ]
    japanese = 'msgid ""\nmsgstr "Language: ja\\nPlural-Forms: nplurals=1; plural=0;\\n"\n'
    items = read("a.po", f'{japanese}{FILES}msgstr[0] "%d 件"\n')
    assert texts(items) == [("%d file", "%d 件"), ("%d files", "%d 件")]


@pytest.mark.parametrize(
    ("name", "header", "pair"),
    [
        ("a.po", "Language: pt_BR", "en-pt_BR"),
        ("a.po", "Language: de_DE.UTF-8", "en-de"),
        ("a.po", "Language: de_CH", "en-de_CH"),
        ("a.po", "Language: sr@latin", "en-sr_Latn"),
        ("a.po", "Language: fr\\nX-Source-Language: de", "de-fr"),
        ("locale/pl/LC_MESSAGES/django.po", "Language: ", "en-pl"),
    ],
)
def test_the_pair_of_a_catalogue(read, name, header, pair):
    [item] = read(name, f'msgid ""\nmsgstr "{header}\\n"\nmsgid "a"\nmsgstr "b"\n')
    assert item.pair == pair


def test_xliff_1(read):
    body = (
        '<trans-unit id="1" resname="menu.open"><source>Open <g id="1">all</g><x id="2"/></source>'
        '<target><g id="1">Alle</g> öffnen<x id="2" ctype="lb"/></target><note>A verb</note>'
        "<alt-trans><source>Shut</source><target>Zu</target></alt-trans></trans-unit>"
        + unit(2, '<bpt id="1">&lt;b></bpt>Hi<ept id="1">&lt;/b></ept><ph id="3">\\par</ph>', "")
        + f'<group translate="no">{unit(3, "Acme", "Acme")}</group>'
        + unit(4, '<x id="1"/>', '<x id="1"/>')
        + unit(5, "Copy", "Copy").replace("<target", '<target state="needs-translation"')
        + unit(6, "A. B.", '<mrk mtype="seg" mid="1">X.</mrk> <mrk mtype="seg" mid="2">Y.</mrk>')
        + unit(7, "C. D.", '<mrk mtype="seg" mid="1">X.</mrk> <mrk mtype="seg" mid="2"/>')
    )
    items = read("a.sdlxliff", xliff(body))
    assert texts(items) == [
        ('Open <g id="1">all</g><x id="2"/>', '<g id="1">Alle</g> öffnen<x id="2"/>'),
        ('<b>Hi</b><ph id="3"/>', ""),
        ("Copy", ""),
        ("A. B.", "X. Y."),
        ("C. D.", ""),
    ]
    assert (items[0].note, items[0].phenomenon, items[0].line) == ("A verb", "main.c", 3)
    assert items[0].id.startswith("menu.open-")


def test_xliff_2(read):
    [item, draft] = read(
        "a.xlf",
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en-GB" trgLang="FR-ca">'
        '<file id="f"><unit id="u1"><notes><note>Two</note></notes>'
        '<originalData><data id="d">&lt;br/></data></originalData>'
        '<segment><source><pc id="1">One</pc>.</source><target order="3"><pc id="1">Un</pc>.'
        "</target></segment><ignorable><source> </source></ignorable>"
        '<segment><source>Two<ph id="2" dataRef="d"/></source>'
        '<target order="1">Deux<ph id="2"/></target></segment></unit>'
        '<unit id="u2" translate="no"><segment><source>Acme</source></segment></unit>'
        '<unit id="u3"><segment state="initial"><source>Go</source><target>Go</target></segment>'
        "</unit></file></xliff>",
    )
    assert (item.pair, item.note, draft.reference) == ("en_GB-fr_CA", "Two", "")
    assert item.source == '<pc id="1">One</pc>. Two<ph id="2"/>'
    assert item.reference == 'Deux<ph id="2"/> <pc id="1">Un</pc>.'


def test_tmx_with_several_targets_in_utf_16(workspace):
    bold = '<bpt i="{0}" x="1"/>{1}<ept i="{0}"/>'.format
    body = tu(de_DE=bold(7, "Ja"), EN_US=bold(1, "Yes"), ja="はい") + tu(de_DE="Nur", ja="だけ")
    declaration = '<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">'
    (workspace.path / "a.tmx").write_text(declaration + tmx(body, "en"), encoding="utf-16")
    assert [(i.pair, i.source, i.reference) for i in Project().items(["a.tmx"])] == [
        ("en-de", '<bpt id="1"/>Yes<ept id="1"/>', '<bpt id="1"/>Ja<ept id="1"/>'),
        ("en-ja", '<bpt id="1"/>Yes<ept id="1"/>', "はい"),
    ]


def test_a_memory_whose_every_language_is_a_source(read):
    items = read("a.tmx", tmx(tu(en="Yes", de="Ja"), "*all*"))
    assert [(item.pair, item.source) for item in items] == [("en-de", "Yes"), ("de-en", "Ja")]


def test_a_sheet_headed_with_language_codes(read):
    items = read("a.csv", "No;EN;de-DE;fr;Note;Key\n1;Yes;Ja;Oui;short;k\n2;Yes;Doch\n")
    assert [(i.pair, i.source, i.reference, i.note, i.checks) for i in items] == [
        ("en-de", "Yes", "Ja", "short", ("all",)),
        ("en-de", "Yes", "Doch", "", ("all",)),
        ("en-fr", "Yes", "Oui", "short", ("all",)),
        ("en-fr", "Yes", "", "", ("all",)),
    ]
    assert items[0].meta == {"no": "1", "key": "k"}
    [named] = read("a.csv", "id,en,de,category\nx,Yes,Ja,Words\n")
    assert (named.id, named.pair, named.category) == ("x", "en-de", "Words")
    assert read("a.csv", "en,id\nYes,Ya\n")[0].pair == "en-id"


def test_ids_outlive_adding_reordering_and_renumbering(read):
    pairs = [(f"Text {n % 7}", f"Text {n}") for n in range(20)]

    def ids(name, pairs):
        items = read(name, xliff("".join(unit(n, *pair) for n, pair in enumerate(pairs))))
        return {item.id: (item.source, item.reference) for item in items}

    before = ids("a.xlf", pairs)
    random.Random(1).shuffle(pairs)
    assert len(before) == 20
    assert before.items() < ids("b.xlf", [("New", "Neu"), *pairs]).items()


def test_a_folder_of_files_with_equal_ids(workspace):
    for app, other in ("a", "Open"), ("b", "Shut"):
        body = unit("ok", "Yes", "Ja") + unit("ok", "Yes", "Doch") + unit("go", other, "x")
        workspace.write(f"suites/{app}/messages.xlf", xliff(body))
    assert len({item.id for item in Project().items(["suites"])}) == 6


def test_an_applications_catalogues_are_no_suites_unless_named(workspace):
    workspace.write("locale/cs.po", 'msgid "broken')
    workspace.write("locale/strings.csv", "en,de\nYes,Ja\n")
    workspace.write("test_it.py", "def test_it(): pass")
    workspace.pytest(".").assert_outcomes(passed=1)


def test_a_memory_under_another_name_is_not_passed_over(workspace):
    workspace.suite(1)
    workspace.write("suites/a.xml", xliff(unit(1, "Yes", "Ja")))
    with pytest.raises(InputError, match=r"a\.xml: a suite is read only as"):
        Project().items(["suites"])


BOMB = '<!DOCTYPE x [\n<!ENTITY a "aaaa">]>'
OUTSIDE = '<!DOCTYPE x [\n<!ENTITY a SYSTEM "a.tmx">]>'


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.po", CZECH + 'msgid "a"\nmsgstr "Ano\n', ":7: not valid PO; each string"),
        ("a.po", CZECH + 'msgid "a"\nmsgid "b"\nmsgstr ""', ":7: not valid PO: msgid is out of"),
        ("a.po", CZECH + 'msgid "a"\n', ":6: not valid PO: this entry has no msgstr"),
        ("a.po", CZECH + "<<<<<<< HEAD\n", ":6: not valid PO; a git conflict mark"),
        ("a.po", CZECH.replace("n==1", "n/0"), ":1: Plural-Forms: "),
        ("a.po", CZECH.replace("cs", "Czech"), ":1: from 'en' to 'Czech': languages need codes"),
        ("a.po", CZECH + CZECH, ":6: a second header"),
        ("a.csv", "en,de\n,Ja\n", ":2: this row has nothing under 'en'"),
        ("a.xlf", xliff(unit(1, "a", "b"), ""), ":3: no source language"),
        ("a.xlf", xliff(unit(1, "a & b", "c")), ":3: not valid XML: .* write & as &amp;"),
        ("a.xlf", xliff(unit(1, "a", "b"))[:-9], ":3: not valid XML"),
        ("a.xlf", "<resources/>", ":1: this is neither XLIFF nor TMX"),
        ("a.xlf", BOMB + xliff(unit(1, "&a;", "b")), ":2: the entity 'a' is not expanded"),
        ("a.tmx", BOMB + tmx(tu(en="&a;", de="b")), ":2: the entity 'a' is not expanded"),
        ("a.tmx", OUTSIDE + tmx(tu(en="&a;", de="b")), ":2: the entity 'a' is not expanded"),
        ("a.tmx", '<!DOCTYPE tmx SYSTEM "x">' + tmx(tu(en="&nbsp;")), ":2: the entity 'nbsp'"),
        ("a.tmx", tmx("<hi>" * 200), ":2: nested deeper than the limit of 100"),
        pytest.param(
            "a.tmx",
            tmx(f"<tu>{'<tuv><seg/></tuv>' * 1001}</tu>"),
            ":2: has more than the limit of 1,000",
            id="variants",
        ),
        ("a.tmx", tmx(tu(fr="a", de="b")), ":1: no unit has a source"),
    ],
)
def test_faulty_files(read, name, text, message):
    with pytest.raises(InputError, match=name + message):
        read(name, text)


def test_the_limits_on_units_and_elements(read, monkeypatch):
    monkeypatch.setattr(memories, "MAX_LINES", 2)
    monkeypatch.setattr(xml_elements, "MAX_ELEMENTS", 5)
    assert len(read("a.tmx", tmx(tu(en="a", de="b") * 2))) == 2
    with pytest.raises(InputError, match=":4: has more than the limit of 2 units"):
        read("a.tmx", tmx(tu(en="a", de="b") * 3))
    with pytest.raises(InputError, match=":2: <tu> holds more than the limit of 5 elements"):
        read("a.tmx", tmx(tu(en="a<ph/><ph/>", de="b")))


def test_real_catalogues_are_read_as_polib_reads_them(data):
    need_modules("polib")
    import polib

    paths = sorted((data / "localisation").glob("*.po"))
    assert paths
    for path in paths:
        entries, items = polib.pofile(str(path)), memories.read_memory(path)
        sources = {(e.msgctxt or "", text) for e in entries for text in (e.msgid, e.msgid_plural)}
        targets = {text for e in entries for text in (e.msgstr, *e.msgstr_plural.values())}
        assert {(i.context, i.source) for i in items} == {each for each in sources if each[1]}
        assert {item.reference for item in items} - {""} == targets - {""}


@pytest.mark.parametrize(
    ("charset", "saved_as"),
    [("ISO-8859-2", "iso-8859-2"), ("windows-1250", "cp1250"), ("ISO-8859-2", "utf-8")],
)
def test_a_catalogue_is_read_in_the_charset_that_it_states(workspace, charset, saved_as):
    header = f'msgid ""\nmsgstr "Language: cs\\nContent-Type: text/plain; charset={charset}\\n"\n'
    path = workspace.path / "cs.po"
    path.write_bytes(f'{header}msgid "Delete the file"\nmsgstr "Smaž soubor"'.encode(saved_as))
    _, report = workspace.report("--mt-suite=cs.po", "--mt-system=file:cs.po")
    [result] = report["results"]
    assert result["reference"] == result["output"] == "Smaž soubor"


@pytest.mark.parametrize("charset", ["UTF-8", "CHARSET", "cp99999", "EUC-JP", "unicode_escape"])
def test_a_catalogue_that_is_not_in_its_charset_is_refused(tmp_path, charset):
    header = f'msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset={charset}\\n"\n'
    (path := tmp_path / "de.po").write_bytes(f'{header}msgid "a"\nmsgstr "ä"'.encode("latin-1"))
    with pytest.raises(InputError, match=r"de\.po:4: this is not UTF-8"):
        memories.read_memory(path)
