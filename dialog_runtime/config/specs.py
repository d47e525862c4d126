"""Every key of bot.yaml and of a strategy file."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct, field

from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.languages.language import Phrases

_MARK = re.compile(r"\[([^\[\]]+)\]\((\w[\w.]*)\)")

Variants = tuple[Text, ...]
Control = Literal[
    "cancel", "start_over", "repeat", "another", "back", "skip", "handoff", "abandon", "resume", "fallback"
]


class RetrievalSpec(Struct, frozen=True, kw_only=True):
    """Say the best logged reply that the bot may say. It has no options."""


class DecoderSpec(Struct, frozen=True, kw_only=True):
    temperature: float = 0
    """0 is greedy; above that, words are sampled."""
    seed: int = 0
    """The same seed gives the same samples in the same conversation."""

    def __post_init__(self) -> None:
        if self.temperature < 0 or self.seed < 0:
            raise ValueError("'temperature' and 'seed' can't be below 0.")


class RowsSpec(Struct, frozen=True, kw_only=True):
    """What to do with the rows of a query or a hook."""

    remember: Text | None = None
    """The name under which later turns see the chosen row."""
    fills: dict[Text, str] = {}
    """Slots that follow the chosen row, each with its column."""
    found: Variants = ()
    """Said when there is a row."""
    empty: Variants = ()
    """Said when no row was found or changed."""

    def __post_init__(self) -> None:
        if self.fills and not self.remember:
            raise ValueError("'fills' takes values from the remembered row. Add 'remember'.")

    @property
    def takes_rows(self) -> bool:
        return bool(self.remember or self.found or self.empty)


class DatabaseSpec(RowsSpec, frozen=True, kw_only=True):
    query: Variants
    """SQL with `:parameters`, or several statements for one transaction."""
    done: Variants = ()
    """Said after a write has been committed."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.query:
            raise ValueError("'query' is empty. Give it some SQL.")
        if (self.found and self.done) or not (self.found or self.done or self.remember):
            raise ValueError("'database' needs one of 'found' (for a search) and 'done' (for a write).")


class ButtonSpec(Struct, frozen=True, kw_only=True):
    label: Text
    run: Text | None = None
    """The strategy that gets the turn when the button is pressed."""
    set: dict[Text, str] = {}
    """Slots that the button fills."""
    steps: tuple["StepSpec", ...] = ()
    """What follows when it is pressed, for a button of an `ask`."""


class StepSpec(RowsSpec, frozen=True, kw_only=True):
    """A step, a case or a whole strategy. Its parts take effect in the order in which they are listed here."""

    place: Place = Text.place
    when: Text | None = None
    """A condition, such as `act == "thank_you"` or `people > 8`. Without one, a step or a case always holds."""
    need: tuple[Text, ...] = ()
    """Slots and remembered rows that must be known first. `a or b` is content with either, and asks for `a`."""
    questions: dict[Text, "Text | StepSpec"] = {}
    """How to ask here for slots of `need`, in place of their `ask`: a text, or any answer."""
    optional: tuple[Text, ...] = ()
    """Slots that are asked for once, and may be skipped."""
    confirm: Variants = ()
    """A question that the user must answer with yes first."""
    keep: tuple[Text, ...] = ()
    """Needed slots that are not cleared when a strategy with `confirm` ends."""
    forget: tuple[Text, ...] = ()
    """Slots to unset."""
    set: dict[Text, Text] = {}
    """Values to give to slots."""
    cases: tuple["StepSpec", ...] = ()
    """The first that holds answers. If none does, the answer beside `cases` is given."""

    steps: tuple["StepSpec", ...] = ()
    """Things to do one after another."""
    ask: Variants = ()
    """A question, which `yes` and `no` or else `buttons` follow up."""
    yes: tuple["StepSpec", ...] = ()
    """The steps for a yes to `ask`."""
    no: tuple["StepSpec", ...] = ()
    """The steps for a no to `ask`."""
    template: Variants = ()
    """What to say, or several variants. It can also go with `hook` or `control`."""
    retrieval: RetrievalSpec | None = None
    decoder: DecoderSpec | None = None
    database: DatabaseSpec | None = None
    hook: Text | None = None
    """The name of a function in hooks.py, or of one passed to `Bot.load`."""
    once: bool = False
    """Whether the hook changes something, so that a correction never has it called again."""
    run: Text | None = None
    """Another strategy, which runs to its end before this one goes on."""
    control: Control | None = None
    """Something to do with the conversation itself."""
    todo: Text | None = None
    """A note that stands where an answer is still to be written. Here the bot says that it can't help yet."""
    buttons: tuple[Text | ButtonSpec, ...] = ()
    data: dict[str, Any] | None = None
    """Handed to the caller as `reply.data`. Each text in it is a template, and `!!int 3` is a number."""
    next: dict[Text, "StepSpec"] = {}
    """What to do if the very next message has one of these categories, in place of that category's strategy."""
    wait: bool = False
    """Whether an interrupted task waits for that message, before it asks its own question again."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.takes_rows and not self.hook:
            raise ValueError("'remember', 'found' and 'empty' go beside a 'hook', or indented under 'database'.")
        if self.found and self.template:
            raise ValueError("'found' and 'template' would both be said for the hook's rows. Keep one.")
        if (self.yes or self.no or any(button.steps for button in self.button_specs)) and not self.ask:
            raise ValueError("'yes', 'no' and a button's 'steps' follow a question. Add 'ask' beside them.")
        if self.ask and bool(self.yes or self.no) == bool(self.buttons):
            raise ValueError("'ask' needs either 'yes' and 'no', or 'buttons'. To ask for a slot, use 'need'.")
        if (self.once and not self.hook) or (self.wait and not self.next):
            raise ValueError("'once' goes beside a 'hook', and 'wait' beside 'next'. Move it there.")
        if unneeded := [slot for slot in self.questions if all(slot != names[0] for names in self.requirements)]:
            raise ValueError(f"'questions' has '{unneeded[0]}', which the 'need' beside it does not ask for. Add it.")

    @property
    def kinds(self) -> list[str]:
        kinds = ("steps", "ask", "retrieval", "decoder", "database", "hook", "run", "control", "todo")
        named = [kind for kind in kinds if getattr(self, kind)]
        if self.template and not (self.hook or self.control):
            return [*named, "template"]
        return ["data"] if self.data and not (named or self.cases) else named

    @property
    def requirements(self) -> list[list[Text]]:
        """Each entry of `need`, as its alternatives."""
        return [[Text.at(name.strip(), entry.place) for name in entry.split(" or ")] for entry in self.need]

    @property
    def rows(self) -> RowsSpec:
        return self.database or self

    @property
    def button_specs(self) -> list[ButtonSpec]:
        return [button if isinstance(button, ButtonSpec) else ButtonSpec(label=button) for button in self.buttons]

    def walk(self, *, follow_ups: bool = True) -> Iterator["StepSpec"]:
        """All the cases and steps inside it, and last itself. `follow_ups` are those under `next`."""
        pressed = (step for button in self.button_specs for step in button.steps)
        questions = (one for one in self.questions.values() if isinstance(one, StepSpec))
        later = self.next.values() if follow_ups else ()
        for part in filter(None, (*questions, *self.cases, *self.steps, *self.yes, *self.no, *pressed, *later)):
            yield from part.walk(follow_ups=follow_ups)
        yield self


class FallbackSpec(StepSpec, frozen=True, kw_only=True):
    examples: tuple[str, ...] = ()
    """Turns that belong here. `train` learns from them. A mark such as `[three](weeks)` shows a slot's value."""

    @property
    def plain_examples(self) -> list[str]:
        return [_MARK.sub(r"\1", example) for example in self.examples]

    @property
    def marked_examples(self) -> Iterator[tuple[str, list[tuple[int, int, str]]]]:
        """Each example that has marks, without them, and the start, the end and the slot of each marked value."""
        for example in self.examples:
            text, *parts = _MARK.split(example)
            marks = []
            for words, slot, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
                marks.append((len(text), len(text) + len(words), slot))
                text += words + rest
            if marks:
                yield text, marks


