"""The parser's training data against the bundled scenes."""

import pytest

from tutor import Tutor
from tutor.evaluation.data.labelled_turns import (
    HELD_OUT_SCENES,
    TURNS_DIRECTORY,
    list_training_scenes,
    read_labelled_turns,
)
from tutor.nlu.statements import DialogueAct, build_statements

SCENES = Tutor().scenes


def test_ten_scenes_are_held_out_and_the_rest_are_trained_on():
    assert len(set(HELD_OUT_SCENES) & set(SCENES)) == 10
    assert set(list_training_scenes()) == set(SCENES) - set(HELD_OUT_SCENES)


@pytest.mark.parametrize("scene_id", sorted(path.stem for path in TURNS_DIRECTORY.glob("*.txt")))
def test_every_label_exists_in_its_scene(scene_id):
    scene, turns = SCENES[scene_id], list(read_labelled_turns(scene_id))
    valid_labels = {
        *build_statements(scene),
        *scene.goals,
        *DialogueAct,
        "?",
        "+info",
        *(f"{name}=*" for name in scene.slots),
    }
    valid_labels |= {f"{name}.{answer}" for name, goal in scene.goals.items() for answer in goal.answers}
    assert {label for turn in turns for label in turn.labels | turn.arguable_labels} - valid_labels == set()
    assert {turn.goal for turn in turns} - scene.goals.keys() == set()
    assert turns and all(turn.line for turn in turns)
