"""Putting a bot together from its folder."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from dialog_runtime.answers.claims import with_sayable_replies
from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.chatlog import Message
from dialog_runtime.config.folder import CATEGORY_MODEL, BotFolder
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.config.specs import ConnectionSpec
from dialog_runtime.database.sql import Sql
from dialog_runtime.dialogue.flows import Flows
from dialog_runtime.errors import ConfigError, DialogError, ModelError
from dialog_runtime.hooks import Hook, load_hooks
from dialog_runtime.loading.compiler import compile_flows
from dialog_runtime.models.acts import Act, ActClassifier
from dialog_runtime.models.categories import CategoryModel
from dialog_runtime.understanding.classifier import Classifier
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_runtime.understanding.understander import Understander

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database


@dataclass(frozen=True)
class Components:
    """All that a bot's folder holds, loaded and checked. It keeps nothing about any conversation."""

    folder: BotFolder
    classifier: Classifier
    slot_reader: SlotReader
    database: "Database | None"
    flows: Flows
    understander: Understander
    hooks: Mapping[str, Hook] | None = None
    """The hooks that the host program passed, without those of hooks.py."""

    def reassembled(self) -> "Components":
        """Load the folder again. An unchanged database keeps its connections, and a throwaway one its rows."""
        components = assemble(self.folder.path, self.hooks, earlier=self)
        if "acts" in vars(self):
            components.acts  # noqa: B018 (it is in use, so no turn should wait for it to load)
        return components

    @cached_property
    def acts(self) -> ActClassifier | None:
        """Loaded when first needed, so that a bot which reads no act pays nothing."""
        folder = self.folder
        if folder.settings.acts:
            return ActClassifier.load(folder.path / folder.settings.acts)
        shipped = SHIPPED_MODELS / f"acts-{folder.language.code}"
        return ActClassifier.load(shipped) if shipped.is_dir() else None

    @property
    def untrained(self) -> list[str]:
        """A warning for each strategy whose category the model has yet to learn."""
        advice = f"Teach it the examples with: dialog-runtime train --out {self.folder.path}"
        names = (name for spec in self.folder.strategies for name in spec.category)
        unknown = (name for name in names if name not in self.classifier.learned)
        return [f"{name.place}: no message reaches '{name}', as it is not trained yet. {advice}" for name in unknown]

    def classify_act(self, text: str, earlier: Sequence[Message]) -> Act | None:
        return self.acts.classify(text, earlier) if self.acts else None


def assemble(path: Path, hooks: Mapping[str, Hook] | None, *, earlier: Components | None = None) -> Components:
    """With `hooks` as None, no hook is loaded or run, and nothing is written to the database.

    Raises `ConfigError` with all mistakes, or `ModelError`.
    """
    try:
        folder = BotFolder.read(path)
    except (OSError, UnicodeError) as error:
        raise ConfigError(f"{path}: the folder can't be read ({error}). Check the path.") from error
    if earlier and earlier.folder.settings.database == folder.settings.database:
        database = earlier.database
    else:
        database = open_database(folder)
    slots = {str(name): spec for name, spec in folder.settings.slots.items()}
    reader = slot_reader(folder, database, slots)
    reader.learn(example for spec in folder.strategies for example in spec.marked_examples)
    for spec in folder.strategies:
        reader.add_task("_".join(spec.category), spec.plain_examples)
    try:
        classifier = make_classifier(folder, database, reader, dropped=folder.dropped_categories)
    except ModelError as error:
        if not folder.problems:
            raise
        raise ConfigError(*folder.problems, str(error)) from error
    if not classifier.names:
        raise ConfigError(*folder.problems, f"{folder.dropped[0].place}: every category is dropped. Keep one at least.")
    flows = compile_flows(folder, classifier, database, _all_hooks(folder, hooks))
    understander = Understander(Parser(classifier, reader, flows, folder.language))
    components = Components(folder, classifier, reader, database, flows, understander, hooks)
    asks_for_yes = any(step.confirm or step.yes or step.no for step in folder.steps)
    if asks_for_yes or any(spec.takes_yes_or_no for spec in slots.values()):
        reader.consent.model  # noqa: B018 (so that no turn waits for it to load)
    if (folder.settings.acts or flows.reads_act) and components.acts is None:
        folder.problems.append(
            f"{flows.reads_act}: this reads 'act', but no act model is shipped for '{folder.language.code}'. "
            "Train one with 'dialog-runtime train-acts', and name its folder under 'acts' in bot.yaml."
        )
    folder.raise_problems()
    return components


def make_classifier(
    folder: BotFolder, database: "Database | None", reader: SlotReader, *, dropped: Collection[str] = ()
) -> Classifier:
    """Raises `ModelError`."""
    model = CategoryModel(folder.path / CATEGORY_MODEL)
    if not model.is_screened:
        model.categories = [with_sayable_replies(one, folder.language) for one in model.categories]
    slots = folder.settings.slots
    # A slot added since training stays unmasked: the encoder knows its values as words, and not its placeholder.
    listed = {str(name): spec for name, spec in slots.items() if spec.values or spec.query}
    masked = {name: replace(spec, same_as=()) for name, spec in listed.items() if name in model.masked_slots}
    if len(masked) < len(listed):
        reader = slot_reader(folder, database, masked)
    return Classifier(model, renamed=folder.renamed, dropped=dropped, mask_slots=reader.mask if masked else None)


def open_database(folder: BotFolder) -> "Database | None":
    """A mistake is added to the folder's problems."""
    if not (spec := folder.settings.database):
        return None
    from dialog_runtime.database.database import Database

    try:
        return Database(spec if isinstance(spec, ConnectionSpec) else ConnectionSpec(url=spec), folder.path)
    except DialogError as error:
        folder.problems.append(str(error))
        return None


def slot_reader(folder: BotFolder, database: "Database | None", slots: Mapping[str, SlotSpec]) -> SlotReader:
    """Mistakes are added to the folder's problems."""
    places = {spec.query: name.place for name, spec in folder.settings.slots.items()}
    loading = True

    def fetch(query: str) -> list[object]:
        try:
            if database is None:
                raise DialogError("the query has no database to run on. Check 'database' in bot.yaml")
            if (sql := Sql(query)).parameters:
                raise DialogError(
                    f"a slot's query serves all users, so it can't have ':{sql.parameters[0]}'. Remove it"
                )
            return database.column(sql.bind({}, {}).sql)
        except DialogError as error:
            if not loading:
                raise DialogError(f"{places[query]}: {error}") from error
            folder.problems.append(f"{places[query]}: {error}.")
            return []

    try:
        return SlotReader(slots, language=folder.settings.language, fetch=fetch)
    except ConfigError as error:
        folder.problems.extend(f"{folder.path / 'bot.yaml'}: {problem}" for problem in error.problems)
        return SlotReader({}, language=folder.settings.language, fetch=fetch)
    finally:
        loading = False


def _all_hooks(folder: BotFolder, passed: Mapping[str, Hook] | None) -> Mapping[str, Hook] | None:
    try:
        return None if passed is None else {**load_hooks(folder.path), **passed}
    except ConfigError as error:
        folder.problems.extend(error.problems)
        return None
