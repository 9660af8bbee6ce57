"""What was deleted or forgotten does not return from another tab, device or import."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from learner_helpers import list_transcripts, play_scene, sqlite_only

from tutor.storage.tables import metadata

REMARK = "My cousin breeds axolotls in Toronto."


def dump_database(tutor):
    with tutor._learning.store.database.begin_transaction() as connection:
        return repr([connection.execute(sa.select(table)).all() for table in metadata.sorted_tables])


def forget_only_memory(learner):
    (memory,) = learner.memories()
    learner.forget(memory.conversation, memory.revision)


@pytest.mark.parametrize("is_undone", [False, True])
def test_an_open_tab_does_not_store_a_deleted_conversation(fake_tutor, is_undone):
    talk = play_scene(fake_tutor, "Mei Lin", REMARK)
    open_tab = fake_tutor.resume(talk.state)
    if is_undone:
        talk.undo()
    fake_tutor.learner("Mei Lin").delete()
    assert open_tab.say("A tea, please.").reply
    assert "deleted" in open_tab.unsaved.en
    rows = dump_database(fake_tutor)
    assert not any(content in rows for content in ("axolotl", "mei lin", talk.state.id))
    # A hexadecimal digest can contain "cafe" by chance.
    assert not re.search(r"(?<![\da-f])cafe(?![\da-f])", rows)
    assert not fake_tutor.learner("Mei Lin").has_data()


def test_a_deleted_learner_can_store_new_conversations(fake_tutor):
    mei = fake_tutor.learner("mei")
    for _ in range(2):
        assert play_scene(fake_tutor, mei, REMARK).unsaved is None
        assert list_transcripts(mei) == [[REMARK]]
        mei.delete()


def test_deletion_applies_to_every_linked_device_and_unlinks_them(fake_tutor):
    laptop, phone = fake_tutor.visitor("a" * 32), fake_tutor.visitor("b" * 32)
    phone.link(laptop.link_code())
    talk = play_scene(fake_tutor, phone, REMARK)
    laptop.delete()
    talk.say("A tea, please.")
    play_scene(fake_tutor, laptop, "A latte, please.")
    assert (list_transcripts(laptop), list_transcripts(phone)) == ([["A latte, please."]], [])


def test_only_an_explicit_import_restores_deleted_data(fake_tutor):
    mei, empty = fake_tutor.learner("mei"), fake_tutor.learner("nobody").export()
    mei.import_(Path(__file__).with_name("format-2.json"))
    mei.keep_word(fake_tutor.look_up("umbrella"))
    mei.choose_level("A2")
    backup = mei.export()
    mei.delete()
    assert mei.import_(backup, restore_deleted=False) == 0
    assert mei.export() == empty
    assert mei.import_(backup) == 3
    assert mei.export() == backup


@pytest.mark.parametrize("code_owner", ["laptop", "phone"])
def test_linking_drops_deleted_data_and_keeps_lines_said_elsewhere(fake_tutor, code_owner):
    laptop, phone = fake_tutor.learner("laptop"), fake_tutor.learner("phone")
    laptop.import_(Path(__file__).with_name("format-2.json"))
    laptop.keep_word(fake_tutor.look_up("umbrella"))
    talk = play_scene(fake_tutor, laptop, REMARK)
    phone.import_(laptop.export())
    phone.resume(talk.state.id).say("A tea, please.")
    laptop.delete()
    phone.link(laptop.link_code()) if code_owner == "laptop" else laptop.link(phone.link_code())
    assert list_transcripts(laptop) == [["A tea, please."]]
    assert (laptop.memories(), laptop.scenes(), laptop.export()["card_events"]) == ([], {}, [])
    assert len(laptop.export()["scene_snapshots"]) == 1
    assert laptop.resume().say("Small").slots["order"][0]["size"] == "small"


def test_a_restored_backup_survives_linking_the_other_device_again(fake_tutor):
    laptop, phone = fake_tutor.learner("laptop"), fake_tutor.learner("phone")
    phone.link(laptop.link_code())
    play_scene(fake_tutor, laptop, REMARK)
    backup = laptop.export()
    laptop.delete()
    laptop.import_(backup)
    laptop.link(phone.link_code())
    assert list_transcripts(phone) == [[REMARK]]


@pytest.mark.parametrize("source", ["tab", "link", "link back", "import", "import after deletion"])
def test_a_forgotten_memory_does_not_return(fake_tutor, source):
    mei, phone = fake_tutor.learner("mei"), fake_tutor.learner("phone")
    talk = play_scene(fake_tutor, mei, REMARK)
    second_tab = fake_tutor.resume(talk.state)
    phone.import_(mei.export())
    phone.resume().say("A large tea, please.")
    assert len(phone.memories()) == 1
    forget_only_memory(mei)
    talk.say("A latte, please.")
    if source == "tab":
        second_tab.say("A muffin, please.")
    elif source.startswith("link"):
        phone.link(mei.link_code()) if source == "link" else mei.link(phone.link_code())
    else:
        if source == "import after deletion":
            mei.delete()
        mei.import_(phone.export())
    assert mei.memories() == []
    assert len(list_transcripts(mei)) == (1 if source == "import after deletion" else 2)


def test_an_export_carries_what_was_forgotten(fake_tutor):
    mei, phone = fake_tutor.learner("mei"), fake_tutor.learner("phone")
    play_scene(fake_tutor, mei, REMARK)
    phone.import_(mei.export())
    forget_only_memory(mei)
    phone.import_(mei.export())
    assert phone.memories() == []


@sqlite_only
def test_the_migration_keeps_a_memory_forgotten(open_fake_tutor, tmp_path):
    fixture = Path(__file__).with_name("format-1.db")
    file = shutil.copy(fixture, tmp_path / "old.db")
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        conversation, revision = connection.execute("SELECT conversation, revision FROM memories").fetchone()
        connection.execute("DELETE FROM memories")
        connection.execute(
            "UPDATE conversations SET forgotten = ?, taught = 0 WHERE id = ?", [json.dumps([revision]), conversation]
        )
    mei = open_fake_tutor(f"sqlite:///{file}").learner("mei")
    assert mei.import_(fixture.with_suffix(".json")) == 0
    assert mei.memories() == []
    assert mei.export()["conversations"][0]["forgotten"] == [revision]
