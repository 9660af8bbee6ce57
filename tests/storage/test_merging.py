"""Diverged copies, concurrent writers, link codes and recovery keys."""

import copy
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from learner_helpers import list_transcripts, play_scene, sqlite_only

from tutor import InputError
from tutor.storage import merging


@pytest.mark.parametrize("method", ["import", "link"])
@pytest.mark.parametrize("phone_lines", [["Large"], ["Large", "That's all"]])
def test_both_versions_of_a_diverged_conversation_are_kept(fake_tutor, method, phone_lines):
    laptop, phone = fake_tutor.learner("laptop"), fake_tutor.learner("phone")
    talk = play_scene(fake_tutor, laptop, "A tea")
    phone.import_(laptop.export())
    talk.say("Small")
    phone_talk = phone.resume()
    for line in phone_lines:
        phone_talk.say(line)
    expected = [["A tea", *phone_lines], ["A tea", "Small"]]
    if method == "link":
        phone.link(laptop.link_code())
    else:
        assert [laptop.import_(phone.export()), laptop.import_(phone.export())] == [1, 0]
        assert phone.import_(laptop.export()) == 1
    assert list_transcripts(laptop) == list_transcripts(phone) == expected
    phone_talk.say("For here")
    assert list_transcripts(phone) == [["A tea", *phone_lines, "For here"], ["A tea", "Small"]]


def test_a_descendant_replaces_its_ancestor_and_an_undo_is_not_reverted(fake_tutor):
    laptop, phone = fake_tutor.learner("laptop"), fake_tutor.learner("phone")
    talk = play_scene(fake_tutor, laptop, "A tea", "Small")
    backup = laptop.export()
    phone.import_(backup)
    talk.edit("Large")
    assert (laptop.import_(backup), phone.import_(laptop.export())) == (0, 1)
    assert list_transcripts(laptop) == list_transcripts(phone) == [["A tea", "Large"]]


@sqlite_only
def test_diverged_exports_without_turn_ids_are_both_kept(fake_tutor):
    export = json.loads(Path(__file__).with_name("format-1.json").read_bytes())
    other = copy.deepcopy(export)
    other["conversations"][1]["state"]["turns"][0]["heard"] = "My name is Li"
    mei = fake_tutor.learner("mei")
    assert [mei.import_(export), mei.import_(other), mei.import_(other)] == [2, 1, 0]
    assert list_transcripts(mei)[:2] == [["My name is Li"], ["My name is Mei"]]


@sqlite_only
@pytest.mark.parametrize("learner", [None, "mei"])
def test_concurrent_lines_each_get_a_turn(fake_tutor, learner):
    talk, lines = fake_tutor.start("free-talk", learner), [f"I have {count} cats at home." for count in range(2, 6)]
    barrier = threading.Barrier(len(lines))

    def say_together(line):
        barrier.wait()
        return talk.say(line)

    with ThreadPoolExecutor(len(lines)) as pool:
        turns = list(pool.map(say_together, lines))
    assert sorted(turns, key=lambda turn: turn.index) == talk.turns
    assert sorted(turn.heard for turn in talk.turns) == lines
    if learner:
        assert list_transcripts(fake_tutor.learner(learner)) == [[turn.heard for turn in talk.turns]]


@sqlite_only
@pytest.mark.parametrize("method", ["import", "link"])
def test_another_learner_is_saved_between_the_conversations_of_a_merge(fake_tutor, monkeypatch, method):
    mei, phone = fake_tutor.learner("mei"), fake_tutor.learner("phone")
    for line in ("A tea", "A latte", "A muffin"):
        play_scene(fake_tutor, phone, line)
    export, other_talk = phone.export(), fake_tutor.start("cafe", "li")
    database, merge_conversation = fake_tutor._learning.store.database, merging.merge_conversation
    replies, is_other_saved = [], []

    def merge_while_another_learner_waits(scope, *arguments):
        is_other_saved.append(fake_tutor.learner("li").has_data())
        if not replies:
            replies.append(pool.submit(other_talk.say, "A mocha"))
            while not (database._next_writer_lock.locked() or replies[0].done()):
                threading.Event().wait(0.01)
        return merge_conversation(scope, *arguments)

    # With no background work, the only writer that can be waiting is the other learner.
    fake_tutor._learning.worker.submit_task(int).result()
    monkeypatch.setattr(merging, "merge_conversation", merge_while_another_learner_waits)
    with ThreadPoolExecutor(1) as pool:
        mei.import_(export) if method == "import" else phone.link(mei.link_code())
    assert is_other_saved == [False, True, True]
    assert len(list_transcripts(mei)) == 3


def test_a_link_code_is_refused_on_its_own_device_and_still_works(fake_tutor):
    laptop, phone = fake_tutor.visitor("a" * 32), fake_tutor.visitor("b" * 32)
    play_scene(fake_tutor, laptop, "A tea")
    code = laptop.link_code()
    with pytest.raises(InputError, match="made on this device"):
        laptop.link(code)
    phone.link(code)
    assert list_transcripts(phone) == [["A tea"]]


def test_a_recovery_key_works_repeatedly_until_the_learner_is_deleted(fake_tutor, clock):
    first, second, third, fourth = (fake_tutor.visitor(letter * 32) for letter in "abcd")
    assert not first.has_recovery_key()
    key = first.create_recovery_key()
    play_scene(fake_tutor, first, "A tea")
    play_scene(fake_tutor, second, "A latte")
    clock.advance_time(days=400)
    for device in (second, second, third):
        device.recover(key.lower().replace("-", " "))
        assert list_transcripts(device) == [["A latte"], ["A tea"]] and device.has_recovery_key()
    assert key not in json.dumps(first.export())
    first.delete()
    for invalid_key in (key, ""):
        with pytest.raises(InputError, match="recovery key"):
            fourth.recover(invalid_key)


def test_a_recovery_file_links_if_its_key_is_known_and_otherwise_imports(open_fake_tutor, tmp_path):
    tutor, empty_tutor = open_fake_tutor(), open_fake_tutor(f"sqlite:///{tmp_path / 'wiped.db'}")
    play_scene(tutor, "mei", "A tea")
    file = tutor.learner("mei").export() | {"recovery_key": tutor.learner("mei").create_recovery_key()}
    play_scene(tutor, "mei", "A latte")
    recovered, restored, importer = tutor.visitor("a" * 32), empty_tutor.visitor("a" * 32), tutor.visitor("b" * 32)
    recovered.recover_from_file(file)
    restored.recover_from_file(file)
    importer.import_(file)
    assert list_transcripts(recovered) == [["A latte"], ["A tea"]]
    assert list_transcripts(restored) == list_transcripts(importer) == [["A tea"]]
