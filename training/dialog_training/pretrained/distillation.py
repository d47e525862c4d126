"""Makes a sentence table from a pretrained encoder and some text."""

import random
from collections.abc import Sequence

import numpy as np
from sentencepiece import SentencePieceProcessor

from dialog_runtime.errors import InputError
from dialog_runtime.models.featurizers import END, UNKNOWN
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import clean
from dialog_training.loop import Run, running
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.sentence_table.student import fit_table
from dialog_training.sentence_table.table import SentenceTable
from dialog_training.sentence_table.talk import Talk
from dialog_training.sentence_table.variants import Variants
from dialog_training.sentence_table.vocabulary import WORD_START, Vocabulary, learn_vocabulary

_LEAST_SENTENCES = 100
_REAL_SHARE = 0.15
_UNRELATED_SHARE = 0.4
_SWAPPABLE = range(100, 20_000)
"""By rank. The commonest pieces hold a sentence together, and the rarest are not worth the teacher's time."""
_LEAST_PIECES = 3


def distil(
    teacher: SentenceModel,
    texts: Sequence[str],
    talk: Talk,
    run: Run,
    *,
    sentences: int,
    vocabulary: Vocabulary | None = None,
) -> SentenceTable:
    """The teacher reads this many `sentences`: some of the texts, and variants that bring in every common piece.

    Without a `vocabulary`, one is learned from the texts. Raises `InputError`.
    """
    if sentences < _LEAST_SENTENCES:
        raise InputError(f"--sentences takes a number from {_LEAST_SENTENCES}, not {sentences}.")
    texts, chance = list(dict.fromkeys(map(clean, texts))), random.Random(run.seed)
    vocabulary = vocabulary or learn_vocabulary(texts)
    processor = SentencePieceProcessor(model_proto=vocabulary.model)
    pieces = processor.id_to_piece(list(range(processor.vocab_size())))
    models = [ids for ids in processor.encode(texts) if len(ids) >= _LEAST_PIECES and UNKNOWN not in ids]
    if not models:
        raise InputError("The texts are too short to learn from. Name a file that has whole sentences.")

    with running(run):
        teacher = teacher.to(run.device)
        alone = teacher.embed([piece.replace(WORD_START, "") for piece in pieces], run)
        variants = Variants(pieces, alone.numpy(), np.isin(np.arange(len(pieces)), _SWAPPABLE), chance)
        chance.shuffle(texts)
        read = texts[: int(_REAL_SHARE * sentences)]
        read += [
            variants.of(chance.choice(models), unrelated_share=_UNRELATED_SHARE) for _ in range(sentences - len(read))
        ]
        wordings = [_wordings(text, processor, talk, chance) for text in read]
        vectors = fit_table(alone, wordings, teacher.embed(read, run), run).numpy()
    vectors[: END + 1] = 0
    vectors /= np.median(np.linalg.norm(vectors[: vocabulary.common_pieces], axis=1))
    return SentenceTable(vocabulary=vocabulary, vectors=vectors, talk=talk)


def _wordings(text: str, processor: SentencePieceProcessor, talk: Talk, chance: random.Random) -> list[list[int]]:
    """A sentence means the same with talk around it, which is how the table learns to pass over such talk."""
    masked = mask_patterns(text)
    plain = processor.encode(masked)
    return [plain, processor.encode(talk.around(masked, chance))] if len(plain) > _LEAST_PIECES else [plain]
