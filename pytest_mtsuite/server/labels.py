"""The reviewers' labels. They are in the database, where workers on any machine find them."""

import io
import zipfile
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from pytest_mtsuite.files.json_text import to_json
from pytest_mtsuite.labels import Label, Labels
from pytest_mtsuite.labels.label import Edit
from pytest_mtsuite.server import accounts
from pytest_mtsuite.server.campaign import Campaign
from pytest_mtsuite.server.database import state_of
from pytest_mtsuite.server.models import StoredLabel
from pytest_mtsuite.suite import ItemKey
from pytest_mtsuite.suite.grouping import grouped
from pytest_mtsuite.text import digest, normalise

Watcher = Callable[[Campaign, Session], None]


class DatabaseLabels(Labels):
    def __init__(
        self,
        campaign: Campaign,
        author: str = "",
        *,
        settled: bool = False,
        on_change: Watcher = lambda campaign, session: None,
    ) -> None:
        """``settled`` gives them as they count toward pass rates, and not as they were given."""
        super().__init__(author=author)
        self._campaign, self._settled, self._on_change = campaign, settled, on_change
        self.revision = self._revision()
        """What it reads is at least as new as this."""

    def only_by(self, author: str) -> "DatabaseLabels":
        return DatabaseLabels(self._campaign, author, on_change=self._on_change)

    def pairs(self) -> set[str]:
        with self._campaign.database.reading() as session:
            return set(session.scalars(select(StoredLabel.pair).distinct()))

    def apply(self, edit: Edit) -> None:
        with self._campaign.database.writing() as session:
            for label in edit.removed:
                if (row := session.get(StoredLabel, _key(label))) and _label(row.record) == label:
                    session.delete(row)
            session.flush()
            for label in edit.added:
                about = {"key": _key(label), "pair": label.pair, "author": label.author}
                session.merge(StoredLabel(**about, record=msgspec.to_builtins(label)))
            state_of(session).labels_revision += 1
            self._on_change(self._campaign, session)
        self.refresh()

    def as_zip(self) -> bytes:
        """The usual label files, for a project's data folder."""
        labels = [label for own in self.by_item(self.pairs()).values() for label in own]
        buffer = io.BytesIO()
        with TemporaryDirectory() as folder, zipfile.ZipFile(buffer, "w") as archive:
            Labels(Path(folder)).apply(Edit(tuple(labels)))
            for path in sorted(Path(folder).glob("*.jsonl")):
                archive.write(path, f"labels/{path.name}", zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def _revision(self) -> int:
        with self._campaign.database.reading() as session:
            return state_of(session).labels_revision

    def _stamps_of(self, pair: str) -> dict[Path, tuple[int, ...]]:
        return {Path(): (self._revision(),)}

    def _read(self, pair: str) -> dict[ItemKey, list[Label]]:
        self._stamps[pair] = self._stamps_of(pair)
        query = select(StoredLabel.record).filter_by(pair=pair).order_by(StoredLabel.author)
        if self._author:
            query = query.filter_by(author=self._author)
        with self._campaign.database.reading() as session:
            labels = list(map(_label, session.scalars(query)))
            organisers = accounts.names_of(session, "organiser")
        if self._settled:
            outputs = self._by_output([label for label in labels if not label.withdrawn])
            labels = [each for votes in outputs for each in self._settle(votes, organisers)]
        self._by_pair[pair] = grouped(labels, lambda label: (label.pair, label.id))
        return self._by_pair[pair]

    def _by_output(self, labels: Sequence[Label]) -> list[list[Label]]:
        tasks = self._campaign.tasks.values()
        items = {(item.key, item.source): item for task in tasks for item in task.lines}

        def subject(label: Label) -> object:
            item = items.get(((label.pair, label.id), label.source))
            sentence = (item.comparable if item else normalise)(label.output)
            return label.id, label.source, label.context, sentence, label.finding

        return list(grouped(labels, subject).values())

    def _settle(self, votes: Sequence[Label], organisers: Collection[str]) -> Iterator[Label]:
        """The winners overrule the others in the labels themselves, so exported files agree."""
        winners = [each for each in votes if each.author in organisers]
        if not winners and self._campaign.settings.majority:
            counts = Counter(each.verdict for each in votes)
            winners = [each for each in votes if 2 * counts[each.verdict] > len(votes)]
        for label in votes:
            losers = tuple(each.author for each in votes if each.verdict != label.verdict)
            wins = losers and label in winners
            yield msgspec.structs.replace(label, overrules=losers, round=1) if wins else label


def _key(label: Label) -> str:
    return digest(to_json(label.key))


def _label(record: object) -> Label:
    return msgspec.convert(record, Label)
