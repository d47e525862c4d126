"""Classifiers as one would build them from a library.

Each `train_*` writes a model into a folder, and each `load_*` makes of it a function from a text to its label and
to a score, which is higher the surer the label is.
"""

import io
import os
import random
import re
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path

import fasttext
import joblib
import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC
from tokenizers import Tokenizer

from dialog_runtime.models.graph import Array, load_graph

Example = tuple[str, str]
"""A text and its label."""
Classify = Callable[[str], tuple[str, float]]

_MINILM = "Xenova/all-MiniLM-L6-v2"
_LABEL = "__label__"
_WORD = re.compile(r"\w+")


def train_fasttext(examples: list[Example], folder: Path) -> None:
    lines = folder / "examples.txt"
    shuffled = random.Random(0).sample(examples, len(examples))  # fastText learns in the file's order.
    lines.write_text("".join(f"{_LABEL}{label} {_line(text)}" for text, label in shuffled), encoding="utf-8")
    model = fasttext.train_supervised(
        str(lines), epoch=100, lr=1.0, wordNgrams=2, minn=3, maxn=5, bucket=200_000, thread=1, verbose=0
    )
    model.save_model(str(folder / "model.bin"))


def load_fasttext(folder: Path) -> Classify:
    with redirect_stderr(io.StringIO()):  # It always warns of an old change to its return type.
        predict = fasttext.load_model(str(folder / "model.bin")).f.predict

    def classify(text: str) -> tuple[str, float]:
        probability, label = predict(_line(text), 1, 0.0, "strict")[0]
        return label.removeprefix(_LABEL), probability

    return classify


def _line(text: str) -> str:
    return " ".join(_WORD.findall(text.lower())) + "\n"


def train_svm(examples: list[Example], folder: Path) -> None:
    texts, labels = zip(*examples, strict=True)
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    svm = LinearSVC(random_state=0).fit(hstack([words.fit_transform(texts), letters.fit_transform(texts)]), labels)
    joblib.dump((words, letters, svm), folder / "model.joblib")


def load_svm(folder: Path) -> Classify:
    """The product is written out, which is quicker than a `Pipeline` for one text."""
    words, letters, svm = joblib.load(folder / "model.joblib")
    by_word, by_letters = np.split(np.ascontiguousarray(svm.coef_.T), [len(words.vocabulary_)])

    def classify(text: str) -> tuple[str, float]:
        scores = words.transform([text]) @ by_word + letters.transform([text]) @ by_letters + svm.intercept_
        return str(svm.classes_[np.argmax(scores)]), float(scores.max())

    return classify


def train_minilm(examples: list[Example], folder: Path) -> None:
    """The Transformer stays as it is, and a logistic regression learns from its vectors."""
    embed = _minilm()
    texts, labels = zip(*examples, strict=True)
    vectors = np.array([embed(text) for text in texts])
    head = LogisticRegression(C=30, max_iter=1000).fit(vectors, labels)
    centres = normalize([vectors[np.array(labels) == label].mean(axis=0) for label in head.classes_])
    np.savez(folder / "head.npz", weights=head.coef_, biases=head.intercept_, labels=head.classes_, centres=centres)


def load_minilm(folder: Path) -> Classify:
    """The score is the cosine to the mean of the label's examples, which is low for a text far from every label."""
    embed = _minilm()
    with np.load(folder / "head.npz") as head:
        weights, biases, labels, centres = head["weights"], head["biases"], head["labels"], head["centres"]

    def classify(text: str) -> tuple[str, float]:
        vector = embed(text)
        best = np.argmax(weights @ vector + biases)
        return str(labels[best]), float(centres[best] @ vector)

    return classify


def _minilm() -> Callable[[str], Array]:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The library reads it at import.
    from huggingface_hub import hf_hub_download

    tokenizer = Tokenizer.from_file(hf_hub_download(_MINILM, "tokenizer.json"))
    tokenizer.no_padding()
    graph = load_graph(Path(hf_hub_download(_MINILM, "onnx/model_quantized.onnx")).read_bytes())

    def embed(text: str) -> Array:
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = graph(inputs)[0][0].mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector))

    return embed
