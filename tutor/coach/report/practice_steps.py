"""Advice on the most frequent grammar errors and mispronounced sounds of a conversation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.feedback_policy import get_severity_rank
from tutor.coach.pronunciation.tips import get_phone_tip, list_flagged_phones
from tutor.i18n import Message, gettext
from tutor.lexicon.phonemes import ARPABET_TO_IPA


def list_error_steps(lines: Sequence[AssessedLine], min_count: int) -> Iterator[Message]:
    """Yield advice for each error type that occurs at least `min_count` times, by frequency and then severity."""
    edits_by_type = defaultdict(list)
    for line in lines:
        for edit in line.assessment.correction.edits:
            edits_by_type[edit.type].append(edit)
    for edits in sorted(edits_by_type.values(), key=lambda edits: (-len(edits), get_severity_rank(edits[0]))):
        if len(edits) >= min_count:
            yield gettext("Practise this point: {name}. {reason}", name=edits[0].name, reason=edits[0].reason)


def list_sound_steps(lines: Sequence[AssessedLine], min_count: int) -> Iterator[Message]:
    """Yield advice for each phone that is flagged at least `min_count` times, the most frequent first."""
    tips_by_symbol = defaultdict(list)
    for line in lines:
        for word, phone in list_flagged_phones(line.assessment.pronunciation):
            tips_by_symbol[phone.symbol].append(get_phone_tip(word, phone))
    for symbol, tips in sorted(tips_by_symbol.items(), key=lambda item: -len(item[1])):
        if len(tips) >= min_count:
            yield gettext(
                "Practise the /{ipa}/ in “{word}”. {tip}", ipa=ARPABET_TO_IPA[symbol], word=tips[0].word, tip=tips[0]
            )
