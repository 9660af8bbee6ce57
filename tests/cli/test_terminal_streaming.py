import numpy as np
import pytest
from blocking_chat import LEARNER_LINE, QUESTION, STATEMENT, BlockingChat

from tutor import Tutor
from tutor.cli.terminal import TerminalSession


@pytest.mark.models
def test_terminal_plays_early_clauses_during_generation_and_each_clause_once(tutor, monkeypatch):
    chat, playbacks = BlockingChat(), []
    conversation = Tutor(models=tutor.models, chat=chat).start("free-talk", topic="hiking")
    conversation.choose_feedback("end")

    def record_playback(clauses):
        playbacks.append([])
        for _, samples in clauses:
            playbacks[-1].append((samples, chat.finished.is_set()))
            if len(playbacks) > 1:
                chat.released.set()

    lines = iter([LEARNER_LINE, "/quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    monkeypatch.setattr("tutor.audio.devices.play_sounds", record_playback)
    TerminalSession(conversation, tutor.speak).run_conversation()

    (turn,), (_, reply) = conversation.turns, playbacks
    assert turn.reply == f"{STATEMENT} {QUESTION}"
    played_samples, was_model_finished = zip(*reply, strict=True)
    assert not was_model_finished[0] and was_model_finished[-1]
    for samples, (_, expected) in zip(played_samples, turn.speech(), strict=True):
        np.testing.assert_array_equal(samples, expected)
