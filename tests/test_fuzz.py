"""Damaged copies of every kind of file get a result or a message, and never a traceback."""

import os
import random
import re
import shlex

import pytest
from support import save_labels

from pytest_mtsuite.labels import Label

ROUNDS = int(os.environ.get("MTSUITE_FUZZ_ROUNDS", "25"))
PIECES = [
    *"\"'\\\n\r\t ,;|:#&*<>[]{}()=-.\0\x1b\u2028\ufeff\u0301猫²٣",
    *("null", "true", "[]", "{}", '""', "-1", "0", "1e999", "9" * 5000, "NaN", r"\ud800", "&#0;"),
]
REPORTS = "--html=r.html --latex=r.tex --csv=r.csv --markdown=r.md --json=again.json"
FILES = {
    "suites/s.yaml": (
        "pair: de-en\ncategory: Words\ndefine: {det: [the, a]}\ntags: [x]\nphenomena:\n"
        "- name: Nouns\n  ignore_case: yes\n  items:\n"
        "  - &one {id: a, source: Ja., positive: '{{det}} good', meta: {k: v}}\n"
        "  - <<: *one\n    id: b\n    source: Nein.\n"
        "    negative: ['(bad){1,2}']\n    accept: No.\n"
    ),
    "s.json": '{"items": [{"id": "1", "langpair": "deen", "category": "C", "phenomenon": "P", '
    '"source_sentence": "Ja.", "positive_regex": "g[o]+d", "positive_tokens": ["Yes."]}]}',
    "s.csv": 'Title\nid,pair,category,source,correct,positive,meta\n1,deen,C,"Ja, so",Yes,y,{}\n'
    "2,,,Nein,No,n,x\n",
    "terms.csv": "source,target,forbidden\nJa,yes*,aye\nNein,no,\n",
    "de-en.key.txt": "1\tbooks\tja\tyes aye\tno\n2\tbooks\tnein\tno\tyes\n",
    "de-en.text.txt": "Ja.\nNein.\n",
    "o.jsonl": '{"pair": "de-en", "id": "a", "output": "the good"}\n'
    '{"source": "Nein.", "output": "odd"}\n',
    "o.tsv": 'pair\tid\toutput\nde-en\ta\t"good, ""too"""\nde-en\tb\tbad\n',
    "o.csv": "direction,German sentence,output: a,output: b\ndeen,Ja.,good,\n,Nein.,bad,odd\n",
    "o.xml": '<dataset><doc id="d"><src lang="de"><seg id="1">Ja.</seg><seg id="2">Nein.</seg>'
    '</src><hyp system="s" lang="en"><seg id="1">a &amp; b</seg><seg id="2">bad</seg></hyp>'
    "</doc></dataset>",
    "o.sgm": '<tstset srclang="de" trglang="en"><doc docid="d" sysid="s">\n'
    '<seg id="1">a &amp; b</seg>\n<seg id="2">bad</seg>\n</doc></tstset>\n',
    "o.nbest": "0 ||| good ||| -1\n0 ||| bad ||| -2\n1 ||| bad ||| -1\n",
    "o.log": "S-1\tNein .\nH-1\t-0.5\tbad\nS-0\tJa .\nT-0\tYes\nH-0\t-0.1\tgood\nD-0\t-0.1\tgood\n",
    "o.asr": "ja\ngood\n\nnein\nbad\n",
    "m.po": 'msgid ""\nmsgstr "Language: en\\nX-Source-Language: de\\n"\n'
    '"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10==2 ? 1 : 2;"\n\n#. So\n#, fuzzy\n'
    'msgctxt "c"\nmsgid "Ja\\303\\251"\nmsgstr "Yes"\n\nmsgid "%d Tag"\nmsgid_plural "%d Tage"\n'
    'msgstr[0] "%d day"\nmsgstr[1] "two"\nmsgstr[2] "%d days"\n',
    "m.xlf": '<xliff><file original="a" source-language="de" target-language="en-GB"><group>'
    '<trans-unit id="a"><source><g id="1">Ja</g><ph id="2">%s</ph></source><target state="final">'
    '<mrk mtype="seg">Yes</mrk></target><note>So</note></trans-unit></group></file></xliff>',
    "m.xliff": '<xliff srcLang="de" trgLang="en"><file><unit id="a"><segment><source>Ja'
    '<cp hex="1b"/></source><target order="2"><pc id="1">Yes</pc></target></segment><ignorable>'
    "<source> </source></ignorable></unit></file></xliff>",
    "m.tmx": '<tmx><header srclang="de"/><body><tu tuid="a"><tuv xml:lang="de-DE"><seg>Ja'
    '<bpt i="1" x="1">&lt;b></bpt><ept i="1"/></seg></tuv><tuv xml:lang="en"><note>So</note>'
    "<seg>Yes</seg></tuv></tu></body></tmx>",
    "m.csv": "id,de,en,fr,note,tags\n1,Ja,Yes,Oui,so,x\n2,Nein,No,Non,,\n",
    "spans.txt": "0\n0\n1\nde-en\tm\t0\tA bad one\t2 6\t5 9\tmajor minor\n"
    "de-en\tm\t1\tFine\t-1\t-1\tno-error\n",
    "gold.tsv": "header\nde-en\tg\t0\tA bad one\t2\t5\tminor\nde-en\tg\t1\tFine\t0\t0\tmajor\n",
    "mtsuite.toml": 'suites = ["suites"]\nsignificance = 0.05\nmax_unreviewed = "10%"\n'
    'floors = {Words = 50}\nlint.min_items = 1\n[systems.sys]\nbackend = "file"\n'
    'path = "o.jsonl"\npairs = ["de-en"]\ncleanup = "bpe"\nper_pair.de-en = {batch_size = 2}\n',
}
COMMANDS = {
    "suites/s.yaml": ["lint", f"compare o.jsonl {REPORTS}", "convert suites out.csv --force"],
    "s.json": ["lint s.json", "convert s.json out.yaml --force"],
    "s.csv": ["lint s.csv", "convert s.csv out.yaml --force", "export s.csv --format=xml"],
    "terms.csv": [
        "convert --from=glossary terms.csv out.yaml --force --sources=de-en.text.txt --pair=de-en"
    ],
    "de-en.key.txt": ["convert --from=mucow de-en.key.txt out.yaml --force"],
    "de-en.text.txt": [
        "compare o.log --sources=de-en.text.txt",
        "generate de-en.text.txt --pair=de-en -o out.yaml --force",
    ],
    **{name: [f"compare {name} {REPORTS}"] for name in FILES if name.startswith("o.")},
    **{
        name: [
            f"convert {name} out.yaml --force",
            f"compare {name} --suite={name}",
            f"check {name}",
        ]
        for name in FILES
        if name.startswith("m.")
    },
    "spans.txt": ["spans validate spans.txt", "spans score spans.txt --gold=gold.tsv"],
    "gold.tsv": ["spans score spans.txt --gold=gold.tsv"],
    "mtsuite.toml": ["systems sys", "compare sys"],
    "report.json": [f"compare report.json {REPORTS}", "spans export report.json"],
    "queue.csv": ["review --import=queue.csv --author=me"],
    "mt-data/baselines/sys.jsonl": [f"compare sys --baseline=sys {REPORTS}"],
    "mt-data/labels/de-en.me.jsonl": ["lint", "compare sys", "review sys --export=out.csv"],
}


