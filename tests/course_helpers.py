"""A corrector with known errors, and a simulated learner who follows the daily plan."""

import re

from fake_models import NoOpCorrector

from tutor.coach.grammar.result import Correction, Edit, Severity
from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.scene.wording import Text

PLACEMENT_ANSWERS = [
    "I live in a small town near the sea with my parents and our old dog.",
    "Last summer we drove to the mountains, but the car broke down and we slept in a farm.",
    "Travelling alone is cheaper, although a group feels safer when you cannot speak the language.",
    "If I were the mayor, I would limit the buses, because local people deserve quiet streets.",
]
_CORRECTIONS = {"buyed": ("bought", "irregular"), "goed": ("went", "irregular"), "peoples": ("people", "plural")}


class ScriptedCorrector(NoOpCorrector):
    """Corrects three words. A text that contains "somehow" is never acceptable."""

    def correct_text(self, text, **_):
        name = Text(en="error", zh="错误")
        matches = re.finditer("|".join(_CORRECTIONS), text)
        return Correction(
            text,
            tuple(
                Edit(*match.span(), match[0], *_CORRECTIONS[match[0]], Severity.NOTICEABLE, name, name)
                for match in matches
            ),
        )

    def is_acceptable(self, text, **_):
        return "somehow" not in text


def build_pronunciation(symbol, score=70):
    """The result of scoring one word that consists of the phone `symbol`."""
    word = WordScore("word", score, phones=(PhoneScore(symbol, "", score, symbol, 0, 1),))
    return Pronunciation(words=(word,), accuracy=score, total=score)


def complete_step(tutor, learner, step, lines):
    """Do `step` through the public API. `lines` are said in a scene or a replay."""
    for card in step.cards:
        learner.review(card.id, card.answer)
    if step.sound:
        for _ in range(step.required_count):
            learner.course.record_pronunciation(build_pronunciation(step.sound), 0)
    elif step.kind == "listening":
        learner.course.record_listening(0)
    elif step.kind == "replay":
        learner.resume(step.conversation).replay(step.turn_index).say(lines[0])
    elif step.kind == "scene":
        talk = tutor.start(step.scene, learner)
        for line in lines:
            if not talk.done:
                talk.say(line)
        talk.set_stopped(True)
