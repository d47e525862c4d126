"""Describing each possible value to the scorer: the words around it, and what speaks for each slot that it fits."""

import re
from collections.abc import Sequence, Set
from itertools import compress, count, takewhile
from operator import itemgetter

from msgspec import Struct

from dialog_runtime.config.slot_spec import Value
from dialog_runtime.languages import language_of
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.text.words import UNSPACED
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.turn import SlotTurn

Option = tuple[Profile, Value]

SELF_EVIDENT = ("value", "implied")
"""The forms of finding that need no question or cue to be meant."""
WORD_KINDS = frozenset({"listed", "yes/no"})
"""The kinds of slot whose values are words, which may be said for other reasons."""

_SENTENCE_ENDS = frozenset(".?!;。")
_CLAUSE_ENDS = _SENTENCE_ENDS | frozenset(",、<")
"""Another value, such as `<date>`, ends a clause too."""
_ASCII_TOKEN = re.compile(r"[a-z]+|\d+|[.?!;,]")
_TOKEN = Pattern(rf"[{UNSPACED}]|[^\W{UNSPACED}]+|[.?!;,。、]")
_REACH_WORDS = 12
_CLAUSE_WORDS = 6
_CUE_REACH_CHARS = 60
_COMMON_WORDS = 5000
_RELATIONS = ("name next", "name in clause", "name earlier", "taken", "cued later", "due", "pattern")


class Candidate(Struct, frozen=True):
    finding: Finding
    options: list[Option]
    features: Sequence[str] = ()
    """The features that hold for all its options. A candidate that is in no doubt has none."""
    clause: Sequence[str] = ()
    """The words of its clause that come before it, the nearest first."""
    earlier: Sequence[str] = ()
    """The words of its sentence that come before `clause`."""
    following: Sequence[str] = ()
    rivals: tuple[Finding | None, Finding | None] = (None, None)
    """The values before and after it that could fill the same slot."""


class SlotFeatures(Struct, frozen=True):
    """A candidate's features, with those that depend on one of its options."""

    fit: list[str]
    stance: list[str]
    """`fit` without what the conversation and the cues say of the slot, which can't tell if a value is ruled out."""

    def for_mention(self, form: str) -> list[str]:
        return self.stance if form in SELF_EVIDENT else self.fit


def candidates_of(turn: SlotTurn, findings: list[Finding], doubted_kinds: Set[str]) -> list[Candidate]:
    """Describing takes time, so a value that fits one slot and speaks for itself is described only if doubted."""
    candidates, doubted = [], []
    for finding in findings:
        if options := _in_scope(turn, finding):
            slot = options[0][0]
            is_clear = len(options) == 1 and finding.form in SELF_EVIDENT and slot.kind not in doubted_kinds
            candidates.append(Candidate(finding, options))
            doubted.append(not is_clear or (slot.names_things and _is_common(turn, finding)))
    if not any(doubted):
        return candidates
    tokens, places = _tokens(_without_waivers(turn), candidates)
    by_slot: dict[str, list[Finding | None]] = {}
    ranks = []
    for one in candidates:
        own = by_slot.setdefault(one.options[0][0].name, [None])
        ranks.append((own, len(own)))
        own.append(one.finding)
    for index in compress(count(), doubted):
        finding, options, (own, rank) = candidates[index].finding, candidates[index].options, ranks[index]
        slot, rivals = options[0][0], (own[rank - 1], own[rank + 1] if rank + 1 < len(own) else None)
        features, clause, earlier, following = _surroundings(tokens, places[index])
        # "No Thai" rules Thai out, but "no tomorrow" is a correction without its comma.
        features.append(f"{slot.kind in WORD_KINDS} {features[1]}")
        if slot.kind in ("date", "time") and (rival := rivals[0] or rivals[1]):
            features.append(f"is sooner {str(finding.options[0][1]) < str(rival.options[0][1])}")
        features += _wording(turn, finding, slot)
        candidates[index] = Candidate(finding, options, features, clause, earlier, following, rivals)
    return candidates


def _without_waivers(turn: SlotTurn) -> str:
    """The text with phrases such as "it doesn't matter" blanked, so that their "not" rules out nothing after them."""
    folded = turn.utterance.folded
    for match in turn.utterance.find(turn.language.indifference):
        folded = folded[: match.start()] + ".".ljust(len(match[0])) + folded[match.end() :]
    return folded


def _tokens(folded: str, candidates: list[Candidate]) -> tuple[list[str], list[int]]:
    """The message's words and marks, with each candidate as one token, and the places of these."""
    tokenize = _ASCII_TOKEN.findall if folded.isascii() else _TOKEN.compiled.findall
    tokens, places, position = ["."], [], 0
    for one in candidates:
        tokens += tokenize(folded[position : one.finding.start].replace("n't", " not"))
        places.append(len(tokens))
        tokens.append(f"<{one.options[0][0].kind}>")
        position = one.finding.end
    return [*tokens, *tokenize(folded[position:].replace("n't", " not")), ".", "."], places


