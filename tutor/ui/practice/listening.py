"""The server functions of dictation and shadowing. They are stateless: a request identifies its set by seed."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, NonNegativeInt

from tutor import InputError, Tutor
from tutor.i18n import gettext
from tutor.learning.listening.listening_set import ListeningLine, ListeningSet
from tutor.scene.wording import Level
from tutor.ui.shared.audio import encode_sound
from tutor.ui.shared.error_responses import ServerFunction
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class SceneRequest(BaseModel):
    scene: str


class LineRequest(SceneRequest):
    level: Level
    seed: int
    index: NonNegativeInt

    def build_set(self, tutor: Tutor) -> ListeningSet:
        """Return the set that this request identifies."""
        return tutor.start_listening(self.scene, level=self.level, seed=self.seed)

    def get_line(self, listening_set: ListeningSet) -> ListeningLine:
        """Return the line of `listening_set` at `index`, or raise InputError if it is out of range."""
        if self.index >= len(listening_set.lines):
            raise InputError(gettext("That scene has changed. Start a new set."))
        return listening_set.lines[self.index]


class SpeechRequest(LineRequest):
    slow: bool = False


class StepRequest(LineRequest):
    """An `index` past the last line requests the summary."""

    mode: Literal["dictation", "shadowing"]
    answer: str | None = None
    """None until the dictation is submitted."""
    word_counts: list[tuple[NonNegativeInt, NonNegativeInt]] = []
    """The correct and total word counts of each marked line."""
    scores: list[NonNegativeInt] = []
    """The last score of each shadowed line."""


def create_listening_functions(tutor: Tutor, identity: Identity) -> list[ServerFunction]:
    """Return the server functions. A new set has the level of the learner that `identity` finds."""

    @identity.bind_learner
    def start_listening(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        listening_set = tutor.start_listening(SceneRequest.model_validate(data).scene, learner, seed=None)
        return {"scene": listening_set.scene.id, "level": listening_set.level, "seed": listening_set.seed}

    def get_listening_step(data: dict[str, Any]) -> dict[str, Any]:
        request = StepRequest.model_validate(data)
        return _build_step_view(request.build_set(tutor), request)

    def synthesize_listening_line(data: dict[str, Any]) -> dict[str, Any]:
        request = SpeechRequest.model_validate(data)
        return {"sound": encode_sound(request.get_line(request.build_set(tutor)).synthesize_speech(request.slow))}

    return [start_listening, get_listening_step, synthesize_listening_line]


def _build_step_view(listening_set: ListeningSet, request: StepRequest) -> dict[str, Any]:
    """Return the "step" name and its "regions". The line's "text" is included only once it may be shown."""
    line = result = None
    if request.index >= len(listening_set.lines):
        step = "finished"
    else:
        line = request.get_line(listening_set)
        if request.mode == "dictation" and request.answer is not None:
            result = line.mark_answer(request.answer)
        step = "marked" if result else request.mode
    values = {"listening_set": listening_set, "request": request, "step": step, "line": line, "result": result}
    return {
        "step": step,
        "text": line.text if line and step == "shadowing" else "",
        "wordCounts": result and (result.correct_count, result.word_count),
        "regions": {
            "listening": render_template("practice/listening.html", **values),
            "listening-actions": render_template("practice/listening_actions.html", **values),
        },
    }
