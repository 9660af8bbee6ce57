import re
import shlex

import pytest
from fake_models import create_tutor
from learner_fixtures import FakeClock
from typer.testing import CliRunner

from tutor.cli import app


@pytest.fixture
def fake_tutor(tmp_path, monkeypatch):
    tutor = create_tutor(clock=FakeClock(), data_dir=tmp_path)
    monkeypatch.setattr("tutor.cli.options.create_tutor", lambda: tutor)
    monkeypatch.chdir(tmp_path)
    yield tutor
    tutor.close()


def run_command(arguments, user_input=None, exit_code=0):
    result = CliRunner().invoke(app, ["class", *shlex.split(arguments)], input=user_input)
    assert result.exit_code == exit_code, result.output or result.exception
    return result.output


def test_the_host_acts_as_a_teacher_who_logs_in_on_the_page(fake_tutor, tmp_path, monkeypatch):
    monkeypatch.setattr(fake_tutor, "warm", lambda *_: None)
    code = run_command("--login lin create 'Evening B1'").split()[-1]
    assert [summary.join_code for summary in fake_tutor.visitor("", login="lin").classroom.list_classes()] == [code]
    assignment_id = run_command("--login lin assign 'evening b1' cafe 2027-02-01 --level A2").split()[0]
    assert "never see your recordings" in run_command(f"--learner mei join {code} Mei", "n\n", exit_code=1)
    assert run_command("--learner mei list") == "You have no classes.\n"
    run_command(f"--learner mei join {code} Mei", "y\n")
    output = run_command(f"--learner mei play {assignment_id} --no-sound", "A large latte, please.\n/quit\n")
    score = re.findall(r"Score (\d+) \(", output)[-1]
    assert f"Done at A2, score {score}" in run_command("--learner mei show 'Evening B1'")

    (tmp_path / "roster.csv").write_bytes("姓名;学号\n陈梅;1\n王芳;2\n".encode("gbk"))
    assert "Names imported: 2" in run_command("--login lin roster 'Evening B1' roster.csv")
    run_command("--login lin rename 'Evening B1' Mei 陈梅")
    run_command(f"--login lin deadline 'Evening B1' {assignment_id} '2027-03-01 09:00'")
    overview = run_command("--login lin show 'Evening B1'")
    assert all(
        part in overview for part in ("Not joined: 王芳", "2027-03-01 09:00", f"陈梅: Done at A2, score {score}")
    )
    assert "陈梅: A large latte, please." in run_command(f"--login lin work 'Evening B1' {assignment_id} 陈梅")
    run_command("--login lin gradebook 'Evening B1' grades.csv")
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfName,")
    assert "not allowed" in run_command("--learner mei gradebook 'Evening B1'", exit_code=1)
    assert "You have no class" in run_command("--learner lin show 'Evening B1'", exit_code=1)
    assert "either --login or --learner" in run_command("list", exit_code=1)

    assert run_command("--login lin new-code 'Evening B1'").strip() != code
    for command in ("remove 'Evening B1' 陈梅", f"unassign 'Evening B1' {assignment_id}"):
        run_command(f"--login lin {command} --yes")
    run_command("--login lin roster 'Evening B1' --clear")
    assert run_command("--login lin show 'Evening B1'").splitlines()[1:] == ["Students: none"]
    run_command("--login lin delete 'Evening B1'", "y\n")
    assert run_command("--login lin list") == "You have no classes.\n"


def test_a_name_is_linked_to_a_browser_without_a_login(fake_tutor):
    browser = fake_tutor.visitor("s" * 32)
    summary = fake_tutor.learner("lin").classroom.create_class("Evening B1", "Ms Lin")
    browser.classroom.join_class(summary.join_code, "Mei")
    run_command(f"--learner mei link {browser.link_code()}")
    run_command(f"--learner mei leave {summary.id} --yes")
    assert browser.classroom.list_classes() == []
