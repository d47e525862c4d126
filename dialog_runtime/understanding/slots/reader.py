"""Reading the slots of a turn: find what could be a value, then decide which slot it is for."""

import re
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from dialog_runtime.config.slot_spec import QUANTITY_TYPES, SPAN_TYPES, SlotSpec
from dialog_runtime.errors import ConfigError, suggest
from dialog_runtime.languages import language_of, slot_language_of
from dialog_runtime.languages.folders import code_and_region
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel, shipped_slot_model
from dialog_runtime.text.patterns import prepare
from dialog_runtime.text.words import words as split_words
from dialog_runtime.understanding.consent import ConsentReader
from dialog_runtime.understanding.slots import implied
from dialog_runtime.understanding.slots.answers import with_answer, with_cued_text
from dialog_runtime.understanding.slots.assignment import assign
from dialog_runtime.understanding.slots.candidates import Candidate, candidates_of
from dialog_runtime.understanding.slots.groups import Groups
from dialog_runtime.understanding.slots.lexicon import Finding, Lexicon
from dialog_runtime.understanding.slots.meanings import Meanings
from dialog_runtime.understanding.slots.mentions import Context, Mention, Reading
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.scorer import Scorer
from dialog_runtime.understanding.slots.sources import Fetch, Sources
from dialog_runtime.understanding.slots.spans import span_findings
from dialog_runtime.understanding.slots.tuning import Example, Marks, examples_of, label_by_marks, tune
from dialog_runtime.understanding.slots.turn import SlotTurn
from dialog_runtime.understanding.slots.utterance import Utterance

Find = Callable[[Utterance, Context], list[Finding]]

_NOTHING = Reading((), None)
_SECRET_CUE_CHARS = 24


class Scan(Struct, frozen=True):
    """The part of reading a message that needs no context. Masking and reading share it."""

    utterance: Utterance
    lexicon: Lexicon
    suspects: list[int]
    exact: list[Finding]
    masked: str