def _is_common(turn: SlotTurn, finding: Finding) -> bool:
    """Whether a value is made of ordinary words, as the title "Friends" is."""
    if turn.model is None:
        return False
    said = turn.utterance.folded[finding.start : finding.end]
    is_common = turn.model.rarity(said.removesuffix(turn.language.plural)) < _COMMON_WORDS
    return is_common or turn.language.everyday.issuperset(said.split())


def _is_yes_or_no(turn: SlotTurn, finding: Finding) -> bool:
    """Whether a finding is the message's opening yes or no. Even if a slot lists it, it answers only what was asked."""
    agrees, end = language_of(turn.language.tag).opening_answer(turn.utterance.folded)
    return agrees is not None and finding.end <= end


def _in_scope(turn: SlotTurn, finding: Finding) -> list[Option]:
    """The options that fit the question asked and the group under discussion."""
    options = [(turn.profiles[name], value) for name, value in finding.options]
    if finding.form == "everyday" and _is_yes_or_no(turn, finding):
        options = [option for option in options if option[0].name in turn.asked]
    if turn.topics is None:
        return options
    group = turn.topics.at(finding.start)
    if fitting := [option for option in options if option[0].group in (None, group)]:
        return fitting
    if turn.topics.named:
        return []
    options = [option for option in options if not option[0].spec.same_as]
    return options if len({slot.group for slot, _ in options}) == 1 else []


def _surroundings(tokens: list[str], place: int) -> tuple[list[str], list[str], list[str], list[str]]:
    """The features of the words around a candidate; and its clause, its earlier words and its following ones."""
    # A mark is a token of its own, so a token ends a stretch if it has one of these characters.
    before = list(takewhile(_SENTENCE_ENDS.isdisjoint, reversed(tokens[max(0, place - _REACH_WORDS) : place])))
    clause = list(takewhile(_CLAUSE_ENDS.isdisjoint, before[:_CLAUSE_WORDS]))
    earlier = before[len(clause) :]
    following = list(takewhile(_SENTENCE_ENDS.isdisjoint, tokens[place + 1 : place + _REACH_WORDS]))
    ending = tokens[place + 1 + len(following)] if len(following) < _REACH_WORDS - 1 else ""
    del following[4:]
    last, next_ = tokens[place - 1], tokens[place + 1]
    features = [
        "always",
        f"last {last}",
        f"last {tokens[max(0, place - 2)]} {last}",
        f"next {next_}",
        f"next {next_} {tokens[place + 2]}",
        f"between {last} {next_}",
        f"opens {' '.join(before[:-3:-1])}",
        f"ends {ending}",
    ]
    for distance, word in enumerate(clause):
        features.append(f"clause {word}")
        if distance:
            features.append(f"clause {word} {clause[distance - 1]}")
        if 0 < distance < 3:
            features.append(f"clause {word} {distance - 1}")
    features += map("earlier ".__add__, earlier)
    features += map("following ".__add__, following[1:])
    return features, clause, earlier, following


def _wording(turn: SlotTurn, finding: Finding, slot: Profile) -> list[str]:
    """Features of the value's own words. A language with no model describes what stands around them by patterns."""
    folded, language, (start, end) = turn.utterance.folded, turn.language, finding.span
    said, features = folded[start:end], []
    if finding.form == "number":
        size = "fraction" if "." in said else min(len(str(finding.options[0][1])), 3)
        features.append(f"number {said if said in language.everyday else size}")
    elif finding.form == "everyday":
        features.append(f"everyday {said if said in language.everyday else said.isdigit()}")
    elif finding.form == "hint":
        features.append(f"opens its name {slot.short_name.startswith(said[:4])}")
    elif slot.kind == "listed" and slot.names_things:
        features.append(f"common {turn.utterance.text[start].isupper()}" if _is_common(turn, finding) else "a name")
    if slot.kind in WORD_KINDS and slot.name == turn.context.asked:
        features.append("answers")
    if turn.model is None:
        found = {
            "measure": language.measure_after.compiled.match(folded, end),
            "pronoun": (pronoun := language.pronoun.compiled.match(folded, start)) and pronoun.end() == end,
            "announced": language.number_before.ending_at(folded, start),
            "negated": turn.covering(language.negation, start) or language.negation_after.compiled.match(folded, end),
        }
        features += [feature for feature, match in found.items() if match]
    return features


