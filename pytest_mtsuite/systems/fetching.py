"""Getting a system's outputs: from its recording, else the cache, else its backend."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.fault import Given, gathered, texts_of
from pytest_mtsuite.suite import Item, ItemKey, by_pair
from pytest_mtsuite.systems.batching import Translated, batch_of, translate_in_batches
from pytest_mtsuite.systems.cache import Cache
from pytest_mtsuite.systems.cleanup import cleaner, leftover_marks
from pytest_mtsuite.systems.fingerprint import Identity, identify
from pytest_mtsuite.systems.query import Query
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.systems.watching import Watcher
from pytest_mtsuite.text import counted

Outputs = dict[ItemKey, Given]
Work = Mapping[System, Sequence[Item]]

_UNIDENTIFIED = "nothing identifies its model; give it watch or version"
_NOT_CACHED = "not in the cache, and the run is offline"
_LIKELY_CAUSES = "the source is new, or the system's settings, model or code have changed, so "


@dataclass(frozen=True)
class Fetcher:
    """Serves one run."""

    data: Path
    offline: bool = False
    refresh: bool = False
    notify: Callable[[str], None] = lambda line: None
    max_characters: int | None = None
    fingerprints: dict[System, dict[str, str | None]] = field(default_factory=dict)
    """Those worked out so far, by pair."""
    _identities: dict[tuple[System, str], Identity] = field(default_factory=dict, init=False)
    _sent: list[int] = field(default_factory=list, init=False)

    def outputs(self, work: Work, suite: Sequence[Item]) -> Iterator[tuple[System, Outputs]]:
        """For each system, an output or a fault for each of its items, which are from ``suite``."""
        self._check_cost(work)
        for system, items in work.items():
            yield system, self._outputs(system, items, suite)

    def further(self, system: System, items: Sequence[Item], samples: range) -> Outputs:
        """More samples than the system's setting asks for, unless they would cost too much."""
        try:
            self._check_cost({system: items}, samples)
        except MtsuiteError as error:
            self.notify(str(error))
            return {}
        return self._outputs(system, items, items, samples)

    def cache(self, system: System, pair: str) -> Cache | None:
        identity = self._identities.get((system, pair)) or identify(system, pair, self.data)
        self.fingerprints.setdefault(system, {})[pair] = identity.fingerprint if identity else None
        if identity is None:
            return None
        self._identities[system, pair] = identity
        return Cache(self.data, system, pair, identity)

    def count_watched(self, system: System, pairs: Iterable[str]) -> int:
        """Without hashing any file."""
        names: set[str] = set()
        for pair in pairs:
            with suppress(MtsuiteError, OSError):  # said when the system runs
                names |= Watcher(system, pair, self.data).file_names()
        return len(names)

    def _known(self, cache: Cache | None) -> Translated:
        return dict(cache.read() if cache and not self.refresh else {})

    def _check_cost(self, work: Work, samples: range | None = None) -> None:
        """Say what the services will be sent in all, or refuse it."""
        costs = {
            system.name: sum(self._cost(system, *each, samples) for each in by_pair(items).items())
            for system, items in work.items()
        }
        if not (total := sum(costs.values())):
            return
        shares = ", ".join(f"{name} {count:,}" for name, count in costs.items() if count)
        amount = f"{counted(total, 'character')} to services ({shares})"
        if self.max_characters is not None and total + sum(self._sent) > self.max_characters:
            raise MtsuiteError(
                f"this run would {'also ' * bool(self._sent)}send {amount}, "
                f"and max_characters is {self.max_characters:,}; "
                "select fewer items, or raise that setting"
            )
        self._sent.append(total)
        self.notify(f"sending {amount}")

    def _cost(self, system: System, pair: str, items: list[Item], samples: range | None) -> int:
        service = system.backend(pair)
        if self.offline or not service.counts_characters:
            return 0
        known = self._known(self.cache(system, pair))
        wanted = list(
            {each for item in items for each in system.queries(item, samples)} - known.keys()
        )
        if wanted and (problem := service.problem()):
            raise MtsuiteError(f"{system.name}: {problem}")
        return service.characters(batch_of(system, pair, wanted)) if wanted else 0

    def _outputs(
        self,
        system: System,
        items: Sequence[Item],
        suite: Sequence[Item],
        samples: range | None = None,
    ) -> Outputs:
        outputs: Outputs = {}
        for pair, of_pair in by_pair(items).items():
            backend = system.backend(pair)
            clean = cleaner(system.cleanup, pair.split("-")[1])
            if not backend.is_recording:
                outputs |= self._translated(system, pair, of_pair, samples)
            elif of_pair[0].key not in outputs:
                # One file may serve several pairs, and is then read once.
                served = [item for item in items if system.backend(item.pair) is backend]
                outputs |= backend.recorded(served, suite)
            given = {item: own for item in of_pair if (own := texts_of(outputs[item.key]))}
            if system.cleanup:
                outputs |= {item.key: gathered([*map(clean, own)]) for item, own in given.items()}
            texts = {item: own[0] for item, own in given.items()}
            marks = () if system.cleanup else leftover_marks(texts)
            for advice in (*backend.doubts(texts), *marks):
                self.notify(f"{system.name} {pair}: {advice}")
        return outputs

    def _translated(
        self, system: System, pair: str, items: list[Item], samples: range | None
    ) -> Outputs:
        cache = self.cache(system, pair)
        if self.offline and cache is None:
            raise MtsuiteError(f"{system.name} cannot run offline: {_UNIDENTIFIED}")
        segments = {item.key: system.queries(item, samples) for item in items}
        known = self._known(cache)
        distinct = dict.fromkeys(chain(*zip(*segments.values(), strict=True)))
        wanted = [segment for segment in distinct if segment not in known]
        news = [f"{counted(len(distinct) - len(wanted), 'output')} from the cache"]
        if wanted:
            news.append(f"{len(wanted):,} {'not there' if self.offline else 'to translate'}")
        if cache is None:
            news = [news[1], "not cached without watch or version"]
        cause = cache.why_new() if cache and wanted and not self.refresh else None
        self.notify(f"{system.name} {pair}: {', '.join(news)}" + (f"; {cause}" if cause else ""))
        if self.offline:
            remedy = "run it online and commit its outputs" + (f" ({cause})" if cause else "")
            fault = Fault(f"{_NOT_CACHED}; {'' if cause else _LIKELY_CAUSES}{remedy}")
            known |= dict.fromkeys(wanted, fault)
        elif wanted:
            known |= self._translate(system, pair, wanted, cache)
        return {key: gathered([known[each] for each in own]) for key, own in segments.items()}

    def _translate(
        self, system: System, pair: str, segments: list[Query], cache: Cache | None
    ) -> Translated:
        from tqdm import tqdm

        outputs: Translated = {}
        label = f"{system.name} {pair}"
        # disable=None shows the bar on a terminal only.
        progress = tqdm(desc=label, total=len(segments), unit=" sources", leave=False, disable=None)
        try:
            with closing(translate_in_batches(system, pair, segments)) as batches:
                for batch in batches:
                    outputs |= batch
                    if cache:
                        cache.add({key: out for key, out in batch.items() if isinstance(out, str)})
                    progress.update(len(batch))
        finally:
            progress.close()
            if cache:
                cache.close()
        if cache and cache.change:
            self.fingerprints[system][pair] = None
            del self._identities[system, pair]
            self.notify(f"{label}: not all outputs are stored, as during the run {cache.change}")
        return outputs
