"""Scores for clusterings and for labels."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from sklearn import metrics

_CONFUSIONS = 10
_BINS = 10


def clustering_scores(labels: Sequence[Hashable], clusters: Sequence[Hashable]) -> dict[str, float]:
    homogeneity, completeness, nmi = metrics.homogeneity_completeness_v_measure(labels, clusters)
    table = metrics.cluster.contingency_matrix(labels, clusters).astype(float)
    precision, recall = (float((table**2 / table.sum(axis, keepdims=True)).sum() / table.sum()) for axis in (0, 1))
    return {
        "categories_used": table.shape[1],
        "homogeneity": homogeneity,
        "completeness": completeness,
        "nmi": nmi,
        "bcubed_precision": precision,
        "bcubed_recall": recall,
        "bcubed_f1": 2 * precision * recall / (precision + recall),
    }


def label_scores(labels: Sequence[str], predicted: Sequence[str], confidences: Sequence[float]) -> dict[str, Any]:
    names = sorted(set(labels))
    f1 = metrics.f1_score(labels, predicted, labels=names, average=None, zero_division=0)
    right = np.array(labels) == np.array(predicted)
    confusions = Counter(
        f"{truth} -> {guess}" for truth, guess in zip(labels, predicted, strict=True) if truth != guess
    )
    bins = (np.array(confidences) * _BINS).astype(int).clip(max=_BINS - 1)
    return {
        "accuracy": float(right.mean()),
        "macro_f1": float(f1.mean()),
        "calibration_error": float(np.abs(np.bincount(bins, right - np.array(confidences))).sum() / len(labels)),
        "f1": dict(sorted(zip(names, f1.tolist(), strict=True), key=lambda pair: pair[1])),
        "worst_confusions": dict(confusions.most_common(_CONFUSIONS)),
    }


def caught_share(in_scope: Sequence[float], out_of_scope: Sequence[float]) -> float:
    """The share of out-of-scope messages whose score is above that of 95% of the others."""
    return float((np.array(out_of_scope) > np.quantile(in_scope, 0.95)).mean())
