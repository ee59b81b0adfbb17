"""What each service needs that the others do not."""

import json

import pytest
from fake_services import KEY, Refusal, completion

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.fingerprint import fingerprint


@pytest.mark.parametrize(
    ("kind", "pair", "settings", "sent"),
    [
        ("deepl", "de-en", "", '"target_lang": "EN-US"'),
        ("deepl", "de-en", "languages = {en = 'en-GB'}", '"target_lang": "EN-GB"'),
        ("deepl", "en_GB-pt", "", '"target_lang": "PT-BR", "source_lang": "EN"'),
        ("deepl", "en-de", "formality = 'less'", '"formality": "less"'),
        ("deepl", "en-de", "glossary = 'g1'", '"glossary_id": "g1"'),
        ("google", "en-zh_Hant", "", '"target": "zh-TW"'),
        ("google-v3", "en-de", "model = 'general/nmt'", "mine/locations/global/models/general/nmt"),
        ("azure", "en-zh", "", '"language": "zh-Hans"'),
        ("azure", "en-de", "tone = 'formal'", '"tone": "formal"'),
        ("amazon", "en-zh_Hant", "", '"TargetLanguageCode": "zh-TW"'),
        ("amazon", "en-de", "formality = 'formal'", '"Formality": "FORMAL"'),
        ("amazon", "en-de", "terminology = 'cars'", '"TerminologyNames": ["cars"]'),
        ("libretranslate", "en-pt_BR", "", '"source": "en", "target": "pt-BR"'),
        ("openai", "en-pt_BR", "", "English text into Brazilian Portuguese"),
        ("openai", "en-de", "", '"temperature": 0'),
        ("openai", "en-de", "max_tokens = 99", '"max_tokens": 99'),
        ("openai", "en-de", "parameters = {top_p = 0.5}", '"top_p": 0.5'),
        ("openai", "en-de", "system_prompt = 'In {target}.'", '"system", "content": "In German."'),
    ],
)
def test_languages_and_settings_reach_the_service(services, kind, pair, settings, sent):
    services.suite(["One."], pair)
    server = services.start(kind, settings)
    assert services.run()[0].output == "good One."
    assert sent in json.dumps(server.requests[0].body)


@pytest.mark.parametrize(
    ("kind", "pair", "settings", "reason"),
    [
        ("azure", "en-de", "deployment = 'missing'", "no such system"),
        ("amazon", "en-sr_Latn", "", "give its own code in languages"),
        ("amazon", "de-en", "formality = 'formal'", "ignored formality"),
    ],
)
def test_nothing_stands_in_for_what_was_asked_for(services, kind, pair, settings, reason):
    services.suite(["One."], pair)
    services.start(kind, settings)
    assert reason in services.run()[0].reason


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("deepl", ["formality = 'more'", "glossary = 'g'", "languages = {en = 'en-GB'}"]),
        ("openai", ["prompt = '{text}'", "system_prompt = 'Hi'", "temperature = 0.5"]),
    ],
)
def test_the_fingerprint_has_what_can_change_an_output_and_no_more(services, kind, changes):
    def fingerprint_with(setting):
        services.start(kind, f"version = 1\n{setting}")
        return fingerprint(Project().registry.configured(kind), "de-en")

    assert len({fingerprint_with(change) for change in ["", *changes]}) == len(changes) + 1
    neutral = ["", "concurrency = 2", "retries = 1", "timeout = 5", "cleanup = 'bpe'"]
    assert len(set(map(fingerprint_with, neutral))) == 1


def test_deepl_gets_each_text_with_its_own_context(services):
    services.suite(["Eins.", "Zwei.", "Drei.", "Vier."], contexts=["A.", "B.", "A."])
    server = services.start("deepl")
    services.run()
    sent = {request.body.get("context"): request.body["text"] for request in server.requests}
    assert sent == {"A.": ["Eins.", "Drei."], "B.": ["Zwei."], None: ["Vier."]}


def test_google_gives_the_translation_that_used_the_glossary(services):
    services.suite(["Eins."])
    services.start("google-v3", "glossary = 'cars'\nlocation = 'us-central1'")
    assert services.run()[0].output == "good term Eins."


