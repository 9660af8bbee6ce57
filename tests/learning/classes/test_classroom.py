import csv
import io
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from class_fixtures import DEADLINE, TIME_ZONE, create_example_class
from learner_helpers import list_transcripts, play_scene, sqlite_only

from tutor import InputError
from tutor.learning.classes.assignments import parse_deadline
from tutor.learning.classes.records import RosterEntry, Status, Student
from tutor.learning.classes.roster import match_roster
from tutor.paths import SCENES_DIRECTORY
from tutor.storage import class_tables
from tutor.storage.tables import conversations

ORDER = "Could I have a large latte, please?"


@pytest.fixture
def example(fake_tutor):
    return create_example_class(fake_tutor)


def read_gradebook(example):
    text = example.teacher.classroom.export_gradebook(example.id)
    return list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"))))


def count_rows(tutor, table):
    with tutor._learning.store.database.begin_transaction() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


def test_a_code_is_accepted_as_typed_until_it_is_replaced(example):
    classroom = example.tutor.learner("wei").classroom
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in example.code)
    for typed in (example.code.lower(), f" {example.code.replace('-', ' ')}\n", full_width):
        assert classroom.preview_class(typed).teacher_name == "Ms Lin"
    assert classroom.list_classes() == []
    with pytest.raises(InputError, match="You teach"):
        example.teacher.classroom.join_class(example.code, "Me")
    code = example.teacher.classroom.replace_join_code(example.id)
    for rejected in (example.code, ""):
        with pytest.raises(InputError, match="No class has that code"):
            classroom.join_class(rejected, "Wei")
    with pytest.raises(InputError, match="A name has"):
        classroom.join_class(code, " \u200b ")
    assert classroom.join_class(code, "Wei").join_code is None
    classroom.join_class(code, "Li Wei")
    assert [student.name for student in example.load_overview().students] == ["Li Wei", "陈梅"]


@sqlite_only
def test_only_a_conversation_started_from_the_assignment_is_visible(example):
    tutor, student = example.tutor, example.student
    attempt = example.submit_attempt(ORDER, "To take away.")
    replay = attempt.replay(1)
    replay.say("For here.")
    practice = play_scene(tutor, student, "A tea, please.")
    forged = tutor.resume(practice.state.model_copy(update={"id": "forged", "origin": attempt.state.id}), student)
    forged.say("Small.")
    for private in (replay, practice, forged, play_scene(tutor, student, "I am tired.", scene="free-talk")):
        assert private.assignment_id is None
        with pytest.raises(InputError, match="no such attempt"):
            example.load_work(private.state.id)
    assert attempt.assignment_id == example.assignment_id
    assert [item.conversation for item in example.load_grade().attempts] == [attempt.state.id]
    assert [line for line, _ in example.load_work().transcript] == ["", ORDER, "To take away."]


@sqlite_only
def test_an_attempt_uses_no_memories_or_history(example):
    tutor, student = example.tutor, example.student
    play_scene(tutor, student, "Fine, thanks.", "My sister lives in Toronto.", "She is a nurse.", scene="free-talk")
    student.choose_level("A2")
    assert student.memories()
    practice, attempt = tutor.start("cafe", student), student.classroom.start_assignment(example.assignment_id)
    assert practice._load_memories().texts and practice.state.earlier_scores
    assert not tutor.resume(attempt.state.model_dump_json(), student)._load_memories().texts
    state = attempt.state
    assert (state.level, state.personal_point, state.earlier_scores, state.seen) == ("B1", None, (), ())


@sqlite_only
def test_an_attempt_continued_in_two_tabs_counts_twice(example):
    first_tab = example.submit_attempt(ORDER, is_finished=False)
    second_tab = example.tutor.resume(first_tab.state)
    first_tab.say("For here.")
    second_tab.say("To take away.")
    second_tab.set_stopped(True)
    grade = example.load_grade()
    assert second_tab.state.id != first_tab.state.id
    assert (len(grade.attempts), grade.counted.conversation) == (2, second_tab.state.id)


@sqlite_only
def test_the_counted_attempt_is_on_time_then_at_level_then_best(example, clock):
    example.submit_attempt()
    assert example.load_grade().status is Status.NOT_STARTED
    eased = example.submit_attempt(ORDER, is_finished=False)
    assert (example.load_grade().status, example.load_grade().score) == (Status.IN_PROGRESS, None)
    eased.ease()
    eased.set_stopped(True)
    assert (example.load_grade().status, example.load_grade().counted.level) == (Status.DONE, "A2")
    weak = example.submit_attempt("Tea.")
    assert example.load_grade().score == weak.finish().scores.overall < eased.finish().scores.overall

    clock.advance_time(days=6)
    weak.choose_feedback("all")
    late = example.submit_attempt(ORDER)
    grade = example.load_grade()
    assert (grade.counted.conversation, grade.attempts[-1].status) == (weak.state.id, Status.LATE)
    example.teacher.classroom.change_deadline(example.id, example.assignment_id, "2027-02-01")
    example.submit_attempt("Tea.")
    assert example.load_grade().counted.scores == late.finish().scores == example.load_work().report.scores
    [row] = read_gradebook(example)
    assert (row["Name"], row["Status"], row["Attempts"], row["Deadline"]) == ("陈梅", "Done", "4", "2027-02-01 23:59")
    assert (int(row["Overall"]), int(row["Task"])) == (late.finish().scores.overall, late.finish().scores.task)


