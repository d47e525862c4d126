"""Subword vocabularies, learned with sentencepiece."""

from collections.abc import Iterable, Sequence
from io import BytesIO

import sentencepiece

from dialog_runtime.errors import InputError
from dialog_runtime.models.featurizers import END, PAD, START, UNKNOWN
from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean


def train_unigram_vocabulary(
    texts: Iterable[str], *, size: int, symbols: Sequence[str] = (), keep_case: bool = False
) -> bytes:
    """A model of about `size` pieces, in which each of `symbols` is one piece. The same input gives the same bytes.

    Read the real size back: little text gives fewer pieces, and a script with many characters may need more.
    Unigram encodes twice as fast as BPE, and takes added pieces.
    """
    return _train(texts, "unigram", size, symbols, keep_case)


def train_word_vocabulary(texts: Iterable[str], *, size: int) -> bytes:
    """A model of the `size` commonest words, in lower case. Only spaces part words, and any other word is unknown."""
    return _train(texts, "word", size, (), keep_case=False)


def _train(texts: Iterable[str], kind: str, size: int, symbols: Sequence[str], keep_case: bool) -> bytes:
    lines = [line for text in texts if (line := clean(text[:MAX_MESSAGE_CHARS]).strip())]
    if not lines:
        raise InputError("There is no text to learn a vocabulary from. Add messages that have some content.")
    # The trainer refuses a size below its alphabet, which normalising may enlarge a little.
    least = 2 * len({character for line in lines for character in line}) + len(symbols) + 32
    model = BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines),
        model_writer=model,
        model_type=kind,
        vocab_size=max(size, least),
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="nmt_nfkc" if keep_case else "nmt_nfkc_cf",
        user_defined_symbols=list(symbols),
        max_sentence_length=4 * MAX_MESSAGE_CHARS,
        pad_id=PAD,
        unk_id=UNKNOWN,
        bos_id=START,
        eos_id=END,
        num_threads=1,
        minloglevel=2,
    )
    return model.getvalue()
