from pathlib import Path

from pytest_mtsuite.systems import Backend, System
from pytest_mtsuite.systems.fingerprint import identify


def test_settings_of_a_pair_count_only_where_there_are_any():
    class Plain(Backend):
        pass

    class Named(Plain):
        def pair_settings(self, source, target):
            return {"name": "Traditional Chinese"} if target == "zh-Hant" else {}

    def of(cls, pair):
        backend = cls(folder=Path(), root=Path())
        system = System("a", "own", backend, version="1", languages={"zh": "zh-Hant"})
        return identify(system, pair).fingerprint

    assert of(Named, "en-de") == of(Plain, "en-de")
    assert of(Named, "en-zh") != of(Plain, "en-zh")
