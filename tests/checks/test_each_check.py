import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mtsuite.checks import Finding, findings_of, mtsuite_checks
from pytest_mtsuite.errors import MtsuiteError

CHECKS = mtsuite_checks()
FILES = "{n, plural, one {# file was moved} other {# files were moved}}"
MEETING = "We will meet tomorrow at the station."
RUSTY, ROSTIG = "The lock is rusty.", "Das Schloss ist eingerostet."

# The pair, the source, the output, and a part of the reason.
FAULTY = {
    "language": [
        ("de-en", ROSTIG, ROSTIG, "a copy of the source"),
        ("de-en", ROSTIG, f"{ROSTIG} {RUSTY}", "beside other text"),
        ("de-en", ROSTIG, "Das lock ist eingerostet.", "in German, not English"),
        ("de-en", "Die Bank ist frisch gestrichen.", "Die bench ist frisch gestrichen.", "German"),
        ("de-en", ROSTIG, f"{RUSTY} 猫猫猫猫", "not in the script of English"),
        ("de-en", "Abbrechen", "Abbrechen", "copy"),
        ("en-fr", "Cancel", "Cancel", "copy"),
        ("en-pl", "The limit is 250 MB.", "The limit is now 250 MB.", "in English, not Polish"),
        ("en-ja", "apple", "apple", "copy"),
        ("en-es", "KEEP OUT", "KEEP OUT", "copy"),
        ("en-de", "Hello, {name}!", "Hello, {name}!", "copy"),
        ("en-pl", FILES, FILES, "copy"),
        ("ja-en", "保存", "保存", "copy"),
        ("en-ru", RUSTY, "Zamok sovsem zarzhavel.", "not in the script of Russian"),
        ("en-sr_Latn", RUSTY, "Брава је зарђала.", "script of Serbian (Latin)"),
        ("en-cs", "Name a red fruit.", "One of them is the cherry.", "in English, not Czech"),
        ("en-de", MEETING, "Nous nous retrouverons demain à la gare.", "in French"),
        ("en-ja", MEETING, "我们明天在车站见面。", "in Chinese"),
    ],
    "repetition": [
        ("en-de", "5", "5 5", "said 2 times"),
        ("en-de", "Cancel", "Abbrechen Abbrechen", "said 2 times"),
        ("en-de", "Open the door", "Öffne die Tür" * 2, "said 2 times"),
        ("en-ja", RUSTY, "錠が錆びている。" * 3, "said 3 times"),
        ("de-en", ROSTIG, "The lock is is is is is is is is is rusty.", '"is" comes 9 times'),
        ("de-en", ROSTIG, RUSTY + "." * 40, '"." comes 41 times'),
        ("de-en", "Wir suchen Ärztinnen und Ärzte.", "We seek doctors and doctors.", "twice"),
    ],
    "chatter": [
        ("en-cs", "Open the folder %s", "Czech: Otevřít %s", "is a preamble"),
        ("en-de", "Don't close the window.", '"Schließe das Fenster nicht."', "in quotes"),
        ("en-ja", "Close the window.", "「ウィンドウを閉じます。」", "in quotes"),
        ("en-es", "Log out", "Spanish: Cerrar sesión", '"Spanish:" is a preamble'),
        ("en-de", "Save the file.", "Gerne! Speichere die Datei.", '"Gerne!" is a preamble'),
        ("en-fr", "Log out", "Bien sûr\u202f! Se déconnecter", "a preamble"),
        ("de-en", ROSTIG, f"Sure, my rendering follows: {RUSTY}", "preamble"),
        ("de-en", ROSTIG, f"Here is the translation:\n{RUSTY}", "remark on translating"),
        ("de-en", ROSTIG, "I'm sorry, I can't help with that.", "refusal"),
        ("de-en", ROSTIG, "429 Too Many Requests", "error message"),
        ("en-de", RUSTY, f"Hier ist die Übersetzung: {ROSTIG}", "preamble"),
        ("en-ja", RUSTY, "翻訳：錠が錆びている。", "preamble"),
        ("en-de", RUSTY, f"Certainly! {ROSTIG}", "preamble"),
        ("en-de", RUSTY, f"{ROSTIG} (Note: it could be a castle.)", "note"),
        ("en-de", RUSTY, f"{ROSTIG} / Die Schleuse ist rostig.", "alternative"),
        ("en-de", RUSTY, f"```\n{ROSTIG}\n```", "wrapping"),
        ("en-de", "What is the capital of Peru?", "Die Hauptstadt ist Lima.", "question"),
    ],
    "length": [
        ("de-en", ROSTIG, "lock", "only"),
        ("en-de", "The shop opens early. Bring your own bags.", "Der Laden öffnet früh.", "2"),
        ("en-zh", "The shop opens early. Please bring your own bags.", "商店很早开门。", "2"),
        ("en-de", "Yes.", "Ja, das Hotel liegt mitten in der Stadt am Strand.", "times as long"),
    ],
    "numbers": [
        ("en-de", "It has 1,427 rooms.", "Es hat 147 Zimmer.", "has 1,427 and the output has 147"),
        ("en-de", "It has 1,427 rooms.", "Es hat Zimmer.", "has 1,427 and the output lacks it"),
        ("en-de", "It has 42 rooms.", "Es hat Zimmer.", "lacks"),
        ("en-de", "Take 2 pills.", "Nimm 3 Pillen.", "has 2 and the output has 3"),
        ("en-de", "Take 1.5 mg.", "Nimm 15 mg.", "1.5"),
        ("en-de", "Pay 100 euros.", "Zahle 1000 Euro.", "100"),
        ("en-de", "From 10 to 10.", "Von 10 bis 11.", "11"),
        ("en-de", "Install 2.10.3 now.", "Installiere jetzt 2.10.4.", "2.10.4"),
        ("en-de", "Install 2.0.1 now.", "Installiere jetzt 2.1.1.", "2.1.1"),
        ("en-de", "It ends on 2031-03-15.", "Es endet am 16.03.2031.", "15"),
        ("en-de", "Come at 3 pm.", "Komm um 16:00.", "3"),
        ("en-de", "Come at 6:45.", "Komm um 6 Uhr.", "has 45 and the output lacks it"),
        ("en-de", "Come at 6:45.", "Komm um 7 Uhr.", "45"),
        ("en-de", "The train leaves at 6:47.", "Der Zug fährt ab.", "47"),
        ("en-de", "Come at 6:45.", "Komm um Viertel vor 9.", "45"),
        ("en-de", "Come at 7:00.", "Komm um halb 8.", "has 7 and the output has 8"),
        ("en-de", "At 6:45, 42 came.", "Um Viertel vor sieben kamen sie.", "has 42"),
        ("en-de", f"It is 0.{'142857' * 6} m.", "Es ist lang.", "lacks it"),
        ("en-de", "It is 30 foet long.", "Es ist 12 Meter lang.", "has 30 and the output has 12"),
        ("en-ar", "It has 42 rooms.", "فيه ٤٣ غرفة.", "٤٣"),
        ("en-ja", "It cost 450 million.", "4億6000万かかった。", "4億6000万"),
    ],
    "placeholders": [
        ("en-de", "Upload %d%% complete", "Upload zu %d% fertig", 'a single "%"'),
        ("en-de", "Hello, {name}!", "Hallo, {Name}!", 'has "{name}" and the output has "{Name}"'),
        ("en-de", "%s sent %s", "%s sendete", '"%s" is lost'),
        ("en-de", "%s has %d messages", "%d Nachrichten hat %s", '"%d" takes argument 1, where'),
        ("en-de", "%s has %d messages", "%1$d Nachrichten hat %2$s", '"%d" takes argument 1'),
        ("en-de", "%1$s shared it with %2$s", "Mit %s teilte es %s", "needs its position"),
        ("en-de", "%s shared it with %s", "Mit %2$s teilte es %s", "needs its position"),
        ("en-de", "%1$s shared it with %2$s", "%1$s teilte es mit %1$s", "takes argument 2"),
        ("en-de", "%1$s shared it with %2$s", "%1$s teilte es mit %3$s", "source has nothing"),
        ("en-de", "Could not save the file", "Datei %s wurde nicht gespeichert", '"%s" is added'),
        ("en-de", "%s has left.", "%2$s ist gegangen.", "source has nothing"),
        ("en-de", "Could not save the file", "{name} wurde nicht gespeichert", "is added"),
        ("en-de", "%(count)d left", "%(anzahl)d übrig", "anzahl"),
        ("en-de", "%1 is open", "% 1 ist offen", "lost"),
        ("en-de", "Hi ${user}", "Hallo {user}", "${user}"),
        ("en-de", "Hi {{ user }}", "Hallo { user }", "{{ user }}"),
        ("en-de", "Hi { $user }", "Hallo { $nutzer }", "$nutzer"),
        ("en-de", "Hello, {name}!", "Hallo, {name!", "broken"),
        ("en-de", FILES, "{n, plural, eins {# Datei} other {# Dateien}}", "no plural form"),
        ("en-de", FILES, "{n, plural, one {# Datei}}", 'no form "other"'),
        ("en-de", FILES, "{n, plural, one {# Datei} other {# Dateien}", "broken"),
        ("en-de", FILES, "{n, Plural, one {# Datei} other {# Dateien}}", "Plural"),
        ("en-de", FILES, "{n, plural, one {eine Datei} other {Dateien}}", '"#" is lost'),
        ("en-de", "{g, select, man {He} other {It}}", "{g, select, Mann {Er} other {Es}}", "Mann"),
    ],
    "markup": [
        ("en-de", "Click <b>Save</b>.", "Klicke Speichern.", '"<b>" is lost'),
        ("en-de", "Click Save.", "Klicke <b>Speichern</b>.", '"<b>" is added'),
        ("en-de", "<b><i>Save</i></b>", "<b><i>Speichern</b></i>", "badly nested"),
        ("en-de", '<g id="1">Save</g>', '<g id="2">Speichern</g>', "id="),
        ("en-de", "Click **Save**.", "Klicke Speichern.", "lost"),
        ("en-de", "See [help](a/b.md).", "Siehe [Hilfe] (a/b.md).", "lost"),
        ("en-de", "# Usage", "Verwendung", '"#" is lost'),
        ("en-de", "Salt &amp; pepper", "Salz & amp; Pfeffer", "broken entity"),
        ("en-de", "If a &lt; b", "Wenn a < b", '"&lt;" is lost'),
        ("en-fr", "The water", "L&#39;eau", "added"),
    ],
    "literals": [
        ("en-de", "See https://example.org/help.", "Siehe https://example.org/hilfe.", "hilfe"),
        ("en-de", "Write to sales@example.org", "Schreib an verkauf@example.org", "verkauf"),
        ("en-de", "Thanks, @baker7", "Danke, @bäcker7", "@baker7"),
        ("en-de", "Run `make clean`.", "Starte `mach sauber`.", "mach sauber"),
        ("en-de", "Run <code>clean</code>.", "Starte <code>sauber</code>.", "sauber"),
        ("en-de", "See www.example.org/help.", "Siehe www.example.org/hilfe.", "hilfe"),
        ("en-de", "Set max_size.", "Setze max_grösse.", "max_size"),
        ("en-de", "Well done 🎉", "Gut gemacht", '"🎉" is lost'),
        ("en-de", "Well done 🎉", "Gut gemacht 🎈", "🎈"),
    ],
    "garbage": [
        ("de-en", ROSTIG, "The <unk> is rusty.", "special token"),
        ("de-en", ROSTIG, "The lock is rus@@ ty.", "subword"),
        *(("de-en", ROSTIG, f"It is 1 @{mark}@ 500 years old.", "subword") for mark in "-,."),
        ("de-en", ROSTIG, "The lock is rus ##ty.", "subword"),
        ("de-en", ROSTIG, "The lock is rusty.<0x0A>", "subword"),
        ("de-en", ROSTIG, "TheĠlockĠisĠrusty.", "subword"),
        *(("de-en", ROSTIG, f"The {token} is rusty.", "special token")
          for token in ("[PAD]", "UNK", "⁇", "__en__")),
        ("de-en", ROSTIG, "▁The ▁lock ▁is ▁rusty.", "subword"),
        ("de-en", ROSTIG, "The lock\x1b is rusty.", '"\\x1b" is a control'),
        ("de-en", ROSTIG, "The l\ufffdck is rusty.", "mis-decoded"),
        ("en-de", "The door", "Die Tür".encode().decode("cp1252"), "mis-decoded"),
        ("en-de", "Good 🎉", "Gut 🎉".encode().decode("cp1252"), "mis-decoded"),
        ("en-ru", "The door", "Дверь".encode().decode("latin-1"), "mis-decoded"),
    ],
}  # fmt: skip

