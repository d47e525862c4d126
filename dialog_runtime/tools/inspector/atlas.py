"""Where each category lies on the map: close to those whose turns the encoder sees as alike."""

import json
from typing import NamedTuple

import numpy as np

from dialog_runtime.models.categories import TURNS_FILE
from dialog_runtime.models.graph import Array
from dialog_runtime.understanding.classifier import Classifier

_TURNS_SCORED = 40
_SIMILAR = 4
_STEPS = 300
_INKED = 0.3
"""The part of the map that the circles cover."""


class Spot(NamedTuple):
    """A circle in the unit square."""

    x: float
    y: float
    radius: float
    similar: list[str]


def chart(classifier: Classifier) -> dict[str, Spot]:
    names = classifier.names
    profiles = _profiles(classifier)
    distances = 1 - profiles @ profiles.T
    np.fill_diagonal(distances, np.inf)
    areas = np.array([sum(one.share for one in classifier.learned[name]) for name in names]) + 0.15 / len(names)
    radii = np.minimum(np.sqrt(areas / areas.sum() * _INKED / np.pi), 0.11)
    points = _spread(_embed(profiles, distances), radii)
    nearest = distances.argsort(1, stable=True)[:, : min(_SIMILAR, len(names) - 1)]
    circles = np.c_[points, radii].round(4).tolist()
    return {
        name: Spot(x, y, radius, [names[other] for other in others])
        for name, (x, y, radius), others in zip(names, circles, nearest, strict=True)
    }


def _profiles(classifier: Classifier) -> Array:
    """For each category, the direction of its turns' mean scores."""
    model = classifier.model
    stored = json.loads(model.folder.read(TURNS_FILE))
    means = []
    for name in classifier.names:
        turns = [turn for one in classifier.learned[name] for turn in (*one.typical_turns, *stored.get(one.name, ()))]
        means.append(model.encoder.score_all(turns[:: len(turns) // _TURNS_SCORED + 1] or [name])[:, :-1].mean(0))
    profiles = np.maximum(np.array(means, float), -100)
    profiles -= profiles.mean(1, keepdims=True)
    profiles -= profiles.mean(0)
    return np.asarray(profiles / (np.linalg.norm(profiles, axis=1, keepdims=True) + 1e-9))


def _embed(profiles: Array, distances: Array) -> Array:
    """t-SNE, with affinities by rank. It is written out because `inspect` must work without the training extra."""
    count = len(profiles)
    ranks = distances.argsort(1, stable=True).argsort(1)
    affinities = np.exp(-ranks / np.clip(count / 8, 1.5, 7)) * (1 - np.eye(count))
    affinities = (affinities + affinities.T) / (2 * affinities.sum() + 1e-9)
    points = np.random.default_rng(0).normal(0, 1e-3, (count, 2))
    axes = np.linalg.svd(profiles, full_matrices=False)[0][:, :2]
    points[:, : axes.shape[1]] += axes * np.sign(axes[np.abs(axes).argmax(0), range(axes.shape[1])])
    velocity = np.zeros_like(points)
    for step in range(_STEPS):
        squares = (points**2).sum(1)
        closeness = (1 - np.eye(count)) / (1 + squares + squares[:, None] - 2 * points @ points.T)
        pull = (affinities * (3 if step < _STEPS / 4 else 1) - closeness / (closeness.sum() + 1e-9)) * closeness
        velocity = 0.8 * velocity - count / 3 * (pull.sum(1)[:, None] * points - pull @ points)
        points += velocity
    return points


def _spread(points: Array, radii: Array) -> Array:
    """Fill the square, then push overlapping circles apart."""
    ranks = points.argsort(0).argsort(0)
    stretched = (points - points.min(0)) / (np.ptp(points, axis=0) + 1e-9)
    # Halfway to an even spread keeps the clusters, and wastes less room on outliers.
    points = 0.08 + 0.84 * (stretched + (ranks + 0.5) / len(points)) / 2
    room = (radii + radii[:, None] + 0.2 / np.sqrt(len(points))) * (1 - np.eye(len(points)))
    for _ in range(60):
        gaps = np.hypot(*(points[:, None] - points).transpose(2, 0, 1)) + 1e-9
        push = np.maximum(room - gaps, 0) / gaps / 3
        points = points + push.sum(1)[:, None] * points - push @ points
        points = np.clip(points, radii[:, None] + 0.01, 0.99 - radii[:, None])
    return np.asarray(points)


def stages(followed: Array) -> list[float]:
    """How late in a conversation each category comes: the order that best fits which follows which (SpringRank)."""
    both = followed + followed.T
    springs = np.diag(both.sum(1) + 0.01) - both
    return list(np.linalg.solve(springs, followed.sum(0) - followed.sum(1)).round(4).tolist())
