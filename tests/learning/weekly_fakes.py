"""A scripted coach, so that a learner's history has known errors."""

from dataclasses import replace

from tutor.coach import coach
from tutor.coach.assessment import assess_turn
from tutor.coach.grammar.result import Correction, Edit, Severity
from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.scene.wording import Text

PAST_ERRORS = ["Yesterday I buy some milk.", "Last week I buy some bread.", "Last night I buy some rice."]
PAST_USES = ["Yesterday I bought some milk.", "Last night I cooked some rice.", "We walked home together."]
UNACCEPTABLE_WORD = "blorp"
FIXES = {"buy": ("bought", "past_tense"), "she want": ("she wants", "agreement")}


class ScriptedCorrector:
    def correct_text(self, text, **_):
        label, edits = Text(en="error", zh="error"), []
        for original, (replacement, error_type) in FIXES.items():
            if (start := text.find(f"{original} ")) >= 0:
                span = start, start + len(original)
                edits.append(Edit(*span, original, replacement, error_type, Severity.NOTICEABLE, label, label))
        return Correction(text, tuple(sorted(edits, key=lambda edit: edit.start)))

    def is_acceptable(self, text, **_):
        return UNACCEPTABLE_WORD not in text


def script_pronunciation(monkeypatch):
    """Give every typed line pronunciation scores, in which a word-initial "th" is /s/ if the line ends with "!"."""

    def assess_with_pronunciation(models, turn, question, samples):
        is_wrong = turn.heard.endswith("!")
        phone = PhoneScore("TH", "θ", 20 if is_wrong else 95, "S" if is_wrong else "TH", 0, 1, flagged=is_wrong)
        words = tuple(
            WordScore(text, phone.score, is_wrong, (phone,)) if text.startswith("th") else WordScore(text, None)
            for text in turn.heard.split()
        )
        return replace(assess_turn(models, turn, question, samples), pronunciation=Pronunciation(words=words))

    monkeypatch.setattr(coach, "assess_turn", assess_with_pronunciation)
