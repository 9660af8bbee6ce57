"""Profiles, chat templates, `tutor doctor`, and models given as objects."""

import pytest
from transformers import AutoTokenizer

from tutor import ModelError, Tutor, TutorError
from tutor.models.chat.chat_template import ChatTemplate
from tutor.models.protocols import Transcript
from tutor.server.diagnostics import run_diagnostics
from tutor.settings import COQUI_VOICE, CPU_PROFILE, SMALL_CHAT_MODEL, select_profile_models

MESSAGES = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello."}]
EACH = "{% for m in messages %}[{{ m.role }}] {{ m.content }}\n{% endfor %}"


def test_the_gpu_profile_is_scaled_to_the_card():
    chosen = [select_profile_models(gigabytes, has_coqui=True) for gigabytes in (24, 11, 6, 3)]
    assert [models["chat"].split("-")[1] for models in chosen] == ["4B", "1.7B", "360M", "360M"]
    assert ["turbo" in models["asr"] for models in chosen] == [True, True, True, False]
    assert chosen[0]["voice"] == COQUI_VOICE and select_profile_models(24)["voice"] == CPU_PROFILE["voice"]


@pytest.mark.models
@pytest.mark.parametrize(
    ("template", "written"),
    [
        (EACH, "[system] Be brief.\n[user] Hello.\n"),
        ("{{ raise_exception('no') if messages[0].role == 'system' }}" + EACH, "[user] Be brief.\n\nHello.\n"),
        (EACH.replace("messages", "messages if m.role != 'system'"), "[user] Be brief.\n\nHello.\n"),
        (EACH + "{{ 'direct' if enable_thinking is false }}", "[system] Be brief.\n[user] Hello.\ndirect"),
        (EACH + "<think>", "[system] Be brief.\n[user] Hello.\n<think>\n</think>\n\n"),
    ],
)
def test_every_family_of_template_gets_the_role_card_and_no_time_to_think(template, written):
    tokenizer = AutoTokenizer.from_pretrained(SMALL_CHAT_MODEL, chat_template=template)
    assert ChatTemplate(tokenizer).render_prompt(MESSAGES, add_generation_prompt=True) == written


@pytest.mark.models
def test_doctor_finds_nothing_wrong_with_the_defaults_and_gives_a_cure_for_a_missing_model(tutor, tmp_path):
    findings = {finding.subject: finding for finding in run_diagnostics(tutor)}
    assert not any(finding.is_error for finding in findings.values())
    assert (findings["profile"].state, findings["asr"].state) == ("cpu", CPU_PROFILE["asr"])
    (fault,) = (one for one in run_diagnostics(Tutor(models=tutor.models, asr=tmp_path)) if one.is_error)
    assert fault.subject == "asr" and "HF_ENDPOINT" in fault.advice


def test_running_out_of_memory_names_the_model_and_the_cure(monkeypatch):
    def raise_out_of_memory(*_):
        raise RuntimeError("CUDA out of memory. Tried to allocate 2.00 GiB")

    monkeypatch.setattr("tutor.models.asr.whisper.Whisper", raise_out_of_memory)
    with pytest.raises(ModelError, match=r"whisper-small.*not enough memory.*smaller models"):
        _ = Tutor(profile="cpu").models.recogniser


@pytest.mark.models
def test_any_object_that_meets_a_protocol_can_take_a_stage(tutor):
    class AlwaysEspresso:
        def transcribe(self, samples, vocabulary=()):
            return Transcript("One espresso, please.")

    swapped = Tutor(models=tutor.models, asr=AlwaysEspresso())
    assert swapped.start("cafe").say(tutor.speak("Good morning.")).slots["order"][0]["item"] == "espresso"
    assert swapped.models.embedder is tutor.models.embedder
    with pytest.raises(TutorError, match="Recogniser"):
        Tutor(asr=object())
