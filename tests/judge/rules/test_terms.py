import random

import pytest
from support import item, judged

from pytest_mtsuite.reports.explain import mark_matches


def verdict(pair, terms, output, source="Quelle"):
    return judged(item(pair=pair, source=source, terms=terms), output).verdict


@pytest.mark.parametrize(
    ("language", "target", "output", "expected"),
    [
        ("cs", "pád", "Zpráva o pádech", "pass"),
        ("cs", "postranní lišta", "V postranní liště", "pass"),
        ("cs", "přihlásit se", "Přihlaste se znovu", "pass"),
        ("cs", "pád", "Zpráva o selhání", "fail"),
        ("cs", "povolit, zapnout", "Zapněte síť", "undecided"),
        ("cs", "(za)útočit", "Může zaútočit", "undecided"),
        ("ru", "тип", "Код типа", "pass"),
        ("ru", "разузлование", "После разузлования", "pass"),
        ("ru", "транспорт", "Транспортные запросы", "pass"),
        ("ru", "монитор", "Для мониторинга", "undecided"),
        ("ru", "агрегировать", "Данные агрегированы", "pass"),
        ("ru", "редактировать", "Для редактирования", "undecided"),
        ("ru", "пол", "Это поле", "undecided"),
        ("ru", "счёт", "Два счета", "pass"),
        ("ru", "заказ клиента", "Клиент отменил заказ", "undecided"),
        ("de", "Haus", "Zwei Häuser", "pass"),
        ("de", "Straße", "DIE STRASSE", "pass"),
        ("de", "Ordner", "In den Benutzerordnern", "pass"),
        ("de", "Sicherheit", "Der Sicherheitsschlüssel", "pass"),
        ("de", "Ordner", "Der Download-Ordner", "pass"),
        ("de", "Port", "Der Export", "undecided"),
        ("de", "Tab", "Die Tabelle", "undecided"),
        ("de", "E-Mail", "Eine Email", "undecided"),
        ("de", "anmelden", "Melden Sie sich jetzt an.", "pass"),
        ("de", "herunterladen", "Er lädt die Datei herunter und geht.", "pass"),
        ("de", "anmelden", "Melden Sie sich ab.", "fail"),
        ("de", "anmelden", "Melden Sie es an den Chef.", "fail"),
        ("de", "melden", "Melden Sie sich ab.", "undecided"),
        ("nl", "opslaan", "Sla het bestand op in de map.", "pass"),
        ("de", "Festplatte", "Die Fest\xadplatte", "pass"),
        ("de", "Datei", "Da&tei öffnen", "pass"),
        ("de", "Datei", "Da_tei öffnen", "pass"),
        ("de", "Datei", "&amp;Datei öffnen", "pass"),
        ("de", "Datei", "In {Datei} und <a href='Datei'>da</a>", "fail"),
        ("de", "Fest*platte", "Die Festspeicherplatte", "pass"),
        ("de", "user_id", "Die user_id fehlt", "pass"),
        ("de", "C++", "In C geschrieben", "undecided"),
        ("fi", "kansio", "Tallenna kansioon", "pass"),
        ("fr", "ordinateur", "L’ordinateur", "pass"),
        ("fr", "e\u0301cran", "Les écrans", "pass"),
        ("tr", "izin", "İZİN VER", "pass"),
        ("tr", "ışık", "IŞIK", "pass"),
        ("tr", "sınır", "SİNİR", "fail"),
        ("el", "φάκελος", "ΦΑΚΕΛΟΣ", "pass"),
        ("ar", "مُستخدم", "اسم المستخدم", "pass"),
        ("eu", "karpeta", "Gorde karpetan", "undecided"),
        ("zho", "服务器", "请重启服务器。", "pass"),
        ("zh", "文*夹", "打开文件夹", "pass"),
        ("zh", "服务器", "请重启主机。", "fail"),
        ("ja", "署名する", "署名してください", "pass"),
        ("ja", "開く", "ファイルを開きます", "pass"),
        ("ja", "開く", "開始します", "undecided"),
        ("ja", "Cookie バナー", "Cookieバナー(&B)", "pass"),
        ("ja", "ログ", "ブログを書く", "undecided"),
        ("ko", "파일", "파일을 여세요", "pass"),
        ("ko", "저장하다", "저장했습니다", "pass"),
        ("th", "ไฟล์", "เปิดไฟล์นี้", "pass"),
    ],
)
def test_a_translation_is_found_in_any_form(language, target, output, expected):
    assert verdict(f"en-{language}", {"term": target}, output) == expected


@pytest.mark.parametrize(
    ("terms", "output", "expected"),
    [
        ("a = Ordner | !Mappe", "Ordner und Mappen", "fail"),
        ("a = Festplatte | !Platte", "Die Festplatte", "pass"),
        ("a = feste Platte | !Platte", "Die festen Platten", "pass"),
        ("a = Ordner | !Mappe; b = Mappe", "Ordner und Mappe", "pass"),
        ("a = Konten | !Kontos", "Zwei Kontos", "fail"),
        ("a = Laufwerk | !Laufwerk D", "Das Laufwerk D", "fail"),
        ("a = !Mappe", "Ein Heft", "pass"),
    ],
)
def test_a_forbidden_word_fails_unless_it_is_needed(terms, output, expected):
    assert verdict("en-de", terms, output) == expected


@pytest.mark.parametrize(
    ("source", "term", "output", "expected"),
    [
        ("Two mice.", "mouse", "Zwei Tiere.", "fail"),
        ("Saved to {folder}.", "folder", "In {folder}.", "undecided"),
        ("Take the saw.", "see", "Nimm die Säge.", "undecided"),
        ("Sign out now.", "sign", "Jetzt abmelden.", "undecided"),
        ("Turn the server off.", "server", "Schalte ihn aus.", "fail"),
        ("Then open the Task Manager.", "task", "Öffne den Task-Manager.", "undecided"),
        ("Then open the Task Manager.", "task", "Öffne die Jobliste.", "fail"),
    ],
)
def test_a_miss_fails_only_if_the_source_surely_has_the_term(source, term, output, expected):
    assert verdict("en-de", {term: "Wort"}, output, source) == expected


def test_a_failure_names_the_term_and_marks_the_words():
    one = item(terms="Hund = dog | hound; Katze = cat | !puss; bellen = bark", pair="de-en")
    judgement = judged(one, output := "The  puss barks.")
    assert judgement.reason == (
        "the term 'Hund' should be 'dog' or 'hound'; "
        "'puss' is forbidden for 'Katze', which should be 'cat'"
    )
    assert mark_matches(output, judgement.spans) == "The  [[puss]] [[barks]]."


def test_any_term_passes_where_it_stands_as_it_is():
    chance = random.Random(0)
    pieces = ["Haus", "İı", "ß", "é", "+", ".", "-", " ", "'", "文", "ー", "한", "ไฟล์", "2", "\xad"]
    for _ in range(300):
        term = "x" + "".join(chance.choices(pieces, k=chance.randrange(6)))
        pair = f"en-{chance.choice(['de', 'ja', 'ko', 'eu'])}"
        assert verdict(pair, {"a": term}, f"Da: {term} !") == "pass", (pair, term)
        assert verdict(pair, {"a": term}, "0") == "fail", (pair, term)
