"""A class with one assignment and one student, on fake models."""

from dataclasses import dataclass

from tutor import Tutor
from tutor.learner import Learner

DEADLINE = "2027-01-20 18:00"
"""Five days after the start of `FakeClock`."""
TIME_ZONE = "Asia/Shanghai"


@dataclass
class ExampleClass:
    tutor: Tutor
    teacher: Learner
    student: Learner
    id: str
    code: str
    assignment_id: str
    student_id: str

    def submit_attempt(self, *lines, learner=None, is_finished=True):
        talk = (learner or self.student).classroom.start_assignment(self.assignment_id)
        for line in lines:
            talk.say(line)
        talk.set_stopped(is_finished)
        return talk

    def load_overview(self):
        return self.teacher.classroom.load_overview(self.id)

    def load_grade(self):
        return self.load_overview().get_grade(self.student_id, self.assignment_id)

    def load_work(self, conversation_id=None):
        return self.teacher.classroom.load_work(self.id, self.assignment_id, self.student_id, conversation_id)


def create_example_class(tutor, teacher=None, student=None):
    teacher, student = teacher or tutor.learner("Ms Lin"), student or tutor.learner("mei")
    summary = teacher.classroom.create_class("Evening B1", "Ms Lin")
    assignment = teacher.classroom.add_assignment(summary.id, "cafe", "B1", DEADLINE, TIME_ZONE)
    student.classroom.join_class(summary.join_code, "陈梅")
    student_id = student.classroom.load_assignments(summary.id).student.id
    return ExampleClass(tutor, teacher, student, summary.id, summary.join_code, assignment.id, student_id)