def test_a_whole_scene_counts_before_one_that_was_stopped_early(example):
    stopped = example.submit_attempt(ORDER)
    whole = example.submit_attempt(is_finished=False)
    while not whole.done:
        whole.say("Tea.")
    grade = example.load_grade()
    assert [attempt.is_stopped_early for attempt in grade.attempts] == [True, False]
    assert (grade.status, grade.counted.conversation) == (Status.DONE, whole.state.id)
    assert grade.score < stopped.finish().scores.overall


@pytest.mark.parametrize(
    ("action", "url"),
    [("leave", "sqlite"), ("remove", "postgresql"), ("delete", "sqlite"), ("delete", "postgresql")],
    indirect=["url"],
)
def test_the_work_of_a_former_student_is_gone_even_if_they_rejoin(example, action):
    talk = example.submit_attempt(ORDER)
    export = example.student.export()
    assert example.load_grade().status is Status.DONE
    if action == "leave":
        example.student.classroom.leave_class(example.id)
    elif action == "remove":
        example.teacher.classroom.remove_student(example.id, example.student_id)
    else:
        example.student.delete()
    overview = example.load_overview()
    assert (overview.students, overview.grades, read_gradebook(example)) == ([], {}, [])
    assert count_rows(example.tutor, class_tables.class_attempts) == 0
    with pytest.raises(InputError, match="not in this class"):
        example.load_work(talk.state.id)
    example.student.classroom.join_class(example.code, "陈梅")
    example.student.import_(export)
    assert (list_transcripts(example.student), example.load_overview().grades) == ([[ORDER]], {})


def test_deleting_a_teacher_deletes_their_classes_and_no_conversation(example):
    example.submit_attempt(ORDER)
    example.teacher.classroom.import_roster(example.id, b"Name\nLi Wei\n")
    example.teacher.delete()
    tables = [table for table in class_tables.metadata.sorted_tables if table.name.startswith("class")]
    assert [count_rows(example.tutor, table) for table in tables] == [0] * 5
    assert list_transcripts(example.student) == [[ORDER]]


def test_linking_keeps_classes_memberships_and_attempts(example):
    tutor = example.tutor
    phone, laptop, host = tutor.visitor("p" * 32), tutor.visitor("l" * 32), tutor.visitor("", login="lin")
    phone.classroom.join_class(example.code, "Mei's phone")
    attempts = [example.submit_attempt(ORDER), example.submit_attempt("Tea.", learner=phone)]
    phone.link(example.student.link_code())
    example.student.recover(laptop.create_recovery_key())
    host.classroom.join_class(example.code, "Trial")
    example.teacher.link(host.link_code())
    assert [summary.role for summary in host.classroom.list_classes()] == ["teacher"]
    assert [student.name for student in example.load_overview().students] == ["陈梅"]
    [(_, grade)] = laptop.classroom.load_assignments(example.id).assignments
    assert grade == example.load_grade()
    assert [item.scores for item in grade.attempts] == [talk.finish().scores for talk in attempts]


def test_common_errors_come_from_the_counted_attempts(example):
    tutor, wei = example.tutor, example.tutor.learner("wei")
    wei.classroom.join_class(example.code, "Wei")
    talks = [example.submit_attempt(ORDER), example.submit_attempt(ORDER, learner=wei), play_scene(tutor, wei, ORDER)]
    # Wait for the lessons, whose observations are then replaced: typed lines have no sounds.
    tutor._learning.worker.submit_task(lambda: None).result()
    observations = [
        [("sound", "TH", 1, 1), ("sound", "V", 5, 0)],
        [("sound", "TH", 2, 0), ("sound", "R", 1, 20)],
        [("sound", "L", 9, 0)],
    ]
    with tutor._learning.store.database.begin_transaction(write=True) as connection:
        for talk, items in zip(talks, observations, strict=True):
            fields = [dict(zip(("kind", "name", "wrong", "right"), item, strict=True)) for item in items]
            connection.execute(
                conversations.update().where(conversations.c.id == talk.state.id).values(observations=fields)
            )
    sounds = example.load_overview().common_sounds
    assert [(sound.id, sound.student_count, sound.error_count) for sound in sounds] == [("TH", 2, 3), ("V", 1, 5)]