class SlotReader:
    """Finds the values of a bot's slots in messages. It is thread-safe, and keeps nothing about a conversation."""

    def __init__(
        self,
        specs: Mapping[str, SlotSpec],
        *,
        language: str,
        fetch: Fetch,
        clock: Callable[[], float] = time.monotonic,
        model: SlotModel | None = None,
    ) -> None:
        """`fetch` runs a slot's query and gives its first column. `model` replaces the language's shipped one.

        Raises ConfigError for an unknown `same_as`.
        """
        _check_references(specs)
        self._language = words = slot_language_of(language)
        self._model = model = model or (shipped_slot_model(code_and_region(language)[0]) if specs else None)
        self._profiles = {name: Profile(name, spec, self._language, model) for name, spec in specs.items()}
        slots = self._profiles.values()
        self._sources = Sources(self._profiles, self._language, model, fetch, clock)
        self._scorer = Scorer(list(slots), model)
        self._meanings = Meanings(slots, self._language, model) if model else None
        self._span_slots = [own for kind in sorted(SPAN_TYPES) if (own := [one for one in slots if one.kind == kind])]
        has_quantities = any(slot.kind in QUANTITY_TYPES for slot in slots)
        self._quantities = _quantity_finder(list(slots), self._language) if has_quantities else None
        self._groups = Groups(self._profiles, self._language) if any(slot.group for slot in slots) else None
        self._patterns = [(slot.name, slot.pattern) for slot in slots if slot.pattern]
        self._cued_texts = [slot for slot in slots if slot.kind == "text" and slot.spec.before]
        self._implications = [(words.any, implied.named_waivers), (words.indifference, implied.waivers)]
        if self._groups:
            self._implications += [(words.both_places, implied.both_places), (words.same, implied.copies)]
        self._implying = frozenset().union(*(phrase.starts for phrase, _ in self._implications))
        if specs:
            prepare(words.any, words.indifference)
        self.consent = ConsentReader(language_of(language))
        self._only_if_asked = frozenset(name for name, spec in specs.items() if spec.only_if_asked)
        self._sensitive = [slot for slot in slots if slot.spec.sensitive]
        cues = (cue for slot in slots for cue in slot.cues)
        self._cue_words = frozenset(word for cue in cues for word in split_words(cue.lower()))
        """All the words that name a slot or point to its value."""
        self._takes_offers = any(spec.take_offers for spec in specs.values())
        self._placeholders = {
            slot.name: f"{{{slot.short_name}}}" for slot in slots if slot.kind == "listed" and not slot.spec.same_as
        }

    def subject_words(self, text: str) -> int:
        """How many of a text's words are neither cues nor small words."""
        return len(language_of(self._language.tag).content_words(text) - self._cue_words)

    def stale(self) -> bool:
        """Whether some query's values are due for refreshing."""
        return self._sources.stale()

    def refresh(self) -> None:
        """Run the queries that are due. One that fails keeps its old values until its next period, and is raised."""
        self._sources.refresh()

    def mask(self, text: str) -> str:
        """Replace each exactly matched listed or queried value by its slot's name in braces."""
        return self.scan(text).masked

    def scan(self, text: str) -> Scan:
        lexicon, utterance = self._sources.lexicon, Utterance(text)
        suspects = lexicon.suspects(utterance)
        exact = lexicon.exact(utterance, suspects) if suspects else []
        return Scan(utterance, lexicon, suspects, exact, self._masked(text, exact) if exact else text)

    def read(self, message: str | Scan, context: Context) -> Reading:
        """What a message says about the slots, in the order in which it takes effect. It does no I/O."""
        scan = self.scan(message) if isinstance(message, str) else message
        findings = self._findings(scan, context)
        has_offer = self._takes_offers and context.previous_reply
        implies = has_offer or not self._implying.isdisjoint(scan.utterance.words)
        if not (findings or implies or context.asked or self._groups or self._cued_texts):
            return _NOTHING

        turn, candidates = self._candidates(scan, context, findings, self._scorer.doubted_kinds(scan.utterance.words))
        mentions = assign(turn, candidates, self._scorer) if candidates else []
        if implies:
            mentions = self._with_implied(turn, mentions)
            mentions = [one for one in mentions if one.slot == context.asked or one.slot not in self._only_if_asked]
        for slot in self._cued_texts:
            mentions = with_cued_text(turn, slot, mentions)
        if context.asked in self._profiles:
            mentions = with_answer(turn, self._profiles[context.asked], mentions, self.consent)
        return Reading(mentions, turn.topics.last if turn.topics else None)

    def stated(self, scan: Scan, now: Callable[[], datetime]) -> list[Finding]:
        """The values that speak for themselves, before any has been given to a slot."""
        findings = self._findings(scan, Context(now)) if self._quantities or self._patterns or scan.suspects else ()
        return [finding for finding in findings if finding.form == "value"]

    def is_rare(self, scan: Scan, finding: Finding) -> bool:
        """Whether a value is put in words that no dictionary has, as a product's name or a reference is."""
        words = Utterance(scan.utterance.text[finding.start : finding.end]).words
        if self._model is None:
            return False
        return self._model.everyday_words.isdisjoint(words) and self._model.rare_words.isdisjoint(words)

    def candidates(self, text: str, context: Context) -> tuple[SlotTurn, list[Candidate]]:
        """What could be a value, before the scorer has judged it."""
        scan = self.scan(text)
        return self._candidates(scan, context, self._findings(scan, context), self._scorer.kinds)

    def learn(self, marked: Iterable[tuple[str, Marks]]) -> None:
        """Tune the scorer to examples with marked values. Call it before the reader is shared between threads."""
        examples: list[Example] = []
        for text, all_marks in marked:
            marks = [mark for mark in all_marks if mark[2] in self._profiles]
            for start, end, slot in marks:
                if self._meanings and self._profiles[slot].kind == "yes/no":
                    self._meanings.add_phrase(slot, text[start:end])
            context = Context(partial(datetime.now, UTC), useful=self._profiles.keys())
            examples += examples_of(*self.candidates(text, context), partial(label_by_marks, marks))
        tune(self._scorer, examples, self._language.everyday)

    def add_task(self, name: str, examples: Sequence[str]) -> None:
        """Keep the words for a task from being read as values. Call it before the reader is shared between threads."""
        if self._meanings:
            self._meanings.add_task(name, examples)

    def _findings(self, scan: Scan, context: Context) -> list[Finding]:
        utterance = scan.utterance
        findings = self._quantities(utterance, context) if self._quantities else []
        if scan.suspects:
            findings += scan.exact + scan.lexicon.misspelt(utterance, scan.suspects, context.asked)
        if self._patterns:
            findings += self._pattern_findings(utterance)
        if self._model and self._meanings:
            findings += self._meanings.find(utterance, context, findings)
            for slots in self._span_slots:
                spans = list(span_findings(slots, utterance, context, findings, self._model, self._language))
                findings += self._clear_of_secrets(spans, findings, utterance, context) if self._sensitive else spans
        if findings and self._only_if_asked:
            findings = _without_slots(findings, self._only_if_asked - {context.asked})
        if len(findings) > 1:
            findings = _without_overlaps(findings)
        return self._without_stray_secrets(findings, utterance, context) if self._sensitive else findings

    def _candidates(
        self, scan: Scan, context: Context, findings: list[Finding], doubted_kinds: frozenset[str]
    ) -> tuple[SlotTurn, list[Candidate]]:
        turn = SlotTurn(scan.utterance, context, self._profiles, self._language, self._model)
        if self._groups:
            turn.group_words = self._groups.words(turn.utterance, findings)
        if self._takes_offers and context.previous_reply:
            turn.offers = list(implied.accepted_offers(turn, scan.lexicon))
        if self._groups:
            findings = self._follow_groups(self._groups, turn, findings)
        return turn, candidates_of(turn, findings, doubted_kinds) if findings else []

    def numbers(self, text: str, now: Callable[[], datetime]) -> list[Mention]:
        """Every plain number, whether or not a slot could take it."""
        findings = self._counts(Utterance(text), Context(now))
        return [Mention(*one.options[0], one.start, one.end) for one in findings]

    @cached_property
    def _counts(self) -> Find:
        # With a unit of its own ("2x"), the slot takes no sums of money.
        count = Profile("count", SlotSpec(type="number", after=("x",)), self._language)
        return _quantity_finder([count], self._language)

    def _without_stray_secrets(self, findings: list[Finding], utterance: Utterance, context: Context) -> list[Finding]:
        """Four digits are a PIN only if it was asked for or is named. A wrong guess would cost the user a try."""
        kept, secret = [], {slot.name for slot in self._sensitive}
        for finding in findings:
            start = max(0, finding.start - _SECRET_CUE_CHARS)
            named = [
                one.name
                for one in self._sensitive
                if one.called.compiled.search(utterance.folded, start, finding.start)
            ]
            own = tuple(pair for pair in finding.options if pair[0] in secret and pair[0] in (context.asked, *named))
            kept.append(
                replace(finding, options=own or tuple(pair for pair in finding.options if pair[0] not in secret))
            )
        return [finding for finding in kept if finding.options]

    def _clear_of_secrets(
        self, spans: list[Finding], findings: list[Finding], utterance: Utterance, context: Context
    ) -> list[Finding]:
        """Drop the names and addresses that run over a secret, which they would carry into an ordinary slot."""
        meant = self._without_stray_secrets(findings, utterance, context)
        secrets = {one.start for one in meant if self._profiles[one.options[0][0]].spec.sensitive}
        return [span for span in spans if secrets.isdisjoint(range(span.start, span.end))]

    def _masked(self, text: str, findings: list[Finding]) -> str:
        masked, position = "", 0
        for finding in findings:
            for slot, _ in finding.options:
                if finding.form == "value" and slot in self._placeholders:
                    masked += text[position : finding.start] + self._placeholders[slot]
                    position = finding.end
                    break
        return masked + text[position:]

    def _pattern_findings(self, utterance: Utterance) -> Iterator[Finding]:
        # Full-width letters and digits count as plain ones, wherever that leaves the offsets alone.
        narrow = unicodedata.normalize("NFKC", utterance.text)
        text = narrow if len(narrow) == len(utterance.text) else utterance.text
        for slot, pattern in self._patterns:
            for match in pattern.finditer(text):
                start, end = match.span(1 if pattern.groups and match[1] else 0)
                edges = text[max(0, match.start() - 1) : match.start()] + text[match.end() : match.end() + 1]
                if start < end and not any(edge.isascii() and edge.isalnum() for edge in edges):
                    yield Finding(start, end, ((slot, _in_own_case(match, start, end)),))

    def _follow_groups(self, groups: Groups, turn: SlotTurn, findings: list[Finding]) -> list[Finding]:
        earlier = groups.expected(turn.context)
        # "The museum" is the one already chosen, not a wish for a museum.
        known = {word[:2] for word in turn.group_words if word.definite}
        findings = [finding for finding in findings if finding.span not in known]
        turn.topics = groups.topics(turn.utterance, turn.group_words, findings, earlier)
        references = list(implied.references(turn))
        return _without_overlaps(findings + references) if references else findings

    def _with_implied(self, turn: SlotTurn, stated: list[Mention]) -> list[Mention]:
        mentions = list(turn.offers)
        for phrase, read in self._implications:
            for match in turn.utterance.find(phrase):
                mentions += read(turn, match)
        if not mentions:
            return stated
        named = {mention.slot for mention in stated if mention.kind != "negated"}
        return [mention for mention in mentions if mention.slot not in named] + stated


