"""Deciding which slot each finding fills, and whether the user wants it or rules it out."""

from dialog_runtime.config.slot_spec import QUANTITY_TYPES, Value
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.limits import refusal
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.scene import Scene

_CUE_REACH_CHARS = 60
_NUMBER_CUE_CHARS = 24

Option = tuple[Profile, Value]


def assign(scene: Scene, findings: list[Finding]) -> list[Mention]:
    mentions: list[Mention] = []
    undecided: list[tuple[Finding, list[Option]]] = []
    ends: dict[str, int] = {}
    for finding in findings:
        options = _in_scope(scene, finding)
        if not options:
            continue
        # "Is it cheap?" asks about a place, while "Is it free at 7?" still gives a time.
        if options[0][0].kind in ("listed", "yes/no") and scene.covering(scene.language.chooses_nothing, finding.start):
            continue
        # A cue belongs to the first value after it.
        cue_start = ends.get(options[0][0].name, 0)
        if chosen := _choose(scene, finding, options, cue_start) or _correcting(scene, finding, options, mentions):
            _add(scene, mentions, finding, *chosen)
        elif finding.form == "value":
            undecided.append((finding, options))
        ends[options[0][0].name] = finding.end
    for finding, options in undecided:
        if chosen := _remaining(scene, options, mentions):
            _add(scene, mentions, finding, *chosen)
    return mentions


def _in_scope(scene: Scene, finding: Finding) -> list[Option]:
    """The options that fit the group under discussion."""
    options = [(scene.profiles[name], value) for name, value in finding.options]
    if scene.topics is None:
        return options
    group = scene.topics.at(finding.start)
    if fitting := [option for option in options if option[0].group in (None, group)]:
        return fitting
    if scene.topics.named:
        return []
    options = [option for option in options if not option[0].spec.same_as]
    return options if len({slot.group for slot, _ in options}) == 1 else []


def _choose(scene: Scene, finding: Finding, options: list[Option], cue_start: int) -> Option | None:
    """A word after the value decides, then the nearest cue before it, then the question."""
    if len(options) == 1 and finding.form in ("value", "implied"):
        return options[0]
    patterns = [option for option in options if option[0].kind == "pattern"]
    if len(patterns) == 1 and (len(options) == 1 or patterns[0][0].name == scene.context.asked):
        return patterns[0]  # Its digits are a number too, but the pattern tells more.
    folded = scene.utterance.folded
    followed = [option for option in options if option[0].after.compiled.match(folded, finding.end)]
    if len(followed) == 1:
        return followed[0]
    if finding.form == "number" and not followed:
        return _choose_for_number(scene, finding, options)
    options = followed or options
    if any(slot.has_cues for slot, _ in options):
        start = max(cue_start, finding.start - _CUE_REACH_CHARS, scene.utterance.sentence(finding.start)[0])
        cued = [(cue, option) for option in options if (cue := option[0].cue_before(folded, start, finding.start))]
        if cued:
            return max(cued, key=lambda pair: pair[0])[1]
    if finding.form == "everyday":
        return next((option for option in options if option[0].name == scene.context.asked), None)
    asked = [option for option in options if option[0].name in scene.asked]
    if len(asked) == 1:
        return asked[0]
    return next((option for option in followed if option[0].role in ("people", "adults")), None)


def _correcting(scene: Scene, finding: Finding, options: list[Option], mentions: list[Mention]) -> Option | None:
    """The slot whose value was ruled out just before: "not 18 people, 8"."""
    if not mentions or mentions[-1].kind != "negated":
        return None
    if finding.form != "value" and not scene.language.bare_after.compiled.match(scene.utterance.folded, finding.end):
        return None
    return next((option for option in options if option[0].name == mentions[-1].slot), None)


def _choose_for_number(scene: Scene, finding: Finding, options: list[Option]) -> Option | None:
    """For a number without its unit."""
    folded, language, context = scene.utterance.folded, scene.language, scene.context
    if (pronoun := language.pronoun.compiled.match(folded, finding.start)) and pronoun.end() == finding.end:
        return None
    for option in options:
        cue = option[0].cue_before(folded, max(0, finding.start - _NUMBER_CUE_CHARS), finding.start)
        if cue and finding.start - cue[0] < 3 and not language.measure_after.compiled.match(folded, finding.end):
            return option
    if not language.bare_after.compiled.match(folded, finding.end):
        # "3 pizzas" can be a quantity, but not a number of people.
        expected = (context.asked, *context.wanted)
        counts = (option for option in options if option[0].kind == "number" and not option[0].has_unit)
        return next((option for option in counts if option[0].name in expected), None)
    return _choose_for_bare_number(scene, finding, options)


