"""Rebuild the English word vectors: python exports/word-vectors-en/build.py (needs the `pretrained` extra)."""

from io import BytesIO
from pathlib import Path

import numpy as np
import torch
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize
from transformers import AutoModel, AutoTokenizer

from dialog_runtime.models.folder import write_model

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
CASED = "google-bert/bert-base-cased"
WIDTH = 160


def everyday_words() -> list[str]:
    """Words that a cased vocabulary has in lower case, which leaves out names. The commonest come first."""
    vocabulary = AutoTokenizer.from_pretrained(CASED).get_vocab()
    ordered = sorted(vocabulary, key=vocabulary.get)
    return [word for word in ordered if word.isascii() and word.isalpha() and word.islower() and len(word) > 1]


@torch.no_grad()
def embed(words: list[str]) -> np.ndarray:
    tokenizer, model = AutoTokenizer.from_pretrained(SOURCE), AutoModel.from_pretrained(SOURCE)
    vectors = []
    for start in range(0, len(words), 256):
        batch = tokenizer(words[start : start + 256], padding=True, return_tensors="pt")
        vectors.append((model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
    return normalize(torch.cat(vectors).numpy())


def main() -> None:
    words = everyday_words()
    vectors = normalize(PCA(WIDTH, random_state=0).fit_transform(embed(words)))
    content = BytesIO()
    np.save(content, np.round(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8))
    files = {"words.txt": "\n".join(words).encode(), "vectors.npy": content.getvalue()}
    write_model(Path(__file__).parent, kind="word vectors", settings={"source": SOURCE}, files=files)


if __name__ == "__main__":
    main()
