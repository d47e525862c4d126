"""A bot folder: bot.yaml, its strategy files, and the stock ones that it includes."""

import re
from collections.abc import Callable
from datetime import UTC, tzinfo
from itertools import chain
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Struct
from msgspec.structs import asdict, replace

from dialog_runtime.config.convert import load_file
from dialog_runtime.config.drafts import current_drafts
from dialog_runtime.config.nodes import Place, Text, place_of
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.config.specs import BotSpec, FallbackSpec, RetrievalSpec, StepSpec, StrategySpec
from dialog_runtime.errors import ConfigError, InputError, suggest
from dialog_runtime.languages import language_of
from dialog_runtime.languages.folders import folder_of
from dialog_runtime.languages.language import Language

SETTINGS_FILE = "bot.yaml"
STRATEGIES = "strategies"
CATEGORY_MODEL = Path("exports", "categories")

_LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]+)*")
_SLOT_NAME = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)?")


class BotFolder(Struct, frozen=True):
    path: Path
    settings: BotSpec
    language: Language
    timezone: tzinfo
    strategies: list[StrategySpec]
    """The strategies in force. A draft is among them with its names and examples, but answers with learned replies."""
    drafts: list[StrategySpec]
    """The draft strategies, as they are written."""
    dropped: list[StrategySpec]
    problems: list[str]
    """The mistakes found so far. Later stages of loading add theirs, so that all are reported in one pass."""

    @classmethod
    def read(cls, path: Path, *, default: BotSpec | None = None, skip: Callable[[Path], bool] | None = None) -> Self:
        """`default` stands in for a bot.yaml that does not exist yet, and `skip` leaves strategy files out."""
        problems: list[str] = []
        if (path / SETTINGS_FILE).exists():
            settings = load_file(path / SETTINGS_FILE, BotSpec, problems)
        elif (settings := default) is None:
            raise ConfigError(
                f"{path}: this is not a bot folder, as it has no {SETTINGS_FILE}. "
                f"Make one with: dialog-runtime train LOGS --out {path}"
            )
        files = [file for file in yaml_files(path / STRATEGIES) if not (skip and skip(file))]
        own = [spec for file in files if (spec := load_file(file, StrategySpec, problems))]
        if settings is None:
            raise ConfigError(*problems)
        own = _distinct(own, problems)
        in_force = [_as_unwired(spec) if spec.draft else spec for spec in own if not spec.dropped]
        settings = replace(settings, slots=_all_slots(settings, in_force, problems))
        if not _LANGUAGE_TAG.fullmatch(settings.language):
            place = place_of(settings.language, Place(path / SETTINGS_FILE, 1))
            problems.append(f"{place}: '{settings.language}' is no language code. Use one such as en, ja or pt-BR.")
        language = language_of(settings.language)
        own_phrases = {name: text for name, text in asdict(settings.phrases).items() if text}
        language = replace(language, phrases=replace(language.phrases, **own_phrases))
        return cls(
            path,
            settings,
            language,
            _timezone(settings, problems),
            strategies=in_force + _included(settings, language, own, problems),
            drafts=[spec for spec in own if spec.draft and not spec.dropped],
            dropped=[spec for spec in own if spec.dropped],
            problems=problems,
        )

    @property
    def answering(self) -> list[FallbackSpec]:
        """The strategies, and the fallback."""
        return [*self.strategies, *filter(None, [self.settings.fallback])]

    @property
    def steps(self) -> list[StepSpec]:
        """The strategies and the fallback, with every step and case inside them."""
        return [step for spec in self.answering for step in spec.walk()]

    def raise_problems(self) -> None:
        if self.problems:
            raise ConfigError(*dict.fromkeys(self.problems))

    @property
    def renamed(self) -> dict[str, str]:
        """The name that each replaced category now has."""
        specs = [spec for spec in (*self.strategies, *self.dropped) if spec.category]
        return {str(old): str(spec.category[0]) for spec in specs for old in spec.replaces}

    @property
    def dropped_categories(self) -> set[str]:
        return {str(name) for spec in self.dropped for name in spec.category}


def yaml_files(folder: Path) -> list[Path]:
    drafts = current_drafts()
    found = {*folder.rglob("*"), *(file for file in drafts if file.is_relative_to(folder))}
    files = (file for file in found if file.suffix.lower() in (".yaml", ".yml") and drafts.get(file, "") is not None)
    return sorted(file for file in files if not file.name.startswith("."))


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, TypeError) as error:
        raise InputError(f"'{name}' is not a time zone. Use a name such as Europe/London.") from error


def stock_strategies(language: Language) -> dict[str, Path]:
    folder = folder_of(language.code)
    return {file.stem: file for file in yaml_files(folder / STRATEGIES)} if folder else {}


def _timezone(settings: BotSpec, problems: list[str]) -> tzinfo:
    if settings.timezone:
        try:
            return zone_named(str(settings.timezone))
        except InputError as error:
            problems.append(f"{settings.timezone.place}: {error}")
    return UTC


def _as_unwired(draft: StrategySpec) -> StrategySpec:
    return StrategySpec(
        place=draft.place,
        category=draft.category,
        name=draft.name,
        replaces=draft.replaces,
        examples=tuple(draft.plain_examples),
        retrieval=RetrievalSpec(),
    )


def _all_slots(settings: BotSpec, strategies: list[StrategySpec], problems: list[str]) -> dict[Text, SlotSpec]:
    """Several files may have the same slot, if they agree on it."""
    slots: dict[Text, SlotSpec] = {}
    for name, spec in chain(settings.slots.items(), *(strategy.slots.items() for strategy in strategies)):
        if not _SLOT_NAME.fullmatch(name):
            problems.append(f"{name.place}: '{name}' can't name a slot. Use a word, or two joined by a dot.")
        # A slot with a mistake keeps its name, so that the strategies which use it are not blamed too.
        if slots.setdefault(name, spec or SlotSpec(type="text")) != spec and spec:
            first = next(one for one in slots if one == name)
            problems.append(
                f"{name.place}: the slot '{name}' is set differently at {first.place}. Remove one, or rename it."
            )
    return slots


def _names(spec: StrategySpec) -> list[Text]:
    return list(dict.fromkeys([*spec.category, *spec.replaces, *filter(None, [spec.name])]))


def _distinct(specs: list[StrategySpec], problems: list[str]) -> list[StrategySpec]:
    owners: dict[str, Text] = {}
    for spec in specs:
        if not spec.title and not any(problem.startswith(f"{spec.place.path}:") for problem in problems):
            problems.append(f"{spec.place}: the file names no category. Add 'category: {spec.place.path.stem}'.")
        if spec.examples and spec.name and not spec.category:
            problems.append(f"{spec.place}: 'examples' teach a category. Write 'category' in place of 'name'.")
        for name in _names(spec):
            if (first := owners.setdefault(name, name)) is not name:
                problems.append(f"{name.place}: '{name}' already has a strategy at {first.place}. Keep one of the two.")
    return [spec for spec in specs if spec.title]


def _included(
    settings: BotSpec, language: Language, own: list[StrategySpec], problems: list[str]
) -> list[StrategySpec]:
    stock = stock_strategies(language)
    taken = {name for spec in own for name in _names(spec)}
    included = []
    for name in dict.fromkeys(settings.include):
        if name not in stock:
            problems.append(
                f"{name.place}: there is no stock strategy '{name}' in this language. {suggest(name, stock)}"
            )
        elif name not in taken and (spec := load_file(stock[name], StrategySpec, problems)):
            included.append(replace(spec, category=(name,)))
    return included
