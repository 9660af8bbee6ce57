"""The component and server functions of the classes tab. `Classroom` checks the role for each of them."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import Base64Bytes, BaseModel, NonNegativeInt

from tutor import Tutor
from tutor.coach.report.html import render_read_only_section
from tutor.learning.classes.gradebook_csv import NOT_JOINED_LABEL
from tutor.learning.classes.names import MAX_NAME_LENGTH
from tutor.learning.classes.roster_csv import MAX_ROSTER_BYTES
from tutor.scene import exam
from tutor.scene.wording import LEVELS
from tutor.ui.shared.components import add_component
from tutor.ui.shared.identity import Identity, LearnerFunction
from tutor.ui.shared.templating import render_template

if TYPE_CHECKING:
    from tutor.learner import Learner

type Data = dict[str, Any]


class CreationRequest(BaseModel):
    name: str
    teacher_name: str


class CodeRequest(BaseModel):
    code: str


class JoinRequest(CodeRequest):
    name: str


class ClassRequest(BaseModel):
    class_id: str
    page_index: NonNegativeInt = 0


class NewAssignmentRequest(ClassRequest):
    scene: str
    level: str
    deadline: str
    time_zone: str


class AssignmentRequest(ClassRequest):
    assignment_id: str


class DeadlineRequest(AssignmentRequest):
    deadline: str


class StudentRequest(ClassRequest):
    student_id: str


class RenameRequest(StudentRequest):
    name: str


class WorkRequest(AssignmentRequest, StudentRequest):
    conversation_id: str | None = None


class RosterRequest(ClassRequest):
    file: Base64Bytes


class GradebookRequest(ClassRequest):
    language: Literal["en", "zh"]


def add_classes_tab(tutor: Tutor, identity: Identity) -> None:
    """Add the tab to the current Blocks. `identity` determines whose role a request has."""
    functions = [*_create_shared_functions(), *_create_teacher_functions(tutor)]
    add_component(
        render_template("classes/tab.html"),
        stylesheets=["classes/static/classes.css"],
        module="classes/static/main.js",
        server_functions=[*map(identity.bind_learner, functions)],
    )


def _build_screen(template: str, function: LearnerFunction, arguments: Data, **values: object) -> Data:
    """Return a response with the HTML of `template`. Calling `function` with `arguments` reloads that screen."""
    html = render_template(f"classes/{template}.html", max_name_length=MAX_NAME_LENGTH, **values)
    return {"html": html, "screen": {"functionName": function.__name__, "data": arguments}}


def list_classes(learner: "Learner", _: Data) -> Data:
    """Return the tab's first screen."""
    return _build_screen("home", list_classes, {}, classes=learner.classroom.list_classes())


def _create_shared_functions() -> list[LearnerFunction]:
    """Return the functions for any learner and for a student."""

    def preview_class(learner: "Learner", data: Data) -> Data:
        code = CodeRequest.model_validate(data).code
        invitation = learner.classroom.preview_class(code)
        return _build_screen("invitation", preview_class, {"code": code}, invitation=invitation, code=code)

    def join_class(learner: "Learner", data: Data) -> Data:
        request = JoinRequest.model_validate(data)
        return open_assignments(learner, {"class_id": learner.classroom.join_class(request.code, request.name).id})

    def open_assignments(learner: "Learner", data: Data) -> Data:
        class_id = ClassRequest.model_validate(data).class_id
        overview = learner.classroom.load_assignments(class_id)
        return _build_screen("student", open_assignments, {"class_id": class_id}, overview=overview)

    def leave_class(learner: "Learner", data: Data) -> Data:
        learner.classroom.leave_class(ClassRequest.model_validate(data).class_id)
        return list_classes(learner, {})

    return [list_classes, preview_class, join_class, open_assignments, leave_class]


