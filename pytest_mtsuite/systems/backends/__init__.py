"""The built-in backends. They register as a stranger's do, and are imported only when used."""

_CLASSES = {
    "command": "command:Command",
    "ctranslate2": "ctranslate2:CTranslate2",
    "file": "file:OutputsFile",
    "huggingface": "huggingface:HuggingFace",
    "python": "python:PythonFunction",
}


def mtsuite_backends() -> dict[str, str]:
    return {kind: f"{__name__}.{where}" for kind, where in _CLASSES.items()}
