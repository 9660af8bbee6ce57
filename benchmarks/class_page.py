"""Times a teacher's class page in Chromium, from the tap to the painted frame: python benchmarks/class_page.py

Every conversation is a finished attempt at one of the ten assignments on the page, which is the most that it can load.
No model is needed. Set TUTOR_DATABASE to an empty PostgreSQL database to use that instead of SQLite.
"""

import random
import secrets
import shutil
import socket
import statistics
import tempfile
import time
from datetime import date, timedelta

from playwright.sync_api import sync_playwright

from tutor import Tutor
from tutor.classroom import ASSIGNMENTS_PER_PAGE
from tutor.coach.pronunciation.tips import load_sounds
from tutor.coach.report.html import MEASURE_NAMES
from tutor.learning.skills import load_grammar_points
from tutor.storage.class_tables import class_attempts, class_students
from tutor.storage.scope import open_scope
from tutor.storage.tables import conversations, turns
from tutor.ui.app import launch_app

SIZES = [(40, 100), (400, 100), (40, 1000)]
"""Students, and conversations for each."""
TURN_COUNT = 6
TURN_RECORD = "x" * 800
"""The length of a stored turn. The page does not parse it."""
RUN_COUNT = 5
MAX_SECONDS, MAX_RATIO = 1, 10
OPEN_CLASS_SCRIPT = """async () => {
  const start = performance.now();
  document.querySelector("[data-function=open_class]").click();
  while (!document.querySelector(".gradebook")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return (performance.now() - start) / 1000;
}"""


def create_observations(rng):
    points = [("sound", name) for name in load_sounds()] + [("grammar", name) for name in load_grammar_points()]
    return [
        {"kind": kind, "name": name, "wrong": int(rng.random() < 0.1), "right": 3, "before": "I go", "after": "I went"}
        for kind, name in rng.sample(points, 35)
    ]


def insert_attempts(scope, assignment_ids, conversation_count, rng):
    student_id, now = scope.select_first(class_students).id, time.time()
    ids = sorted(secrets.token_urlsafe(16) for _ in range(conversation_count))
    shared = {"scene": "cafe", "scene_digest": "0" * 64, "level": "B1", "started": now, "updated": now, "version": 6}
    shared |= {"header": TURN_RECORD, "done": True, "taught": True, "lines": TURN_COUNT, "seconds": 30}
    observations = [create_observations(rng) for _ in range(11)]
    scope.insert_rows(
        conversations,
        *(
            shared
            | {"id": key, "root_id": key, "observations": rng.choice(observations)}
            | {"scores": {name: rng.randrange(40, 100) for name in MEASURE_NAMES}}
            for key in ids
        ),
    )
    turn_rows = (
        {"conversation": key, "revision": revision, "at": now, "record": TURN_RECORD}
        for key in ids
        for revision in range(TURN_COUNT)
    )
    scope.insert_rows(turns, *turn_rows)
    attempt_rows = [
        {"student": student_id, "conversation": key, "assignment": assignment_ids[index % len(assignment_ids)]}
        for index, key in enumerate(ids)
    ]
    scope.connection.execute(class_attempts.insert(), attempt_rows)


def create_class(tutor, student_count, conversation_count):
    """Return the browser secret of the new class's teacher."""
    secret, rng = secrets.token_hex(24), random.Random(0)
    classroom = tutor.visitor(secret).classroom
    summary, deadline = classroom.create_class("Benchmark", "Teacher"), str(date.today() + timedelta(days=7))
    assignment_ids = [
        classroom.add_assignment(summary.id, "cafe", "B1", deadline, "UTC").id for _ in range(ASSIGNMENTS_PER_PAGE)
    ]
    for index in range(student_count):
        student = tutor.visitor(secrets.token_hex(24))
        student.classroom.join_class(summary.join_code, f"Student {index}")
        with open_scope(tutor._learning.store.database, student.key, write=True) as scope:
            insert_attempts(scope, assignment_ids, conversation_count, rng)
    return secret


def open_page(browser, url, secret):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(f"localStorage.setItem('rehearsal.secret', '{secret}')")
    page.goto(url)
    page.locator("nav [data-tab=classes]").click()
    return page


def time_class_page(page, student_count):
    """Open the class from the list of classes, go back, and return the seconds that opening took."""
    page.locator("[data-function=open_class]").wait_for()
    seconds = page.evaluate(OPEN_CLASS_SCRIPT)
    assert (
        page.evaluate("document.querySelectorAll('.gradebook .score').length") == student_count * ASSIGNMENTS_PER_PAGE
    )
    page.evaluate("document.querySelector('[data-function=list_classes]').click()")
    page.wait_for_function("!document.querySelector('.gradebook')")
    return seconds


def main():
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        tutor = Tutor(data_dir=directory)
        teacher_secrets = [create_class(tutor, *size) for size in SIZES]
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        app = launch_app(tutor, host="127.0.0.1", port=port, warm=False)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [open_page(browser, f"http://127.0.0.1:{port}", secret) for secret in teacher_secrets]
        # The sizes alternate, so that a change in the machine's load affects them equally.
        runs = [
            [time_class_page(page, size[0]) for page, size in zip(pages, SIZES, strict=True)] for _ in range(RUN_COUNT)
        ]
        browser.close()
        app.close(verbose=False)
        tutor.close()
    seconds_by_size = list(zip(*runs, strict=True))
    medians = [*map(statistics.median, seconds_by_size)]
    print("| Students | Conversations each | Median | Slowest | Ratio of medians |\n|---|---|---|---|---|")
    for size, seconds, median in zip(SIZES, seconds_by_size, medians, strict=True):
        print(f"| {size[0]} | {size[1]:,} | {median:.2f} s | {max(seconds):.2f} s | {median / medians[0]:.1f} |")
    if medians[0] >= MAX_SECONDS or max(medians) > MAX_RATIO * medians[0]:
        raise SystemExit(f"Missed the targets MAX_SECONDS={MAX_SECONDS} and MAX_RATIO={MAX_RATIO}.")


if __name__ == "__main__":
    main()
