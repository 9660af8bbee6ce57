import json
import threading

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

from tutor import InputError, Intent, SceneError, Tutor
from tutor.cli import app
from tutor.scene.json_schema import build_json_schema

LIBRARY_YAML = """\
title: {en: At the bibliothèque, zh: 在图书馆}
brief: {en: Renew your book., zh: 办理续借。}
character: {name: Zoë, title: {en: Librarian, zh: 图书管理员}, role: a librarian, manner: kind}
greeting: How can I help?
slots:
  name: {use: name}
stages:
  ask:
    next: [record]
    goals:
      renew:
        ask: What can I do for you?
        phrases: [(renew|extend)]
        examples: ["Can I renew this book?"]
        say: Of course.
  record:
    ending: All done, and we open at 8:00.
    goals:
      who: {slot: name, ask: "What's your name?"}
"""


def load_with_typed_scalars(file):
    return json.loads(json.dumps(yaml.load(file.read_bytes(), yaml.CSafeLoader)))


def test_json_schema_accepts_bundled_scenes_and_rejects_unknown_field():
    validator = jsonschema.Draft202012Validator(build_json_schema())
    for file in Tutor().scenes.files:
        assert [error.message for error in validator.iter_errors(load_with_typed_scalars(file))] == []
    assert validator.is_valid(yaml.safe_load(LIBRARY_YAML))
    assert not validator.is_valid(yaml.safe_load(LIBRARY_YAML.replace("greeting", "greting")))


@pytest.mark.models
@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("  record:\n", "  lost: {ending: Bye.}\n  record:\n", "stages.lost: is unreachable"),
        ("    ending: All done, and we open at 8:00.\n", "", "record"),
        ("slot: name", "slot: surname", "surname"),
        ("Can I renew this book?", "What does overdue mean?", "scene.yaml:14: "),
    ],
)
def test_check_reports_location_of_each_error(tutor, old, new, finding):
    assert tutor.check_scene(LIBRARY_YAML) == []
    assert finding in "\n".join(tutor.check_scene(LIBRARY_YAML.replace(old, new)))


@pytest.mark.models
def test_upload_is_unlisted_and_playable_by_id_until_removed(storing_tutor):
    teacher = storing_tutor.learner("teacher")
    scene_id = teacher.add_scene(f"\ufeff{LIBRARY_YAML}".replace("\n", "\r\n").encode())
    assert scene_id not in list(storing_tutor.scenes) and storing_tutor.learner("pupil").scenes() == {}
    talk = storing_tutor.start(scene_id, "pupil")
    assert talk.scene.character.name == "Zoë"
    talk.say("I would like to extend my loan.")
    assert "8:00" in talk.say("My name is Mei.").reply and talk.done
    storing_tutor.learner("pupil").remove_scene(scene_id)
    assert storing_tutor.start(scene_id).greeting
    teacher.remove_scene(scene_id)
    with pytest.raises(InputError, match="removed"):
        storing_tutor.start(scene_id)
    assert storing_tutor.learner("pupil").progress().recommendation


@pytest.mark.models
def test_close_does_not_deadlock_while_processing_uploaded_scene(storing_tutor):
    scene_id = storing_tutor.learner("teacher").add_scene(LIBRARY_YAML)
    storing_tutor.start(scene_id, "pupil").say("I would like to extend my loan.")
    close_thread = threading.Thread(target=storing_tutor.close, daemon=True)
    close_thread.start()
    close_thread.join(120)
    assert not close_thread.is_alive()


@pytest.mark.models
@pytest.mark.slow
@pytest.mark.parametrize(
    "description",
    [
        ("a clerk", "the post office", "to send a parcel abroad", "It is too heavy."),
        ("Optician", "at Boots", "I need bifocal lenses: £80, no more!", "they're sold out (again)"),
        ("my boss", "on the phone", "2 days off", "no"),
    ],
)
def test_any_description_gives_a_scene_that_loads(tutor, description):
    assert tutor.check_scene(tutor.draft_scene(*description)) == []


@pytest.mark.parametrize(
    "source",
    [
        LIBRARY_YAML + "#" * 200_000,
        "title: " + "[" * 5000,
        "title: !!python/object/apply:os.getcwd []",
        "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(11)),
        LIBRARY_YAML.encode("gb18030"),
    ],
    ids=["large", "deep", "code", "aliases", "not UTF-8"],
)
def test_invalid_upload_is_rejected_and_not_stored(storing_tutor, source):
    with pytest.raises(SceneError, match=r"scene\.yaml"):
        storing_tutor.learner("teacher").add_scene(source)
    assert storing_tutor.learner("teacher").scenes() == {}


@pytest.mark.models
def test_drafted_scene_passes_check_and_completes(storing_tutor, tmp_path, loaded_models):
    file, answers = tmp_path / "bike.yaml", "a bike mechanic\nthe repair shop\nto get my brakes fixed\nThey're busy.\n"
    assert CliRunner().invoke(app, ["scenes", "new", str(file)], input=answers).exit_code == 0
    assert CliRunner().invoke(app, ["scenes", "new", str(file)], input=answers).exit_code == 1
    assert "No faults" in CliRunner().invoke(app, ["scenes", "check", str(file)]).output
    talk = storing_tutor.start(storing_tutor.learner("teacher").add_scene(file.read_bytes()))
    for _ in range(8):
        if not talk.done:
            talk.say([talk.ask(Intent.HELP) for _ in range(3)][-1].note.phrase)
    assert talk.state.progress.completed
