"""What a turn leaves in a learner's record."""

import pytest
from dialogue_fakes import SCENE_ID, SCENE_YAML, FakeStreamingChat, create_tutor

REMARK = "I keep bees on my roof in Chengdu."


@pytest.mark.parametrize("line", [REMARK, "Do herons nest beside this lake?"])
def test_the_task_score_is_the_same_with_and_without_a_chat_model(tmp_path, line):
    chats = FakeStreamingChat("Nature is full of surprises."), None
    turns = [create_tutor(tmp_path, chat=chat).start(SCENE_ID).say(line) for chat in chats]
    assert [turn.by_model for turn in turns] == [True, False]
    assert turns[0].feedback().scores.task == turns[1].feedback().scores.task > 0


@pytest.mark.parametrize(("keeps_memories", "expected"), [("true", [REMARK]), ("false", [])])
def test_a_role_play_remark_is_remembered_only_if_the_scene_keeps_memories(tmp_path, keeps_memories, expected):
    tutor = create_tutor(tmp_path, scene_yaml=f"{SCENE_YAML}keeps_memories: {keeps_memories}\n")
    talk = tutor.start(SCENE_ID, learner="mei")
    assert talk.say(REMARK).trace.parse["remark"] == REMARK
    talk.close()
    assert [memory.text for memory in tutor.learner("mei").memories()] == expected
