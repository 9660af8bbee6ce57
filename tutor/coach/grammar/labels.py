"""The error tagger's labels: how to change a word, and which word to insert before it."""

from tutor.coach.grammar.morphology import inflect_word
from tutor.paths import ASSETS_DIRECTORY

WEIGHTS_PATH = ASSETS_DIRECTORY / "error_tagger.safetensors"
"""The tagger's outputs follow the order of CHANGES and INSERTIONS."""

KEEP = ""
DELETE = "-"
SWAP = "<>"
"""Exchange the word with the next one."""
UNKNOWN = "?"
"""An error that no other label corrects. It proposes nothing, but makes the line unacceptable."""
FORMS = ("VB", "VBZ", "VBD", "VBN", "VBG", "NN", "NNS", "JJ", "RB")
PREPOSITIONS = ("in", "on", "at", "to", "for", "of", "with", "about", "from", "by")
_AUXILIARIES = ("am", "is", "are", "was", "were", "be", "do", "does", "did", "have", "has")
_OTHERS = (
    *("don't", "doesn't", "didn't", "isn't", "aren't", "wasn't", "weren't", "haven't", "hasn't", "not"),
    *("this", "these", "that", "those", "much", "many", "other", "another", "any", "a", "the"),
    *("I", "me", "my", "you", "your", "he", "him", "his", "she", "her", "it", "they", "them", "their", "we", "us"),
    *("our", "who", "which", "what", "how", "there", "too", "than", "as"),
    *("could", "couldn't", "would", "wouldn't", "won't", "since"),
)
_PHRASES = (
    *("have VBN", "has VBN", "have been VBG", "has been VBG", "have been", "has been"),
    *("am VBG", "is VBG", "are VBG", "was VBG", "were VBG", "is VBN", "are VBN", "was VBN", "were VBN"),
    *("to VB", "will be", "am not", "there is", "there are"),
)
CHANGES = (KEEP, DELETE, *FORMS, *PREPOSITIONS, *_AUXILIARIES, *_OTHERS, *_PHRASES, SWAP, UNKNOWN)
INSERTIONS = (
    *(KEEP, "a", "the", *PREPOSITIONS, *_AUXILIARIES),
    *("been", "will", "would", "it", "I", "you", "that", "'s", "there", UNKNOWN),
)


def apply_label(word: str, label: str) -> tuple[str, ...] | None:
    """Return the words that replace `word` under `label`, or None if there are none or they equal `word`."""
    if label in (SWAP, UNKNOWN):
        return None
    if label == DELETE:
        return ()
    new = tuple((inflect_word(word, step) or "") if step in FORMS else step for step in label.split())
    return new if all(new) and new != (word,) else None
