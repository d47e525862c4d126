"""Rebuild this model: python exports/consent-en/build.py DATA (needs the `pretrained` extra). The card lists DATA."""

import argparse
import csv
import json
import re
import runpy
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne
from transformers import AutoModel, AutoTokenizer

from dialog_runtime.models import consent
from dialog_runtime.models.folder import write_model
from dialog_runtime.system.files import open_text
from dialog_training.consent.network import WORD_WIDTH, export_network, train_network
from dialog_training.loop import Run, running
from dialog_training.written import Composer, read_lists

HERE = Path(__file__).parent
ACTS = runpy.run_path(str(HERE.parent / "acts-en" / "build.py"))
WORD_SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
HELD_OUT_SERVICES = {"Hotels_2", "Music_2", "Services_2"}
YES_THRESHOLD = 0.9
TYPO_WORDS = 300
EPOCHS = 4

KINDS = {
    "any": ["doing", "undoing", "summary", "fact"],
    "deed": ["doing", "undoing", "summary"],
    "wish": ["doing", "summary"],
}
STOPPING_VERBS = ("cancel", "stop", "scrap", "end", "halt", "undo")
"""Said alone, these may be about the question and not about its thing."""
PAIRS_PER_PATTERN = 320
MIN_PAIRS_PER_LIST = 2500
MOVED_TURNS = 10_000
SUPPORT_TURNS = 6000
CLINC_LABELS = {"yes": "yes", "no": "no", "maybe": "doubt"}
# In the corpus, thanks and questions often open with a word of approval that no label records.
APPROVING = re.compile(
    r"(?i)\b(?:ye\w{1,2}|yup|sure|ok|okay|alright|right|great|good|fine|perfect|cool|nice|awesome|excellent|wonderful"
    r"|fantastic|works?|sounds|correct|no|nope)\b"
)
DEEDS = re.compile(r"\b(?:play|book|reserve|order|send|pay|cancel|confirm|go ahead|true|it)\b")
# "OK, what does it cost?" and "nice, thanks" may only acknowledge, though the corpus takes them for a yes.
ACKNOWLEDGES = re.compile(
    r"(?i)(?:ok|okay|alright)\W+(?:wh|how|is\b|are\b|do\b|does\b|can\b|will\b)"
    r"|(?:great|good|cool|nice|awesome)\W+thank\w*(?: you)?\W*$"
)


class Pair(NamedTuple):
    question: str
    reply: str
    label: str


def bare(text: str) -> tuple[str, ...]:
    return tuple(word for word in consent.split(text) if word not in ".,!")


def read_checks() -> list[Pair]:
    lists = read_lists(HERE / "written" / "checks.txt").items()
    return [Pair(name.partition(": ")[2], text, name.partition(": ")[0]) for name, texts in lists for text in texts]


def read_messages(path: Path) -> list[tuple[str, str]]:
    with open_text(path) as file:
        return [(text, label) for text, label in list(csv.reader(file))[1:]]


def read_sgd(path: Path, *, held_out: bool) -> list[list[dict[str, Any]]]:
    with open_text(path) as file:
        records = list(map(json.loads, file))
    return [one["messages"] for one in records if HELD_OUT_SERVICES.isdisjoint(one["services"]) != held_out]


def user_turns(records: list[list[dict[str, Any]]]) -> Iterator[tuple[str, set[str], str, set[str]]]:
    """The assistant's text and acts, and the user's that follow."""
    for messages in records:
        for pair in zip(messages[1::2], messages[2::2], strict=False):
            asked, said = ({act for act, _, _ in message["acts"]} for message in pair)
            yield pair[0]["content"], asked, pair[1]["content"], said


def real_pairs(records: list[list[dict[str, Any]]], *, offers: bool = True) -> Iterator[Pair]:
    """The replies to confirmations, and to offers."""
    confirmations = {
        ("affirm",): "yes",
        ("affirm", "request"): "yes_and_more",
        ("inform", "negate"): "no_but_change",
        ("inform", "negate", "request"): "no_but_change",
        ("negate",): "no",
    }
    for question, asked, reply, said in user_turns(records):
        label = None
        if "confirm" in asked or ("notify_failure" in asked and "offer" in asked):
            label = confirmations.get(tuple(sorted(said)))
        elif offers and asked == {"offer_intent"} and said <= {"negate_intent", "goodbye", "thank_you"}:
            label = "no"
        elif offers and (said == {"affirm_intent"} or said == {"select"}) and "thank" not in reply.lower():
            label = "yes" if APPROVING.search(reply) else None
        if label:
            yield Pair(question, reply, label)


