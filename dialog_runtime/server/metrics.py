"""Prometheus metrics. No label holds anything that a caller chose."""

import os
from collections.abc import Iterator, Mapping
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from dialog_runtime.reply import Reply

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_BUCKETS_S = (0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics:
    """In a registry of their own, which leaves the host's alone."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        requests = Histogram(
            "dialog_request_seconds",
            "Time to answer.",
            ["route", "status"],
            buckets=_BUCKETS_S,
            registry=self._registry,
        )
        turns = Counter(
            "dialog_turns", "No category means rejected.", ["category", "strategy"], registry=self._registry
        )
        self._requests, self._turns = cache(requests.labels), cache(turns.labels)

    def count_request(self, route: str, status: int, seconds: float) -> None:
        self._requests(route, status).observe(seconds)

    def count_turn(self, reply: Reply) -> None:
        self._turns(reply.category or "", reply.strategy).inc()

    def report(self, gauges: Mapping[tuple[str, str], float]) -> bytes:
        """The counts of all workers, and gauges by their name and meaning."""
        counts: Collector = self._registry
        if SHARED_FOLDER_VARIABLE in os.environ:
            counts = MultiProcessCollector(None)  # type: ignore[no-untyped-call]
        return generate_latest(_Report(counts, gauges))


class _Report(Collector):
    def __init__(self, counts: Collector, gauges: Mapping[tuple[str, str], float]) -> None:
        self._counts = counts
        self._gauges = gauges

    def collect(self) -> Iterator[Metric]:
        yield from (metric for metric in self._counts.collect() if metric.name.startswith("dialog_"))
        yield from (GaugeMetricFamily(name, meaning, value) for (name, meaning), value in self._gauges.items())
