"""The built-in backends. They register as a stranger's do, and are imported only when used."""

_CLASSES = {
    "amazon": "amazon:Amazon",
    "apertium": "apertium:Apertium",
    "azure": "azure:Azure",
    "command": "command:Command",
    "ctranslate2": "ctranslate2:CTranslate2",
    "deepl": "deepl:DeepL",
    "file": "file:OutputsFile",
    "google": "google:Google",
    "huggingface": "huggingface:HuggingFace",
    "libretranslate": "libretranslate:LibreTranslate",
    "openai": "openai:OpenAI",
    "python": "python:PythonFunction",
}


def mtsuite_backends() -> dict[str, str]:
    return {kind: f"{__name__}.{where}" for kind, where in _CLASSES.items()}
