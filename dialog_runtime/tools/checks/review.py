"""Everything that is wrong with a bot, in one pass."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import place_of
from dialog_runtime.errors import ConfigError, ModelError
from dialog_runtime.hooks import Hook
from dialog_runtime.loading.components import Components, assemble, open_database
from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean
from dialog_runtime.tools.checks.cases import impossible_cases, shadowed_cases
from dialog_runtime.tools.checks.flows import endless_loops, unconfirmed_follow_ups, unreachable_steps
from dialog_runtime.tools.checks.queries import try_queries
from dialog_runtime.tools.checks.references import unknown_fields
from dialog_runtime.tools.checks.wording import faulty_templates


@dataclass(frozen=True)
class Review:
    components: Components | None
    """None if the bot does not load."""
    mistakes: list[str]
    warnings: list[str]
    """What is probably not meant, though the bot can run with it."""


def review(path: Path, hooks: Mapping[str, Hook]) -> Review:
    """No hook is called and nothing is written. Raises `ConfigError` if bot.yaml can't be read at all."""
    try:
        components = assemble(path, hooks)
        folder, database, mistakes = components.folder, components.database, []
    except (ConfigError, ModelError) as error:
        components, folder = None, BotFolder.read(path)
        database, mistakes = open_database(folder), list(getattr(error, "problems", [str(error)]))
    columns, failures = try_queries(folder, database)
    mistakes += [*failures, *unknown_fields(folder, columns), *shadowed_cases(folder)]
    mistakes += [*faulty_templates(folder, mistakes)]
    warnings = [*_unused_strategies(folder), *_left_to_do(folder)]
    if components:
        mistakes += [*unreachable_steps(components.flows), *endless_loops(components.flows)]
        warnings += [*components.untrained, *unconfirmed_follow_ups(components.flows)]
        warnings += [*impossible_cases(components), *_misplaced_examples(components), *_nothing_learned(components)]
    return Review(components, list(dict.fromkeys(mistakes)), warnings)


def _unused_strategies(folder: BotFolder) -> Iterator[str]:
    started = {step.run for step in folder.steps} | {one.run for step in folder.steps for one in step.button_specs}
    started |= {name for spec in folder.strategies for name in (spec.change, spec.cancel)}
    needed = {name for step in folder.steps for names in step.requirements for name in names}
    for spec in folder.strategies:
        provides = {step.rows.remember for step in spec.walk()}
        if not (
            spec.category
            or spec.name in started
            or spec.title.startswith("/")
            or provides & needed
            or spec.control == "handoff"
        ):
            yield f"{spec.place}: nothing starts '{spec.name}'. Unless your backend does, give it a category."


def _left_to_do(folder: BotFolder) -> Iterator[str]:
    for step in folder.steps:
        if step.todo:
            yield f"{step.todo.place}: the bot gives up at this 'todo'. Put a hook, a query or a template in its place."


def _nothing_learned(components: Components) -> Iterator[str]:
    for spec in components.folder.strategies:
        replies = [one.replies for name in spec.category for one in components.classifier.learned.get(name, ())]
        for answer in spec.walk():
            if spec.examples and (answer.retrieval or answer.decoder) and not any(replies):
                yield (
                    f"{answer.place}: '{spec.title}' has no logged reply that the bot may say, so this falls back. "
                    "Train with logs, or write a template."
                )


def _misplaced_examples(components: Components) -> Iterator[str]:
    classifier, folder = components.classifier, components.folder
    for spec in folder.answering:
        if not spec.place.path.is_relative_to(folder.path):
            continue  # A stock strategy is not the author's to mend.
        wanted = getattr(spec, "category", (None,))
        if any(name and name not in classifier.learned for name in wanted):
            continue  # It is not trained yet, which has a warning of its own.
        texts = [classifier.mask(clean(example[:MAX_MESSAGE_CHARS])) for example in spec.plain_examples]
        for example, found in zip(spec.examples, classifier.classify_all(texts), strict=True):
            if found.category not in wanted:
                verdict = f"puts it in '{found.category}'" if found.category else "rejects it"
                yield (
                    f"{place_of(example, spec.place)}: '{example}' is an example here, "
                    f"but the model {verdict}. Train again, or make the examples more distinct."
                )
