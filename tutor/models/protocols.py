"""The interface of each kind of model. Models are shared between learners and hold no learner state."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from tutor.audio.types import Samples, Sound
from tutor.models.scheduler import Priority
from tutor.text.tokenizer import split_words

type Message = Mapping[str, str]


@dataclass(frozen=True)
class HeardWord:
    """A transcribed word and the recogniser's confidence in it, from 0 to 1."""

    text: str
    confidence: float


@dataclass(frozen=True)
class Transcript:
    """The result of speech recognition. `text` is empty if there was no speech."""

    text: str = ""
    words: tuple[HeardWord, ...] = ()
    language: str = "en"
    translation: str | None = None
    """The line in English, when it was spoken in another language and could be translated."""
    unsure: bool = False
    """The text is unreliable, and should not be acted on."""
    finality: float = 1.0
    """The probability of the closing full stop or question mark, or 0 if there is none."""

    @property
    def confidence(self) -> tuple[float, ...]:
        """The confidence of each word of `text`. All 1.0 if the recogniser gives none."""
        confidences = tuple(round(word.confidence, 3) for word in self.words for _ in split_words(word.text))
        word_count = len(split_words(self.text))
        return confidences if len(confidences) == word_count else (1.0,) * word_count


@dataclass(frozen=True)
class VoiceStyle:
    """A character's voice, independent of the back end. `pace` and `pitch` are multipliers."""

    gender: Literal["female", "male"] = "female"
    variant: int = 0
    pace: float = 1.0
    pitch: float = 1.0


@runtime_checkable
class Recogniser(Hashable, Protocol):
    """A speech-to-text model."""

    def transcribe(self, samples: Samples, vocabulary: Sequence[str] = ()) -> Transcript:
        """Return the transcript of up to 30 s of 16 kHz mono `samples`, biased towards `vocabulary`."""


@runtime_checkable
class Voice(Protocol):
    """A text-to-speech model."""

    def synthesise(self, text: str, style: VoiceStyle) -> Sound:
        """Return the audio of `text`, one normalized clause, in `style`."""


class PronouncedSpan(NamedTuple):
    """The offsets of a word in a clause, and its ARPAbet phones with stress digits."""

    start: int
    end: int
    phones: tuple[str, ...]


@runtime_checkable
class PhoneticVoice(Protocol):
    """An optional capability of a Voice."""

    def synthesise_with_phones(self, text: str, spans: Sequence[PronouncedSpan], style: VoiceStyle) -> Sound:
        """Return the audio of `text`, with each of the ordered `spans` said as its phones."""


@runtime_checkable
class Embedder(Hashable, Protocol):
    """A sentence embedding model."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one unit vector for each of `texts`."""


@runtime_checkable
class StatementScorer(Protocol):
    """A natural language inference model."""

    def score_statements(self, question: str, line: str, statements: Sequence[str]) -> list[float]:
        """The probability that each statement is true of a learner's `line`, said in reply to `question`."""


@runtime_checkable
class Translator(Protocol):
    """An English-to-Chinese translation model."""

    def translate(self, sentence: str) -> str:
        """Return the English `sentence` in Simplified Chinese."""


@runtime_checkable
class Tagger(Protocol):
    """A grammatical error tagger. It takes one sentence as `words`, each including its leading space."""

    def logits(self, words: Sequence[str], priority: Priority) -> NDArray[np.float32]:
        """Return one row per word: a logit for each edit label, then for each word that may be missing before it."""

    def guesses(self, words: Sequence[str], places: Sequence[int], priority: Priority) -> list[dict[str, float]]:
        """For each word index in `places`, return likelier replacements with their log-odds over it, in nats."""


@runtime_checkable
class ChatModel(Protocol):
    """A chat model with schema-constrained JSON output."""

    @property
    def capable(self) -> bool:
        """Whether the model is large enough to parse every turn and generate every reply."""

    def complete(
        self,
        messages: Sequence[Message],
        schema: Mapping[str, Any],
        *,
        seed: int,
        timeout: float,
        priority: Priority = Priority.REPLY,
    ) -> dict[str, Any]:
        """Return a reply to `messages` that matches `schema`. Raises ModelError after `timeout` seconds."""


@runtime_checkable
class StreamingChatModel(Protocol):
    """Optional for a chat model: plain-text streaming, used for unscripted questions and free talk."""

    def stream(self, messages: Sequence[Message], opening: str, *, seed: int, timeout: float) -> Iterator[str]:
        """Yield chunks of the answer that continues `opening`. Raises ModelError after `timeout` seconds."""

    def prefill(self, messages: Sequence[Message], priority: Priority) -> None:
        """Cache `messages` as the start of later prompts, whose last message may continue that of `messages`."""


@runtime_checkable
class LanguageModel(Protocol):
    """Optional for a chat model: likelihood scoring. Without it, the small default model is loaded for this."""

    def likelihood(self, lines: Sequence[str], priority: Priority) -> list[float]:
        """Return the log-probability of each of `lines` as an utterance, for relative comparison."""