class StrategySpec(FallbackSpec, frozen=True, kw_only=True):
    format: int = 1
    category: tuple[Text, ...] = ()
    """The category, or several, whose turns this strategy gets."""
    name: Text | None = None
    """For a strategy with no category, which only `run`, a button or `need` reaches."""
    replaces: tuple[Text, ...] = ()
    """Trained categories that are renamed, or merged, to this one."""
    label: str | None = None
    """What to call it in "Did you mean ...?". The default is its first example."""
    change: Text | None = None
    """The strategy that changes what this one has done."""
    cancel: Text | None = None
    """The strategy that undoes what this one has done."""
    clear: tuple[Text, ...] = ()
    """Slots that are unset when it ends or is cancelled."""
    definite: bool = False
    """Whether "any" and "skip" are no answers to its questions, as in a strategy with `confirm`."""
    afresh: bool = False
    """Whether, once it has finished, its next run asks again for each value that has not been given since."""
    slots: dict[Text, SlotSpec] = {}
    """Further slots of the bot, written as in bot.yaml."""
    draft: bool = False
    """Whether the file's slots and answer are only proposed. Until this is removed, the bot uses neither."""
    dropped: bool = False
    """Whether the category is unwanted. Its turns get the fallback, and training does not propose it again."""

    @property
    def title(self) -> Text:
        return self.name or (self.category[0] if self.category else Text(""))


class ConnectionSpec(Struct, frozen=True, kw_only=True):
    url: Text
    """A SQLAlchemy URL, a SQLite file, or a .sql script for a throwaway database."""
    timeout_s: float = 5
    """How long a query may take."""
    max_rows: int = 100
    """How many rows of a search are kept."""

    def __post_init__(self) -> None:
        if self.timeout_s <= 0 or self.max_rows <= 0:
            raise ValueError("'timeout_s' and 'max_rows' must be above 0.")


class BotSpec(Struct, frozen=True, kw_only=True):
    format: int = 1
    language: str = "en"
    timezone: Text | None = None
    """Where "tomorrow" is, unless a turn brings its own zone. UTC by default."""
    database: Text | ConnectionSpec | None = None
    hook_timeout_s: float = 20
    """How long a hook may take. With 0 there is no limit, and `respond` calls it in the caller's own thread."""
    acts: Text | None = None
    """The folder of the bot's own act model."""
    include: tuple[Text, ...] = ()
    """Stock strategies."""
    slots: dict[Text, SlotSpec] = {}
    fallback: FallbackSpec | None = None
    """The answer to a turn that was not understood."""
    phrases: Phrases = field(default_factory=Phrases)
    sessions: SessionsSpec = field(default_factory=SessionsSpec)

    def __post_init__(self) -> None:
        if self.hook_timeout_s < 0:
            raise ValueError("'hook_timeout_s' can't be below 0.")