def _create_teacher_functions(tutor: Tutor) -> list[LearnerFunction]:
    def build_class_screen(learner: "Learner", request: ClassRequest, roster_file: object = None) -> Data:
        overview = learner.classroom.load_overview(request.class_id, request.page_index)
        return _build_screen(
            "teacher",
            open_class,
            {"class_id": request.class_id, "page_index": overview.page_index},
            overview=overview,
            own_scenes=[tutor.scenes[scene_id] for scene_id in learner.scenes()],
            scenes=tutor.scenes.values(),
            exam_titles={exam.PREFIX + topic: title for topic, title in tutor.topics["ielts"].items()},
            levels=LEVELS,
            roster_file=roster_file,
            max_roster_bytes=MAX_ROSTER_BYTES,
            not_joined_label=NOT_JOINED_LABEL,
        )

    def create_class(learner: "Learner", data: Data) -> Data:
        request = CreationRequest.model_validate(data)
        return open_class(learner, {"class_id": learner.classroom.create_class(request.name, request.teacher_name).id})

    def open_class(learner: "Learner", data: Data) -> Data:
        return build_class_screen(learner, ClassRequest.model_validate(data))

    def open_work(learner: "Learner", data: Data) -> Data:
        request = WorkRequest.model_validate(data)
        work = learner.classroom.load_work(
            request.class_id, request.assignment_id, request.student_id, request.conversation_id
        )
        report_html = render_read_only_section(work.report)
        return _build_screen("work", open_work, request.model_dump(), work=work, report_html=report_html)

    def export_gradebook(learner: "Learner", data: Data) -> Data:
        request = GradebookRequest.model_validate(data)
        return {"text": learner.classroom.export_gradebook(request.class_id, request.language)}

    def add_assignment(learner: "Learner", data: Data) -> Data:
        request = NewAssignmentRequest.model_validate(data)
        learner.classroom.add_assignment(
            request.class_id, request.scene, request.level, request.deadline, request.time_zone
        )
        return open_class(learner, {"class_id": request.class_id})

    def change_deadline(learner: "Learner", data: Data) -> Data:
        request = DeadlineRequest.model_validate(data)
        learner.classroom.change_deadline(request.class_id, request.assignment_id, request.deadline)
        return build_class_screen(learner, request)

    def remove_assignment(learner: "Learner", data: Data) -> Data:
        request = AssignmentRequest.model_validate(data)
        learner.classroom.remove_assignment(request.class_id, request.assignment_id)
        return build_class_screen(learner, request)

    def import_roster(learner: "Learner", data: Data) -> Data:
        request = RosterRequest.model_validate(data)
        return build_class_screen(learner, request, learner.classroom.import_roster(request.class_id, request.file))

    def clear_roster(learner: "Learner", data: Data) -> Data:
        request = ClassRequest.model_validate(data)
        learner.classroom.clear_roster(request.class_id)
        return build_class_screen(learner, request)

    def replace_join_code(learner: "Learner", data: Data) -> Data:
        request = ClassRequest.model_validate(data)
        learner.classroom.replace_join_code(request.class_id)
        return build_class_screen(learner, request)

    def rename_student(learner: "Learner", data: Data) -> Data:
        request = RenameRequest.model_validate(data)
        learner.classroom.rename_student(request.class_id, request.student_id, request.name)
        return build_class_screen(learner, request)

    def remove_student(learner: "Learner", data: Data) -> Data:
        request = StudentRequest.model_validate(data)
        learner.classroom.remove_student(request.class_id, request.student_id)
        return build_class_screen(learner, request)

    def delete_class(learner: "Learner", data: Data) -> Data:
        learner.classroom.delete_class(ClassRequest.model_validate(data).class_id)
        return list_classes(learner, {})

    return [
        *(create_class, open_class, open_work, export_gradebook, add_assignment, change_deadline, remove_assignment),
        *(import_roster, clear_roster, replace_join_code, rename_student, remove_student, delete_class),
    ]
