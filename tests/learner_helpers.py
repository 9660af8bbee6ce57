import pytest

sqlite_only = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


def play_scene(tutor, learner, *lines, scene="cafe", **options):
    talk = tutor.start(scene, learner, **options)
    for line in lines:
        talk.say(line)
    return talk


def get_statuses(learner):
    return {point.id: point.status for point in learner.progress().weak_points}


def list_transcripts(learner):
    """The learner's lines in each stored conversation, sorted."""
    return sorted([turn["heard"] for turn in saved["state"]["turns"]] for saved in learner.export()["conversations"])
