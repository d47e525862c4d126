"""Values that are said in other words: "child friendly" for `good_for_kids`, "football" for Sports."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, count

from msgspec.structs import replace

from dialog_runtime.config.slot_spec import Value
from dialog_runtime.languages import language_of
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance

_RARER = 1.5
_LEAST_TELLING_CHARS = 6


class Meanings:
    """Such words are weak evidence, so they count only for the slots that the task at hand has a use for."""

    def __init__(self, slots: Collection[Profile], language: SlotLanguage, model: SlotModel) -> None:
        self._language, self._model, self._yes_and_no = language, model, language_of(language.tag)
        self._yes_no_slots = {slot.name for slot in slots if slot.kind == "yes/no"}
        self._by_word: dict[str, dict[str, tuple[Value, str] | None]] = {}
        """The value and the form that a word has for each slot. None if it could be several values."""
        for slot in slots:
            if slot.kind == "yes/no":
                self.add_phrase(slot.name, slot.short_name)
            elif slot.spec.values and slot.spec.typos and not (slot.names_things or slot.spec.is_list):
                self._add_values(slot)

    def add_phrase(self, slot: str, phrase: str) -> None:
        """Learn a phrase for a yes/no slot. A word that is rarer than the rest tells most: "pets" in `pets_allowed`."""
        words = [word for word in Utterance(phrase).words if word not in self._language.everyday]
        if not words:
            return
        rarities = {word: self._model.rarity(word, *self._language.inflections(word)) for word in words}
        key, *others = sorted(words, key=rarities.__getitem__, reverse=True)
        stands_out = all(rarities[key] > _RARER * rarities[other] for other in others[:1])
        for form, said in (("hint", words), ("key word", [key, *self._related(key)] if stands_out else [])):
            for word in set().union(*map(self._language.inflections, said)):
                self._by_word.setdefault(word, {})[slot] = (True, form)

    def add_task(self, name: str, examples: Sequence[str]) -> None:
        """Keep a task's usual words from implying listed values: "pizza" must not choose "cheese" as a related word."""
        if not self._by_word:
            return
        said = [set(Utterance(text).words) for text in examples]
        for words in said:
            self._drop_lone_hints(words)
        uses = Counter(word for words in said for word in words)
        usual = [word for word, holders in uses.items() if holders > max(len(examples) / 2, 1)]
        for word in set().union(*map(self._language.inflections, [*name.split("_"), *usual])) & self._by_word.keys():
            self._by_word[word] = {slot: one for slot, one in self._by_word[word].items() if slot in self._yes_no_slots}

    def _drop_lone_hints(self, example: set[str]) -> None:
        """An example such as "book my car in" shows that "car" alone doesn't ask for a `courtesy_car`."""
        meanings = [(word, *pair) for word in example for pair in self._by_word.get(word, {}).items()]
        signs = Counter(slot for _, slot, _ in meanings)
        for word, slot, meaning in meanings:
            if meaning == (True, "hint") and signs[slot] == 1:
                for form in self._language.inflections(word):
                    if self._by_word.get(form, {}).get(slot) == meaning:
                        del self._by_word[form][slot]

    def _add_values(self, slot: Profile) -> None:
        values = slot.spec.values
        for value in values:
            phrases = (value, *(values[value] if isinstance(values, dict) else ()))
            related = [word for phrase in phrases for word in self._related(str(phrase).lower())]
            related += self._first_word(str(value), slot)
            for word in {word + ending for word in related for ending in ("", self._language.plural)}:
                meanings = self._by_word.setdefault(word, {})
                meanings[slot.name] = None if slot.name in meanings else (value, "meaning")

    def _first_word(self, value: str, slot: Profile) -> list[str]:
        """The first word of a two-word value, if no other value has it: "historical" for "Historical Landmark"."""
        words = Utterance(value).words
        others = Utterance(" ".join(str(other) for other in slot.spec.values if str(other) != value)).words
        is_own = len(words) == 2 and words[0] not in others and words[0] not in self._language.everyday
        return words[:1] if is_own and len(words[0]) >= _LEAST_TELLING_CHARS else []

    def _related(self, word: str) -> list[str]:
        singular = word.removesuffix(self._language.plural)
        related = self._model.related(word) + (self._model.related(singular) if singular != word else [])
        return [one for one in related if one not in self._language.everyday]

    def find(self, utterance: Utterance, context: Context, stated: list[Finding]) -> list[Finding]:
        """Find values said in other words. Those that are `stated` outright, and their slots, are left alone."""
        if self._by_word.keys().isdisjoint(utterance.words):
            return []
        slots = {context.asked, *context.wanted, *context.useful}
        if context.asked and self._yes_and_no.opening_answer(utterance.folded)[0] is not None:
            slots -= {context.asked} & self._yes_no_slots  # The yes or the no tells more.
        slots.difference_update(slot for one in stated if one.form == "value" for slot, _ in one.options)
        if not (found := list(self._words(utterance, slots))):
            return []
        inside = set().union(*(range(one.start, one.end) for one in stated))
        found = [one for one in found if one.start not in inside]
        keyed = {one.options for one in found if one.form == "key word"}
        findings: list[Finding] = []
        for finding in found:
            if findings and findings[-1].options == finding.options and finding.start - findings[-1].end == 1:
                form = "meaning" if finding.form == "meaning" else "key word"  # Two hints in a row tell as much.
                finding = replace(findings.pop(), end=finding.end, form=form)
            findings.append(finding)
        return [one for one in findings if one.form != "hint" or one.options not in keyed]

    def _words(self, utterance: Utterance, slots: set[str | None]) -> Iterator[Finding]:
        for index in compress(count(), map(self._by_word.__contains__, utterance.words)):
            meanings = [(slot, one) for slot, one in self._by_word[utterance.words[index]].items() if slot in slots]
            if len(meanings) == 1 and (meaning := meanings[0][1]):
                yield Finding(*utterance.span(index), ((meanings[0][0], meaning[0]),), meaning[1])
