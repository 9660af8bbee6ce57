"""The fixtures are what released versions wrote. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from learner_helpers import list_transcripts, sqlite_only

import tutor.storage

FIXTURE_DIRECTORY = Path(__file__).parent
RECOVERY_KEY = "56WZ6-Q2JD5-PAKWG-SD864-XSUS9"


@sqlite_only
@pytest.mark.parametrize("source", ["database", "export"])
def test_format_3_loads_without_data_loss(open_fake_tutor, tmp_path, clock, source):
    clock.advance_time(days=1)
    if source == "database":
        mei = open_fake_tutor(
            f"sqlite:///{shutil.copy(FIXTURE_DIRECTORY / 'format-3.db', tmp_path / 'old.db')}"
        ).visitor("a" * 32)
        mei.recover(RECOVERY_KEY)
    else:
        mei = open_fake_tutor().learner("Mei")
        assert mei.import_(FIXTURE_DIRECTORY / "format-3.json") == 3
    assert mei.import_(FIXTURE_DIRECTORY / "format-3.json") == 0
    assert [lines[-1] for lines in list_transcripts(mei)] == ["A return, please.", "Large", "Small"]
    assert [memory.text for memory in mei.memories()] == ["My sister lives in Toronto."]
    assert (len(mei.scenes()), mei.progress().level, mei.due_cards()[0].answer) == (1, "A2", "umbrella")
    assert mei.conversations()[0].title.en == "At the kiosk"
    assert "£3" in mei.resume().say("My name is Mei.").reply


@sqlite_only
@pytest.mark.parametrize("source", ["database", "export"])
def test_format_4_loads_without_data_loss(open_fake_tutor, tmp_path, clock, source):
    clock.advance_time(days=2)
    if source == "database":
        opened = open_fake_tutor(f"sqlite:///{shutil.copy(FIXTURE_DIRECTORY / 'format-4.db', tmp_path / 'old.db')}")
        mei, teacher = opened.visitor("a" * 32), opened.learner("Lin").classroom
        mei.recover(RECOVERY_KEY)
        overview = teacher.load_overview(teacher.list_classes()[0].id)
        assert [student.name for student in overview.students] == ["Chen Mei"]
        assert [grade.status for grade in overview.grades.values()] == ["done"]
        assert opened.shared_scenes.count_offers("admitted") == 1
    else:
        mei = open_fake_tutor().learner("Mei")
        assert mei.import_(FIXTURE_DIRECTORY / "format-4.json") == 4
    assert mei.import_(FIXTURE_DIRECTORY / "format-4.json") == 0
    assert mei.course.get_profile().purpose == "travel"
    assert [text.endswith("# Edited\n") for text in mei.scenes().values()] == [True]


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("format_number", [1, 2])
def test_an_old_postgresql_database_is_migrated(open_fake_tutor, url, tmp_path, format_number):
    file = shutil.copy(FIXTURE_DIRECTORY / f"format-{format_number}.db", tmp_path / "old.db")
    source = sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool)
    target = sa.create_engine(sa.make_url(url).set(drivername="postgresql+psycopg"), poolclass=sa.NullPool)
    with source.connect() as reader, target.begin() as writer:
        config = Config(attributes={"connection": writer})
        config.set_main_option("script_location", str(Path(tutor.storage.__file__).with_name("migrations")))
        command.upgrade(config, str(format_number))
        metadata = sa.MetaData()
        metadata.reflect(writer, only=lambda name, _: name != "alembic_version")
        for table in metadata.sorted_tables:
            for row in reader.execute(sa.select(table)):
                writer.execute(table.insert().values(row._asdict()))
    mei = open_fake_tutor().learner("Mei")
    assert mei.export() == open_fake_tutor(f"sqlite:///{file}").learner("Mei").export()
    export = json.loads((FIXTURE_DIRECTORY / f"format-{format_number}.json").read_bytes())
    assert (len(mei.conversations()), mei.import_(export)) == (len(export["conversations"]), 0)
