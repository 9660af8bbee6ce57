"""A teacher and two students, each in a browser profile of their own."""

import csv
import io
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

LINES_BY_STUDENT = {"陈梅": "Could I have a large latte to take away, please?", "Li <b>Wei</b>": "He want a tea."}


def submit_attempt(student, code, name, line):
    """Join, do the assignment, and return the overall score in the student's report."""
    page = student.page
    student.click_button("Classes")
    page.get_by_label("Class code").fill(code.lower().replace("-", " "))
    page.keyboard.press("Enter")
    expect(page.locator(".terms")).to_contain_text("never see your recordings")
    page.get_by_label("as your teacher knows it").fill(name)
    student.click_button("Agree and join")
    student.click_button("Start")
    expect(page.locator(".partner")).to_contain_text("Shared with your teacher")
    student.send_text(line)
    student.click_button("Finish")
    return page.locator(".report .overall").inner_text()


def test_two_students_do_an_assignment_and_the_gradebook_matches_their_reports(open_tab):
    teacher = open_tab(timezone_id="Asia/Shanghai")
    page, screen = teacher.page, teacher.page.locator(".classes")
    page.on("dialog", lambda dialog: dialog.accept())
    teacher.click_button("Classes")
    screen.get_by_label("Class name").fill("Evening B1")
    screen.get_by_label("as students know it").fill("Ms Lin")
    teacher.click_button("Create the class")
    screen.locator("[name=scene]").select_option("cafe")
    screen.locator("[name=deadline]").fill(f"{date.today() + timedelta(days=7)}T18:00")
    teacher.click_button("Assign")
    expect(screen.locator(".rows").first).to_contain_text("18:00 Asia/Shanghai")
    roster = {"name": "roster.csv", "mimeType": "text/csv", "buffer": "姓名;学号\n陈梅;01\n王芳;02\n".encode("gbk")}
    screen.locator("[type=file]").set_input_files(roster)
    expect(screen.locator(".missing")).to_have_count(2)

    code, students = screen.locator(".join-code").inner_text(), {name: open_tab() for name in LINES_BY_STUDENT}
    scores = {name: submit_attempt(students[name], code, name, line) for name, line in LINES_BY_STUDENT.items()}
    assert len(set(scores.values())) == 2

    teacher.click_button("Classes")
    expect(screen.locator(".rows").first).to_contain_text("2 of 2 done")
    expect(screen.locator(".missing")).to_contain_text(["王芳"])
    with page.expect_download() as download:
        teacher.click_button("Export the gradebook")
    content = download.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert {row["Name"]: row["Overall"] for row in rows} == scores | {"王芳": ""}
    for name, line in LINES_BY_STUDENT.items():
        score = screen.locator("tr", has_text=name).locator(".score")
        expect(score).to_have_text(scores[name])
        score.click()
        expect(screen.locator(".student-line")).to_contain_text([line])
        expect(screen.locator(".report .overall")).to_have_text(scores[name])
        teacher.click_button("Back to the class")

    screen.locator("select[name=student_id]").select_option(label="陈梅")
    teacher.click_button("Remove from the class")
    expect(screen.locator(".score")).to_have_count(1)
    students["陈梅"].click_button("Classes")
    expect(students["陈梅"].notice).to_contain_text("not allowed")
    expect(students["陈梅"].get_button("Create the class")).to_be_visible()
