"""The server functions of the scene editor. The browser holds the source and the form's edits, and sends both."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from tutor import SceneError, Tutor
from tutor.dialogue.state import State
from tutor.i18n import gettext
from tutor.nlu.example_validation import find_unmet_examples
from tutor.scene.form.document import BLANK_SOURCE, SceneDocument
from tutor.scene.form.operations import apply_edits, apply_operation
from tutor.scene.form.parts import Field, format_path, list_fields, list_parts
from tutor.scene.form.validation import FormMessage, describe_findings, find_form_errors
from tutor.scene.uploads import read_playable_upload
from tutor.scene.validation import find_length_errors
from tutor.scene.wording import Text
from tutor.ui.author.line_matches import list_line_matches
from tutor.ui.shared.identity import LearnerFunction
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner


class EditorRequest(BaseModel):
    source: str = BLANK_SOURCE
    view: Literal["form", "yaml"] = "form"
    edits: dict[str, str] = {}
    """The value of each changed field of the form for `source`, by name."""


class RenderRequest(EditorRequest):
    operation: str = ""
    part: str = ""


class SaveRequest(EditorRequest):
    id: str | None = None


class PreviewRequest(EditorRequest):
    level: str
    state: State | None = None
    line: str | None = None


def create_editor_functions(tutor: Tutor) -> list[LearnerFunction]:
    """Return the server functions that render, check, test and save a scene."""

    def render_form(_: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        """Respond with the edited source and its form, or without "html" if the form cannot show that source."""
        request = RenderRequest.model_validate(data)
        try:
            document = SceneDocument(request.source)
        except SceneError as error:
            text = gettext("Fix this before opening the form: {cause}", cause=str(error))
            return {"source": request.source, "errors": _serialize_messages([FormMessage("", text)])}
        apply_edits(document, request.edits)
        first_goal = document.list_goal_paths()[:1]
        path = apply_operation(document, request.operation, request.part) if request.operation else None
        advice = []
        if [goal[-1] for goal in first_goal] != [goal[-1] for goal in document.list_goal_paths()[:1]]:
            text = gettext("The first goal has changed. Check that this line asks for it.")
            advice = [FormMessage(field.name, text) for field in _list_greeting_fields(document)]
        source = document.dump_source()
        return {
            "source": source,
            "html": render_template("author/scene_form.html", parts=list_parts(document)),
            "part": path and format_path(path),
            "errors": _serialize_messages(find_form_errors(document, source)),
            "advice": _serialize_messages(advice),
        }

    def check_form(_: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        return {"errors": _resolve_source(EditorRequest.model_validate(data))[1]}

    def preview_line(_: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        """Respond with the greeting of a new test conversation, or with the reply to `line`."""
        request = PreviewRequest.model_validate(data)
        source, errors = _resolve_source(request)
        if errors:
            return {"errors": errors}
        conversation = tutor.preview_scene(source, request.level, request.state)
        before = conversation.state.progress
        turn = None if request.line is None else conversation.say(request.line)
        html = render_template(
            "author/preview_turn.html",
            conversation=conversation,
            is_new=request.state is None,
            turn=turn,
            matches=list_line_matches(conversation, before, turn) if turn else [],
        )
        return {"errors": [], "html": html, "state": conversation.state.model_dump(mode="json")}

    def save_scene(learner: "Learner", data: dict[str, Any]) -> dict[str, Any]:
        request = SaveRequest.model_validate(data)
        source, errors = _resolve_source(request)
        if errors:
            return {"errors": errors}
        # Before the write, so that a model's failure cannot hide the id of a scene that was stored.
        advice = find_advice(source, request.view)
        if request.id:
            learner.update_scene(request.id, source)
        return {"errors": [], "id": request.id or learner.add_scene(source), "advice": _serialize_messages(advice)}

    def find_advice(source: str, view: str) -> list[FormMessage]:
        if view == "yaml":
            return [FormMessage("", Text(en=line, zh=line)) for line in tutor.check_scene(source)]
        scene = read_playable_upload(source)
        parser = tutor.services.pipeline.backends.build_parser(scene)
        return [*describe_findings(SceneDocument(source), [*find_length_errors(scene), *find_unmet_examples(parser)])]

    return [render_form, check_form, preview_line, save_scene]


def _resolve_source(request: EditorRequest) -> tuple[str, list[dict[str, str]]]:
    """Return the source with the edits of `request`, and its serialized errors."""
    if request.view == "yaml":
        try:
            read_playable_upload(request.source)
        except SceneError as error:
            return request.source, _serialize_messages([FormMessage("", error)])
        return request.source, []
    document = SceneDocument(request.source)
    apply_edits(document, request.edits)
    source = document.dump_source()
    return source, _serialize_messages(find_form_errors(document, source))


def _list_greeting_fields(document: SceneDocument) -> list[Field]:
    return [field for field in list_fields(list_parts(document)) if field.key == "greeting"]


def _serialize_messages(messages: Iterable[FormMessage]) -> list[dict[str, str]]:
    return [{"field": message.field_name, "en": message.text.en, "zh": message.text.zh} for message in messages]
