"""Pronunciation scores. All run from 0 to 100, and times are seconds into the recording."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tutor.i18n import Message, gettext
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.syllables import list_syllable_starts
from tutor.notebook import NotebookDisplayMixin
from tutor.scene.wording import Text

type WordError = Literal["omitted", "dropped_ending", "added_vowel", "wrong_reading"]

_PUNCTUATION = '.,!?;:"“”()…'


@dataclass(frozen=True)
class PhoneScore:
    """The score and time span of one expected phone."""

    symbol: str
    """ARPAbet, with no stress digit."""
    ipa: str
    score: float
    heard: str | None
    """The spoken phone: `symbol` unless the scorer is confident of a substitution, or None if it was deleted."""
    start: float
    end: float
    flagged: bool = False
    """Whether the articulation of this phone caused its word to be flagged."""
    added_vowel: bool = False
    """Whether a vowel that is not in the word followed this phone."""

    @property
    def heard_ipa(self) -> str:
        """The IPA of the spoken phone and of any added vowel. Empty if the phone was deleted."""
        ipa = self.ipa if self.heard == self.symbol else ARPABET_TO_IPA.get(self.heard or "", "")
        return f"{ipa}ə" if self.added_vowel else ipa


@dataclass(frozen=True)
class WordScore:
    """The score, phones and time span of one word."""

    text: str
    score: float | None
    """None for an unscored word, which has no phones."""
    flagged: bool = False
    phones: tuple[PhoneScore, ...] = ()
    start: float = 0.0
    end: float = 0.0
    stressed_syllable: int | None = None
    """The index in `syllables` of the expected primary stress. None for one syllable, or if it is uncertain."""
    error: WordError | None = None
    """The kind of error, or None if the word is right or its phones were only substituted or unclear.

    Every kind sets `flagged` except "added_vowel", for which experts rarely mark a word down.
    """
    heard_text: str | None = None
    """The words that were spoken for a wrongly read figure."""

    @property
    def ipa(self) -> str:
        """The IPA of the expected phones."""
        return "".join(phone.ipa for phone in self.phones)

    @property
    def syllables(self) -> tuple[str, ...]:
        """`ipa`, split into syllables."""
        starts = list_syllable_starts([phone.symbol for phone in self.phones])
        return tuple(
            "".join(phone.ipa for phone in self.phones[start:end])
            for start, end in pairwise([*starts, len(self.phones)])
        )

    @property
    def stressed_ipa(self) -> str:
        """`ipa`, with a stress mark before `stressed_syllable`."""
        if self.stressed_syllable is None:
            return self.ipa
        return "ˈ".join(
            map("".join, (self.syllables[: self.stressed_syllable], self.syllables[self.stressed_syllable :]))
        )

    @property
    def heard_ipa(self) -> str:
        """The IPA of the spoken phones."""
        return "".join(phone.heard_ipa for phone in self.phones)

    @property
    def note(self) -> Text | None:
        """A description of `error`, or None if there is none."""
        word = self.text.strip(_PUNCTUATION)
        match self.error:
            case None:
                return None
            case "omitted":
                message = gettext("“{word}” was left out.", word=word)
            case "dropped_ending":
                message = gettext(
                    "The end of “{word}” was dropped: /{heard}/ for /{ipa}/.",
                    word=word,
                    heard=self.heard_ipa,
                    ipa=self.ipa,
                )
            case "added_vowel":
                message = gettext(
                    "A vowel was added to “{word}”: /{heard}/ for /{ipa}/.",
                    word=word,
                    heard=self.heard_ipa,
                    ipa=self.ipa,
                )
            case "wrong_reading" if self.heard_text:
                message = gettext("“{word}” sounded like “{heard}”.", word=word, heard=self.heard_text)
            case "wrong_reading":
                message = gettext("In this line, “{word}” is read /{ipa}/.", word=word, ipa=self.ipa)
        return Text.from_message(message)


@dataclass(frozen=True)
class AddedWord:
    """Speech between two words of the text that is neither a filler nor a restart."""

    text: str | None
    """The spoken word or words, or None if they were not recognized."""
    ipa: str
    index: int
    """The index in `Pronunciation.words` of the word that follows, or the number of words at the end."""
    start: float
    end: float

    @property
    def label(self) -> str:
        """`text`, or else `ipa` between slashes."""
        return self.text or f"/{self.ipa}/"

    @property
    def note(self) -> Text:
        """A description of the addition."""
        return Text.from_message(gettext("“{word}” was added. It is not in the text.", word=self.label))


@dataclass(frozen=True)
class Pronunciation(NotebookDisplayMixin):
    """The sentence and word scores of a recording, or the `problem` that prevented scoring."""

    total: float | None = None
    accuracy: float | None = None
    fluency: float | None = None
    prosody: float | None = None
    words: tuple[WordScore, ...] = ()
    problem: str | None = None
    """The reason that there is no score."""
    problem_zh: str | None = None
    calibrated: bool = True
    """False for the goodness-of-pronunciation scores of a custom phoneme model."""
    added_words: tuple[AddedWord, ...] = ()

    @property
    def notes(self) -> tuple[Text, ...]:
        """The note of each added word and of each word that has an `error`, in the order of the text."""
        indexed_notes = [(added.index, added.note) for added in self.added_words]
        indexed_notes += [(index, note) for index, word in enumerate(self.words) if (note := word.note)]
        return tuple(note for _, note in sorted(indexed_notes, key=lambda pair: pair[0]))

    @property
    def problem_text(self) -> Text | None:
        """`problem` and `problem_zh` as one bilingual value, or None if there is a score."""
        return Text(en=self.problem, zh=self.problem_zh or self.problem) if self.problem else None

    @classmethod
    def from_rejection(cls, reason: Message) -> "Pronunciation":
        """Return a result that has no scores and gives `reason` in both languages."""
        return cls(problem=reason.en, problem_zh=reason.zh)