def test_a_short_reply_is_an_error_for_its_whole_batch(services):
    services.suite(["Eins.", "Zwei."])
    services.start("libretranslate").interfere = lambda *_: {"translatedText": ["good"]}
    assert [result.reason for result in services.run()] == ["1 output for 2 sources"] * 2


@pytest.mark.parametrize("reply", [{"translatedText": "😀"}, "<html>Log in</html>"])
@pytest.mark.parametrize("kind", ["libretranslate", "openai"])
def test_the_reply_of_something_else_is_no_translation(services, kind, reply):
    services.suite(["Eins."])
    services.start(kind, "retries = 0").interfere = lambda *_: reply
    assert services.run()[0].verdict == "error"


@pytest.mark.parametrize(
    ("reply", "output", "reason"),
    [
        (completion("<think>bad or good?</think>\n\ngood"), "good", ""),
        (completion("bad?</think>good"), "good", ""),
        (completion("[THINK]bad?[/THINK]good"), "good", ""),
        (completion([{"type": "thinking"}, {"type": "text", "text": "good"}]), "good", ""),
        (completion(""), "", "empty"),
        (completion("<think>good, or"), None, "only thought"),
        (completion("good so far", "length"), None, "finish_reason is length"),
        (completion(None, "content_filter"), None, "finish_reason is content_filter"),
        (completion(None), None, "gave no text"),
        (completion(f"good {KEY}"), None, "holds the key"),
        (completion("good " * 13 + KEY, "length"), None, "cut off"),
    ],
)
def test_a_chat_reply_counts_only_when_it_is_whole(services, reply, output, reason):
    services.suite(["Eins."])
    services.start("openai").interfere = lambda *_: reply
    [result] = services.run()
    assert result.output == output
    assert reason in result.reason
    assert KEY[:10] not in result.reason


def test_filtered_items_do_not_stop_the_others(services):
    services.suite([f"Satz {n}." for n in range(6)])
    server = services.start("openai", "concurrency = 1")
    server.refuse(Refusal(400, "filtered", "content_filter"), lambda number: number <= 4)
    assert [result.verdict for result in services.run()] == ["error"] * 4 + ["pass"] * 2


@pytest.mark.parametrize(("settings", "verdict"), [("", "pass"), ("temperature = 0", "error")])
def test_only_the_default_temperature_gives_way_to_a_model_that_takes_none(
    services, settings, verdict
):
    def interfere(number, request):
        if "temperature" in request.body:
            raise Refusal(400, "Unsupported value", "unsupported_value", param="temperature")

    services.suite(["Eins."])
    services.start("openai", settings).interfere = interfere
    assert services.run()[0].verdict == verdict


def test_the_context_is_in_the_prompt_and_braces_in_a_text_stay(services):
    services.suite(["Ein {target}."], contexts=["Vorher {text}."])
    server = services.start("openai")
    assert services.run()[0].output == "good Ein {target}."
    assert "\n\nVorher {text}.\n\n" in server.requests[0].body["messages"][0]["content"]


def test_the_key_of_openai_goes_to_no_other_server_in_the_settings(services):
    services.suite(["Eins."])
    server = services.start("openai")
    services.monkeypatch.setenv("OPENAI_API_KEY", KEY)
    table = f"[systems.openai]\nbackend = 'openai'\nmodel = 'chat'\nurl = '{server.url}'"
    services.workspace.write("mtsuite.toml", table)
    assert "no key was sent" in services.run()[0].reason
    assert KEY not in str(server.requests[0].headers)


def test_a_command_line_system_needs_no_settings(services):
    services.suite(["Eins."])
    servers = {kind: services.start(kind) for kind in ("openai", "amazon", "libretranslate")}
    services.workspace.write("mtsuite.toml", "")
    services.monkeypatch.setenv("OPENAI_API_KEY", KEY)
    services.monkeypatch.setenv("OPENAI_BASE_URL", servers["openai"].url)
    services.monkeypatch.setenv("AWS_ENDPOINT_URL", servers["amazon"].url)
    libre = f"libretranslate:{servers['libretranslate'].url}"
    results = services.run("openai:qwen3:8b", "amazon", "aws=amazon", libre)
    assert [(result.system, result.verdict) for result in results] == [
        (name, "pass") for name in ("qwen3-8b", "amazon", "aws", "libretranslate")
    ]
    assert servers["openai"].requests[0].body["model"] == "qwen3:8b"
