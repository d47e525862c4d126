"""The examples from which the scorer learns, each with its weight."""

import re
import runpy
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from corpora import first_half_of_restaurant8k, json_file, json_lines, lines_of

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.candidates import Candidate
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_runtime.understanding.slots.tuning import Example, Label, examples_of
from dialog_training.slots.templates import Templates

WRITTEN = Path(__file__).parent / "written"
CAMBRIDGE = Path(__file__).parents[2] / "examples" / "cambridge"
PER_TEMPLATE = 120
# What an author might add to a slot whose name holds these words. Half of the examples are read without.
CUES = {
    "^from|origin": {"before": ["from"]},
    "^to_|destination": {"before": ["to"]},
    "check_in|pickup_date|departure_date": {"before": ["from", "starting", "check in", "leave"]},
    "check_out|dropoff_date|return_date": {"before": ["until", "till", "to", "check out", "return"]},
    "seats|tickets|travelers|passengers|riders|adults|_size": {"after": ["people", "person", "tickets", "seats"]},
    "_days": {"after": ["days", "nights"]},
    "_rooms": {"after": ["rooms", "room"]},
}
SAID = {
    "number": "(one|1|2|two|3|three|4|four|5|five|6|six|7|8|eight|9|ten|12|14|25|40)",
    "date": "(tomorrow|today|Tuesday|next Saturday|Sunday|the 12th|June 5th|9 April|this Wednesday)",
    "time": "(6pm|8:30|11am|noon|19:45|half past five)",
    "sum": "$(15|20|75)",
    "pattern": "TK-(204|517|988)",
}

Weighted = Iterator[tuple[Example, float]]


def now() -> datetime:
    """The day on which Schema-Guided Dialogue takes place."""
    return datetime(2019, 3, 1, 0, 30, tzinfo=UTC)


def reader_of(slots: dict[str, dict[str, Any]], model: SlotModel) -> SlotReader:
    def frozen(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: frozen(one) for key, one in value.items()}
        return tuple(value) if isinstance(value, list) else value

    specs = {name: SlotSpec(**frozen(settings)) for name, settings in slots.items()}
    return SlotReader(specs, language="en-US", fetch=lambda _: (), model=model)


def plain(value: object) -> str:
    text = str(value).lower().removeprefix("the ")
    return f"{float(text):g}" if re.fullmatch(r"\d+(\.\d+)?", text) else re.sub(r"^0|\W", "", text)


def label_by_values(values: dict[str, Any], candidate: Candidate) -> Label | None:
    """For a corpus that gives values, but not where they stand."""
    given = [(slot, plain(values[slot.name]), plain(value)) for slot, value in candidate.options if slot.name in values]
    right = [slot.name for slot, meant, value in given if meant == value]
    if refused := [slot.name for slot, meant, _ in given if slot.kind == "yes/no" and meant == "false"]:
        return refused[0], "ruled out"
    return None if len(right) > 1 else (right[0], "wanted") if right else (None, "mentioned")


def service_slots(service: dict[str, Any], *, has_cues: bool) -> dict[str, dict[str, Any]]:
    slots = {}
    for name, slot in service["slots"].items():
        cues = next((cues for pattern, cues in CUES.items() if re.search(pattern, name)), {})
        kind = {"values": slot["values"]} if slot["kind"] == "listed" else {"type": slot["kind"]}
        slots[name] = {**kind, "ask": slot["ask"], **cues} if has_cues else kind
    return slots


def service_turns(service: dict[str, Any], random: Random) -> Iterator[tuple[dict[str, Any], Context]]:
    """Its requests, answers, corrections and yeses, each where it could have been said."""

    def context(task: dict[str, Any], filled: list[str], asked: str | None = None) -> Context:
        return Context(now, dict.fromkeys(filled, ""), asked, task["need"], useful={*task["need"], *task["optional"]})

    for task in service["tasks"].values():
        yield from ((turn, context(task, [])) for turn in task["open"])
        yield from ((turn, context(task, task["need"])) for turn in task["correct"] + task["agree"])
    for name, slot in service["slots"].items():
        tasks = [task for task in service["tasks"].values() if name in task["need"]]
        for turn in slot["answer"] if tasks else ():
            task = random.choice(tasks)
            others = [one for one in task["need"] if one != name and one not in turn["values"]]
            earlier = task["need"][: task["need"].index(name)]
            yield turn, context(task, [one for one in others if one in earlier or random.random() < 0.3], name)


