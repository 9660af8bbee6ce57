"""An edit keeps a scene's id, and only its author can change what that id plays."""

import json
import shutil
from pathlib import Path

import pytest
from learner_helpers import play_scene, sqlite_only

from tutor import InputError, SceneError

FIXTURE_DIRECTORY = Path(__file__).parent


def build_source(greeting):
    return f"""\
title: {{en: At the desk, zh: 在前台}}
brief: {{en: Sign in., zh: 登记。}}
character: {{name: Zoe, title: {{en: Clerk, zh: 职员}}, role: a clerk, manner: kind}}
greeting: {greeting}
slots: {{name: {{use: name}}}}
stages:
  only:
    ending: Goodbye from version {greeting}
    goals: {{who: {{slot: name, ask: "What's your name?", label: {{en: Give your name, zh: 说出姓名}}}}}}
"""


FIRST, SECOND, THIRD = map(build_source, ["One.", "Two.", "Three."])


@pytest.fixture
def author(fake_tutor):
    return fake_tutor.learner("author")


@pytest.fixture
def scene_id(author):
    return author.add_scene(FIRST)


def test_edit_reaches_new_conversations_on_every_replica_and_no_earlier_one(
    fake_tutor, open_fake_tutor, author, scene_id
):
    replica = open_fake_tutor()
    finished = play_scene(replica, "mei", "My name is Mei.", scene=scene_id)
    report = finished.finish().html("en")
    play_scene(replica, "li", "Pardon?", scene=scene_id)
    author.update_scene(scene_id, SECOND)
    assert author.scenes() == {scene_id: SECOND}
    assert [tutor.start(scene_id).greeting for tutor in (fake_tutor, replica)] == ["Two.", "Two."]
    restarted = open_fake_tutor()
    assert "version One." in restarted.learner("li").resume().say("My name is Li.").reply
    assert restarted.learner("mei").resume(finished.state.id).finish().html("en") == report


def test_invalid_edit_and_edit_by_another_learner_change_nothing(fake_tutor, author, scene_id):
    with pytest.raises(SceneError):
        author.update_scene(scene_id, "title: 3")
    for learner, target_id in [(fake_tutor.learner("other"), scene_id), (author, "cafe"), (author, "own/\0")]:
        with pytest.raises(InputError, match="author"):
            learner.update_scene(target_id, SECOND)
    assert author.scenes() == {scene_id: FIRST}


@pytest.mark.parametrize("restore_deleted", [True, False])
def test_later_edit_wins_in_any_import_order(open_fake_tutor, tmp_path, author, scene_id, restore_deleted):
    exports = [author.export()]
    for source in (SECOND, THIRD):
        author.update_scene(scene_id, source)
        exports.append(author.export())
    new_server = open_fake_tutor(f"sqlite:///{tmp_path / 'new.db'}")
    restored, greetings = new_server.learner("restored"), []
    for index in (1, 0, 2, 1):
        restored.import_(exports[index], restore_deleted=restore_deleted)
        author.import_(exports[index], restore_deleted=restore_deleted)
        greetings.append(new_server.start(scene_id).greeting)
    assert greetings == ["Two.", "Two.", "Three.", "Three."]
    assert author.scenes() == restored.scenes() == {scene_id: THIRD}


def test_edit_wins_over_a_timestamp_from_a_fast_clock(author, scene_id, clock):
    author.update_scene(scene_id, SECOND)
    backup = author.export()
    clock.advance_time(days=-2)
    author.update_scene(scene_id, THIRD)
    author.import_(backup)
    assert author.scenes() == {scene_id: THIRD}


@pytest.mark.parametrize("removal", ["none", "remove_scene", "delete"])
def test_holder_of_an_export_cannot_change_the_link(fake_tutor, author, scene_id, removal):
    export, other = author.export(), fake_tutor.learner("other")
    if removal != "none":
        author.delete() if removal == "delete" else author.remove_scene(scene_id)
    [record] = export["scenes"]
    other.import_(export | {"scenes": [record | {"source": THIRD, "original": FIRST, "edited": 2e9}]})
    other.import_(export)
    with pytest.raises(InputError, match="author"):
        other.update_scene(scene_id, THIRD)
    assert fake_tutor.start(scene_id).greeting == "One."
    assert sorted(other.scenes().values()) == [FIRST, THIRD]
    author.import_(export)
    author.update_scene(scene_id, SECOND)
    assert fake_tutor.start(scene_id).greeting == "Two."


@pytest.mark.parametrize("is_author_target", [True, False])
def test_linking_keeps_the_edit_and_the_authorship(fake_tutor, author, scene_id, is_author_target):
    phone = fake_tutor.learner("phone")
    phone.import_(author.export())
    author.update_scene(scene_id, SECOND)
    phone.link(author.link_code()) if is_author_target else author.link(phone.link_code())
    assert phone.scenes() == {scene_id: SECOND}
    fake_tutor.learner("other").import_(json.dumps(phone.export()))
    phone.update_scene(scene_id, THIRD)
    assert fake_tutor.start(scene_id).greeting == "Three."


@sqlite_only
def test_scene_from_format_3_is_editable_only_by_its_uploader(open_fake_tutor, tmp_path):
    tutor = open_fake_tutor(f"sqlite:///{shutil.copy(FIXTURE_DIRECTORY / 'format-3.db', tmp_path / 'old.db')}")
    mei, other = tutor.learner("Mei"), tutor.learner("other")
    [scene_id] = mei.scenes()
    other.import_(FIXTURE_DIRECTORY / "format-3.json")
    mei.update_scene(scene_id, SECOND)
    with pytest.raises(InputError, match="author"):
        other.update_scene(scene_id, THIRD)
    assert tutor.start(scene_id).greeting == "Two."
    assert mei.conversations()[0].title.en == "At the kiosk"
