"""A slot's settings, joined with what its name and its language imply."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from dialog_runtime.config.slot_spec import SPAN_TYPES, SlotSpec
from dialog_runtime.languages.slot_language import Cues, SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.text.patterns import Pattern, any_of, prepare
from dialog_runtime.understanding.slots.utterance import Utterance, fold

_MOST_KINDS = 60
_RELATED_NAMES = 3
_LEAST_STEM_CHARS = 5


class Cue(NamedTuple):
    """Where a cue stands. Cues compare so that the greatest is the one that counts: the latest, then the strongest."""

    end: int
    strength: tuple[int, int]
    start: int

    @classmethod
    def of(cls, match: re.Match[str], *, has_gap: bool) -> Self:
        """Of cues that end together, "arrive by" beats "leave ... by", which beats "by". A short gap beats a long."""
        length = len(match[0])
        return cls(match.end(), (1, -length) if has_gap else (2 * (" " in match[0]), length), match.start())


class Profile:
    def __init__(self, name: str, spec: SlotSpec, language: SlotLanguage, model: SlotModel | None = None) -> None:
        group, _, self.short_name = name.rpartition(".")
        self.name = name
        self.group = group or None
        self.spec = spec
        self.kind = "text" if spec.kind in SPAN_TYPES and model is None else spec.kind
        self.limits = spec.limits
        counted = _counted(self.short_name, spec, language)
        is_head_count = spec.kind == "number" and not language.people.isdisjoint(counted)
        self.role = language.roles.get(fold(self.short_name)) or ("people" if is_head_count else None)
        self.measure = next(filter(None, map(language.measures.get, counted)), None)
        """The unit of a number, such as "mile", if it has one."""
        described = Utterance(" ".join([self.short_name, spec.ask or "", *spec.before])).words
        self.is_end = spec.kind == "date" and not language.ends.isdisjoint(described)
        """Whether it holds the last day of something, such as a stay."""
        self.is_own_name = spec.kind == "name" and bool(language.asks_own_name.compiled.search(fold(spec.ask or "")))
        """Whether it holds the user's name, and not that of a guest or a pet."""
        self.names_things = spec.is_identifier or len(spec.values) > _MOST_KINDS
        """Whether its values are names (of films, of streets) rather than kinds of thing."""
        usual = language.cues.get(self.role or "", Cues())
        own_name = self.short_name.replace("_", " ")
        self.names = (*(spec.called or [own_name]), *usual.called)
        before, after = (*spec.before, *usual.before), (*spec.after, *usual.after)
        self.has_cues = bool(before or after)
        self.has_unit = self.kind == "number" and bool(after)
        if self.role not in ("origin", "destination"):
            after += (own_name, own_name.removesuffix(language.plural))
        self.cues = (*self.names, *before, *after)
        self.everyday = frozenset(map(fold, spec.everyday))
        self.called = Pattern(_any_of(self.names))
        self.before = [Pattern(_any_of([cue])) for cue in before if "..." in cue]
        self.before.append(Pattern(_any_of([cue for cue in before if "..." not in cue])))
        self.after = Pattern(rf"[\s-]*{_any_of(after)}")
        self.unit_soon_after = Pattern(rf"(?: [a-z-]+){{1,2}}? {_any_of(spec.after if self.has_unit else ())}")
        """Matches the slot's unit a word or two after a number, as in "one hotel room"."""
        prepare(self.called, *self.before, self.after, self.unit_soon_after)
        references = spec.same_as if isinstance(spec.same_as, dict) else {}
        self.references = {source: Pattern(_any_of(phrases)) for source, phrases in references.items()}
        self.pattern = re.compile(spec.pattern, re.IGNORECASE) if spec.pattern else None
        self.traits, self.own_words = self._described(language, model)
        """`traits` name the slot's tables in the scorer, its role first. `own_words` tie a value to the slot."""

    def _described(self, language: SlotLanguage, model: SlotModel | None) -> tuple[list[str], frozenset[str]]:
        spec = self.spec
        name, cues, question = (
            Utterance(" ".join(texts)).words
            for texts in ((self.short_name, *spec.called), (*spec.before, *spec.after), [spec.ask or ""])
        )
        telling = [word for word in name if word not in language.everyday]
        related = [other for word in telling for other in model.related(word)[:_RELATED_NAMES]] if model else []
        related += [stem for word in telling for stem in _stems(word, model)] if model else []
        units = [unit for unit in spec.after if unit.isalpha()]
        role = self.role or ("unit" if self.has_unit else self.kind)
        traits = [
            f"role {role}",
            *(f"name {word.removesuffix(language.plural)}" for word in (*name, *related)),
            *(f"cue {word}" for word in cues),
            *(f"question {word}" for word in question if word not in language.everyday),
        ]
        return list(dict.fromkeys(traits)), frozenset().union(*map(language.inflections, (*telling, *related, *units)))

    def cue_before(self, folded: str, start: int, end: int) -> Cue | None:
        """The last cue between two positions."""
        plain = self.before[-1]
        cues = [
            Cue.of(match, has_gap=pattern is not plain)
            for pattern in self.before
            for match in pattern.compiled.finditer(folded, start, end)
        ]
        return max(cues, default=None)


def _stems(word: str, model: SlotModel) -> list[str]:
    """The words from which a noun is made: "direct" for `director`, "depart" for `departure`."""
    starts = (word[:-cut] + ending for cut in (2, 3) for ending in ("", "e") if len(word) - cut >= _LEAST_STEM_CHARS)
    return [stem for stem in starts if stem in model.everyday_words]


def _counted(name: str, spec: SlotSpec, language: SlotLanguage) -> list[str]:
    """The words that may say what a number counts: those of its unit, its name and its question."""
    asked_for = language.counted_in_question.compiled.findall(fold(spec.ask or ""))
    return list(map(fold, [*spec.after, *name.split("_"), *spec.called, *asked_for]))


def _any_of(phrases: Iterable[str]) -> str:
    return any_of([fold(phrase) for phrase in phrases])
