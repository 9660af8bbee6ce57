import pytest
from fake_models import create_tutor

from tutor import InputError, SceneError

SOURCE = """\
title: {en: At the desk, zh: 在前台}
brief: {en: Sign in., zh: 登记。}
character: {name: Zoe, title: {en: Clerk, zh: 职员}, role: a clerk, manner: kind}
greeting: Your name, please?
slots: {name: {use: name}}
stages:
  only:
    ending: Goodbye.
    goals: {who: {slot: name, ask: "What's your name?"}}
"""


def test_preview_continues_in_an_edited_scene_and_stores_nothing(tmp_path):
    tutor = create_tutor(data_dir=tmp_path)
    state = tutor.preview_scene(SOURCE).state.model_copy(update={"learner": tutor.learner("mei").key})
    talk = tutor.preview_scene(SOURCE.replace("Goodbye.", "See you."), state=state)
    assert talk.say("My name is Mei.").reply.endswith("See you.")
    assert not tutor.learner("mei").has_data()
    with pytest.raises(InputError, match="changed too much"):
        tutor.preview_scene(SOURCE.replace("who:", "guest:"), state=state)
    with pytest.raises(SceneError):
        tutor.preview_scene(SOURCE.replace("ending:", "next:"))
    tutor.close()
