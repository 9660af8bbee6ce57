from collections import Counter

import pytest
from typer.testing import CliRunner

from tutor import Tutor
from tutor.cli import app
from tutor.lab.simulated_learners import HINT_LEARNER, LearnerLines, play
from tutor.scene.speakers import split_by_speaker
from tutor.scene.validation import find_length_errors, find_path_errors

SCENES = Tutor().scenes


def test_each_category_has_ten_scenes():
    assert set(Counter(scene.category for scene in SCENES.values()).values()) == {10} and len(SCENES) == 40


@pytest.mark.parametrize("scene", SCENES)
def test_scene_has_required_content_and_no_findings(scene):
    scene = SCENES[scene]
    stages = scene.stages.values()
    assert 4 <= len(stages) <= 6 and 3 <= len(scene.events) <= 5
    assert sum(bool(stage.ending) + len(stage.other_endings) for stage in stages) >= 2
    assert scene.character.aim and scene.facts and scene.expressions and scene.glossary and scene.grammar
    assert [*find_path_errors(scene), *find_length_errors(scene)] == []


def test_two_characters_have_two_voices():
    scene = SCENES["meeting"]
    first, second = scene.cast
    segments = split_by_speaker(scene, f"Welcome. {second.name}: I disagree.")
    assert [(speaker, words.strip()) for speaker, words in segments] == [(first, "Welcome."), (second, "I disagree.")]
    assert first.voice != second.voice


@pytest.mark.models
def test_every_event_fires_before_any_repeats(tutor, tmp_path):
    storing_tutor, fired_events = Tutor(models=tutor.models, data_dir=tmp_path), []
    events = storing_tutor.scenes["bank"].events
    for seed in range(len(events)):
        talk = storing_tutor.start("bank", "mei", level="B1", seed=seed, events=True)
        list(play(talk, LearnerLines(), HINT_LEARNER, seed))
        fired_events += talk.state.progress.events_fired
    storing_tutor.close()
    assert set(fired_events[: len(events)]) == set(events)


@pytest.mark.models
@pytest.mark.slow
def test_eval_dialogue_tabulates_a_scene_and_compares_two_runs(tmp_path, monkeypatch, loaded_models):
    monkeypatch.setattr("tutor.lab.dialogue_evaluation.LEVELS", ["B1"])
    earlier = tmp_path / "earlier.json"
    earlier.write_text('{"all": {"finished": 0.75}}')
    output = CliRunner().invoke(app, ["eval", "dialogue", "rent", "--seeds", "1", "--against", str(earlier)]).output
    assert "| all | 100.0% (+25.0) | 0.0% |" in output and "(rambling)" in output


@pytest.mark.models
def test_early_request_is_answered_and_not_off_topic(tutor):
    talk = tutor.start("landlord-repair")
    talk.say("The boiler has stopped working.")
    turn = talk.say("Could somebody come tomorrow?")
    assert turn.intent == "act"
    assert "knowledge" in [part.source for part in turn.trace.parts] and not turn.done