def _choose_for_bare_number(scene: Scene, finding: Finding, options: list[Option]) -> Option | None:
    folded, language, context = scene.utterance.folded, scene.language, scene.context
    announced = language.number_before.ending_at(folded, finding.start)
    if (announced or context.asked or context.wanted) and language.remark_before.ending_at(folded, finding.start):
        options = [option for option in options if option[0].role is None]  # A slot for an age may still take it.
    if announced and len(options) == 1:
        return options[0]
    if announced and (correction := language.correction.compiled.match(folded)):
        # "Which day?" "Actually, make it 6" is about the count that was given before.
        counted = [option for option in options if option[0].kind == "number" and option[0].name in context.slots]
        asked_for_day = any(slot.kind == "date" for slot, _ in options)
        if len(counted) == 1 and (asked_for_day or correction.end() <= announced.start()):
            return counted[0]
    if asked := [option for option in options if option[0].name in scene.asked]:
        return asked[-1]
    wanted = [option for option in options if option[0].name in context.wanted]
    if not (announced or wanted):
        return None
    candidates = wanted or options
    if len(candidates) > 1 and announced:
        candidates = [option for option in candidates if option[0].role == "people"]
    return candidates[0] if len(candidates) == 1 else None


def _remaining(scene: Scene, options: list[Option], mentions: list[Mention]) -> Option | None:
    """Without a cue: the slot that this message left over ("Ely to York"), or the one that the form lacks."""
    mentioned = {mention.slot for mention in mentions[-20:] if mention.kind == "value"}
    free = [option for option in options if option[0].name not in mentioned]
    if len(free) == 1:
        return free[0]
    slots, wanted = scene.context.slots, scene.context.wanted
    for option in free:
        if option[0].name in wanted and option[0].name not in slots:
            return option
    filled = [option for option in free if option[0].name in slots]
    if len(filled) == 1 and filled[0][0].kind != "listed":
        return filled[0]
    return next((option for option in free if not option[0].has_cues), None)


def _add(scene: Scene, mentions: list[Mention], finding: Finding, slot: Profile, value: Value) -> None:
    start, end, folded = finding.start, finding.end, scene.utterance.folded
    continues = bool(mentions) and mentions[-1].slot == slot.name
    is_alternative = continues and scene.language.alternative.compiled.fullmatch(folded, mentions[-1].end, start)
    if (is_alternative and mentions[-1].kind == "negated") or _is_negated(scene, finding, slot):
        if slot.kind == "yes/no":
            mentions.append(Mention(slot.name, False, start, end))
        else:
            mentions.append(Mention(slot.name, value, start, end, "negated"))
    elif not slot.spec.many and (is_alternative or (continues and _is_subset(scene, finding, mentions[-1]))):
        return
    elif slot.kind != "listed" and (reason := refusal(slot, value, finding, scene.context, scene.language)):
        mentions.append(Mention(slot.name, value, start, end, "refused", reason))
    else:
        mentions.append(Mention(slot.name, value, start, end))


def _is_subset(scene: Scene, finding: Finding, earlier: Mention) -> bool:
    """The second number of "6, 2 are vegan"."""
    folded, language = scene.utterance.folded, scene.language
    if finding.form != "number" or earlier.kind != "value" or language.number_before.ending_at(folded, finding.start):
        return False
    return bool(language.subset_after.compiled.match(folded, finding.end))


def _is_negated(scene: Scene, finding: Finding, slot: Profile) -> bool:
    folded = scene.utterance.folded
    if match := scene.covering(scene.language.negation, finding.start):
        # "no Thai" rules Thai out, but "no tomorrow" and "no 4" are corrections without their comma.
        return not (match.groupdict().get("no") and slot.kind in QUANTITY_TYPES)
    after = scene.language.negation_after.compiled
    # A time's span includes the "is too early" that marks it as one.
    return bool(after.match(folded, finding.end) or after.search(folded, finding.start, finding.end))
