import subprocess
import sys
from unittest.mock import MagicMock, Mock, PropertyMock

from tutor.models.runtime.load_progress import LoadProgress
from tutor.server import warm_up


def test_learners_are_accepted_after_the_models_of_a_reply_and_before_those_of_the_coach(monkeypatch):
    for name in ("gc", "load_places", "warm_up_pitch_tracker"):
        monkeypatch.setattr(warm_up, name, Mock())
    tutor, progress, readiness_by_model = MagicMock(), LoadProgress(), {}
    tutor.models.progress, tutor.models.chat_selector.is_chat_quantized = progress, False
    for name in ("recogniser", "parser", "scorer", "tagger"):
        record_readiness = PropertyMock(
            side_effect=lambda name=name: readiness_by_model.update({name: progress.is_ready})
        )
        setattr(type(tutor.models), name, record_readiness)
    warm_up.plan_warm_up(tutor)()
    assert readiness_by_model == {"recogniser": False, "parser": False, "scorer": True, "tagger": True}
    assert {task.state for task in progress.tasks} == {"ready"}
    tutor.warm.assert_called_once()


def test_the_default_back_ends_do_not_import_transformers():
    modules = ["asr.whisper", "chat.transformers_chat", "encoders.speech_encoders"]
    modules += ["encoders.cross_encoder", "encoders.embeddings", "encoders.error_tagger"]
    code = f"import sys, {', '.join(f'tutor.models.{name}' for name in modules)}; print('transformers' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