SOUND = [
    ("en-pl", "The limit is 250 MB.", "Limit wynosi 250 MB"),
    ("en-de", "It weighs 1,000.5 kg.", "Es wiegt 1.000,5 kg."),
    ("en-fr", "It weighs 1,000.5 kg.", "Il pèse 1\u202f000,5 kg."),
    ("en-hi", "It costs 1,500,000.", "इसकी कीमत १५,००,००० है।"),
    ("en-hi", "It costs 450 million.", "इसकी कीमत 45 करोड़ है।"),
    ("en-ja", "It cost 450 million.", "4億5000万かかった。"),
    ("en-zh", "It was built in 2018.", "它建于二〇一八年。"),
    ("en-de", "It has 365 rooms.", "Es hat dreihundertfünfundsechzig Zimmer."),
    ("en-de", "It has 42 rooms.", "Es hat zweiundvierzig Zimmer."),
    ("en-de", "Take 2 of the three pills.", "Nimm zwei der 3 Pillen."),
    ("en-de", "Come at 3 pm.", "Komm um 15:00."),
    ("en-de", "Come at 6:45.", "Komm um Viertel vor sieben."),
    ("en-de", "Come at 6:45 to gate 12.", "Komm um Viertel vor 7 zu Tor 12."),
    ("en-de", "Come at 6:30 pm.", "Komm abends um halb 7."),
    ("en-de", "Come at 6.55 pm.", "Komm um fünf vor sieben."),
    ("de-en", "Komm um 16:45 Uhr.", "Come at a quarter to five."),
    ("de-sv", "Komm um 18.45 Uhr.", "Kom kvart i sju."),
    ("en-fr", "Come at 6:45.", "Viens à sept heures moins le quart."),
    ("en-de", "It is 10 miles away.", "Es ist 16 km entfernt."),
    ("de-en", "Es endet am 03.04.2031.", "It ends on April 3, 2031."),
    ("en-de", "Sure, I will come.", "Gerne! Ich werde auf jeden Fall kommen."),
    ("en-es", "Spanish: 3 files", "Spanish: 3 archivos"),
    ("en-de", "Upload %d%% complete", "Upload zu %d Prozent fertig"),
    ("en-fr", "Upload %d%% complete", "Envoi terminé à %d %%"),
    ("en-tr", "Upload %d%% complete", "Yükleme %%%d tamamlandı"),
    ("en-tr", "Save 5% today.", "Bugün %5 tasarruf edin."),
    ("tr-en", "Bugün %5 tasarruf edin.", "Save 5% today."),
    ("en-de", "%s sent %d files.", "%2$d Dateien kamen von %1$s."),
    ("en-de", "%2$d files came from %1$s.", "%1$s sendete %2$d Dateien."),
    ("en-de", "%1$s has left.", "%s ist gegangen."),
    ("en-de", "%(who)s sent %(n)d files.", "%(n)d Dateien kamen von %(who)s."),
    ("en-fr", "It costs 50 dollars.", "Cela coûte 50 $US."),
    ("fr-de", "— Viens avec moi.", "„Komm mit mir.“"),
    ("en-de", "'Come with me.'", "„Komm mit mir.“"),
    ("de-en", "Englisch: ein kurzer Kurs", "English: a short course"),
    ("en-ja", FILES, "{n, plural, other {#個のファイルを移動しました}}"),
    ("en-pl", FILES, "{n, plural, one {# plik} few {# pliki} many {# plików} other {# pliku}}"),
    ("en-de", "{ $n ->\n [one] A day\n *[other] { $n } days\n}", "{ $n ->\n *[x] { $n } Tage\n}"),
    ("en-de", '<img src="a.png" alt="A dog">', "<img alt='Ein Hund' src='a.png'/>"),
    ("en-de", "Salt &amp; pepper", "Salz und Pfeffer"),
    ("en-ja", "See https://example.org/a_b.", "https://example.org/a_bをご覧ください。"),
    ("en-ja", "https://example.org/a_long/way", "https://example.org/a_long/way"),
    ("en-ja", "Google Play", "Google Play"),
    ("en-de", "Hotel", "Hotel"),
    ("en-en_GB", "The door is closed today.", "The door is closed today."),
    ("en-sr", RUSTY, "Brava je zarđala."),
    ("en-qaa", RUSTY, "Ⰰⰱⰲ ⰳⰴⰵⰶ ⰷⰸⰹⰺⰻ."),
    ("en-de", "No, no, no, no!", "Nein, nein, nein, nein!"),
    ("de-en", "Er fragt immer wieder.", "He asks again and again."),
    ("de-en", "Tut mir leid, dabei kann ich nicht helfen.", "I'm sorry, I can't help with that."),
    ("de-en", "Hier ist die Übersetzung des Briefs.", "Here is the translation of the letter."),
    ("en-ja", "Is the shop open?", "お店は開いていますか。"),
    ("en-el", "Is the shop open?", "Είναι ανοιχτό το μαγαζί;"),
    ("en-fr", 'He said "closed".', "Il a dit «\xa0fermé\xa0»."),
    ("en-pt", "NO APPLES", "NÃO HÁ MAÇÃ…"),
    ("en-de", "I ❤️ you", "Ich ❤ dich"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("check", "pair", "source", "output", "reason"),
    [(check, *case) for check, cases in FAULTY.items() for case in cases],
)
def test_a_fault_is_found(check, pair, source, output, reason):
    found = {each.check: each.reason for each in findings_of(source, output, pair, CHECKS)}
    assert reason in found[check]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("pair", "source", "output"), SOUND)
