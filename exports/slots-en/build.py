"""Rebuild this model: python exports/slots-en/build.py DATA [/usr/share/wordnet]

Needs the `pretrained` extra and Debian's package wordnet-base. README.md says what DATA holds.
"""

import json
import sys
from pathlib import Path
from typing import Any

import scorer_data
import span_data

from dialog_runtime.models.folder import ModelFolder, write_model
from dialog_runtime.models.slots import KIND, SlotModel
from dialog_training.slots.scorer import train_offers, train_scorer, warning_words
from dialog_training.slots.span_tagger import train_spans

HERE = Path(__file__).parent


def save(parts: dict[str, Any]) -> SlotModel:
    files = {f"{name}.json": json.dumps(part, separators=(",", ":")).encode() for name, part in parts.items()}
    write_model(HERE, kind=KIND, settings={}, files=files)
    return SlotModel(ModelFolder.open(HERE, kind=KIND))


def scorer_parts(data: Path, services: list[dict[str, Any]], model: SlotModel) -> dict[str, Any]:
    cambridge, written = scorer_data.cambridge_reader(data, model), list(scorer_data.from_templates(model))
    real = [
        *scorer_data.from_services(services, model),
        *scorer_data.from_restaurant8k(data, model),
        *scorer_data.from_multiwoz(data, cambridge),
    ]
    # The corpora don't label these stances reliably, so they show only how common each word is elsewhere.
    sure = [one for one, _ in written] + [one for one, _ in real if one.stance == "wanted"]
    return {
        "scorer": train_scorer(real + written) | train_offers(scorer_data.offer_replies(data, cambridge)),
        "warnings": {stance: warning_words(sure, stance) for stance in ("ruled out", "mentioned")},
    }


def main() -> None:
    from dialog_training.slots.related_words import WordNet, related_words

    data, wordnet = Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else "/usr/share/wordnet")
    related = {word: " ".join(words) for word, words in related_words(WordNet(wordnet)).items()}
    # The other parts are learned from what a model with the related words alone finds.
    model = save({"related": related, "scorer": {}, "warnings": {"ruled out": [], "mentioned": []}})
    spans = train_spans(span_data.span_examples(data, model), span_data.OWN_WORDS, model)
    save({"related": related, "spans": spans, **scorer_parts(data, scorer_data.training_services(data), model)})


if __name__ == "__main__":
    main()
