"""Formats pronunciation scores as plain text for the terminal."""

from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.lexicon.phonemes import ARPABET_TO_IPA


def format_pronunciation(result: Pronunciation) -> str:
    """Return the sentence scores of `result`, one line for each word, and the notes."""
    scores = {"Total": result.total, "accuracy": result.accuracy, "fluency": result.fluency, "prosody": result.prosody}
    heading = ", ".join(f"{name} {score:.0f}" for name, score in scores.items() if score is not None)
    width = max(len(word.text) for word in result.words)
    lines = [
        f"{'!' if word.flagged or word.error else ' '} {word.text:<{width}}  {_format_word_score(word)}"
        for word in result.words
    ]
    for added in reversed(result.added_words):
        lines.insert(added.index, f"+ {added.label}")
    notes = [note.en for note in result.notes]
    return "\n".join([heading if result.calibrated else f"{heading} (uncalibrated)", *lines, *notes])


def _format_word_score(word: WordScore) -> str:
    if word.score is None or not word.phones:
        return "not judged"
    errors = ", ".join(_format_phone_error(phone) for phone in word.phones if phone.flagged)
    return f"{word.score:3.0f}  /{word.stressed_ipa}/  {errors}".rstrip()


def _format_phone_error(phone: PhoneScore) -> str:
    if phone.heard is None:
        return f"/{phone.ipa}/ left out"
    return (
        f"/{phone.ipa}/ unclear"
        if phone.heard == phone.symbol
        else f"/{phone.ipa}/ sounded like /{ARPABET_TO_IPA[phone.heard]}/"
    )
