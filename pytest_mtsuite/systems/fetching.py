"""Getting a system's outputs: from its recording, else the cache, else its backend."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from pytest_mtsuite.errors import MtsuiteError
from pytest_mtsuite.outputs import Fault
from pytest_mtsuite.outputs.fault import Given, gathered, texts_of
from pytest_mtsuite.suite import Item, ItemKey, by_pair
from pytest_mtsuite.systems.batching import Job, Progress, Translated, batch_of, translate_here
from pytest_mtsuite.systems.budget import Budget
from pytest_mtsuite.systems.cache import Cache
from pytest_mtsuite.systems.cleanup import cleaner, leftover_marks
from pytest_mtsuite.systems.crew import Crew
from pytest_mtsuite.systems.fingerprint import Identity, identify
from pytest_mtsuite.systems.system import System
from pytest_mtsuite.text import counted

Outputs = dict[ItemKey, Given]
Work = Mapping[System, Sequence[Item]]

_UNIDENTIFIED = "nothing identifies its model; give it watch or version"
_NOT_CACHED = "not in the cache, and the run is offline"
_LIKELY_CAUSES = "the source is new, or the system's settings, model or code have changed, so "


@dataclass
class Fetcher:
    """Serves one run."""

    data: Path
    offline: bool = False
    refresh: bool = False
    notify: Callable[[str], None] = lambda line: None
    budget: Budget = field(default_factory=Budget)
    fingerprints: dict[System, dict[str, str | None]] = field(default_factory=dict)
    """Those worked out so far, by pair."""
    crew: Crew | None = None
    """Translates for the systems that are to be distributed."""
    task: str = "translate"
    """What the systems do with their sources, as a note words it."""
    _identities: dict[tuple[System, str], Identity] = field(default_factory=dict, init=False)

    def outputs(self, work: Work, suite: Sequence[Item]) -> Iterator[tuple[System, Outputs]]:
        """For each system, an output or a fault for each of its items, which are from ``suite``."""
        return self._fetch(work, suite, None)

    def further(self, system: System, items: Sequence[Item], samples: range) -> Outputs:
        """More samples than the system's setting asks for, unless they would cost too much."""
        try:
            return dict(self._fetch({system: items}, items, samples))[system]
        except MtsuiteError as error:
            self.notify(str(error))
            return {}

    def cache(self, system: System, pair: str) -> Cache | None:
        identity = self._identities.get((system, pair)) or identify(system, pair, self.data)
        self.fingerprints.setdefault(system, {})[pair] = identity.fingerprint if identity else None
        if identity is None:
            return None
        self._identities[system, pair] = identity
        return Cache(self.data, system, pair, identity)

    def _known(self, cache: Cache | None) -> Translated:
        return dict(cache.read() if cache and not self.refresh else {})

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

    def _fetch(
        self, work: Work, suite: Sequence[Item], samples: range | None
    ) -> Iterator[tuple[System, Outputs]]:
        pairs_of = {system: by_pair(items) for system, items in work.items()}
        costs = {
            system.name: sum(self._cost(system, *each, samples) for each in pairs.items())
            for system, pairs in pairs_of.items()
        }
        if any(costs.values()):
            self.notify(self.budget.spend(costs))
        spread = {
            (system, pair): self._job(system, pair, own, samples)
            for system, pairs in pairs_of.items()
            if system.distribute and self.crew
            for pair, own in pairs.items()
        }
        if self.crew:
            self._run([*spread.values()], self.crew.translate)
        for system, pairs in pairs_of.items():
            outputs: Outputs = {}
            for pair, own in pairs.items():
                backend = system.backend(pair)
                if not backend.is_recording:
                    if not (job := spread.get((system, pair))):
                        self._run([job := self._job(system, pair, own, samples)], translate_here)
                    outputs |= {item.key: job.given_for(item, samples) for item in own}
                elif own[0].key not in outputs:
                    # One file may serve several pairs, and is then read once.
                    served = [pairs[each] for each in pairs if system.backend(each) is backend]
                    outputs |= backend.recorded([*chain(*served)], suite)
                for advice in _doubts(system, pair, own, outputs):
                    self.notify(f"{system.name} {pair}: {advice}")
                if system.cleanup:
                    outputs |= _cleaned(system, pair, own, outputs)
            yield system, outputs

    def _job(self, system: System, pair: str, items: list[Item], samples: range | None) -> Job:
        cache = self.cache(system, pair)
        if self.offline and cache is None:
            raise MtsuiteError(f"{system.name} cannot run offline: {_UNIDENTIFIED}")
        known, queries = self._known(cache), (system.queries(item, samples) for item in items)
        distinct = dict.fromkeys(chain(*zip(*queries, strict=True)))
        wanted = [query for query in distinct if query not in known]
        news = [f"{counted(len(distinct) - len(wanted), 'output')} from the cache"] if cache else []
        if wanted:
            news.append(f"{len(wanted):,} {'not there' if self.offline else f'to {self.task}'}")
        if cache is None:
            news.append("not cached without watch or version")
        cause = cache.why_new() if cache and wanted and not self.refresh else None
        self.notify(f"{system.name} {pair}: {', '.join(news)}" + (f"; {cause}" if cause else ""))
        if self.offline:
            remedy = "run it online and commit its outputs" + (f" ({cause})" if cause else "")
            fault = Fault(f"{_NOT_CACHED}; {'' if cause else _LIKELY_CAUSES}{remedy}")
            return Job(system, pair, [], known | dict.fromkeys(wanted, fault), cache)
        return Job(system, pair, wanted, known, cache)

    def _run(self, jobs: list[Job], translate: Callable[[Sequence[Job]], Progress]) -> None:
        if not (jobs := [job for job in jobs if job.wanted]):
            return
        from tqdm import tqdm

        label = f"{jobs[0].system.name} {jobs[0].pair}" if len(jobs) == 1 else "workers"
        total = sum(len(job.wanted) for job in jobs)
        with ExitStack() as stack:
            # disable=None shows the bar on a terminal only.
            bar = tqdm(desc=label, total=total, unit=" sources", leave=False, disable=None)
            stack.callback(bar.close)
            for cache in filter(None, (job.cache for job in jobs)):
                stack.callback(cache.close)
            for job, batch in stack.enter_context(closing(translate(jobs))):
                job.outputs |= batch
                if job.cache:
                    job.cache.add(batch)
                bar.update(len(batch))
        for job in jobs:
            if job.cache and (change := job.cache.change):
                self.fingerprints[job.system][job.pair] = None
                del self._identities[job.system, job.pair]
                cause = f"not all outputs are stored, as during the run {change}"
                self.notify(f"{job.system.name} {job.pair}: {cause}")


def _doubts(system: System, pair: str, items: list[Item], outputs: Outputs) -> list[str]:
    firsts = {item: texts[0] for item in items if (texts := texts_of(outputs[item.key]))}
    marks = () if system.cleanup else leftover_marks(firsts)
    return [*system.backend(pair).doubts(firsts), *marks]


def _cleaned(system: System, pair: str, items: list[Item], outputs: Outputs) -> Outputs:
    clean = cleaner(system.cleanup, pair.split("-")[1])
    given = ((item.key, texts_of(outputs[item.key])) for item in items)
    return {key: gathered([*map(clean, texts)]) for key, texts in given if texts}
