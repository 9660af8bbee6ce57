"""Articulation tips for each phone, and the policy for offering them unprompted."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.common import load_common_content
from tutor.scene.wording import FrozenModel, Text
from tutor.scene.yaml_file import YamlFile

MIN_GOOD_PHONE_SCORE = 75
TIP_COOLDOWN_TURN_COUNT = 3
"""A phone's tip is not offered again for this many turns."""
DIFFICULT_PHONES = ("TH", "DH", "V", "R", "L", "N", "NG", "Z", "ZH", "IH", "AE", "EH", "UH")


class EnglishSound(FrozenModel):
    """A phone's example word, tip and minimal pairs. `instead` has tips for specific substitutions."""

    symbol: str
    example: str
    tip: Text
    pairs: tuple[Annotated[tuple[str, str], BeforeValidator(str.split)], ...]
    instead: dict[str, Text] = {}  # noqa: RUF012

    @property
    def ipa(self) -> str:
        """The phone's IPA symbol."""
        return ARPABET_TO_IPA[self.symbol]

    @property
    def is_difficult(self) -> bool:
        """Whether the phone is typically difficult for Mandarin speakers."""
        return self.symbol in DIFFICULT_PHONES


class Tip(Text):
    """Advice for the phone `symbol`, which was spoken as `heard` in `word`."""

    symbol: str
    heard: str | None
    word: str


@cache
def load_sounds() -> dict[str, EnglishSound]:
    """Return the entries of assets/sounds.yaml, keyed by ARPAbet symbol."""
    file = YamlFile(ASSETS_DIRECTORY / "sounds.yaml")
    return file.validate_data(
        dict[str, EnglishSound], {name: part | {"symbol": name} for name, part in file.data.items()}
    )


def get_word_tip(word: WordScore) -> Tip | None:
    """Return the tip for the weakest phone of `word`, or None if it has no articulation error."""
    if word.error and not any(phone.flagged for phone in word.phones):
        return None
    weakest = min(word.phones, key=lambda phone: (not phone.flagged, phone.score), default=None)
    return get_phone_tip(word, weakest) if weakest and (word.flagged or weakest.score < MIN_GOOD_PHONE_SCORE) else None


def list_flagged_phones(result: Pronunciation | None) -> list[tuple[WordScore, PhoneScore]]:
    """Return each flagged phone of `result` with its word."""
    words = result.words if result else ()
    return [(word, phone) for word in words if word.flagged for phone in word.phones if phone.flagged]


def select_unprompted_tips(results: Sequence[Pronunciation | None]) -> list[Tip | None]:
    """Return one tip or None for each turn's result. A tip needs a phone that has been flagged more than once."""
    error_counts: Counter[str] = Counter()
    tips: list[Tip | None] = []
    for result in results:
        errors = list_flagged_phones(result)
        error_counts.update(phone.symbol for _, phone in errors)
        recent_symbols = {tip.symbol for tip in tips[-TIP_COOLDOWN_TURN_COUNT:] if tip}
        candidates = [
            (word, phone)
            for word, phone in errors
            if error_counts[phone.symbol] > 1 and phone.symbol not in recent_symbols
        ]
        tips.append(
            get_phone_tip(*max(candidates, key=lambda pair: (error_counts[pair[1].symbol], -pair[1].score)))
            if candidates
            else None
        )
    return tips


def get_phone_tip(word: WordScore, phone: PhoneScore) -> Tip:
    """Return the tip for `phone` in `word`, specific to the substitution or deletion where possible."""
    sound = load_sounds()[phone.symbol]
    text = sound.instead.get(phone.heard or "", sound.tip)
    if phone.heard is None:
        deletion_note = load_common_content().notes["left_out"]
        text = Text(en=f"{deletion_note.en} {text.en}", zh=deletion_note.zh + text.zh)
    return Tip(en=text.en, zh=text.zh, symbol=phone.symbol, heard=phone.heard, word=word.text.strip('.,!?;:"“”'))
