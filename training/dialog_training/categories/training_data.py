"""All that one training run learns from, read and masked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dialog_runtime.chatlog import Exchange
from dialog_runtime.config.folder import CATEGORY_MODEL, BotFolder
from dialog_runtime.config.specs import BotSpec
from dialog_runtime.errors import InputError
from dialog_runtime.languages.folders import LANGUAGES
from dialog_runtime.loading.components import make_classifier, open_database, slot_reader
from dialog_runtime.models.folder import MANIFEST
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import clean
from dialog_training.categories.continuity import Earlier
from dialog_training.categories.old_models import quote_old_turns
from dialog_training.categories.strategy_files import is_untouched
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.lexicon import lexicon_of
from dialog_training.corpus.sources import Sources
from dialog_training.corpus.turns import Turns, mask_turns


@dataclass(frozen=True)
class TrainingData:
    folder: BotFolder
    """Without the strategy files that nobody has touched since `train` wrote them."""
    turns: Turns
    authored: list[Example]
    """From the strategy files."""
    labelled: list[Example]
    """From tables."""
    remembered: list[Example]
    """The earlier model's stored turns, for the categories that are kept."""
    earlier: Earlier | None
    kept: list[str]
    """The earlier categories whose meaning must last."""
    masked_slots: list[str]
    mask: Callable[[str], str]
    """What the runtime does to a turn before the encoder reads it."""
    old_quotes: dict[str, Quote]
    """What may be kept of each stored turn, if the earlier model was trained before the allow-list."""
    hidden_words: set[str]
    """What these logs show to be private, and so must not be taken over from the earlier model."""

    @property
    def stock(self) -> set[str]:
        """The categories of the stock strategies that the bot includes."""
        return {str(spec.title) for spec in self.folder.strategies if spec.place.path.is_relative_to(LANGUAGES)}

    @property
    def conversations(self) -> int:
        """How many the categories' volumes are counted in."""
        return len(set(self.turns.conversation)) or (self.earlier.classifier.model.conversations if self.earlier else 0)

    @cached_property
    def continued(self) -> Earlier | None:
        """The earlier fast encoder, if training starts from its weights: a category that it had from logs is kept."""
        if not self.earlier:
            return None
        model = self.earlier.classifier.model
        is_readable = model.is_screened and model.folder.settings.get("bag_width")
        is_needed = self.earlier.from_logs.intersection(self.kept) - self.stock
        return self.earlier.without_cascade() if is_readable and is_needed else None

    @property
    def logged_turns(self) -> int:
        """The size of the largest logs that the encoder's weights come from."""
        return max(len(self.turns), self.continued.logged_turns if self.continued else 0)

    def quote(self, example: str) -> Quote:
        return self.old_quotes.get(example, Quote(example))

    @property
    def examples(self) -> list[Example]:
        return [*self.authored, *self.labelled]

    def served(self, typed: Iterable[Exchange]) -> list[Exchange]:
        return [
            Exchange(self.mask(one.turn), "", self.mask(one.previous_turn), mask_patterns(one.previous_reply))
            for one in typed
        ]


def gather(sources: Sources, bot: Path, new_settings: BotSpec) -> TrainingData:
    """Raises `ConfigError` for the bot's files, and `InputError` for a strategy whose category can't be taught."""
    folder = BotFolder.read(bot, default=new_settings, skip=is_untouched)
    database = open_database(folder)
    slots = {str(name): spec for name, spec in folder.settings.slots.items()}
    reader = slot_reader(folder, database, slots)
    folder.raise_problems()
    listed = [name for name, spec in slots.items() if spec.kind == "listed"]
    has_model = (bot / CATEGORY_MODEL / MANIFEST).exists()
    earlier = Earlier(make_classifier(folder, database, reader)) if has_model else None

    def mask(text: str) -> str:
        return mask_patterns(reader.mask(text) if listed else text)

    authored = [Example(mask(clean(text)), label) for text, label in _authored(folder)]
    labelled = [
        Example(mask(clean(text)), label and folder.renamed.get(label, label)) for text, label in sources.examples
    ]
    _check_teachable(folder, {*(label for _, label in [*authored, *labelled]), *(earlier.names if earlier else ())})
    kept = _kept(earlier, folder, sources) if earlier else []
    remembered = _remembered(earlier, kept, labelled) if earlier else []
    if not sources.conversations:
        _check_relearnable(kept, [*authored, *labelled, *remembered], bot)
    written = [text for text, _ in [*authored, *labelled]]
    turns = mask_turns(
        sources.conversations, folder.language, slots=reader if listed else None, database=database, written=written
    )
    old_quotes = quote_old_turns(earlier, folder.language, written) if earlier else {}
    hidden = set[str]()
    if earlier:
        lexicon = lexicon_of(folder.language.code)
        hidden = turns.hidden_words(lexicon)
        remembered = [
            one
            for one in remembered
            if one.label not in earlier.from_logs or hidden.isdisjoint(lexicon.words(one.text))
        ]
    return TrainingData(folder, turns, authored, labelled, remembered, earlier, kept, listed, mask, old_quotes, hidden)


def _authored(folder: BotFolder) -> list[Example]:
    in_scope = [Example(text, str(spec.category[0])) for spec in folder.strategies for text in spec.plain_examples]
    fallback = folder.settings.fallback
    return in_scope + [Example(text, None) for text in (fallback.plain_examples if fallback else ())]


def _kept(earlier: Earlier, folder: BotFolder, sources: Sources) -> list[str]:
    """With nothing new to learn from, whatever the earlier files taught is kept."""
    wired, nothing_new = wired_names(folder), not (sources.conversations or sources.examples)
    if sources.conversations:
        wired |= folder.dropped_categories
    worth_relearning = earlier.names if nothing_new else folder.dropped_categories
    return [
        name for name in earlier.names if name in wired or (name in worth_relearning and earlier.stored_turns[name])
    ]


def _remembered(earlier: Earlier, kept: list[str], labelled: list[Example]) -> list[Example]:
    """A table's examples of a category take the place of its stored turns."""
    relabelled = {label for _, label in labelled}
    return [Example(turn, name) for name in kept if name not in relabelled for turn in earlier.stored_turns[name]]


def wired_names(folder: BotFolder) -> set[str]:
    answers = [answer for spec in folder.strategies for answer in spec.walk()]
    buttons = [button.run for answer in answers for button in answer.button_specs]
    runs = [name for name in (*buttons, *(answer.run for answer in answers)) if name]
    return {*runs, *(name for spec in folder.strategies for name in spec.category)}


def _check_relearnable(kept: list[str], examples: list[Example], bot: Path) -> None:
    taught = {label for _, label in examples}
    if lost := [name for name in kept if name not in taught]:
        raise InputError(
            f"{bot}: none of the turns of '{lost[0]}' could be stored, since too few people said them. "
            "Name the logs again, or add 'examples' to its strategy. Nothing was changed."
        )


def _check_teachable(folder: BotFolder, known: set[str | None]) -> None:
    for spec in folder.strategies:
        for category in spec.category:
            if category not in known:
                raise InputError(
                    f"{category.place}: nothing tells what '{category}' means: it has no examples, and no "
                    "earlier model has it. Add 'examples', or remove the category. Nothing was changed."
                )
