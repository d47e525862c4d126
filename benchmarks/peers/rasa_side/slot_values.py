"""The custom code that a Rasa bot's author would write to get from entities to slots.

It is the pipeline's last component, which costs Rasa less time than validation actions would. The message's metadata
tells it the slot that was asked for, and the quantities that a Duckling server would find.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, combinations
from typing import Any

from rasa.engine.graph import GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

_ANSWERS = {"affirm", "deny", "inform"}
_SMALL_TALK = {"greet", "thanks", "goodbye"}
_INFORM = {"name": "inform", "confidence": 1.0}
_WORD = re.compile(r"\w+")
_SHORTEST_PART = 4
_LOOKUP = "RegexEntityExtractor"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class SlotValues(GraphComponent):
    def __init__(self, config: dict[str, Any]) -> None:
        self._values = config["values"]
        """For each slot with a list, the value that each wording stands for."""
        self._openings = {
            slot: {opening: value for wording, value in values.items() for opening in _openings(wording)}
            for slot, values in self._values.items()
        }
        self._cues = {slot: re.compile(rf"\b({'|'.join(cues)})\s+$", re.I) for slot, cues in config["cues"].items()}
        self._yes_or_no = {
            slot: re.compile(rf"(\bno\b|\bnot\b|n't\b)[^.,]*?\b{stem}|\b{stem}", re.I)
            for slot, stem in config["yes_or_no"].items()
        }
        """For each such slot, what finds its word and any negation of it."""

    @classmethod
    def create(cls, config: dict[str, Any], *_: Any, **__: Any) -> "SlotValues":
        return cls(config)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            asked = message.get("metadata")["asked"]
            entities = [{"entity": slot, "value": value} for slot, value in self._given(message, asked).items()]
            message.set("entities", entities, add_to_output=True)
            message.set("intent", _INFORM if asked else _request(message.get("intent_ranking")), add_to_output=True)
        return messages

    def _given(self, message: Message, asked: str | None) -> dict[str, Any]:
        text, quantities = message.get("text"), message.get("metadata")["quantities"]
        listed, spoken_of = self._listed(message, asked), {}
        for slot, word in self._yes_or_no.items():
            # "Vegetarian" is a kind of food if that was asked for, and else a wish for vegetarian options.
            if (found := word.search(text)) and not word.search(listed.get(asked, "")):
                spoken_of[slot] = not found[1]
                listed = {name: value for name, value in listed.items() if not word.match(value)}
        values = listed | quantities | spoken_of
        intents = (one["name"] for one in message.get("intent_ranking"))
        # "Fantastic" is often taken for thanks.
        is_yes = next((name for name in intents if name in ("affirm", "thanks", "deny")), "deny") != "deny"
        if asked == "confirmed":
            corrects = quantities or (values and "?" not in text)  # "Yes. Is it cheap?" corrects nothing.
            return {asked: True} if is_yes and not corrects else values
        if asked in self._yes_or_no:
            return {asked: is_yes} | values
        if asked in self._values and asked not in values:
            return self._named_in_part(text, asked) | values
        return values

    def _named_in_part(self, text: str, slot: str) -> dict[str, str]:
        """The value with the longest run of its first words in the text."""
        words, openings = _WORD.findall(text.lower()), self._openings[slot]
        runs = (" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
        best = max((run for run in runs if run in openings), key=len, default="")
        return {slot: openings[best]} if len(best) >= _SHORTEST_PART else {}

    def _listed(self, message: Message, asked: str | None) -> dict[str, str]:
        """Where several slots list the same words, a cue chooses; else the question, or else DIET."""
        text, entities = message.get("text"), message.get("entities", [])
        learned = {(one["entity"], one["start"]) for one in entities if one["extractor"] != _LOOKUP}
        slots_at, values = defaultdict(list), {}
        for one in entities:
            if one["extractor"] == _LOOKUP:
                slots_at[one["start"], one["end"]].append(one["entity"])

        def is_cued(slot: str, start: int) -> bool:
            return slot in self._cues and bool(self._cues[slot].search(text, 0, start))

        def preference(slot: str, start: int) -> tuple[bool, ...]:
            return is_cued(slot, start), slot not in values, slot == asked, (slot, start) in learned

        cued_first = sorted(slots_at, key=lambda at: (not any(is_cued(slot, at[0]) for slot in slots_at[at]), at))
        for start, end in cued_first:
            if not any(first <= start and end <= last and last - first > end - start for first, last in slots_at):
                slot = max(slots_at[start, end], key=partial(preference, start=start))
                values.setdefault(slot, self._values[slot][text[start:end].lower()])
        return values


def _request(ranking: list[dict[str, Any]]) -> dict[str, Any]:
    """With no question open, the likeliest task, unless the message is surely small talk."""
    tasks = (one for one in ranking if one["name"] not in _ANSWERS | _SMALL_TALK)
    return ranking[0] if ranking[0]["name"] in _SMALL_TALK and ranking[0]["confidence"] > 0.5 else next(tasks)


def _openings(wording: str) -> Iterator[str]:
    return accumulate(_WORD.findall(wording), lambda opening, word: f"{opening} {word}")
