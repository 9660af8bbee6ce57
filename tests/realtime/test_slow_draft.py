import numpy as np
import pytest
from blocking_chat import LEARNER_LINE, BlockingChat
from recordings import concatenate_sounds, generate_noise, synthesize_line

from tutor import Turn, Tutor
from tutor.audio.voice_activity import FRAME_SAMPLES
from tutor.realtime.call import Signal


@pytest.mark.models
def test_speech_queued_during_a_model_draft_continues_the_line(tutor):
    chat = BlockingChat()
    chat.released.set()
    talk = Tutor(models=tutor.models, chat=chat).start("free-talk", topic="hiking")
    call = talk.call()
    _, samples = concatenate_sounds(synthesize_line(LEARNER_LINE), generate_noise(3, 0.001))
    assert any(
        Signal.THINKING in list(call.hear(chunk)) for chunk in np.array_split(samples, len(samples) // FRAME_SAMPLES)
    )
    assert chat.finished.is_set()

    # The socket delivers all that arrived during the draft as one batch. Its first pause alone would end the turn.
    _, backlog = concatenate_sounds(
        generate_noise(1.5, 0.001), synthesize_line("We also saw a waterfall."), generate_noise(3, 0.001)
    )
    assert not any(isinstance(event, Turn) for event in call.hear(backlog))
    for _ in range(3):
        list(call.hear(generate_noise(0.1, 0.001)[1]))
    (turn,) = talk.turns
    assert "mountains" in turn.heard and "waterfall" in turn.heard
