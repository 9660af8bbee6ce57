"""Answers a question to the coach, and rephrases a line on request."""

from collections.abc import Callable
from typing import Any

from tutor import Tutor
from tutor.ui.shared.backpressure import defer_under_load
from tutor.ui.shared.templating import render_template
from tutor.ui.talk.saved_state import ConversationRequest, TurnRequest


class QuestionRequest(ConversationRequest):
    question: str


def create_coach_functions(tutor: Tutor) -> list[Callable[..., Any]]:
    """Return the server functions, which are deferred under load and never change the conversation."""

    def ask_coach(data: dict[str, Any]) -> dict[str, Any]:
        request = QuestionRequest.model_validate(data)
        answer = request.resume_conversation(tutor).ask_coach(request.question)
        return {"html": render_template("talk/coach_answer.html", question=request.question, answer=answer)}

    def rephrase_line(data: dict[str, Any]) -> dict[str, Any]:
        request = TurnRequest.model_validate(data)
        text = request.resume_conversation(tutor).rephrase(request.index)
        return {"html": render_template("talk/rephrasing.html", text=text)}

    return [defer_under_load(tutor.models.scheduler, function) for function in (ask_coach, rephrase_line)]