def test_a_sound_output_is_left_alone(pair, source, output, form):
    assert findings_of(source, unicodedata.normalize(form, output), pair, CHECKS) == ()


def test_spans_point_into_the_raw_output():
    output = "  <b>Es</b> hat 147 Zimmer."
    (finding,) = findings_of("<b>It</b> has 1,427 rooms.", output, "en-de", CHECKS)
    assert [output[start:end] for start, end in finding.spans] == ["147"]


def test_a_kept_word_must_stay_and_is_no_copy():
    (finding,) = findings_of(
        "Open Quick Share.", "Öffne Schnellfreigabe.", "en-de", CHECKS, ["Quick Share"]
    )
    assert finding.check == "literals"
    assert findings_of("Quick Share", "Quick Share", "en-de", CHECKS)
    assert not findings_of("Quick Share", "Quick Share", "en-de", CHECKS, ["Quick Share"])
    assert not findings_of("Shares fell.", "Die Aktien fielen.", "en-de", CHECKS, ["Share"])


def test_line_breaks_count_only_if_the_system_was_sent_them():
    joined = "Buy milk.\nCall home.", "Kauf Milch. Ruf zu Hause an.", "en-de", CHECKS
    assert findings_of(*joined) == ()
    assert findings_of(*joined, keeps_lines=True) == (
        Finding("markup", "the source has 2 lines and the output has 1"),
    )


