"""Every feature that runs on a turn, through every interface."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from production.processes import Server, redis_server
from servers import running_postgres

from benchmarks.speed import bots
from benchmarks.speed.corpora import Corpora, Turns
from benchmarks.speed.interfaces import Feature, Subject, echo_server
from benchmarks.speed.table import print_header, print_row, rounded
from benchmarks.speed.training import Models
from benchmarks.timing import fasttext_unit
from dialog_runtime.bundled_files import DEMO_BOT
from dialog_runtime.sessions.urls import MEMORY

ROUNDS = 5


def report(corpora: Corpora, models: Models, scratch: Path, only: str) -> None:
    print_header("", "F in µs", "Library p50", "p99", "Async p50", "`predict`", "HTTP", "MiB")
    with echo_server(scratch) as echo, _stores(scratch) as stores:
        for name, subject in _subjects(corpora, models, scratch, stores).items():
            if only in name:
                print_row(name, *_cells(subject(), echo))


def _subjects(
    corpora: Corpora, models: Models, scratch: Path, stores: dict[str, str]
) -> dict[str, Callable[[], Subject]]:
    def subject(
        feature: Feature,
        turns: Turns = corpora.english,
        *,
        model: str = "50 categories",
        answer: dict | None = None,
        slots: dict = bots.FIVE_SLOTS,
        places: int = 0,
        acts: str | None = None,
        **options: str,
    ) -> Callable[[], Subject]:
        def make() -> Subject:
            folder = bots.wired(models[model], scratch, answer, slots, places=places, acts=acts and models[acts])
            return Subject(feature, folder, turns, **options)

        return make

    classify, turn = partial(subject, "category", slots={}), partial(subject, "reply", answer=bots.TEMPLATE)
    japanese = {"turns": corpora.japanese, "model": "Japanese"}
    few = corpora.english[:120]
    return {
        "Classify": classify(),
        "Classify, 10 categories": classify(model="10 categories"),
        "Classify, 200 categories": classify(model="200 categories"),
        "Classify, Japanese": classify(**japanese),
        "Classify, long": classify(corpora.long),
        "Classify a batch": subject("batch", slots={}),
        "Classify a batch, 200 categories": subject("batch", slots={}, model="200 categories"),
        "Classify a batch, Japanese": subject("batch", slots={}, **japanese),
        "Act": subject("act", slots={}),
        "Act, long": subject("act", corpora.long, slots={}),
        "Act, SwDA model": subject("act", slots={}, acts="Acts of SwDA"),
        "Slots": subject("slots"),
        "Slots, 100,000 values": subject("slots", places=100_000),
        "Turn, as trained": turn(answer=None, slots={}),
        "Turn, retrieval": turn(answer=None),
        "Turn, template": turn(),
        "Turn, template with Jinja logic": turn(answer=bots.JINJA),
        "Turn, hook": turn(answer=bots.HOOK),
        "Turn, SQLite query": turn(few, answer=bots.QUERY, answered_by="database"),
        "Turn, decoder": turn(few, answer=bots.DECODER, answered_by="decoder"),
        "Turn, the demo's forms": lambda: Subject(
            "reply", shutil.copytree(DEMO_BOT, scratch / "demo"), corpora.english
        ),
        "Turn, 10 categories": turn(model="10 categories"),
        "Turn, 200 categories": turn(model="200 categories"),
        "Turn, 100 values": turn(places=100),
        "Turn, 100,000 values": turn(places=100_000),
        "Turn, other domains": turn(corpora.other_domains),
        "Turn, Japanese": turn(slots=bots.JAPANESE_SLOTS, **japanese),
        "Turn, long": turn(corpora.long),
        **{f"Turn, sessions in {name}": turn(few, store=url) for name, url in stores.items()},
    }


def _cells(subject: Subject, echo: Server) -> list[str]:
    """Empty where an interface does not offer the feature."""
    unit, feature = fasttext_unit(subject.texts), subject.feature

    def in_units(measure: Callable[[], np.ndarray]) -> np.ndarray:
        return np.median([np.percentile(measure(), [50, 99]) / unit() for _ in range(ROUNDS)], axis=0)

    p50, p99 = in_units(subject.library)
    awaited = in_units(subject.awaited)[0] if feature == "reply" else None
    can_predict = feature != "batch" and subject.store == MEMORY
    predicted = subject.predicted() / unit() if can_predict else None
    served = subject.served(echo) if feature != "slots" else (None, None)
    figures = (unit(), p50, None if feature == "batch" else p99, awaited, predicted, *served)
    return ["" if figure is None else rounded(figure) for figure in figures]


@contextmanager
def _stores(scratch: Path) -> Iterator[dict[str, str]]:
    with redis_server(scratch, durable=False) as redis, running_postgres() as postgres:
        yield {"SQLite": f"sqlite:///{scratch}/sessions.db", "Redis": redis.url, "PostgreSQL": postgres.url}
