"""Every role against every class endpoint, over HTTP and behind logins."""

import base64
import inspect

import pytest
import requests
import sqlalchemy as sa
from class_fixtures import create_example_class
from fake_models import create_tutor
from learner_fixtures import FakeClock
from page_client import PageClient, PageError
from serving import serve_page

from tutor.classroom import Classroom
from tutor.learning.classes.access import ACCESS_DENIED_MESSAGE
from tutor.storage.tables import metadata

ROLES = ("teacher", "student", "classmate", "former_student", "other_teacher", "other_student", "stranger")
TEACHER, STUDENTS, EVERYBODY = {"teacher"}, {"student", "classmate"}, set(ROLES)
# Each endpoint's method of `Classroom`, and the roles that may call it. "start_assignment" is the talk tab's command.
ENDPOINTS = {
    "list_classes": ("list_classes", EVERYBODY),
    "create_class": ("create_class", EVERYBODY),
    "preview_class": ("preview_class", EVERYBODY - TEACHER),
    "join_class": ("join_class", EVERYBODY - TEACHER),
    "open_assignments": ("load_assignments", STUDENTS),
    "start_assignment": ("start_assignment", STUDENTS),
    "leave_class": ("leave_class", STUDENTS),
    "open_class": ("load_overview", TEACHER),
    "open_work": ("load_work", TEACHER),
    "export_gradebook": ("export_gradebook", TEACHER),
    "add_assignment": ("add_assignment", TEACHER),
    "change_deadline": ("change_deadline", TEACHER),
    "remove_assignment": ("remove_assignment", TEACHER),
    "import_roster": ("import_roster", TEACHER),
    "clear_roster": ("clear_roster", TEACHER),
    "replace_join_code": ("replace_join_code", TEACHER),
    "rename_student": ("rename_student", TEACHER),
    "remove_student": ("remove_student", TEACHER),
    "delete_class": ("delete_class", TEACHER),
}
CLASS_TABLES = [table for table in metadata.sorted_tables if table.name.startswith("class")]
STUDENT_LINE = "A cappuccino for Bartholomew, please."


class ClassServer:
    """A served class with one finished attempt, and a second class that `other_teacher` teaches."""

    def __init__(self, tutor, url):
        self.url, self._database = url, tutor._learning.store.database
        self.learners = learners = {role: tutor.visitor("", login=role) for role in ROLES}
        self.example = example = create_example_class(tutor, learners["teacher"], learners["student"])
        self.other_class = create_example_class(tutor, learners["other_teacher"], learners["other_student"])
        for role in ("classmate", "former_student"):
            learners[role].classroom.join_class(example.code, role)
        learners["former_student"].classroom.leave_class(example.id)
        example.teacher.classroom.import_roster(example.id, b"Name\nstranger\n")
        self.conversation_id = example.submit_attempt(STUDENT_LINE).state.id
        self.initial_rows = self.load_rows()
        self._clients = {role: PageClient(self._create_session(role), url) for role in ROLES}
        components = self._create_session("teacher").get(f"{url}/config").json()["components"]
        [self.component] = [item for item in components if "open_class" in (item["props"].get("server_fns") or ())]

    def _create_session(self, role):
        session = requests.Session()
        session.auth = role, "password"
        return session

    def load_rows(self):
        with self._database.begin_transaction() as connection:
            return {table: [row._asdict() for row in connection.execute(sa.select(table))] for table in CLASS_TABLES}

    def restore_rows(self):
        with self._database.begin_transaction(write=True) as connection:
            for table in reversed(CLASS_TABLES):
                connection.execute(table.delete())
            for table, rows in self.initial_rows.items():
                connection.execute(table.insert(), rows)

    def call_endpoint(self, role, endpoint, **overrides):
        """Send the valid arguments of every endpoint. Return the response, or raise PageError."""
        example, client = self.example, self._clients[role]
        if endpoint == "start_assignment":
            return client.send_command("start", assignment=example.assignment_id)
        data = {
            "class_id": example.id,
            "assignment_id": example.assignment_id,
            "student_id": example.student_id,
            "conversation_id": self.conversation_id,
            "code": example.code,
            "name": "New name",
            "teacher_name": "Mr Wu",
            "scene": "cafe",
            "level": "A2",
            "deadline": "2027-03-01",
            "time_zone": "UTC",
            "language": "en",
            "file": base64.b64encode(b"Name\nLi Wei\n").decode(),
        }
        return client.call_function(endpoint, component_id=self.component["id"], **data | overrides)


@pytest.fixture(scope="module")
def class_server(tmp_path_factory):
    directory = tmp_path_factory.mktemp("classes")
    (directory / "logins").write_text("".join(f"{role}:password\n" for role in ROLES))
    tutor = create_tutor(clock=FakeClock(), data_dir=directory, logins=directory / "logins")
    with pytest.MonkeyPatch.context() as patch, serve_page(tutor) as url:
        # Starting a scene would otherwise load the voice.
        patch.setattr("tutor.ui.talk.command_handler.encode_first_clause", lambda _: {})
        patch.setattr("tutor.conversation.Conversation.prepare", lambda _: None)
        yield ClassServer(tutor, url)
    tutor.close()


def test_the_table_has_every_endpoint_and_method(class_server):
    assert {*class_server.component["props"]["server_fns"], "start_assignment"} == ENDPOINTS.keys()
    public_methods = {name for name, _ in inspect.getmembers(Classroom) if not name.startswith("_")}
    assert public_methods == {method for method, _ in ENDPOINTS.values()}


@pytest.mark.parametrize("endpoint", ENDPOINTS)
def test_each_role_has_only_its_own_access(class_server, endpoint):
    allowed_roles = ENDPOINTS[endpoint][1]
    for role in ROLES:
        if role in allowed_roles:
            response = str(class_server.call_endpoint(role, endpoint))
            class_server.restore_rows()
            assert (STUDENT_LINE in response) == (endpoint == "open_work"), role
            assert role in ("teacher", "student") or not any(
                private in response for private in (class_server.conversation_id, class_server.example.student_id)
            )
            assert role == "teacher" or endpoint == "preview_class" or class_server.example.code not in response
        else:
            message = "You teach" if endpoint in ("preview_class", "join_class") else ACCESS_DENIED_MESSAGE.en
            with pytest.raises(PageError, match=message):
                class_server.call_endpoint(role, endpoint)
            assert class_server.load_rows() == class_server.initial_rows, role


@pytest.mark.parametrize(
    "endpoint", ["open_work", "change_deadline", "remove_assignment", "rename_student", "remove_student"]
)
def test_a_teacher_cannot_use_the_ids_of_another_class_in_their_own(class_server, endpoint):
    with pytest.raises(PageError, match="not in this class"):
        class_server.call_endpoint("other_teacher", endpoint, class_id=class_server.other_class.id)
    assert class_server.load_rows() == class_server.initial_rows


def test_a_request_without_a_login_is_rejected(class_server):
    request = {"component_id": class_server.component["id"], "fn_name": "list_classes", "data": {"secret": "s" * 32}}
    assert requests.post(f"{class_server.url}/gradio_api/component_server", json=request).status_code == 401
