"""Rebuild the English sentence table: python exports/sentences-en/build.py DATA (needs the `pretrained` extra)."""

import sys
from pathlib import Path

from transformers import AutoTokenizer

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.chatlog import USER
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.system.files import open_text
from dialog_training.categories.pieces import count_words
from dialog_training.corpus.sources import read_sources
from dialog_training.loop import Run
from dialog_training.pretrained.distillation import distil
from dialog_training.pretrained.sentences import SentenceModel
from dialog_training.sentence_table.table import write_table
from dialog_training.sentence_table.talk import read_talk
from dialog_training.sentence_table.vocabulary import Vocabulary, vocabulary_of_words

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
RANKING = "FacebookAI/roberta-base"
SENTENCES = 200_000
PROPER_NOUNS = (
    "monday tuesday wednesday thursday friday saturday sunday january february march july september october november "
    "december christmas easter thanksgiving english spanish french german italian chinese japanese korean indian thai "
    "mexican greek turkish russian portuguese dutch arabic american british european asian canadian australian african "
    "europe asia africa america usa uk eu canada mexico spain italy germany japan australia paypal mastercard amex "
    "venmo iban cvv google gmail apple iphone ipad android samsung microsoft outlook amazon netflix spotify youtube "
    "facebook instagram twitter whatsapp uber bluetooth wifi usb gps sms pdf url vpn faq covid medicare medicaid irs"
)


def corpora(data: Path) -> list[str]:
    def turns(name: str) -> list[str]:
        return [one.content for log in read_sources([data / name]).conversations for one in log if one.role == USER]

    with open_text(data / "support/turns.txt.gz") as file:
        multidogo = file.read().splitlines()
    clinc = [text for text, _ in read_sources([data / "clinc150/train.csv"]).examples]
    return [*clinc, *multidogo, *turns("support/star-train.jsonl.gz"), *turns("multiwoz/train.jsonl.gz")[::8]]


def english_vocabulary(texts: list[str]) -> Vocabulary:
    """The shipped word lists, which leave out most names. The commonest come first, as far as RoBERTa's order tells."""
    lists = ModelFolder.open(SHIPPED_MODELS / "everyday-words", kind="word lists")
    everyday, others = (lists.read(name).decode().lower().split() for name in ("english.txt", "english-dictionary.txt"))
    vocabulary = AutoTokenizer.from_pretrained(RANKING).get_vocab()
    used = count_words(texts)
    common = {
        "i",
        *everyday,
        *PROPER_NOUNS.split(),
        *(word for word in others if used[word] or f"Ġ{word}" in vocabulary),
    }

    def rank(word: str) -> tuple[int, str]:
        return min(vocabulary.get(f"Ġ{form}", 10**6) for form in (word, word.title())), word

    return vocabulary_of_words(sorted(common, key=rank), sorted({*others} - common, key=rank))


def main() -> None:
    here, texts = Path(__file__).parent, corpora(Path(sys.argv[1]))
    talk, run = read_talk(here / "written"), Run(show_progress=True)
    table = distil(SentenceModel(TEACHER), texts, talk, run, sentences=SENTENCES, vocabulary=english_vocabulary(texts))
    write_table(table, here, teacher=TEACHER)


if __name__ == "__main__":
    main()
