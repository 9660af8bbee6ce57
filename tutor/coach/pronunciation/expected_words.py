"""The words that a text may be read as, with the pronunciations that their context accepts."""

import re
from calendar import month_name
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product

from tutor.coach.pronunciation.alignment import Floats, Forms, force_align
from tutor.coach.pronunciation.features import LABELS
from tutor.coach.pronunciation.figure_readings import UNIT_READINGS, list_day_readings, list_figure_readings
from tutor.lexicon.heteronyms import may_be_heteronym
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import Phones, get_pronunciations, list_accent_variants, list_spoken_forms
from tutor.lexicon.readings import Reading, list_line_pronunciations, list_word_readings
from tutor.text.tokenizer import split_words

type SpokenWords = tuple[str, ...]

_MAX_FORMS_PER_READING = 6
_PUNCTUATION = "\"'“”‘’()[],.;:!?…*"
_MONTHS = frozenset(month_name[1:])


@dataclass(frozen=True)
class ExpectedWord:
    """One spoken word. A token such as "8:15" has several."""

    text: str
    """In lower case, without punctuation."""
    token_index: int
    """The index in `split_words` of the token that this word is part of."""
    pronunciations: tuple[Phones, ...]
    excluded: tuple[Phones, ...] = ()
    """The pronunciations of the same spelling that the context rules out."""
    is_figure: bool = False

    @property
    def forms(self) -> Forms:
        """`pronunciations` as phone labels."""
        return encode_pronunciations(self.pronunciations)


def encode_pronunciations(pronunciations: Sequence[Phones]) -> Forms:
    """Return the phone labels of each of `pronunciations`."""
    return [[LABELS[phone] for phone in phones] for phones in pronunciations]


def select_expected_words(log_probs: Floats, text: str) -> list[ExpectedWord]:
    """Return the spoken words of `text`, reading each token in the correct way that best fits `log_probs`."""
    options = [readings for readings in _list_token_options(text) if readings]
    if any(len(readings) > 1 for readings in options):
        readings_by_phones = [
            {phones: reading for reading in reversed(readings) for phones in _iter_reading_phones(reading)}
            for readings in options
        ]
        forms = [encode_pronunciations(list(readings)[::-1]) for readings in readings_by_phones]
        if alignment := force_align(log_probs, forms):
            options = [
                [readings[tuple(PHONES[label - 1] for label in alignment.labels[alignment.words == index])]]
                for index, readings in enumerate(readings_by_phones)
            ]
    return [word for readings in options for word in readings[0]]


def _iter_reading_phones(reading: Sequence[ExpectedWord]) -> Iterator[Phones]:
    combinations = product(*(word.pronunciations for word in reading))
    return (tuple(chain(*parts)) for parts in islice(combinations, _MAX_FORMS_PER_READING if reading[1:] else None))


def _list_token_options(text: str) -> Iterator[list[list[ExpectedWord]]]:
    """Yield the correct readings of each token of `text`. A token without an English pronunciation has none."""
    tokens = split_words(text)
    for index, (token, pronunciations, reading) in enumerate(
        zip(tokens, list_line_pronunciations(text), list_word_readings(text), strict=True)
    ):
        if reading:
            starts_sentence = index == 0 or tokens[index - 1].endswith((".", "!", "?"))
            yield _list_context_options(token, index, pronunciations, reading, starts_sentence=starts_sentence)
            continue
        is_figure = any(map(str.isdecimal, token))
        yield [
            [ExpectedWord(word, index, get_pronunciations(word), is_figure=is_figure) for word in words]
            for words in (list_token_readings(tokens, index) if pronunciations else ())
        ]


def _list_context_options(
    token: str, index: int, pronunciations: tuple[Phones, ...], reading: Reading, *, starts_sentence: bool
) -> list[list[ExpectedWord]]:
    """Return the readings of a `token` whose sound the line determines."""
    spelling = "".join(list_spoken_forms(token)[0])
    excluded = tuple(phones for phones in list_accent_variants(reading.excluded) if phones not in pronunciations)
    if not (token.isupper() and excluded) or may_be_heteronym(spelling):
        return [[ExpectedWord(spelling, index, pronunciations, excluded)]]
    letters = " ".join(spelling)
    # At the start of a sentence, "IT" may also be the pronoun, in capitals for emphasis or typography.
    if starts_sentence:
        return [[ExpectedWord(letters, index, pronunciations)], [ExpectedWord(spelling, index, excluded)]]
    return [[ExpectedWord(letters, index, pronunciations, excluded)]]


def list_token_readings(tokens: Sequence[str], index: int) -> list[SpokenWords]:
    """Return each word sequence that `tokens[index]` may be read as between its neighbours, the usual one first."""
    token, previous, following = (
        tokens[position].strip(_PUNCTUATION) if 0 <= position < len(tokens) else ""
        for position in (index, index - 1, index + 1)
    )
    readings = [*_iter_context_readings(tokens, index), *list_spoken_forms(tokens[index])]
    texts = list_figure_readings(token)
    if token.isdecimal() and len(token) <= 2 and not _MONTHS.isdisjoint((previous, following)):
        texts += list_day_readings(int(token))
    if following.lower().replace(".", "") in ("am", "pm", "o'clock") and re.fullmatch(r"\d+[:.]\d\d", token):
        texts += list_figure_readings(token.replace(".", ":"))
    if following in ("thousand", "million", "billion") and token.startswith(tuple("£$€¥")):
        texts += list_figure_readings(token[1:])
    if previous[-1:].isdecimal():
        texts += UNIT_READINGS.get(token.lower().replace(".", ""), ())
    readings += [re.findall(r"[a-z']+", text) for text in texts]
    pronounceable = (tuple(filter(get_pronunciations, reading)) for reading in readings)
    return list(dict.fromkeys(filter(None, pronounceable)))


def _iter_context_readings(tokens: Sequence[str], index: int) -> Iterator[list[str]]:
    """Yield how the voice reads `tokens[index]` in context, as in "Henry VIII", "Dr Li" and "5 kg"."""
    before, token, after = tokens[max(0, index - 1) : index], tokens[index], tokens[index + 1 : index + 2]
    follows_figure = any(map(str.isdecimal, "".join(before)))
    if token.strip(_PUNCTUATION).isalpha() and token.islower() and not follows_figure:
        return
    words = list_spoken_forms(" ".join([*before, token, *after]))[0]
    prefixes = [list_spoken_forms(" ".join(before))[0]]
    if follows_figure:
        figure = before[0].strip(_PUNCTUATION).lstrip("£$€¥")
        prefixes += [re.findall(r"[a-z']+", text) for text in list_figure_readings(figure)]
    suffix = list_spoken_forms(" ".join(after))[0]
    end = len(words) - len(suffix)
    for prefix in prefixes:
        if words[: len(prefix)] == prefix and words[end:] == suffix:
            yield words[len(prefix) : end]
            return
