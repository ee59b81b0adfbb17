"""What each service needs that the others do not."""

import json

import pytest
from fake_services import KEY, Refusal, completion
from support import item, run_systems

from pytest_mtsuite import MtsuiteError
from pytest_mtsuite.project import Project
from pytest_mtsuite.systems.fingerprint import identify


@pytest.mark.parametrize(
    ("kind", "pair", "settings", "sent"),
    [
        ("deepl", "de-en", "", '"target_lang": "EN-US"'),
        ("deepl", "de-en", "languages = {en = 'en-GB'}", '"target_lang": "EN-GB"'),
        ("deepl", "en_GB-pt", "", '"target_lang": "PT-BR", "source_lang": "EN"'),
        ("deepl", "en-de", "formality = 'less'", '"formality": "less"'),
        ("deepl", "en-de", "glossary = 'g1'", '"glossary_id": "g1"'),
        ("deepl", "no-no_NO", "", '"target_lang": "NB", "source_lang": "NB"'),
        ("deepl", "en-es_MX", "", '"target_lang": "ES-419"'),
        ("deepl", "en-es_ES", "", '"target_lang": "ES"'),
        ("deepl", "en-zh_HK", "", '"target_lang": "ZH-HANT"'),
        ("deepl", "en-cs_CZ", "", '"target_lang": "CS"'),
        ("deepl", "en-pt_PT", "", '"target_lang": "PT-PT"'),
        ("deepl", "fa_AF-fil", "", '"target_lang": "TL", "source_lang": "PRS"'),
        ("deepl", "eng_Latn-zho_Hans", "", '"target_lang": "ZH-HANS", "source_lang": "EN"'),
        ("google", "deu_Latn-zho_Hant", "", '"target": "zh-TW"'),
        ("azure", "en-srp_Latn", "", '"language": "sr-Latn"'),
        ("azure", "en-ny", "languages = {ny = 'nya'}", '"language": "nya"'),
        ("azure", "en-prs", "", '"language": "prs"'),
        ("amazon", "en-zh_HK", "", '"TargetLanguageCode": "zh-TW"'),
        ("libretranslate", "eng-deu_Latn", "", '"source": "en", "target": "de"'),
        ("openai", "sr_Latn-zh_HK", "", "Serbian (Latin) text into Traditional Chinese (Hong Kong"),
        ("openai", "en-ar_EG", "", "into Arabic (Egypt)."),
        ("openai", "en-gaa", "languages = {gaa = 'Ga'}", "into Ga."),
        ("google", "en-zh_Hant", "", '"target": "zh-TW"'),
        ("google-v3", "en-de", "model = 'general/nmt'", "mine/locations/global/models/general/nmt"),
        ("azure", "en-zh", "", '"language": "zh-Hans"'),
        ("azure", "en-de", "deployment = 'gpt-5'\ntone = 'formal'", '"tone": "formal"'),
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
        ("deepl", "en-sr_Latn", "", "HTTP 400"),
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
        return identify(Project().registry.configured(kind), "de-en").fingerprint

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
        (completion("<thought>bad?</thought>good"), "good", ""),
        (completion("<|channel>thought\nbad?<channel|>good"), "good", ""),
        (completion("good", "eos_token"), "good", ""),
        (completion("good", None), "good", ""),
        (completion("good", "content_filter: RECITATION"), None, "RECITATION"),
        (completion("good", "model_length"), None, "cut off"),
        (completion("good good", "repetition"), None, "cut off"),
        (completion("", reasoning="good"), None, "only thought"),
        (completion(None, reasoning_content="good"), None, "only thought"),
        (completion([{"type": "thinking"}]), None, "only thought"),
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


@pytest.mark.parametrize("reason", ["content_filter: PROHIBITED_CONTENT", "stop"])
def test_replies_without_a_message_do_not_stop_the_others(services, reason):
    services.suite([f"Satz {n}." for n in range(6)])
    blocked = {"choices": [{"index": 0, "finish_reason": reason}]}
    services.start("openai", "concurrency = 1").interfere = lambda n, _: n <= 4 and blocked
    assert [result.verdict for result in services.run()] == ["error"] * 4 + ["pass"] * 2


def test_a_mark_of_reasoning_in_the_source_is_markup(services):
    services.suite(["Er <thought>dachte</thought> nach."])
    services.start("openai")
    assert services.run()[0].output == "good Er <thought>dachte</thought> nach."


@pytest.mark.parametrize(
    "refusal",
    [
        Refusal(400, "Unsupported value", "unsupported_value", param="temperature"),
        Refusal(400, "`temperature` is deprecated for this model."),
    ],
)
@pytest.mark.parametrize(
    ("settings", "verdict", "requests"),
    [
        ("", "pass", 3),
        ("temperature = 'omit'", "pass", 2),
        ("temperature = 0", "error", 2),
        ("parameters = {temperature = 0}", "error", 2),
    ],
)
def test_only_the_default_temperature_gives_way_to_a_model_that_takes_none(
    services, refusal, settings, verdict, requests
):
    services.suite(["Eins.", "Zwei."])
    server = services.start("openai", settings)
    server.refuse(refusal, lambda number: "temperature" in server.requests[number - 1].body)
    assert {result.verdict for result in services.run()} == {verdict}
    assert len(server.requests) == requests


def test_the_limit_on_tokens_gets_the_name_that_the_server_asks_for(services):
    services.suite(["Eins.", "Zwei."])
    server = services.start("openai", "max_tokens = 99")
    refusal = Refusal(400, "Use 'max_completion_tokens' instead.", param="max_tokens")
    server.refuse(refusal, lambda number: "max_tokens" in server.requests[number - 1].body)
    assert {result.verdict for result in services.run()} == {"pass"}
    assert [each.body.get("max_completion_tokens") for each in server.requests] == [None, 99, 99]


@pytest.mark.parametrize("path", ["/cognitiveservices/", "/cognitiveservices/translator/text"])
def test_azure_finds_the_api_at_the_endpoint_of_a_resource(services, path):
    services.suite(["Eins."])
    url = services.start("azure").url
    services.workspace.write("mtsuite.toml", services.tables["azure"].replace(url, url + path))
    assert services.run()[0].output == "good Eins."


@pytest.mark.parametrize(
    ("deployment", "last"),
    [("gpt-5", "error"), ("a2eb72f9-43a8-46bd-82fa-4693c8b64c3c-TECH", "pass")],
)
def test_a_language_model_on_azure_has_limits_of_its_own(services, deployment, last):
    services.suite([f"Satz {n}." for n in range(60)] + ["a" * 5000, "a" * 5001])
    services.start("azure", f"deployment = '{deployment}'")
    assert [result.verdict for result in services.run()] == ["pass"] * 61 + [last]


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [
        ("azure", "tone = 'formal'", "only a language model knows tone"),
        ("azure", "deployment = 'general'\ngender = 'male'", "only a language model knows gender"),
        ("azure", "deployment = 'gpt-5'\nbatch_size = 51", "at most 50"),
        ("openai", "temperature = 'none'", 'a number, or "omit"'),
    ],
)
def test_a_setting_that_the_model_cannot_follow_is_refused(services, kind, settings, cause):
    services.start(kind, settings)
    with pytest.raises(MtsuiteError, match=rf"mtsuite.toml:\d: .*{cause}"):
        services.run()


def usage_of_a_run(services, kind):
    project = Project()
    [system] = project.systems([kind])
    run_systems(project, [system], notify=services.notes.append)
    return system.default_backend.usage


def test_usage_counts_each_answered_request_once(services, kind):
    services.suite([f"Satz {n}." for n in range(10, 40)], contexts=["Vorher."])
    services.start(kind, "version = 1\nbatch_size = 1").refuse(Refusal(500), lambda n: n % 7 == 0)
    tokens = {"input tokens": 30 * 23, "output tokens": 30 * 5}
    assert usage_of_a_run(services, kind) == (tokens if kind == "openai" else {"characters": 240})
    assert kind == "openai" or "sending 240 characters" in services.notes[0]
    assert not usage_of_a_run(services, kind)


def test_usage_is_in_the_unit_that_the_reply_has(services):
    services.suite(["Eins.", "Zwei."])
    services.start("azure", "deployment = 'gpt-5'")
    assert usage_of_a_run(services, "azure") == {"input tokens": 46, "output tokens": 10}
    services.start("openai", "prompt = '> {text}'").interfere = lambda *_: completion("good")
    assert usage_of_a_run(services, "openai") == {"characters": 14}


def test_prompts_come_from_files(services):
    services.suite(["Eins."])
    services.workspace.write("system.txt", 'Into {target}, as {"a": {"b": 1}}. Keep {{name}}.\n')
    services.workspace.write("user.txt", "Go:\n{text}\n")
    server = services.start("openai", "system_prompt_file = 'system.txt'\nprompt_file = 'user.txt'")
    assert services.run()[0].output == "good Eins."
    assert [message["content"] for message in server.requests[0].body["messages"]] == [
        'Into English, as {"a": {"b": 1}}. Keep {name}.',
        "Go:\nEins.",
    ]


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


def test_every_service_gets_line_breaks(services, kind):
    services.suite(["Eins.\n\nZwei."])
    server = services.start(kind)
    assert services.run()[0].output.endswith("Zwei.")
    assert r"Eins.\n\nZwei." in json.dumps(server.requests[0].body)


def test_terms_notes_and_meta_reach_a_prompt_and_only_then_its_cache_key(services):
    def sent(prompt, **keys):
        services.workspace.suite(1, **keys)
        server = services.start("openai", f"prompt = '{prompt}'\nversion = 1")
        server.requests.clear()
        services.run()
        return [request.body["messages"][0]["content"] for request in server.requests]

    prompt = "{meta.tone}|{terms}|{text}"
    assert sent(prompt, meta={"tone": "{text}"}) == ["{text}||Satz words-0."]
    assert sent(prompt, meta={"tone": "{text}", "ticket": 1}) == []
    assert sent(prompt, meta={"tone": "dry"}) == ["dry||Satz words-0."]
    assert sent("{text}", meta={"tone": "dry"}) == ["Satz words-0."]
    assert sent("{text}", meta={"tone": "warm"}) == []
    assert sent("{text}", note="A verb") == []
    assert sent("{note}|{text}", note="A verb") == ["A verb|Satz words-0."]
    assert sent("{note}|{text}", note="A noun") == ["A noun|Satz words-0."]
    assert sent("{note}|{text}") == ["|Satz words-0."]
    with pytest.raises(MtsuiteError, match=r"words\.yaml:\d+: .*no 'tone'"):
        sent(prompt)
    server = services.start("openai", "prompt = '{terms}|{text}'")
    project, given = Project(), item(terms={"Hund": "dog", "bellt": "barks"})
    run_systems(project, project.systems(["openai"]), [given])
    asked = server.requests[-1].body["messages"][0]["content"]
    assert asked == "Hund = dog\nbellt = barks|Der Hund bellt."


def test_reports_give_what_the_run_used(services):
    services.suite(["Eins.", "Zwei."])
    services.start("deepl", "version = 1")
    result, report = services.workspace.report("--mt-system=deepl", "--mt-markdown=r.md")
    assert report["systems"][0]["usage"] == {"characters": 10}
    assert "deepl used 10 characters" in result.stdout.str()
    assert "; used 10 characters" in (services.workspace.path / "r.md").read_text()
    assert services.workspace.report("--mt-system=deepl")[1]["systems"][0]["usage"] == {}


def test_regressions_of_a_chat_model_come_with_advice_on_noise(services):
    services.suite(["Eins."])
    server = services.start("openai")
    services.workspace.pytest("--mt-system=openai", "--mt-update-baseline")
    assert "samples = 3" not in services.workspace.pytest("--mt-system=openai").stdout.str()
    server.interfere = lambda *_: completion("bad")
    assert "samples = 3" in services.workspace.pytest("--mt-system=openai").stdout.str()


def test_a_fall_beyond_chance_is_not_called_noise(services):
    units = "".join(f"Satz {letter}.,de-en,good,good\n" for letter in "ABCDEFGHIJKL")
    services.workspace.write("suites/app.csv", "source,pair,positive,reference\n" + units)
    server = services.start("openai")
    server.interfere = lambda *_: completion("good")
    services.workspace.pytest("--mt-system=openai", "--mt-update-baseline")
    server.interfere = lambda *_: completion("bad")
    shown = services.workspace.pytest("--mt-system=openai").stdout.str()
    assert "references[openai] FAILS" in shown
    assert "may be noise" not in shown
