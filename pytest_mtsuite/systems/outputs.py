"""Getting a system's outputs: from its recording, else the cache, else its backend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.suite import Item, ItemKey
from pytest_mtsuite.systems.backend import Fault, Recording
from pytest_mtsuite.systems.batching import translate_in_batches
from pytest_mtsuite.systems.cache import Cache, Segment
from pytest_mtsuite.systems.fingerprint import fingerprint
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import counted, one_line

Outputs = dict[ItemKey, str | Fault]

_UNIDENTIFIED = "nothing identifies its model; give it watch or version"


@dataclass(frozen=True)
class Fetcher:
    data: Path
    offline: bool = False
    refresh: bool = False
    notify: Callable[[str], None] = lambda line: None

    def outputs(self, system: System, items: Sequence[Item], suite: Sequence[Item]) -> Outputs:
        """An output or a fault for each of ``items``, which are a selection from ``suite``."""
        by_pair: dict[str, list[Item]] = {}
        for item in items:
            by_pair.setdefault(item.pair, []).append(item)
        outputs: Outputs = {}
        for pair, of_pair in by_pair.items():
            backend = system.backend(pair)
            if not isinstance(backend, Recording):
                outputs |= self._translated(system, pair, of_pair)
            elif of_pair[0].key not in outputs:
                # One file may serve several pairs, and is then read once.
                served = [item for item in items if system.backend(item.pair) is backend]
                outputs |= backend.recorded(served, suite)
        return outputs

    def cache(self, system: System, pair: str) -> Cache | None:
        identity = fingerprint(system, pair)
        return Cache(self.data, system, pair, identity) if identity else None

    def _translated(self, system: System, pair: str, items: list[Item]) -> Outputs:
        cache = self.cache(system, pair)
        if self.offline and cache is None:
            raise MtsuiteError(f"{system.name} cannot run offline: {_UNIDENTIFIED}")
        segments = {item.key: segment_of(item, system) for item in items}
        known: dict[Segment, str | Fault] = dict(cache.read() if cache and not self.refresh else {})
        distinct = dict.fromkeys(segments.values())
        wanted = [segment for segment in distinct if segment not in known]
        news = [f"{counted(len(distinct) - len(wanted), 'output')} from the cache"]
        if wanted:
            news.append(f"{len(wanted):,} {'not there' if self.offline else 'to translate'}")
        if cache is None:
            news = [news[1], "not cached without watch or version"]
        self.notify(f"{system.name} {pair}: {', '.join(news)}")
        if self.offline:
            known |= dict.fromkeys(wanted, Fault("not in the cache, and the run is offline"))
        elif wanted:
            known |= self._translate(system, pair, wanted, cache)
        return {key: known[segment] for key, segment in segments.items()}

    def _translate(
        self, system: System, pair: str, segments: list[Segment], cache: Cache | None
    ) -> dict[Segment, str | Fault]:
        from tqdm import tqdm

        outputs: dict[Segment, str | Fault] = {}
        label = f"{system.name} {pair}"
        # disable=None shows the bar on a terminal only.
        progress = tqdm(desc=label, total=len(segments), unit=" sources", leave=False, disable=None)
        try:
            for batch in translate_in_batches(system, pair, segments):
                outputs |= batch
                if cache:
                    cache.add({key: text for key, text in batch.items() if isinstance(text, str)})
                progress.update(len(batch))
        finally:
            progress.close()
            if cache:
                cache.close()
        return outputs


def segment_of(item: Item, system: System) -> Segment:
    uses_context = system.backend(item.pair).uses_context
    return one_line(item.source), item.context.strip() if uses_context else ""
