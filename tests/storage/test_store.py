import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from learner_helpers import get_statuses, play_scene, sqlite_only
from recordings import synthesize_line

from tutor import InputError, StoreError, Tutor
from tutor.storage.records import EXPORT_FORMAT
from tutor.storage.tables import metadata

pytestmark = pytest.mark.models
FIXTURE_DIRECTORY = Path(__file__).parent


def test_the_migrations_match_the_table_definitions(real_tutor):
    with real_tutor._learning.store.database.begin_transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def project_fields(old, new):
    """Return `new` restricted to the fields of `old`, because later formats add fields."""
    if isinstance(old, dict):
        return {name: project_fields(value, new[name]) for name, value in old.items()}
    return [project_fields(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


@sqlite_only
def test_a_format_2_database_loads_without_data_loss(open_real_tutor, tmp_path):
    """Never regenerate these two files: they are what a released version wrote."""
    copy = shutil.copy(FIXTURE_DIRECTORY / "format-2.db", tmp_path / "old.db")
    mei = open_real_tutor(f"sqlite:///{copy}").learner("Mei")
    exported = json.loads((FIXTURE_DIRECTORY / "format-2.json").read_text(encoding="utf-8"))
    assert project_fields(exported, mei.export()) == exported | {"format": EXPORT_FORMAT}
    assert mei.resume().scene.id in mei.scenes()
    assert mei.resume().say("My name is Mei.").done
    assert open_real_tutor().learner("Mei").import_(exported) == 3


@sqlite_only
def test_a_format_1_database_loads_without_data_loss(open_real_tutor, tmp_path):
    """Never regenerate these two files: they are what a released version wrote."""
    copy = shutil.copy(FIXTURE_DIRECTORY / "format-1.db", tmp_path / "old.db")
    mei = open_real_tutor(f"sqlite:///{copy}").learner("Mei")
    exported = json.loads((FIXTURE_DIRECTORY / "format-1.json").read_text(encoding="utf-8"))
    assert project_fields(exported, mei.export()) == exported | {"format": EXPORT_FORMAT}
    assert mei.resume().say("Two nights").slots == {"name": "Mei", "nights": 2}
    assert mei.resume(mei.conversations()[-1].id).finish().errors_found == 1
    assert open_real_tutor().learner("Mei").import_(exported) == 2


def test_with_no_learner_nothing_is_stored(tutor, tmp_path):
    play_scene(Tutor(models=tutor.models, data_dir=tmp_path), None, "A tea, please.").finish()
    assert not list(tmp_path.iterdir())


def test_a_restart_resumes_the_conversation_with_its_feedback_but_no_recording(open_real_tutor):
    first = open_real_tutor()
    talk = play_scene(first, "Mei", synthesize_line("Could I have a large green tea, please?"), "That's all")
    feedback = talk.turns[0].feedback()
    first.close()
    resumed = open_real_tutor().learner(" mei ").resume()
    assert resumed.state == talk.state
    assert resumed.turns[0].feedback() == feedback
    assert resumed.turns[0].recording() is None
    assert resumed.say("For here").slots["serving"] == "here"


@pytest.mark.parametrize("operation", ["undo", "edit", "dismiss"])
def test_a_reverted_error_is_removed_from_the_lesson(real_tutor, operation):
    mei = real_tutor.learner("mei")
    talk = play_scene(real_tutor, mei, "A tea, please.", "My sister want to be a pilot.")
    assert (get_statuses(mei), len(mei.due_cards()), len(mei.memories())) == ({"agreement": "observed"}, 1, 1)
    if operation == "dismiss":
        talk.dismiss(1, talk.turns[1].feedback().edits[0].start)
    else:
        talk.undo() if operation == "undo" else talk.edit("A small one, please.")
        assert "pilot" not in json.dumps(mei.export())
    assert (get_statuses(mei), mei.due_cards()) == ({}, [])


def test_a_second_tab_on_the_same_conversation_loses_nothing(real_tutor):
    talk = play_scene(real_tutor, "mei", "A tea")
    second_tab = real_tutor.resume(talk.state)
    talk.say("Small")
    second_tab.say("Large")
    saved = real_tutor.learner("mei").export()["conversations"]
    assert sorted(item["state"]["turns"][-1]["heard"] for item in saved) == ["Large", "Small"]


@pytest.mark.slow
def test_fifty_concurrent_learners_are_isolated(real_tutor):
    def play_as_visitor(index):
        learner = real_tutor.visitor(f"{index:032}")
        play_scene(real_tutor, learner, f"{index}", f"{index + 100}", scene="hotel")
        return learner

    with ThreadPoolExecutor(50) as pool:
        learners = list(pool.map(play_as_visitor, range(50)))
    for index, learner in enumerate(learners):
        (saved,) = learner.export()["conversations"]
        assert [turn["heard"] for turn in saved["state"]["turns"]] == [f"{index}", f"{index + 100}"]


def test_no_name_id_or_forged_state_opens_a_visitors_data(real_tutor):
    secret = "s" * 32
    visitor, other = real_tutor.visitor(secret), real_tutor.visitor("t" * 32)
    talk = play_scene(real_tutor, visitor, "A tea, please.")
    for name in (secret, visitor.key, "' OR 1=1 --"):
        assert real_tutor.learner(name).export()["conversations"] == []
    with pytest.raises(InputError):
        other.resume(talk.state.id)
    with pytest.raises(InputError):
        real_tutor.visitor("")
    real_tutor.resume(talk.state.model_dump_json(), other).say("Large")
    assert len(visitor.resume().turns) == 1
    assert (
        real_tutor.visitor("u" * 32, login="mei").key
        == real_tutor.visitor("", login="mei").key
        != real_tutor.learner("mei").key
    )


def test_a_link_code_is_single_use_and_expires(real_tutor, clock):
    laptop, phone, other_device = (real_tutor.visitor(letter * 32) for letter in "abc")
    play_scene(real_tutor, laptop, "A tea, please.")
    play_scene(real_tutor, phone, "I'm flying to Oslo.", scene="airport")
    code = laptop.link_code()
    phone.link(f" {code.lower().replace('-', ' ')} ")
    assert phone.export() == laptop.export()
    assert [summary.scene for summary in phone.conversations()] == ["airport", "cafe"]
    expired_code = laptop.link_code()
    clock.advance_time(days=0.01)
    for invalid_code in (code, expired_code, ""):
        with pytest.raises(InputError, match="expired"):
            other_device.link(invalid_code)


def test_deletion_erases_one_learner_and_keeps_the_others(real_tutor, url):
    play_scene(real_tutor, "mei", "My cousin breeds axolotls.")
    play_scene(real_tutor, "li", "A tea, please.")
    real_tutor.learner("mei").progress()
    real_tutor.learner("mei").delete()
    assert real_tutor.learner("mei").export()["conversations"] == []
    assert len(real_tutor.learner("li").conversations()) == 1
    if url.startswith("sqlite"):
        file = Path(sa.make_url(url).database)
        assert not any(b"axolotl" in item.read_bytes() for item in file.parent.glob(f"{file.name}*"))


@sqlite_only
def test_a_full_disk_is_reported_and_the_next_save_recovers(real_tutor):
    talk = play_scene(real_tutor, "mei", "A tea")
    real_tutor.learner("mei").progress()
    engine = real_tutor._learning.store.database._engine

    def set_page_limit(page_count):
        sa.event.listen(
            engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA max_page_count={page_count}")
        )

    set_page_limit(1)
    assert talk.say("Small, " + "please " * 500).reply
    assert "full" in talk.unsaved.en
    set_page_limit(10**6)
    talk.say("That's all")
    assert talk.unsaved is None
    assert real_tutor.learner("mei").resume().state == talk.state


@sqlite_only
def test_an_unreachable_database_is_reported_and_the_conversation_continues(open_real_tutor, tmp_path):
    real_tutor = open_real_tutor(f"postgresql://mei:hunter2@/rehearsal?host={tmp_path}")
    talk = play_scene(real_tutor, "mei", "A tea", "Small")
    assert talk.turns[-1].slots["order"][0]["size"] == "small"
    assert "cannot be reached" in talk.unsaved.en
    assert "hunter2" not in talk.unsaved.en
    with pytest.raises(StoreError, match="cannot be reached"):
        real_tutor.learner("mei").progress()


@sqlite_only
@pytest.mark.parametrize(
    ("defect", "message"), [("newer", "newer"), ("torn", "damaged"), ("text", "damaged"), ("foreign", "damaged")]
)
def test_a_newer_or_damaged_database_is_rejected_and_not_modified(open_real_tutor, tmp_path, defect, message):
    file = Path(shutil.copy(FIXTURE_DIRECTORY / "format-1.db", tmp_path / "odd.db"))
    if defect in ("newer", "foreign"):
        connection = sqlite3.connect(file, isolation_level=None)
        connection.execute(
            "UPDATE alembic_version SET version_num = '999'" if defect == "newer" else "DROP TABLE alembic_version"
        )
        connection.close()
    else:
        file.write_bytes(file.read_bytes()[:20_000] if defect == "torn" else b"not a database " * 50)
    before = file.read_bytes()
    real_tutor = open_real_tutor(f"sqlite:///{file}")
    with pytest.raises(StoreError, match=message):
        real_tutor.learner("mei").export()
    assert message in play_scene(real_tutor, "mei", "A tea").unsaved.en
    real_tutor.close()
    assert file.read_bytes() == before