def damaged(text, chance):
    parts = re.findall(r'"\w*"|\w+|\W', text)
    for _ in range(chance.choice([1, 1, 2, 4])):
        start = chance.randrange(len(parts) + 1)
        end = start + chance.choice([0, 1, 1, 1, 5, 30])
        new = [[], [chance.choice(PIECES)], parts[start:end] * 2, parts[start - 3 : start]]
        parts[start:end] = chance.choices(new, [2, 5, 1, 1])[0]
    return "".join(parts)


@pytest.fixture
def project(workspace, mtsuite):
    for name, text in FILES.items():
        workspace.write(name, text)
    label = Label("de-en", "b", "Nein.", "Nay.", "pass", "me", "so", ("you",), 1)
    save_labels(workspace.path / "mt-data/labels", [label])
    workspace.report("--mt-system=sys", "--mt-update-baseline")
    mtsuite("review", "sys", "--export=queue.csv")
    queue = (workspace.path / "queue.csv").read_text(encoding="utf-8")
    workspace.write("queue.csv", queue.replace(",odd,", ",odd,pass"))
    return workspace


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.slow
def test_a_damaged_file(project, mtsuite, name):
    def results():
        return [mtsuite(*shlex.split(command)) for command in COMMANDS[name]]

    assert [result.err for result in results() if result.status == 2] == []
    text, chance = (project.path / name).read_text(encoding="utf-8"), random.Random(name)
    for _ in range(ROUNDS):
        project.write(name, damaged(text, chance))
        for result in results():
            assert result.status in (0, 1) or result.err.splitlines()[-1].startswith("mtsuite: ")
            assert "\x1b" not in result.err
