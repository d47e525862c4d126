import math
from collections import Counter

import pytest

from dialog_training.evaluation.bleu import bleu2
from dialog_training.evaluation.measures import clustering_scores
from dialog_training.replies.banks import rank_by_bleu


@pytest.mark.parametrize(
    ("guess", "truth", "score"),
    [
        ("At {time}.", "at {}.", 1),
        ("a a a b", "a b", math.sqrt(2 / 4 * 1 / 3)),
        ("a b", "a b c d", math.exp(-1)),
        ("a", "a", 0),
        ("", "a b", 0),
    ],
)
def test_bleu_clips_counts_and_penalises_brevity(guess, truth, score):
    assert bleu2([guess], [truth]) == pytest.approx([score])


def test_bcubed_by_hand():
    scores = clustering_scores(list("aabb"), [0, 0, 0, 1])
    assert scores["bcubed_precision"] == pytest.approx((2 / 3 + 2 / 3 + 1 / 3 + 1) / 4)
    assert scores["bcubed_recall"] == pytest.approx((1 + 1 + 1 / 2 + 1 / 2) / 4)


def test_the_reply_most_like_the_others_comes_first():
    ranked = rank_by_bleu(Counter(["no idea", "what day is it", "what day is good for you", "is good for you"]))
    assert (ranked[0], ranked[-1]) == ("what day is good for you", "no idea")
