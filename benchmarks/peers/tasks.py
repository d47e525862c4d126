"""Whole tasks beside Rasa: how many conversations succeed, and how long a turn takes."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from benchmarks.peers.rasa_bot import played_by_rasa
from benchmarks.peers.run import OURS, Latency, Run
from benchmarks.services import Service
from benchmarks.speed import library
from benchmarks.speed.scripts import Script, Subject
from benchmarks.table import Cell, print_table


class _Result(NamedTuple):
    outcomes: list[Counter[str]]
    """Of each service."""
    turn: Latency


def report(run: Run) -> None:
    services = [service for service in run.models.corpora.services if service.confirms]
    peers = {OURS: _ours, **{name: partial(_rasa, config) for name, config in run.rasa_configs.items()}}
    results = {name: measure(run, services) for name, measure in run.chosen("Whole tasks", peers).items()}
    if results:
        print_table(["Whole tasks", *results], _rows(services, results))


def _ours(run: Run, services: list[Service]) -> _Result:
    played = [service.play() for service in services]
    scripts = [Script(one.bot(), talk, one.today) for one, (_, talk) in zip(services, played, strict=True)]
    measure_us = partial(library.in_new_process, library.called, Subject("reply", scripts))
    return _Result([outcomes for outcomes, _ in played], run.latency(measure_us, run.selection.rounds))


def _rasa(config: str, run: Run, services: list[Service]) -> _Result:
    played = [played_by_rasa(run, config, service) for service in services]

    def measure_us() -> list[float]:
        times = []
        for one in played:
            run.rasa.do("load", project=one.project)
            times += run.rasa.do("time_turns", turns=one.turns)
        return times

    return _Result([one.outcomes for one in played], run.latency(measure_us))


def _rows(services: list[Service], results: dict[str, _Result]) -> Iterator[list[Cell]]:
    totals = [sum(result.outcomes, Counter()) for result in results.values()]
    yield ["Success", *(f"{total['success'] / total.total():.1%} of {total.total()}" for total in totals)]
    for label, *cells in zip(("p50", "p99"), *(result.turn.cells() for result in results.values()), strict=True):
        yield [f"A turn, {label}", *cells]
    if OURS in results:
        yield ["p50, times ours", *(result.turn.p50_us / results[OURS].turn.p50_us for result in results.values())]
    for service, *outcomes in zip(services, *(result.outcomes for result in results.values()), strict=True):
        yield [f"Success in {service.name}", *(f"{one['success'] / one.total():.1%}" for one in outcomes)]
    for failure, _ in sum(totals, Counter()).most_common():
        if failure != "success":
            yield [failure.capitalize(), *(f"{total[failure] / total.total():.1%}" for total in totals)]
