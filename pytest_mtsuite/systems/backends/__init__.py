"""The built-in backends. They register as a stranger's do, and are imported only when used."""

_CLASSES = {
    "amazon": "services.amazon:Amazon",
    "apertium": "local.apertium:Apertium",
    "azure": "services.azure:Azure",
    "command": "command:Command",
    "ctranslate2": "local.ctranslate2:CTranslate2",
    "deepl": "services.deepl:DeepL",
    "file": "file:OutputsFile",
    "google": "services.google:Google",
    "huggingface": "local.huggingface:HuggingFace",
    "libretranslate": "services.libretranslate:LibreTranslate",
    "openai": "services.openai:OpenAI",
    "python": "python:PythonFunction",
}


def mtsuite_backends() -> dict[str, str]:
    return {kind: f"{__name__}.{where}" for kind, where in _CLASSES.items()}