def repeats_a_value(pair: Pair) -> bool:
    """After another question, such a yes would be a change."""
    return re.search(r"\d|[a-z] [A-Z][a-z]|\b(?:on|in|at) (?:the|my)\b", pair.reply) is not None


class Writer(Composer):
    """Composes a question, and then replies that may repeat its deed, its thing and one of its details."""

    def __init__(self, records: list[list[dict[str, Any]]], requests: list[str]) -> None:
        lists = ACTS["Writer"](records).lists
        for name in ("questions", "replies"):
            lists |= read_lists(HERE / "written" / f"{name}.txt")
        super().__init__(lists)
        plain = [(text, said) for _, _, text, said in user_turns(records) if not APPROVING.search(text)]
        requests = [text for text in requests if len(text) < 70 and "<" not in text]
        lists["real question"] = [text for text, said in plain if said == {"request"}]
        lists["corpus wish"] = [text for text, said in plain if said == {"inform"} and len(text) < 60]
        lists["corpus request"] = requests
        lists["corpus statement"] = [text for text in requests if re.match(r"(?i)(?:my|the|i) (?!need|wa|wo)", text)]
        lists["number"] = [str(number) for number in [*range(1, 21), *range(1, 3000, 97)]]
        lists["any word"] = sorted(set(lists["any word"]) - self._written_words())
        lists["common word"] = [word for word in lists["common word"] if not APPROVING.match(word)]
        self._verbs = {
            kind: sorted({verb for group in lists[f"{kind} deeds"] for verb in group.split("/")})
            for kind in ("doing", "undoing")
        }

    def question(self, kind: str) -> str:
        lists, chance = self.lists, self.random.random
        verbs = self.phrase("undoing deeds" if kind == "undoing" else "doing deeds").split("/")
        if kind == "doing" and chance() < 0.15:  # Bots do things that no list has.
            verbs = [self.phrase(self.random.choice(["any word", "gibberish"]))]
        deed = verbs[0] if chance() < 0.7 else self.random.choice(verbs)
        lists |= {"deed": [deed], "same deed": [deed, deed, *verbs]}
        lists |= {"thing": [self.phrase("things")], "detail": [self.phrase("details")]}
        lists["plain deed"] = ["yes, cancel" if deed in STOPPING_VERBS else deed]
        lists["near deed"] = [verb for verb in verbs if verb != deed] or ["cancel"]
        lists["other verb"] = [
            verb for verb in self.random.sample(lists["command"] + self._verbs["doing"], 9) if verb not in verbs
        ]
        lists["other thing"] = [thing for thing in lists["things"] if thing not in lists["thing"]]
        lists["foreign deed"] = [self.phrase("any word")]
        for name, known in self._verbs.items():
            lists[f"{name} verb"] = [verb for verb in known if verb not in verbs]
        text = self.phrase("proposal" if kind in self._verbs else kind)
        if kind in self._verbs and chance() < 0.15:
            text += " " + self.phrase(f"after {kind}")
        return f"{self.phrase('before')} {text}" if chance() < 0.2 else text

    def any_question(self, kinds: str) -> str:
        return self.question(self.random.choice(KINDS.get(kinds, [kinds])))

    def pairs(self) -> Iterator[Pair]:
        for name in [name for name in self.lists if ": " in name]:
            kinds, label = name.split(": ")
            endings = [
                "",
                "",
                "",
                ".",
                ".",
                "!",
                *(["?", "..."] if label in ("doubt", "other", "yes_and_more") else []),
            ]
            for _ in range(max(MIN_PAIRS_PER_LIST, PAIRS_PER_PATTERN * len(self.lists[name]))):
                question = self.any_question(kinds)
                yield Pair(question, self.typed(self.phrase(name), endings), label)

    def _written_words(self) -> set[str]:
        files = (HERE / "written" / f"{name}.txt" for name in ("questions", "replies"))
        return {word for file in files for word in consent.split(file.read_text(encoding="utf-8"))}


