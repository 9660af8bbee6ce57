"""The browser's copy of a conversation, and a database that cannot be used."""

import pytest

from tutor import Tutor
from tutor.ui.talk.commands import Command, execute_command, load_conversation
from tutor.ui.talk.saved_state import ConversationRequest
from tutor.ui.talk.views import build_conversation_view


def test_copy_that_is_only_read_cannot_write_to_the_learner_it_names(tmp_path):
    tutor = Tutor(data_dir=tmp_path)
    saved = tutor.start("cafe", "mei").state.model_dump_json()
    conversation = ConversationRequest(saved=saved).resume_conversation(tutor)
    conversation.choose_feedback("all")
    assert conversation.state.learner is None
    assert tutor.learner("mei").export()["conversations"] == []


@pytest.mark.parametrize("mode", ["all", "end"])
def test_scene_starts_on_a_damaged_database_and_says_that_it_is_unsaved(tmp_path, mode):
    (tmp_path / "learners.db").write_text("not a database" * 100)
    tutor = Tutor(data_dir=tmp_path)
    command = Command(number=1, action="start", scene="cafe", mode=mode)
    conversation = load_conversation(command, tutor, tutor.learner("mei"))
    execute_command(command, conversation)
    view = build_conversation_view(conversation)
    assert view["mode"] == mode
    assert "not saved" in view["unsaved"]["en"]