def from_services(services: list[dict[str, Any]], model: SlotModel) -> Weighted:
    random = Random(0)
    for service in services:
        readers = [reader_of(service_slots(service, has_cues=has_cues), model) for has_cues in (False, True)]
        for turn, context in service_turns(service, random):
            text, values = turn["text"], turn["values"]
            found = random.choice(readers).candidates(text, context._replace(useful=context.useful | values.keys()))
            examples = list(examples_of(*found, partial(label_by_values, values)))
            uses = Counter(one.candidate.options[one.right][0] for one in examples if one.right is not None)
            for one in examples:
                (slot, _), form = one.candidate.options[one.right or 0], one.candidate.finding.form
                # The labels leave out values that were known before, and don't say which of two equal ones is meant.
                is_common = any(feature.startswith("common") for feature in one.candidate.features)
                is_doubtful = form == "value" and slot.kind != "yes/no" and not is_common
                if not (is_doubtful if one.right is None else form == "number" and uses[slot] > 1):
                    yield one, 1


def from_restaurant8k(data: Path, model: SlotModel) -> Weighted:
    slots = {"people": {"type": "number"}, "date": {"type": "date"}, "time": {"type": "time"}}
    reader, random = reader_of(slots, model), Random(0)

    def label(labels: list[tuple[str, int, int]], candidate: Candidate) -> Label:
        start, end = candidate.finding[:2]
        return next(((slot, "wanted") for slot, a, b in labels if a < end and start < b), (None, "mentioned"))

    for text, requested, labels in first_half_of_restaurant8k(data):
        asked = [slot for slot in requested if slot in slots]
        context = Context(now, asked=next(iter(asked), None), wanted=random.choice([asked, list(slots)]))
        yield from ((one, 1) for one in examples_of(*reader.candidates(text, context), partial(label, labels)))


def cambridge_reader(data: Path, model: SlotModel) -> SlotReader:
    specs = {str(name): spec for name, spec in BotFolder.read(CAMBRIDGE).settings.slots.items()}
    with TemporaryDirectory() as folder:
        runpy.run_path(str(CAMBRIDGE / "build.py"))["build_database"](data / "multiwoz", Path(folder) / "db")
        with closing(sqlite3.connect(Path(folder) / "db")) as database:
            fetch = lambda query: [row[0] for row in database.execute(query)]  # noqa: E731
            return SlotReader(specs, language="en", fetch=fetch, model=model)