def _quantity_finder(slots: list[Profile], language: SlotLanguage) -> Find:
    # The grammar takes a while to import.
    from dialog_runtime.understanding.slots.amounts import AmountFinder

    return AmountFinder(slots, language).find


def _check_references(specs: Mapping[str, SlotSpec]) -> None:
    problems = [
        f"Slot '{name}' is the same_as '{source}', which is not a slot. {suggest(source, specs)}"
        for name, spec in specs.items()
        for source in spec.same_as
        if source not in specs
    ]
    if problems:
        raise ConfigError(*problems)


def _in_own_case(match: re.Match[str], start: int, end: int) -> str:
    """The value as typed, or in capitals if only those fit the pattern: ord-12 is ORD-12 to a database."""
    fits, typed = partial(re.fullmatch, match.re.pattern), match.string[start:end]
    return typed.upper() if not fits(match[0]) and fits(match[0].upper()) else typed


def _without_slots(findings: list[Finding], slots: frozenset[str]) -> list[Finding]:
    left = (replace(one, options=tuple(pair for pair in one.options if pair[0] not in slots)) for one in findings)
    return [finding for finding in left if finding.options]


def _without_overlaps(findings: list[Finding]) -> list[Finding]:
    """From left to right, the longest wins. Findings for the very same words pool their options."""
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, -finding.end)):
        last = kept[-1] if kept else None
        if last is None or finding.start >= last.end or last.form == "implied":
            kept.append(finding)
        elif finding.span == last.span:
            known = dict(last.options)
            options = last.options + tuple(option for option in finding.options if option[0] not in known)
            kept[-1] = replace(last, options=options)
    return kept
