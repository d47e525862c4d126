"""The examples from which names and addresses are learned."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from corpora import first_half_of_restaurant8k, json_lines, lines_of

from dialog_runtime.config.slot_spec import SPAN_TYPES
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.spans import TOKEN
from dialog_training.slots.span_tagger import SpanExample
from dialog_training.slots.templates import Templates

WRITTEN = Path(__file__).parent / "written" / "names-and-addresses.txt"
OWN_WORDS = {word.lower() for word in TOKEN.findall(re.sub(r"\[.*?\]|[<>|()]", " ", WRITTEN.read_text()))}
OCCASIONS = ("asked", "asked", "filled", "unasked")
STREET = re.compile(r"\d+\w? (?:\w+ ){1,3}(?:Street|Road|Avenue|Boulevard|Drive|Way|Lane|St|Rd|Ave)\b")
# The unlabelled turns include answers, which must not be taught as remarks.
MAY_ANSWER = re.compile(r"\bname\b|\b(?:street|road|avenue|address is|myself)\b|\d.* \d{3}|^\d+ \w+$")
PER_TEMPLATE = 260


def span_examples(data: Path, model: SlotModel) -> list[SpanExample]:
    random = Random(0)
    diners = list(_diners(data))
    names = sorted({word for one in diners for a, b in one.values["name"] for word in one.text[a:b].split()})
    turns = [turn for log in json_lines(data / "sgd" / "train.jsonl.gz") for turn in log["messages"]]
    values = {(slot, value) for turn in turns for _, slot, value in turn["acts"] if value}
    towns = sorted({value for slot, value in values if slot == "city"})
    streets = sorted({value for slot, value in values if "address" in slot})
    examples = [
        *diners,
        *_requests([turn for turn in turns if turn["role"] == "user"], random),
        *(SpanExample(text, random.choice(OCCASIONS), {}) for text in _remarks(data, model, random)),
        *_written(names, towns, streets, sorted(model.everyday_words), sorted(model.rare_words), random),
    ]
    return [_retyped(example, random) for example in examples]


def _diners(data: Path) -> Iterator[SpanExample]:
    for text, asked, labels in first_half_of_restaurant8k(data):
        spans = []
        for _, start, end in sorted((label for label in labels if "name" in label[0]), key=lambda label: label[1]):
            joins = spans and not text[spans[-1][1] : start].strip(" ,")
            spans.append((spans.pop()[0] if joins else start, end))
        yield SpanExample(text, "asked" if any("name" in slot for slot in asked) else "unasked", {"name": spans})


def _requests(turns: list[dict], random: Random) -> Iterator[SpanExample]:
    for turn in random.sample(turns, len(turns) // 3):
        text, values = turn["content"], {}
        for _, slot, value in turn["acts"]:
            kind = "name" if slot == "recipient_account_name" else "address" if STREET.match(value) else None
            if kind and value and value in text:
                values[kind] = [(text.index(value), text.index(value) + len(value))]
        if values or (random.random() < 0.12 and not STREET.search(text)):
            yield SpanExample(text, random.choice(OCCASIONS), values)


def _remarks(data: Path, model: SlotModel, random: Random) -> list[str]:
    """The turns that are scored are left out."""
    scored = {row["text"] for row in map(json.loads, lines_of(data / "support" / "answers.jsonl.gz"))}
    known = model.everyday_words | model.rare_words | OWN_WORDS
    turns = [
        text
        for text in lines_of(data / "support" / "turns.txt.gz")
        if text not in scored and not MAY_ANSWER.search(text) and (text.count(" ") > 3 or known >= set(text.split()))
    ]
    with (data / "clinc150" / "train.csv").open(encoding="utf-8") as file:
        questions = [text for text, label in csv.reader(file) if "name" not in label]
    return random.sample(turns, 6000) + random.sample(questions, 1500)


def _written(
    names: list[str], towns: list[str], streets: list[str], words: list[str], rare_words: list[str], random: Random
) -> Iterator[SpanExample]:
    templates, nicknames = Templates(WRITTEN), [word for word in [*words, *rare_words] if word not in OWN_WORDS]

    def word(share_of_words: float) -> str:
        return random.choice(words).title() if random.random() < share_of_words else random.choice(names)

    def name() -> str:
        form = re.sub(r"(O'|Mc) ", r"\1", templates.expand("<person>", random))
        return re.sub(r"\[word]", lambda _: word(0.25), form)

    def address(definition: str) -> str:
        form = random.choice(streets) if random.random() < 0.15 else templates.expand(definition, random)
        return re.sub(r"\[word]", lambda _: word(0.5), form).replace("[town]", random.choice([*towns, *names]))

    for section, template in templates.lines * PER_TEMPLATE:
        text, values = "", {}
        for part in re.split(r"(\[.*?\])", templates.expand(template, random).replace(" 's", "'s")):
            if part.startswith("["):
                kind = (
                    part.strip("[]").replace("locality", "address").replace("nickname", "name").removeprefix("short ")
                )
                if "name" in part:
                    part = random.choice(nicknames).title() if "nickname" in part else name()
                else:
                    part = address(f"<{part.strip('[]').removeprefix('other ').split()[0]}>")
                values.setdefault(kind, []).append((len(text), len(text) + len(part)))
            text += part
        # A place's name looks like a person's, so it is no example of what a name is not.
        kinds = {"address"} if "[locality]" in template else SPAN_TYPES
        yield SpanExample(text, random.choice(section.split()), values, kinds)


def _retyped(example: SpanExample, random: Random) -> SpanExample:
    """People often type without capitals or punctuation."""
    text = example.text.lower() if random.random() < 0.5 else example.text
    return example._replace(text=re.sub("[,.?!]", " ", text) if random.random() < 0.35 else text)
