"""The component, server functions and command event of the talk tab."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import gradio as gr
from pydantic import BaseModel, NonNegativeInt

from tutor import Tutor
from tutor.coach.report.html import render_report_section
from tutor.server.admission import AdmissionController
from tutor.ui.shared.audio import Recording, encode_clause, encode_sound, synthesize_line
from tutor.ui.shared.backpressure import defer_under_load
from tutor.ui.shared.components import add_component, build_import
from tutor.ui.shared.error_responses import build_error_response
from tutor.ui.shared.identity import Identity
from tutor.ui.shared.model_voice import create_synthesis_function
from tutor.ui.shared.templating import render_template
from tutor.ui.talk.coach_requests import create_coach_functions
from tutor.ui.talk.command_handler import CommandHandler
from tutor.ui.talk.commands import Command
from tutor.ui.talk.early_clauses import EarlyClauses
from tutor.ui.talk.exercise import create_exercise_functions
from tutor.ui.talk.gallery import create_gallery_functions
from tutor.ui.talk.lookup import create_lookup_functions
from tutor.ui.talk.saved_state import ConversationRequest, TurnRequest
from tutor.ui.talk.views import render_transcript

if TYPE_CHECKING:
    from tutor.learner import Learner

SESSION_TTL_SECONDS = 3600


class ClauseRequest(ConversationRequest):
    line: NonNegativeInt
    """0 is the greeting; n is the reply in turn n."""
    clause: NonNegativeInt


class EarlyClauseRequest(BaseModel):
    stream_id: str
    clause: NonNegativeInt


class PartialRecordingRequest(ConversationRequest):
    recording: Recording
    start: NonNegativeInt


class FeedbackRequest(TurnRequest):
    ended: bool


class ExportRequest(ConversationRequest):
    language: Literal["en", "zh"]


def add_talk_tab(tutor: Tutor, identity: Identity, admission: AdmissionController) -> None:
    """Add the tab to the current Blocks. `identity` finds each learner, and `admission` limits their number."""
    scheduler = tutor.models.scheduler

    early_clauses, close_executor = EarlyClauses(), ThreadPoolExecutor(1, "closing")
    handler = CommandHandler(tutor, admission, early_clauses)

    def on_command(
        state: Any, secret: str | None, event: gr.EventData, request: gr.Request
    ) -> tuple[Any, dict[str, Any]]:
        try:
            command, learner = Command.model_validate(event.command), identity.get_learner(secret, request)
        except Exception as error:
            return None, build_error_response(error) | {"number": event.command.get("number"), "view": None}
        state, response = handler.handle_command(command, learner, state)
        return state, response | {"number": command.number}

    @identity.bind_learner
    def poll_early_clause(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = EarlyClauseRequest.model_validate(data)
        sound = early_clauses.wait_for_clause(learner.key, request.stream_id, request.clause)
        return {"sound": None if sound is None else encode_sound(sound)}

    @identity.bind_learner
    def get_clause(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = ClauseRequest.model_validate(data)
        # A reply stores its pace, but the greeting's pace depends on the learner.
        conversation = request.resume_conversation(tutor) if request.line else tutor.resume(request.saved, learner)
        return {"sound": encode_clause(synthesize_line(conversation, request.line), request.clause)}

    @partial(defer_under_load, scheduler)
    def transcribe_partial(data: dict[str, Any]) -> dict[str, Any]:
        request = PartialRecordingRequest.model_validate(data)
        start = request.resume_conversation(tutor).hear_ahead(request.recording.decode_sound(), request.start)
        services = tutor.services
        return {"start": start, "deferred": services.executor.is_remote or services.pipeline.transcriber.is_under_load}

    @partial(defer_under_load, scheduler)
    def get_feedback(data: dict[str, Any]) -> dict[str, Any]:
        request = FeedbackRequest.model_validate(data)
        conversation = request.resume_conversation(tutor)
        request.get_turn(conversation).feedback()
        return {"regions": {"transcript": render_transcript(conversation, ended=request.ended)}}

    @partial(defer_under_load, scheduler)
    def get_report(data: dict[str, Any]) -> dict[str, Any]:
        return {
            "html": render_report_section(ConversationRequest.model_validate(data).resume_conversation(tutor).finish())
        }

    def export_report(data: dict[str, Any]) -> dict[str, Any]:
        request = ExportRequest.model_validate(data)
        conversation = request.resume_conversation(tutor)
        return {"name": f"rehearsal-{conversation.scene.id}.html", "html": conversation.finish().html(request.language)}

    @identity.bind_learner
    def close_conversation(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        # Closing waits for the coach, which under load would block this thread.
        close_executor.submit(tutor.resume(ConversationRequest.model_validate(data).saved, learner).close)
        return {}

    session_state = gr.State(time_to_live=SESSION_TTL_SECONDS)
    tab = add_component(
        render_template(
            "talk/tab.html",
            scenes=tutor.scenes.values(),
            topics=tutor.topics,
        ),
        stylesheets=[
            "talk/static/gallery.css",
            "talk/static/talk.css",
            "talk/static/transcript.css",
            "talk/static/cue_card.css",
            "talk/static/call.css",
            "talk/static/feedback.css",
            "talk/static/ask_coach.css",
            "talk/static/report.css",
        ],
        module="talk/static/main.js",
        server_functions=[
            get_clause,
            poll_early_clause,
            transcribe_partial,
            get_feedback,
            get_report,
            export_report,
            close_conversation,
            create_synthesis_function(tutor),
            *create_gallery_functions(tutor, identity),
            *create_lookup_functions(tutor, identity),
            *create_exercise_functions(tutor),
            *create_coach_functions(tutor),
        ],
    )
    tab.command(
        on_command,
        inputs=[session_state, identity.component],
        outputs=[session_state, tab],
        # The tutor schedules its own model work, so Gradio's queue would only add a round trip.
        # On ZeroGPU it is needed: the browser sends the visitor's sign-in headers only with queued events.
        queue=tutor.services.executor.is_remote,
        concurrency_limit=None,
        trigger_mode="multiple",
        show_progress="hidden",
        api_visibility="private",
    ).failure(None, js=f"async () => (await {build_import('shared/static/events.js')}).emitEvent('command-failed')")
