import numpy as np
import pytest

from tutor.ui.talk.early_clauses import MAX_CLAUSES_PER_STREAM, EarlyClauses

SOUND = (16_000, np.zeros(160, np.float32))


def test_a_clause_is_returned_only_for_its_own_learner_and_stream():
    clauses = EarlyClauses(timeout=0)
    with clauses.open_stream("mei", "first") as publish_sound:
        publish_sound(SOUND)
        assert clauses.wait_for_clause("mei", "first", 0) is SOUND
        assert clauses.wait_for_clause("jun", "first", 0) is None
        assert clauses.wait_for_clause("mei", "second", 0) is None


def test_audio_is_bounded_and_is_dropped_when_the_command_fails():
    clauses = EarlyClauses(timeout=0)
    with pytest.raises(RuntimeError), clauses.open_stream("mei", "first") as publish_sound:
        for _ in range(MAX_CLAUSES_PER_STREAM + 1):
            publish_sound(SOUND)
        assert clauses.wait_for_clause("mei", "first", MAX_CLAUSES_PER_STREAM - 1) is SOUND
        assert clauses.wait_for_clause("mei", "first", MAX_CLAUSES_PER_STREAM) is None
        raise RuntimeError
    assert clauses.wait_for_clause("mei", "first", 0) is None