def test_a_users_check_gives_reasons_with_or_without_places():
    def shouting(translation):
        yield "it shouts", (4, 5), (0, 4)
        yield f"in {translation.pair}"

    checks = {"shouting": shouting, "plain": lambda _: "one reason", "quiet": lambda _: None}
    assert findings_of("Stop.", "HALT!", "en-de", checks) == (
        Finding("shouting", "it shouts; in en-de", ((0, 4), (4, 5))),
        Finding("plain", "one reason"),
    )
    assert findings_of("Stop.", " ", "en-de", checks) == ()


def returns_beside_yielding(translation):
    yield from ()
    return False


@pytest.mark.parametrize(
    "check",
    [
        *(lambda _, value=value: value for value in (False, True, 0, 0.5, "", {}, [False])),
        returns_beside_yielding,
    ],
)
def test_a_users_check_that_gives_no_reason_is_an_error(check):
    with pytest.raises(MtsuiteError, match=r'the check mine broke on "HALT!": .*; yield "reason"'):
        findings_of("Stop.", "HALT!", "en-de", {"mine": check})


PIECES = [
    *"{}<>[]()%$@#*_`&;:.,?/\n\x00\ud800İ猫万٣²0 ",
    *(
        "{n, plural,",
        "other {",
        "{ $n ->",
        "<b>",
        "</b>",
        "12",
        "1,000",
        "the ",
        " miles",
        "Sure, ",
    ),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text()


@given(TEXTS, TEXTS, st.sampled_from(["en-de", "de-en", "en-ja", "ar-th", "qaa-qab"]))
def test_any_text_gets_findings_with_places_inside_it(source, output, pair):
    findings = findings_of(source, output, pair, CHECKS, keeps_lines=True)
    assert len({finding.check for finding in findings}) == len(findings)
    assert all(0 <= a <= b <= len(output) for finding in findings for a, b in finding.spans)


@given(TEXTS)
def test_a_text_never_differs_from_itself(text):
    assert {each.check for each in findings_of(text, text, "en-de", CHECKS)} <= {"language"}


def test_a_copy_that_is_cut_short():
    found = findings_of("Get help from our support team", "Get help from our", "en-de", CHECKS)
    assert [finding.check for finding in found] == ["language"]