def training_pairs(data: Path) -> list[Pair]:
    records = read_sgd(data / "sgd" / "train.jsonl.gz", held_out=False)
    files = ("clinc150/train.csv", "clinc150/train-out-of-scope.csv", "banking77/train.csv")
    messages = [message for name in files for message in read_messages(data / name)]
    writer = Writer(records, [text for text, label in messages if label not in CLINC_LABELS])
    pairs = list(writer.pairs())
    real = [pair for pair in real_pairs(records) if not ACKNOWLEDGES.match(pair.reply)]
    for pair in real:
        pairs.append(pair)
        # The corpus's questions are mostly answered with a yes, so each reply also follows a written one.
        if not (pair.label == "yes" and repeats_a_value(pair)):
            reply = pair.reply if writer.random.random() < 0.5 else re.sub(r"[,.?!](?!\d)", "", pair.reply)
            pairs.append(Pair(writer.any_question("wish"), reply, pair.label))
    moved = [(text, CLINC_LABELS.get(label, "other")) for text, label in messages]
    moved += [(text, label) for text, label in moved if label != "other" or APPROVING.search(text)] * 3
    moved += [(text, "other") for text, label in messages if label not in CLINC_LABELS and DEEDS.search(text)]
    with open_text(data / "support" / "turns.txt.gz") as file:
        turns = [line.strip() for line in file if len(line.split()) > 5 and not APPROVING.search(line)]
    moved += [(text, "other") for text in writer.random.sample(turns, min(len(turns), SUPPORT_TURNS))]
    others = [
        (text, "change" if said == {"inform"} else "other")
        for _, _, text, said in user_turns(records)
        if said <= {"inform", "request", "request_alts", "thank_you", "goodbye"} and not APPROVING.search(text)
    ]
    for text, label in [*moved, *writer.random.sample(others, MOVED_TURNS)]:
        is_real = writer.random.random() < 0.35
        question = writer.random.choice(real).question if is_real else writer.any_question("any")
        pairs.append(Pair(question, text, label))
    checked = {bare(check.reply) for check in read_checks()}
    return [pair for pair in pairs if len(pair.reply) <= consent.MAX_REPLY_CHARS and bare(pair.reply) not in checked]


def vocabulary(pairs: Sequence[Pair]) -> list[str]:
    """The commonest words of yeses come first, as they are those whose typos are mended."""
    counts = Counter(word for pair in pairs for word in consent.split(pair.reply) if not word[0].isdigit())
    in_yeses = Counter(word for pair in pairs if pair.label == "yes" for word in consent.split(pair.reply))
    first = [word for word, _ in in_yeses.most_common() if word.isalpha() and len(word) > 2][:TYPO_WORDS]
    known = AutoTokenizer.from_pretrained(WORD_SOURCE).get_vocab()
    rest = [word for word, count in counts.most_common() if count >= (2 if word in known else 25)]
    return list(dict.fromkeys([*first, "0", *rest]))


def lookalikes(words: Sequence[str]) -> list[str]:
    real = sorted(filter(str.isalpha, AutoTokenizer.from_pretrained(WORD_SOURCE).get_vocab().keys() - set(words)))
    return [word for word in real if extractOne(word, words[:TYPO_WORDS], scorer=OSA.distance, score_cutoff=1)]


def first_vectors(words: Sequence[str]) -> torch.Tensor:
    """The pretrained encoder's input vectors, cut down to their main directions."""
    table = AutoModel.from_pretrained(WORD_SOURCE).get_input_embeddings().weight.detach()
    pieces = AutoTokenizer.from_pretrained(WORD_SOURCE)(list(words), add_special_tokens=False).input_ids
    vectors = torch.stack([table[ids or [0]].mean(0) for ids in pieces])
    vectors -= vectors.mean(0)
    vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:WORD_WIDTH].T
    return vectors / vectors.std() / 2


def build(pairs: Sequence[Pair], out: Path) -> None:
    words = vocabulary(pairs)
    featurizer = consent.PairFeaturizer(words, TYPO_WORDS, no_typos := lookalikes(words))
    with running(run := Run(show_progress=True)):
        rows = [featurizer.rows(pair.question, pair.reply) for pair in pairs]
        network = train_network(rows, [pair.label for pair in pairs], first_vectors(words), EPOCHS, run)
    settings = {"typo_words": TYPO_WORDS, "yes_threshold": YES_THRESHOLD, "pairs": len(pairs)}
    files = {
        consent.GRAPH_FILE: export_network(network),
        consent.WORDS_FILE: "\n".join(words).encode(),
        consent.LOOKALIKES_FILE: "\n".join(no_typos).encode(),
    }
    write_model(out, kind=consent.KIND, settings=settings, files=files)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    build(training_pairs(parser.parse_args().data), HERE)
