"""Training data for the Whisper adapter: learners' recordings and synthesized ungrammatical lines."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tutor.audio.decoding import decode
from tutor.evaluation.data.augmentation import augment_speech
from tutor.evaluation.data.speechocean import Row, is_mispronounced, load_samples
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import is_english_word
from tutor.lexicon.numbers import NUMBER_WORDS
from tutor.models.protocols import Samples, VoiceStyle
from tutor.models.tts.piper import Piper


class TargetWord(NamedTuple):
    """A word of the target transcript. It contributes to the loss only if `is_supervised`."""

    text: str
    is_supervised: bool = True


type ExampleFactory = Callable[[np.random.Generator], tuple[list[TargetWord], Samples]]

_AUGMENTATION_PROBABILITY, _SYNTHETIC_STRIDE = 0.3, 8
_DROPPABLE_WORDS = frozenset(["a", "an", "the", "to", "is", "are", "am", "was", "of", "in", "on", "at", "do", "have"])


def build_example_factories(rows: Sequence[Row]) -> list[ExampleFactory]:
    """Return functions that each sample a transcript and its audio, recorded or synthesized, from one of `rows`."""
    voice = Piper()
    recorded_factories = [
        partial(_sample_recorded_example, row, rows) for row in rows if sum(map(_is_reliable_target, row["words"])) >= 2
    ]
    return [*recorded_factories, *(partial(_sample_synthetic_example, row, voice) for row in rows[::_SYNTHETIC_STRIDE])]


def _is_reliable_target(word: Row) -> bool:
    """Return whether `word` was pronounced well and with its final phone.

    The corpus transcript is the reading prompt, so training on other words would teach Whisper to correct the speaker.
    """
    return not is_mispronounced(word) and word["phones-accuracy"][-1] >= 1


def _sample_recorded_example(
    row: Row, rows: Sequence[Row], rng: np.random.Generator
) -> tuple[list[TargetWord], Samples]:
    samples = load_samples(row)
    if rng.random() < _AUGMENTATION_PROBABILITY:
        samples = augment_speech(samples, rng, load_samples(rows[int(rng.integers(len(rows)))]))
    texts = [word["text"].lower() for word in row["words"]]
    # Whether a number is written in digits is left to Whisper.
    supervision_mask = [
        _is_reliable_target(word) and text not in NUMBER_WORDS for word, text in zip(row["words"], texts, strict=True)
    ]
    return list(map(TargetWord, _restore_case(texts), supervision_mask)), samples


def _sample_synthetic_example(row: Row, voice: Piper, rng: np.random.Generator) -> tuple[list[TargetWord], Samples]:
    """Synthesize the text of `row` with function words and inflections dropped at random.

    These examples make the acoustic evidence outweigh the decoder's language prior.
    """
    texts = row["text"].lower().split()
    remaining_texts = [text for text in texts if text not in _DROPPABLE_WORDS or rng.random() < 0.5] or texts
    texts = _restore_case(
        [lemmatize_word(text) if text.isalpha() and rng.random() < 0.5 else text for text in remaining_texts]
    )
    style = VoiceStyle("male" if rng.random() < 0.4 else "female", int(rng.integers(2)), rng.uniform(0.8, 1.1))
    samples = decode(voice.synthesise(f"{' '.join(texts)}.", style))
    return [TargetWord(text, text.lower() not in NUMBER_WORDS) for text in texts], samples


def _restore_case(texts: Sequence[str]) -> list[str]:
    stems = [text.partition("'")[0] for text in texts]
    is_name = [
        stem == "i" or (stem == text and not is_english_word(stem)) for stem, text in zip(stems, texts, strict=True)
    ]
    return [text.capitalize() if is_name[index] or not index else text for index, text in enumerate(texts)]