def multiwoz_turns(data: Path, reader: SlotReader) -> Iterator[tuple[dict[str, Any], Context]]:
    """The users' turns of the first half of the dev split. The training split has no states."""
    logs = list(json_lines(data / "multiwoz" / "dev.jsonl.gz"))
    for log in logs[: len(logs) // 2]:
        context = Context(now)
        for turn, reply in zip(log["messages"][::2], log["messages"][1::2], strict=False):
            yield turn, context
            group = reader.read(turn["content"], context).group
            context = Context(now, turn["state"], group=group, previous_reply=reply["content"])


def from_multiwoz(data: Path, reader: SlotReader) -> Weighted:
    for turn, context in multiwoz_turns(data, reader):
        found = reader.candidates(turn["content"], context)
        for one in examples_of(*found, partial(label_by_values, turn["state"])):
            # Its states often lack a value that was plainly asked for.
            yield one, 0.2 if one.right is None and one.candidate.finding.form == "value" else 0.7


def from_templates(model: SlotModel) -> Weighted:
    templates, random = Templates(WRITTEN / "values.txt"), Random(0)
    ways = yaml.safe_load((WRITTEN / "slots.yaml").read_text())
    bots: dict[str, list[tuple[SlotReader, dict[str, tuple[str, dict[str, Any]]]]]] = {}
    # There are many ways to refuse, and the corpora have hardly any. Their opposites keep the balance.
    refusals = [line for line in templates.lines if re.search(r"<(averse|keen|hate|loves|but|dont|bad)>", line[1])]
    for section, template in (templates.lines + 2 * refusals) * PER_TEMPLATE:
        parts, situations = section.split(" | ")
        if parts not in bots:
            keys = [parts] if parts in ways else parts.split()
            chosen = ([slot for key in keys for slot in random.choice(ways[key]).items()] for _ in range(30))
            bots[parts] = [(reader_of(dict(one), model), dict(zip(parts.split(), one, strict=True))) for one in chosen]
        reader, slots = random.choice(bots[parts])
        situation, names = random.choice(situations.split()), [name for name, _ in slots.values()]
        text, labels = _filled(templates.expand(template, random), slots, partial(templates.expand, random=random))
        filled = [name for name in names if situation == "filled" or (situation in slots and random.random() < 0.4)]
        asked = slots[situation][0] if situation in slots else None
        wanted = () if situation == "idle" or (situation == "filled" and random.random() < 0.3) else names
        context = Context(now, {name: "" for name in filled if name != asked}, asked, wanted, useful=set(wanted))
        found = reader.candidates(text, context)
        yield from ((one, 1) for one in examples_of(*found, lambda one, at=labels: at.get(one.finding.start)))


def _filled(
    template: str, slots: dict[str, tuple[str, dict[str, Any]]], expand: Callable[[str], str]
) -> tuple[str, dict[int, Label]]:
    """The text with values in place of its marks, and the label at the start of each."""
    first, *parts = re.split(r"(one\[\?]|\[.*?])", template)
    text, labels = first, {}
    for mark, rest in zip(parts[::2], parts[1::2], strict=True):
        if mark == "one[?]":
            words, labels[len(text)] = "one", (None, "mentioned")
        elif mark[1] not in "+-?":
            words = slots[mark[1:-1]][0]
        else:
            name, settings = slots[mark[2:-1].split()[0]]
            labels[len(text)] = name, {"+": "wanted", "-": "ruled out", "?": "mentioned"}[mark[1]]
            kind = mark[:-1].split()[-1] if " as " in mark else settings.get("type", "pattern")
            choices = settings.get("values") or [name.replace("_", " "), re.sub("^(has|add|needs)_|_a.*", "", name)]
            words = expand(f"({'|'.join(choices)})" if "values" in settings or kind == "yes/no" else SAID[kind])
        text += words + rest
    return text, labels


def offer_replies(data: Path, reader: SlotReader) -> Iterator[tuple[str, bool, float]]:
    """Replies to an offer, whether the user goes along with it, and their weights."""
    templates, random = Templates(WRITTEN / "offers.txt"), Random(0)
    for section, template in templates.lines * 60:
        yield templates.expand(template, random), section == "goes along", 1
    for line in random.sample(lines_of(data / "clinc150" / "train.csv"), 1500):
        yield line.rpartition(",")[0], False, 0.5
    for turn, context in multiwoz_turns(data, reader):
        offers = reader.read(context.previous_reply, Context(now, group=context.group)).mentions
        offered = {(one.slot, plain(one.value)) for one in offers if one.slot.endswith(".name")}
        known, kept = ({(k, plain(v)) for k, v in state.items()} for state in (context.slots, turn["state"]))
        if len(offered) == 1 and not offered <= known:
            yield turn["content"], offered <= kept, 3 if offered <= kept else 0.7  # Its states often lag.


def training_services(data: Path) -> list[dict[str, Any]]:
    return json_file(data / "sgd" / "tasks-train.json.gz")
