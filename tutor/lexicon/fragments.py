"""Detection of utterances that were abandoned before any content word."""

from collections.abc import Sequence

from tutor.text.fillers import FILLERS

_NON_FINAL_WORDS = FILLERS | frozenset("a an the of and or but with to when if because other my we they was".split())  # noqa: SIM905
_STOP_WORDS = frozenset(
    """so then sort kind like it is was just that maybe they i you we he she well in on at under about there this
    mean know thing""".split()  # noqa: SIM905
)


def is_sentence_fragment(words: Sequence[str]) -> bool:
    """Return whether `words` are only stop words and end mid-phrase, such as "and then the sort of"."""
    return (
        len(words) > 2
        and words[-1] in _NON_FINAL_WORDS
        and all(word in _NON_FINAL_WORDS or word in _STOP_WORDS for word in words)
    )
