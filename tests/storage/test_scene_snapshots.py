"""A conversation outlives any change to its scene."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from learner_helpers import list_transcripts, play_scene, sqlite_only

from tutor import InputError, SceneError, StoreError
from tutor.scene.snapshot import parse_snapshot
from tutor.storage.tables import conversations, scene_snapshots, turns
from tutor.ui.progress.views import render_conversation_rows
from tutor.ui.talk.saved_state import ConversationRequest
from tutor.ui.talk.views import build_conversation_view

FIXTURE_DIRECTORY = Path(__file__).parent
KIOSK = """\
title: {en: At the kiosk, zh: 在报亭}
brief: {en: Buy a ticket., zh: 买票。}
character: {name: Zoe, title: {en: Clerk, zh: 售票员}, role: a clerk, manner: kind}
greeting: Single or return?
slots:
  ticket:
    type: choice
    choices:
      single: {phrases: [single], price: 2}
      return: {phrases: [return], price: 3}
  name: {use: name}
stages:
  buy:
    ending: That is {total}.
    goals:
      kind: {slot: ticket, ask: "Single or return?", label: {en: Choose a ticket, zh: 选票}}
      who: {slot: name, ask: "What's your name?", label: {en: Give your name, zh: 说出姓名}}
"""
RENAMED_CHOICE = KIOSK.replace("single: {", "one_way: {").replace("At the kiosk", "At the station")


def write_scene(tmp_path, source, name="kiosk"):
    path = tmp_path / "scenes" / f"{name}.yaml"
    path.unlink() if source is None else path.write_text(source, encoding="utf-8")


def execute_sql(tutor, *statements):
    with tutor._learning.store.database.begin_transaction(write=True) as connection:
        for statement in statements:
            connection.execute(statement)


def downgrade_export(export):
    """The same conversations without snapshots, as formats 1 and 2 have them."""
    for saved in export["conversations"]:
        del saved["state"]["scene_digest"]
    return {name: export[name] for name in ("level", "conversations", "card_events")} | {"format": 2}


@pytest.mark.parametrize("edited", [RENAMED_CHOICE, "title: Dentist", None], ids=["renamed", "invalid", "removed"])
def test_a_conversation_resumes_in_its_own_scene_version(open_fake_tutor, tmp_path, edited):
    write_scene(tmp_path, KIOSK)
    first = open_fake_tutor()
    report = play_scene(first, "mei", "A single, please.", scene="kiosk").finish()
    first.close()
    write_scene(tmp_path, edited)
    tutor = open_fake_tutor()
    mei = tutor.learner("mei")
    assert [summary.title.en for summary in mei.progress().recent] == ["At the kiosk"]
    assert list_transcripts(mei) == [["A single, please."]]
    assert mei.resume().finish() == report
    assert "£2" in mei.resume().say("My name is Mei.").reply
    assert play_scene(tutor, mei, "A tea, please.").unsaved is None


@pytest.mark.parametrize("removal", ["remove_scene", "delete"])
def test_title_and_report_survive_the_authors_removal(open_fake_tutor, removal):
    first = open_fake_tutor()
    teacher = first.learner("teacher")
    scene_id = teacher.add_scene(KIOSK)
    talk = play_scene(first, "pupil", "A return, please.", "My name is Li.", scene=scene_id)
    report = talk.finish()
    teacher.remove_scene(scene_id) if removal == "remove_scene" else teacher.delete()
    tutor = open_fake_tutor()
    assert tutor.learner("pupil").resume(talk.state.id).finish() == report
    rows = render_conversation_rows(tutor, tutor.learner("pupil"), 0)
    assert "At the kiosk" in rows and "Report" in rows and scene_id not in rows
    page_copy = ConversationRequest(saved=talk.state.model_dump_json()).resume_conversation(tutor)
    assert page_copy.finish() == report
    assert tutor.look_up("ticket", page_copy.scene).zh
    with pytest.raises(InputError, match="removed"):
        tutor.start(scene_id)


def test_an_export_carries_one_snapshot_for_each_scene_version(open_fake_tutor, tmp_path):
    write_scene(tmp_path, KIOSK)
    first = open_fake_tutor()
    for line in ("A single, please.", "A return, please."):
        play_scene(first, "mei", line, scene="kiosk")
    export = first.learner("mei").export()
    (source,) = export["scene_snapshots"]
    assert '"use"' not in source
    write_scene(tmp_path, None)
    mei = open_fake_tutor(f"sqlite:///{tmp_path / 'other.db'}").learner("mei")
    assert mei.import_(export) == 2
    assert "£3" in mei.resume().say("My name is Mei.").reply


@sqlite_only
@pytest.mark.parametrize("scene", ["cafe", "free-talk", "ielts"])
def test_a_parsed_snapshot_plays_like_the_original(fake_tutor, scene):
    talk = play_scene(fake_tutor, None, "I would like a large tea because I am tired.", scene=scene)
    original = fake_tutor._resolver.find_snapshot(talk.state)
    # Extra whitespace gives the same scene another digest, so that it is parsed and not found in the catalogue.
    parsed = parse_snapshot(original.source + " ")
    fake_tutor._resolver._load_snapshot_source = {parsed.digest: parsed.source}.get
    restored_talk = fake_tutor.resume(talk.state.model_copy(update={"scene_digest": parsed.digest}))
    assert restored_talk.scene is not talk.scene and type(restored_talk.scene) is type(talk.scene)
    assert restored_talk.say("I work in a bank in Wuhan.") == talk.say("I work in a bank in Wuhan.")
    assert restored_talk.finish() == talk.finish()


@pytest.mark.parametrize(("edited", "title"), [(RENAMED_CHOICE, "At the station"), (None, "Removed scene")])
def test_an_incompatible_conversation_without_a_snapshot_is_read_only(open_fake_tutor, tmp_path, edited, title):
    write_scene(tmp_path, KIOSK)
    first = open_fake_tutor(f"sqlite:///{tmp_path / 'other.db'}")
    reply = play_scene(first, "mei", "A single, please.", scene="kiosk").turns[0].reply
    export = downgrade_export(first.learner("mei").export())
    export["conversations"][0]["lesson"] = None
    write_scene(tmp_path, edited)
    tutor = open_fake_tutor()
    mei = tutor.learner("mei")
    mei.import_(export)
    assert mei.progress().conversations == 1
    assert title in render_conversation_rows(tutor, mei, 0)
    talk = mei.resume()
    assert [(turn.heard, turn.reply) for turn in talk.turns] == [("A single, please.", reply)]
    report = talk.finish()
    assert (report.title.en, report.turns) == (title, 1) and report.scores.overall
    assert [goal.met for goal in report.goals] == ([True, False] if edited else [])
    view = build_conversation_view(talk)
    assert view["ended"] and "cannot continue" in view["regions"]["summary"]
    with pytest.raises(InputError, match="cannot continue"):
        talk.say("My name is Mei.")
    assert play_scene(tutor, mei, "A tea, please.").unsaved is None


@sqlite_only
@pytest.mark.parametrize("format_number", [1, 2])
def test_an_old_database_is_backfilled_with_snapshots_when_opened(open_fake_tutor, tmp_path, format_number):
    url = f"sqlite:///{shutil.copy(FIXTURE_DIRECTORY / f'format-{format_number}.db', tmp_path / 'old.db')}"
    first = open_fake_tutor(url)
    first.learner("somebody else").progress()
    first.close()
    export = json.loads((FIXTURE_DIRECTORY / f"format-{format_number}.json").read_bytes())
    states = [saved["state"] for saved in export["conversations"]]
    for scene in {state["scene"] for state in states} & {*first.scenes}:
        write_scene(tmp_path, KIOSK, scene)
    mei = open_fake_tutor(url).learner("mei")
    for state in states:
        talk = mei.resume(state["id"])
        assert talk.read_only_reason is None and talk.finish().title == first.scenes[state["scene"]].title
        assert [turn.reply for turn in talk.turns] == [turn["reply"] for turn in state["turns"]]


@sqlite_only
def test_an_old_export_keeps_an_uploaded_scene_that_is_then_removed(fake_tutor):
    mei = fake_tutor.learner("mei")
    mei.import_(FIXTURE_DIRECTORY / "format-2.json")
    (scene_id,) = mei.scenes()
    title = fake_tutor.scenes[scene_id].title
    mei.remove_scene(scene_id)
    assert mei.resume().scene.title == title and mei.resume().say("My name is Mei.").done


@sqlite_only
def test_an_invalid_scene_file_is_skipped_with_a_warning(open_fake_tutor, tmp_path, caplog):
    for name in ("dentist", "cafe"):
        write_scene(tmp_path, "title: Dentist", name)
    tutor = open_fake_tutor()
    assert tutor.learner("mei").progress().recommendation
    assert "dentist" not in list(tutor.scenes) and len(list(tutor.scenes.values())) == len(tutor.scenes) >= 40
    assert tutor.start("cafe").scene.title.en != "Dentist"
    assert sum("dentist.yaml" in record.getMessage() for record in caplog.records) == 1
    with pytest.raises(SceneError, match=r"dentist\.yaml:1"):
        tutor.start("dentist")


def test_a_damaged_conversation_or_snapshot_affects_no_other(open_fake_tutor):
    first = open_fake_tutor()
    damaged = play_scene(first, "mei", "A tea, please.")
    play_scene(first, "mei", "Two nights", scene="hotel")
    first.close()
    tutor = open_fake_tutor()
    execute_sql(
        tutor,
        sa.update(turns).where(turns.c.conversation == damaged.state.id).values(record="{"),
        sa.update(conversations).values(taught=False),
        sa.update(scene_snapshots).values(source=b"damaged"),
    )
    mei = tutor.learner("mei")
    assert mei.progress().recommendation
    assert list_transcripts(mei) == [["Two nights"]]
    assert mei.resume().say("My name is Mei.").slots["name"] == "Mei"
    assert play_scene(tutor, mei, "A latte, please.").unsaved is None
    with pytest.raises(StoreError, match="damaged"):
        mei.resume(damaged.state.id)


@pytest.mark.parametrize("source", ["{", "[]", '{"scene": {}}', "[" * 100_000], ids=["cut", "list", "empty", "deep"])
def test_an_invalid_snapshot_is_rejected(source):
    with pytest.raises(SceneError, match="invalid"):
        parse_snapshot(source)
