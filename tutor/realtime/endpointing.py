"""Selects the silence timeout that ends a turn, from how complete the utterance is."""

import math
import re
from collections.abc import Callable, Sequence
from enum import Enum, auto

from tutor.dialogue.state import Intent, State
from tutor.models.protocols import Transcript
from tutor.models.scheduler import Priority
from tutor.text.fillers import FILLERS
from tutor.text.tokenizer import normalize_text

type LikelihoodFunction = Callable[[Sequence[str], Priority], list[float]]

ANSWER_TIMEOUT_SECONDS, COMPLETE_TIMEOUT_SECONDS, INCOMPLETE_TIMEOUT_SECONDS = 0.45, 1.2, 2.5
"""For a complete answer to the question, any other complete utterance, and an incomplete one."""
BEGINNER_TIMEOUT_SCALE = 1.4
MIN_COMPLETE_FINALITY, CERTAIN_FINALITY = 0.8, 0.85
"""From `CERTAIN_FINALITY` on, the language model is not run."""
MIN_UNCERTAIN_SCORE, MIN_COMPLETE_SCORE = 0.02, 0.1
"""Thresholds of the product of the finality and the language model's end probability."""
_CONTEXT_WORDS = 14
_NON_FINAL_WORDS = FILLERS | frozenset(
    """a an the my your our their and but or because so if to of with without for from
    than very i we they he she am are is would could should will because just some""".split()  # noqa: SIM905
)
_SHORT_ANSWER = re.compile(
    r"(?:^|\b(?:yes|no|think|hope|here|there|course) )(?:(?:i|we|you|he|she|it|they|there|that) \w+|so)(?: not)?$"
    r"|\b(?:like|love|want|have) to$|\b(?:what|where|who) (?:it|that) is$"
)
_CLOSING_PHRASE = re.compile(r"\w (?<!\bi )(?<!\bwe )(?<!\byou )(?:please|thanks|thank you)$")


class Completeness(Enum):
    """Whether an utterance is finished, judged by its transcript."""

    COMPLETE = auto()
    UNCERTAIN = auto()
    INCOMPLETE = auto()


def classify_transcript(transcript: Transcript, likelihood: LikelihoodFunction) -> Completeness:
    """Return the completeness of `transcript`, from its finality, its last word and its end probability."""
    words = normalize_text(transcript.text)
    if transcript.language != "en" or _CLOSING_PHRASE.search(words):
        return Completeness.COMPLETE
    if not words or not transcript.finality or transcript.text.endswith("..."):
        return Completeness.INCOMPLETE
    if words.split()[-1] in _NON_FINAL_WORDS and not _SHORT_ANSWER.search(words):
        return Completeness.INCOMPLETE
    # A recogniser that does not estimate finality reports exactly 1.
    if CERTAIN_FINALITY <= transcript.finality < 1:
        return Completeness.COMPLETE
    score = transcript.finality * compute_end_probability(transcript.text, likelihood)
    if score < MIN_UNCERTAIN_SCORE:
        return Completeness.INCOMPLETE
    is_complete = score >= MIN_COMPLETE_SCORE and transcript.finality >= MIN_COMPLETE_FINALITY
    return Completeness.COMPLETE if is_complete else Completeness.UNCERTAIN


def select_timeout(completeness: Completeness, *, is_answer: bool, ends_scene: bool) -> float:
    """Return the seconds of silence that end the turn. A turn that `ends_scene` cannot be continued afterwards."""
    if completeness is Completeness.COMPLETE:
        return ANSWER_TIMEOUT_SECONDS if is_answer else COMPLETE_TIMEOUT_SECONDS
    is_long = ends_scene or completeness is Completeness.INCOMPLETE
    return INCOMPLETE_TIMEOUT_SECONDS if is_long else COMPLETE_TIMEOUT_SECONDS


def compute_end_probability(text: str, likelihood: LikelihoodFunction) -> float:
    """Return the probability under `likelihood` that punctuation or a line break follows `text`."""
    line = " ".join(text.split()[-_CONTEXT_WORDS:]).rstrip(".?!")
    prefix_score, *terminated_scores = likelihood([line, *(line + mark for mark in ".?!,\n")], Priority.REPLY)
    return sum(math.exp(score - prefix_score) for score in terminated_scores)


def is_complete_answer(state: State, *, is_open: bool) -> bool:
    """Whether the last turn of `state` is a full answer. In open talk, a statement may be followed by more."""
    *previous_turns, turn = state.turns
    before = previous_turns[-1].progress if previous_turns else state.opening
    # Ending a scene cannot be undone if the learner continues speaking.
    if turn.progress.done:
        return False
    if turn.intent is not Intent.ACT:
        return turn.intent not in (Intent.UNHEARD, Intent.OFF_TOPIC)
    after = turn.progress
    has_progressed = (after.goal, after.option, after.slots) != (before.goal, before.option, before.slots)
    return not is_open and ((has_progressed and len(after.skipped) == len(before.skipped)) or turn.heard.endswith("?"))
