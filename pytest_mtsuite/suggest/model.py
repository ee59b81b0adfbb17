"""The chance that a sentence passes: linear models read the terms, and trees weigh everything."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit, logit
from sklearn.base import clone
from sklearn.ensemble import ExtraTreesClassifier, HistGradientBoostingClassifier
from sklearn.feature_extraction import FeatureHasher
from sklearn.svm import LinearSVC

from pytest_mtsuite.judge.cores import each_chunk
from pytest_mtsuite.suggest.counts import Array
from pytest_mtsuite.suggest.features import Features

FOLDS = 5

_HASHER = FeatureHasher(2**20, input_type="string", dtype=np.float32, alternate_sign=False)
_LINEAR = [LinearSVC(C=strength, dual=True, tol=0.1, random_state=0) for strength in (0.06, 0.025)]
_TREES = [
    HistGradientBoostingClassifier(
        max_iter=120,
        learning_rate=0.07,
        max_leaf_nodes=20,
        max_features=0.2,
        max_bins=48,
        l2_regularization=3,
        early_stopping=False,
        random_state=0,
    ),
    ExtraTreesClassifier(60, min_samples_leaf=2, random_state=0),
]
_SCREEN = clone(_TREES[0]).set_params(max_iter=60, learning_rate=0.15)
_LEAST_SOUNDNESS = 1.0
"""The screen's log odds below which nothing passes."""


@dataclass(frozen=True)
class Table:
    """The features of many sentences, in the compact form that the models read."""

    measures: Array
    terms: tuple[Any, Any]
    may_pass: Array

    @classmethod
    def of(cls, rows: Sequence[Features]) -> "Table":
        changes = _HASHER.transform(row.changes for row in rows)
        wording = _HASHER.transform(row.wording for row in rows)
        measures = np.array([row.measures for row in rows], np.float32)
        return cls(measures, (changes, wording), np.array([row.may_pass for row in rows]))

    @classmethod
    def joined(cls, tables: Sequence["Table"]) -> "Table":
        changes, wording = (sparse.vstack([t.terms[n] for t in tables], "csr") for n in (0, 1))
        measures = np.vstack([table.measures for table in tables])
        return cls(measures, (changes, wording), np.concatenate([t.may_pass for t in tables]))

    def __getitem__(self, rows: list[int]) -> "Table":
        changes, wording = self.terms
        return Table(self.measures[rows], (changes[rows], wording[rows]), self.may_pass[rows])


class Labelled(NamedTuple):
    table: Table
    passes: Sequence[bool]
    folds: Sequence[int]
    """They keep an item's sentences together, since each is in the others' features."""


class Scores(NamedTuple):
    chances: Array
    may_pass: Array


@dataclass(frozen=True)
class Model:
    """Each estimator is there once for each fold, and the copies vote."""

    linear: list[list[Any]]
    trees: list[list[Any]]
    screen: list[Any]
    """Tells right sentences from spoilt ones. It can stop a pass, and does nothing else."""

    def scores(self, table: Table) -> Scores:
        inputs = np.column_stack([table.measures, *map(_vote, self.linear, table.terms)])
        votes = [_vote(copies, inputs) for copies in self.trees]
        return _scores(table, votes, _vote(self.screen, table.measures))


def fit(real: Labelled, spoilt: Labelled) -> tuple[Model, Scores]:
    """The model, and the real sentences' scores by copies that were not trained on them."""
    table, truth, folds = real.table, np.array(real.passes), np.array(real.folds)
    # The linear models will meet new sentences of items that they know, so their folds mix items.
    mixed = np.empty(len(truth), int)
    mixed[np.argsort(truth, kind="stable")] = np.arange(len(truth)) % FOLDS
    linear = [
        [_fit(*each, truth, mixed, fold) for fold in range(FOLDS)]
        for each in zip(_LINEAR, table.terms, strict=True)
    ]
    linear_votes = map(_vote_by_folds, linear, table.terms, itertools.repeat(mixed))
    inputs = np.column_stack([table.measures, *linear_votes])
    to_screen = (
        np.vstack([table.measures[truth], spoilt.table.measures]),
        np.concatenate([truth[truth], spoilt.passes]),
        np.concatenate([folds[truth], spoilt.folds]),
    )
    tasks = [(_SCREEN, *to_screen), *((estimator, inputs, truth, folds) for estimator in _TREES)]
    jobs = [(*task, fold) for task in tasks for fold in range(FOLDS)]
    fitted = list(each_chunk(lambda chunk: _fit(*chunk[0]), jobs, 1))
    screen, *trees = (fitted[at : at + FOLDS] for at in range(0, len(jobs), FOLDS))
    votes = [_vote_by_folds(copies, inputs, folds) for copies in trees]
    soundness = _vote_by_folds(screen, table.measures, folds)
    return Model(linear, trees, screen), _scores(table, votes, soundness)


def _fit(estimator: Any, inputs: Any, truth: Array, folds: Array, fold: int) -> Any:
    return clone(estimator).fit(inputs[folds != fold], truth[folds != fold])


def _vote_by_folds(copies: list[Any], inputs: Any, folds: Array) -> Array:
    votes = np.zeros(len(folds))
    for fold, copy in enumerate(copies):
        votes[folds == fold] = _vote([copy], inputs[folds == fold])
    return votes


def _vote(copies: list[Any], inputs: Any) -> Array:
    """The mean log odds of a pass. A forest can say 0 or 1, which no evidence warrants."""
    if isinstance(copies[0], LinearSVC):  # its margin serves the trees as well
        return np.asarray(np.mean([copy.decision_function(inputs) for copy in copies], axis=0))
    chances = np.array([copy.predict_proba(inputs)[:, 1] for copy in copies])
    return np.asarray(logit(0.001 + 0.998 * chances).mean(axis=0))


def _scores(table: Table, votes: list[Array], soundness: Array) -> Scores:
    return Scores(expit(np.mean(votes, axis=0)), table.may_pass & (soundness >= _LEAST_SOUNDNESS))
