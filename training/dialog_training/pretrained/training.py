"""The two uses of a pretrained model."""

from dialog_training.categories.lesson import Lesson, TrainedEncoder
from dialog_training.categories.pieces import Pieces
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.pretrained.teaching import teach_bag
from dialog_training.pretrained.tuning import fine_tune


def train_with_pretrained(lesson: Lesson, pieces: Pieces, options: Options, run: Run) -> TrainedEncoder:
    """Gives a calibrated encoder. Raises `InputError` for a model that can't be loaded or used."""
    if options.encoder:
        return fine_tune(SentenceModel(options.encoder), lesson, options.epochs, run)
    assert options.teacher
    return teach_bag(SentenceModel(options.teacher), lesson, pieces, options.epochs, run)