@sqlite_only
def test_an_uploaded_scene_or_an_exam_can_be_assigned_and_free_talk_cannot(example):
    classroom = example.teacher.classroom
    scene_id = example.teacher.add_scene((SCENES_DIRECTORY / "cafe.yaml").read_bytes())
    for scene in (f"ielts/{next(iter(example.tutor.topics['ielts']))}", scene_id):
        example.assignment_id = classroom.add_assignment(example.id, scene, "A2", DEADLINE, TIME_ZONE).id
        talk = example.submit_attempt(ORDER)
        assert (talk.scene.id, talk.level, example.load_grade().counted.scores) == (scene, "A2", talk.finish().scores)
    example.teacher.remove_scene(scene_id)
    assert example.load_work().report.title == example.tutor.scenes["cafe"].title
    for scene, message in [("free-talk", "private"), ("missing", "no scene")]:
        with pytest.raises(InputError, match=message):
            classroom.add_assignment(example.id, scene, "A2", DEADLINE, TIME_ZONE)


@sqlite_only
def test_the_overview_is_paged_and_the_gradebook_is_not(example):
    classroom = example.teacher.classroom
    for _ in range(10):
        classroom.add_assignment(example.id, "cafe", "B1", DEADLINE, TIME_ZONE)
    last_page = classroom.load_overview(example.id, page_index=7)
    assert (last_page.page_index, [item.id for item in last_page.assignments]) == (1, [example.assignment_id])
    assert (len(example.load_overview().assignments), len(read_gradebook(example))) == (10, 11)


@sqlite_only
def test_no_gradebook_cell_is_a_formula(example):
    example.teacher.classroom.rename_student(example.id, example.student_id, '=SUM(1,2);@A1;"=B2')
    example.teacher.classroom.import_roster(example.id, "Name,ID\n＋1,-2\n王芳,007\n".encode())
    text = example.teacher.classroom.export_gradebook(example.id, "zh")
    assert text.startswith("\ufeff姓名,") and "王芳,007," in text
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.strip().startswith(("=", "+", "-", "@", "＋"))] == []


def test_a_roster_matches_by_name_or_number():
    roster = [RosterEntry(*fields) for fields in [("Chen, Mei", "1"), ("王 芳", "2"), ("李伟", "3"), ("李伟", "4")]]
    roster += [RosterEntry("Zoë O'Neil", "5"), RosterEntry("Sam Hill", "6")]
    names = ["mei chen", "王芳", "李伟", "5 zoe oneil", "Guest"]
    students, missing = match_roster([Student(name, name) for name in names], roster)
    assert [student.student_number for student in students] == ["1", "2", "", "5", ""]
    assert missing == [RosterEntry("李伟"), RosterEntry("Sam Hill", "6")]


@pytest.mark.parametrize(
    ("deadline", "time_zone", "expected"),
    [
        ("2027-03-15", "Asia/Shanghai", "2027-03-15 15:59:59"),
        ("2027-07-01T09:00", "Europe/London", "2027-07-01 08:00:59"),
        ("2027-07-01 09:00+02:00", "Europe/London", "2027-07-01 07:00:59"),
    ],
)
def test_a_deadline_is_read_in_its_time_zone(deadline, time_zone, expected):
    assert f"{datetime.fromtimestamp(parse_deadline(deadline, time_zone, 1.8e9), UTC):%Y-%m-%d %H:%M:%S}" == expected


@pytest.mark.parametrize(
    ("deadline", "time_zone", "message"),
    [
        ("03/04/2027", "UTC", "Write the deadline"),
        ("2027-03-28 01:30", "Europe/London", "skip or repeat"),
        ("2027-10-31 01:30", "Europe/London", "skip or repeat"),
        ("2020-01-01", "UTC", "in the future"),
        ("0001-01-01", "Asia/Shanghai", "in the future"),
        ("2027-03-15", "Beijing", "no time zone"),
        ("2027-03-15", "", "no time zone"),
    ],
)
def test_an_unusable_deadline_is_rejected(deadline, time_zone, message):
    with pytest.raises(InputError, match=message):
        parse_deadline(deadline, time_zone, 1.8e9)


@sqlite_only
@pytest.mark.models
def test_the_gradebook_follows_a_dismissed_correction(real_tutor):
    example = create_example_class(real_tutor)
    talk = example.submit_attempt("Yesterday I go to the shop and I want a latte.")
    [error] = example.load_overview().common_errors
    assert "went" in error.example[1]
    grammar_score = example.load_grade().counted.scores.grammar
    for reported in talk.finish().errors:
        talk.dismiss(reported.turn, reported.edit.start)
    assert example.load_overview().common_errors == []
    assert example.load_grade().counted.scores.grammar == talk.finish().scores.grammar > grammar_score
    assert example.load_work().dismissed_count > 0
