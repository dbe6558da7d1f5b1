"""One game's network and another game's features go in, and out comes which rows of each mean the same."""

import numpy as np
from numpy.typing import NDArray

from .features import Features, signals_in
from .models import NetworkModel


def transferred(parent: NetworkModel, features: Features) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Rows of the features, and the parent's row for each. Values are matched by name, as a new card moves the rest."""
    rows, sources = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)]
    for name, (start, shape) in features.tables.items():
        if name not in parent.tables:
            continue
        old_start, old_shape = parent.tables[name]
        axes = zip(signals_in(name), shape, old_shape, strict=True)
        matches = [_matched(features.labels[one][:size], parent.labels[one][:old]) for one, size, old in axes]
        new, old = (np.ix_(*side) for side in zip(*matches, strict=True))
        rows.append(start + np.ravel_multi_index(new, shape).ravel())
        sources.append(old_start + np.ravel_multi_index(old, old_shape).ravel())
    return np.concatenate(rows), np.concatenate(sources)


def _matched(labels: list[str], old: list[str]) -> tuple[list[int], list[int]]:
    """A number that is larger than any before is taken for the largest."""
    known = {label: index for index, label in enumerate(old)}
    kept = [index for index, label in enumerate(labels) if label in known or label.isdigit()]
    return kept, [known.get(labels[index], len(old) - 1) for index in kept]
