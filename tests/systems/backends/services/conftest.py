import importlib
import os
from contextlib import ExitStack, suppress

import fake_services
import pytest
import yaml
from fake_services import KEY, FakeService
from support import need_modules, run_systems

from pytest_mtsuite.project import Project
from pytest_mtsuite.systems import pacing

SDKS = {
    "amazon": "boto3",
    "azure": "azure.ai.translation.text",
    "deepl": "deepl",
    "google": "google.cloud.translate_v3",
    "libretranslate": "requests",
    "openai": "openai.resources.chat",
}
KEY_VARIABLES = [
    "AWS_ACCESS_KEY_ID",
    "AZURE_TRANSLATOR_KEY",
    "DEEPL_AUTH_KEY",
    "GOOGLE_TRANSLATE_API_KEY",
    "LIBRETRANSLATE_API_KEY",
    "MY_CHAT",
]


class Services:
    """Systems in the workspace's settings, each named after its backend and served by a fake."""

    def __init__(self, workspace, monkeypatch, stack):
        self.workspace, self.monkeypatch, self.stack = workspace, monkeypatch, stack
        self.servers, self.tables, self.notes = {}, {}, []
        self.use_key(KEY)

    def use_key(self, key):
        for name in KEY_VARIABLES:
            self.monkeypatch.setenv(name, key)

    def start(self, kind, settings="", top=""):
        """``google-v3`` is the backend google, with credentials in the place of a key."""
        backend = kind.split("-")[0]
        need_modules(SDKS[backend].split(".")[0])
        if backend == "google":
            self._give_google_credentials()
        if kind not in self.servers:
            fake = FakeService(getattr(fake_services, backend))
            self.servers[kind] = self.stack.enter_context(fake)
        own = {
            "google-v3": "project = 'mine'",
            "openai": "model = 'chat'\nkey_variable = 'MY_CHAT'",
        }.get(kind, "")
        url = self.servers[kind].url
        self.tables[kind] = f"[systems.{kind}]\nbackend = '{backend}'\nurl = '{url}'\n{own}\n"
        self.tables[kind] += f"{settings}\n"
        self.workspace.write("mtsuite.toml", f"{top}\n" + "".join(self.tables.values()))
        return self.servers[kind]

    def suite(self, sources, pair="de-en", contexts=()):
        items = [{"id": f"n{n}", "source": source} for n, source in enumerate(sources)]
        for item, context in zip(items, contexts, strict=False):
            item["context"] = context
        document = {"pair": pair, "category": "Words", "positive": "good"}
        document["phenomena"] = [{"name": "Nouns", "items": items}]
        self.workspace.write(f"suites/{pair}.yaml", yaml.safe_dump(document))

    def run(self, *specs, **options):
        project = Project()
        systems = project.systems(specs or self.tables)
        return run_systems(project, systems, notify=self.notes.append, **options).results

    def _give_google_credentials(self):
        from google.oauth2.credentials import Credentials

        self.monkeypatch.setattr(
            "google.auth.default",
            lambda *arguments, **options: (Credentials(os.environ["MY_CHAT"]), None),
        )


@pytest.fixture(scope="session")
def sdks():
    """Pytester unloads what a test imports, and the SDKs do not survive a second import."""
    later = ["google.cloud.translate_v2", "httpcore", "httpcore2", "babel", "tenacity"]
    for module in [*SDKS.values(), *later]:
        with suppress(ModuleNotFoundError):
            importlib.import_module(module)


@pytest.fixture
def services(sdks, workspace, monkeypatch):
    """No SDK finds the developer's own credentials, endpoint or proxy, or searches for any."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "GOOGLE_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy-secret")
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-west-1")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(pacing, "FIRST_WAIT", 0.002)
    with ExitStack() as stack:
        yield Services(workspace, monkeypatch, stack)


@pytest.fixture(params=[*SDKS, "google-v3"])
def kind(request):
    return request.param
