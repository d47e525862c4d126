"""Every key of bot.yaml and of a strategy file."""

from dataclasses import dataclass, field
from typing import Any, Literal

from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.languages.language import Phrases

Variants = tuple[Text, ...]
Control = Literal["cancel", "start_over", "repeat", "another", "handoff"]


@dataclass(frozen=True, kw_only=True)
class RetrievalSpec:
    """Say the best logged reply that the bot may say. It has no options."""


@dataclass(frozen=True, kw_only=True)
class DecoderSpec:
    temperature: float = 0
    """0 is greedy; above that, words are sampled."""
    seed: int = 0
    """The same seed gives the same samples in the same conversation."""

    def __post_init__(self) -> None:
        if self.temperature < 0 or self.seed < 0:
            raise ValueError("'temperature' and 'seed' can't be below 0.")


@dataclass(frozen=True, kw_only=True)
class DatabaseSpec:
    query: Variants
    """SQL with `:parameters`, or several statements for one transaction."""
    remember: Text | None = None
    """The name under which later turns see the chosen row."""
    fills: dict[Text, str] = field(default_factory=dict)
    """Slots that follow the chosen row, each with its column."""
    found: Variants = ()
    """Said when there is a row."""
    done: Variants = ()
    """Said after a write has been committed."""
    empty: Variants = ()
    """Said when no row was found or changed."""

    def __post_init__(self) -> None:
        if not self.query:
            raise ValueError("'query' is empty. Give it some SQL.")
        if self.fills and not self.remember:
            raise ValueError("'fills' takes values from the remembered row. Add 'remember'.")
        if bool(self.found) == bool(self.done):
            raise ValueError("'database' needs one of 'found' (for a search) and 'done' (for a write).")


@dataclass(frozen=True, kw_only=True)
class ButtonSpec:
    label: Text
    run: Text | None = None
    """The strategy that gets the turn when the button is pressed."""
    set: dict[Text, str] = field(default_factory=dict)
    """Slots that the button fills."""


@dataclass(frozen=True, kw_only=True)
class AnswerSpec:
    """One way to answer."""

    place: Place = Text.place
    template: Variants = ()
    """What to say, or several variants. It can also go with `hook` or `control`."""
    retrieval: RetrievalSpec | None = None
    decoder: DecoderSpec | None = None
    database: DatabaseSpec | None = None
    hook: Text | None = None
    """The name of a function in hooks.py, or of one passed to `Bot.load`."""
    run: Text | None = None
    """Another strategy, which takes the turn."""
    control: Control | None = None
    """Something to do with the conversation itself."""
    buttons: tuple[Text | ButtonSpec, ...] = ()
    data: dict[str, Any] | None = None
    """Handed to the caller as `reply.data`. Each text in it is a template."""

    @property
    def kinds(self) -> list[str]:
        named = [kind for kind in ("retrieval", "decoder", "database", "hook", "run", "control") if getattr(self, kind)]
        return [*named, "template"] if self.template and not (self.hook or self.control) else named


@dataclass(frozen=True, kw_only=True)
class CaseSpec(AnswerSpec):
    when: Text | None = None
    """A condition, such as `act == "thank_you"` or `people > 8`. A case without one always holds."""


@dataclass(frozen=True, kw_only=True)
class FallbackSpec(AnswerSpec):
    cases: tuple[CaseSpec, ...] = ()
    """The first that holds answers. If none does, the answer beside `cases` is given."""
    examples: tuple[str, ...] = ()
    """Turns that belong here. `train` learns from them."""


@dataclass(frozen=True, kw_only=True)
class StrategySpec(FallbackSpec):
    format: int = 1
    category: tuple[Text, ...] = ()
    """The category, or several, whose turns this strategy gets."""
    name: Text | None = None
    """For a strategy with no category, which only `run`, a button or `need` reaches."""
    replaces: tuple[Text, ...] = ()
    """Trained categories that are renamed, or merged, to this one."""
    need: tuple[Text, ...] = ()
    """Slots and remembered rows that must be known first. `a or b` is content with either, and asks for `a`."""
    confirm: Variants = ()
    """A question that the user must answer with yes first."""
    keep: tuple[Text, ...] = ()
    """Needed slots that are not cleared when a strategy with `confirm` ends."""

    @property
    def requirements(self) -> list[list[Text]]:
        """Each entry of `need`, as its alternatives."""
        return [[Text.at(name.strip(), entry.place) for name in entry.split(" or ")] for entry in self.need]

    @property
    def title(self) -> Text:
        return self.name or (self.category[0] if self.category else Text(""))


@dataclass(frozen=True, kw_only=True)
class ConnectionSpec:
    url: Text
    """A SQLAlchemy URL, a SQLite file, or a .sql script for a throwaway database."""
    timeout_s: float = 5
    """How long a query may take."""
    max_rows: int = 100
    """How many rows of a search are kept."""

    def __post_init__(self) -> None:
        if self.timeout_s <= 0 or self.max_rows <= 0:
            raise ValueError("'timeout_s' and 'max_rows' must be above 0.")


@dataclass(frozen=True, kw_only=True)
class BotSpec:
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
    slots: dict[Text, SlotSpec] = field(default_factory=dict)
    fallback: FallbackSpec | None = None
    """The answer to a turn that was not understood."""
    phrases: Phrases = field(default_factory=Phrases)
    sessions: SessionsSpec = field(default_factory=SessionsSpec)

    def __post_init__(self) -> None:
        if self.hook_timeout_s < 0:
            raise ValueError("'hook_timeout_s' can't be below 0.")