def slot_features(
    turn: SlotTurn, candidate: Candidate, taken: set[str], previous: Mention | None
) -> list[SlotFeatures]:
    """The features of each of a candidate's options. `taken` and `previous` come from the message's earlier values."""
    folded, context, finding, options = turn.utterance.folded, turn.context, candidate.finding, candidate.options
    if len(options) == 1 and finding.form in SELF_EVIDENT:
        stance = [*candidate.features, *_continuation(turn, finding, options[0][0], previous)]
        return [SlotFeatures(stance, stance)]
    is_bare = finding.form != "number" or turn.language.bare_after.compiled.match(folded, finding.end)
    before, after = candidate.rivals
    order = "later" if before else "first" if after else "alone"
    cues = _cues(turn, options, finding, before)
    later_cues = _cues(turn, options, after, finding) if after and len(options) > 1 else {}
    due = next((name for name in context.wanted if name not in context.slots and name not in taken), None)
    rows = []
    for slot, _ in options:
        stance = [*candidate.features, *_continuation(turn, finding, slot, previous)]
        status, own = _status(turn, slot), slot.own_words
        counts_anything = slot.kind == "number" and not (slot.has_unit or slot.role)
        shape = "bare" if is_bare else "counting" if counts_anything else "before another word"
        cue = cues.get(slot) or ("cue missing" if slot.has_cues else "no cues")
        row = [*stance, status, shape, cue, order, f"{status} {shape}", f"{status} {order}"]
        holds = (
            not own.isdisjoint(candidate.following[:2]),
            not own.isdisjoint(candidate.clause),
            not own.isdisjoint(candidate.earlier),
            slot.name in taken,
            later_cues.get(slot) in ("cue after", "cue just before"),
            slot.name == due,
            slot.kind == "pattern",
        )
        row += compress(_RELATIONS, holds)
        if finding.form == "number":
            row += (f"{status} {candidate.features[1]}", f"{shape} {candidate.features[1]}")
        rows.append(SlotFeatures(row, stance))
    return rows


def _status(turn: SlotTurn, slot: Profile) -> str:
    context, name = turn.context, slot.name
    if name in turn.asked:
        return "asked"
    is_filled = name in context.slots
    if name in context.wanted:
        return "given" if is_filled else "lacking"
    if name in context.useful:
        return "useful"
    return "filled" if is_filled else "elsewhere" if context.wanted else "no task"


def _cues(turn: SlotTurn, options: list[Option], finding: Finding, rival: Finding | None) -> dict[Profile, str]:
    """The slots that a cue after a value points to, or else the nearest one since the rival before it."""
    folded, language, end = turn.utterance.folded, turn.language, finding.start
    followed = {slot: "cue after" for slot, _ in options if slot.after.compiled.match(folded, finding.end)}
    if not followed and finding.form == "number":
        followed = {slot: "cue after" for slot, _ in options if slot.has_unit and _unit_follows(turn, slot, finding)}
    if followed:
        if len(followed) == 1:
            return followed
        options = [option for option in options if option[0] in followed]
    start = max(rival.end if rival else 0, end - _CUE_REACH_CHARS)
    cues = [(cue, slot) for slot, _ in options if slot.has_cues and (cue := slot.cue_before(folded, start, end))]
    if not cues:
        return followed
    (cue_end, _, cue_start), slot = max(cues, key=itemgetter(0))
    if followed:
        return {slot: "cue after"}
    between = folded[cue_end:end].strip()
    if len(between) < 2 or between in language.articles:
        return {slot: "cue just before"}
    if cue_start < turn.utterance.sentence(end)[0]:
        return {}
    # The "to" of "I want to book for Friday" says little.
    return {slot: "small cue before" if folded[cue_start:cue_end] in language.everyday else "cue before"}


def _unit_follows(turn: SlotTurn, slot: Profile, finding: Finding) -> bool:
    """Whether the slot's unit follows a number and some adjectives: "one hotel room", but not "3 nights per room"."""
    folded, language = turn.utterance.folded, turn.language
    match = slot.unit_soon_after.compiled.match(folded, finding.end)
    if not match or language.bare_after.compiled.match(folded, finding.end):
        return False
    between = match[0].split()[:-1]
    return language.everyday.isdisjoint(between) and not any(word.endswith(language.plural) for word in between)


def _continuation(turn: SlotTurn, finding: Finding, slot: Profile, previous: Mention | None) -> list[str]:
    """How a value follows one of the same slot: "not 18, 8", "Thai or Greek"."""
    if previous is None or previous.slot != slot.name:
        return []
    kind = "negated" if previous.kind == "negated" else "value"
    if turn.language.alternative.compiled.fullmatch(turn.utterance.folded, previous.end, finding.start):
        return [f"alternative to {kind}"]
    gap = turn.utterance.folded[previous.end : min(finding.start, previous.end + 12)]
    return [f"after {kind}", f"after {kind} {gap.strip()}"]
