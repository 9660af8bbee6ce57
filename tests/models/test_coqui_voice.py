"""The Coqui voice, through Coqui's own API on tiny random VITS models. `.ci/coqui` builds an environment for it."""

import json
import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tutor.errors import ModelError
from tutor.models.protocols import VoiceStyle
from tutor.models.tts.coqui import Coqui
from tutor.settings import COQUI_VOICE

LINE = "Would you like marmalade with that?"
XTTS = "tts_models/multilingual/multi-dataset/xtts_v2"


@pytest.fixture(scope="module")
def build_model(tmp_path_factory):
    """Return a function that saves a tiny VITS without sampling noise and returns its directory."""
    pytest.importorskip("TTS.api", exc_type=(ImportError, OSError))
    import torch
    from TTS.encoder.configs.speaker_encoder_config import SpeakerEncoderConfig
    from TTS.encoder.utils.generic_utils import setup_encoder_model
    from TTS.tts.configs.vits_config import VitsArgs, VitsConfig
    from TTS.tts.models.vits import Vits

    def save_model(speakers=(), languages=(), clones=False):
        torch.manual_seed(0)
        model_directory = tmp_path_factory.mktemp("voice")
        args = VitsArgs(
            hidden_channels=16,
            hidden_channels_ffn_text_encoder=16,
            num_layers_text_encoder=1,
            num_layers_posterior_encoder=1,
            num_layers_flow=1,
            upsample_initial_channel_decoder=32,
            init_discriminator=False,
            inference_noise_scale=0.0,
            inference_noise_scale_dp=0.0,
            length_scale=8.0,
            use_speaker_embedding=bool(speakers),
        )
        if languages:
            (model_directory / "language_ids.json").write_text(
                json.dumps({name: i for i, name in enumerate(languages)})
            )
            args.use_language_embedding, args.language_ids_file = True, str(model_directory / "language_ids.json")
        if clones:
            encoder = SpeakerEncoderConfig(num_loader_workers=0, num_classes_in_batch=1, num_utter_per_class=1)
            encoder.model_params.update(proj_dim=8, lstm_dim=8, num_lstm_layers=1)
            encoder.save_json(model_directory / "config_se.json")
            torch.save({"model": setup_encoder_model(encoder).state_dict()}, model_directory / "model_se.pth")
            args.use_d_vector_file, args.d_vector_dim = True, 8
            args.speaker_encoder_model_path = str(model_directory / "model_se.pth")
            args.speaker_encoder_config_path = str(model_directory / "config_se.json")
        config = VitsConfig(model_args=args, speakers=list(speakers), text_cleaner="basic_cleaners")
        config.audio.do_trim_silence = False  # Random weights are quiet enough to be cut off.
        model = Vits(config)
        model.config.save_json(model_directory / "config.json")
        torch.save({"model": model.state_dict()}, model_directory / "model.pth")
        return model_directory

    return save_model


@pytest.fixture(scope="module")
def model_directory(build_model):
    return build_model(speakers=["p225", "p226", "p228", "p232", "p244", "p248"])


@pytest.fixture(scope="module")
def voice(model_directory):
    return Coqui(str(model_directory), "cpu")


@pytest.fixture
def downloads(build_model, monkeypatch, tmp_path):
    """The models that Coqui attempts to download. Every download fails, and so does any prompt."""
    from TTS.utils.manage import ModelManager

    requested_models = []

    def fail_download(self, model, *_):
        requested_models.append(model)
        raise OSError("offline")

    for method in ("_download_github_model", "_download_hf_model", "download_fairseq_model"):
        monkeypatch.setattr(ModelManager, method, fail_download)
    monkeypatch.setenv("TTS_HOME", str(tmp_path))
    monkeypatch.setenv("COQUI_TOS_AGREED", "0")
    monkeypatch.setattr("builtins.input", lambda *_: pytest.fail("Coqui prompted"))
    return requested_models


def synthesize_samples(voice, **style):
    return np.trim_zeros(voice.synthesise(LINE, VoiceStyle(**style))[1])


def write_tone(path, hertz):
    import soundfile

    soundfile.write(path, 0.5 * np.sin(2 * np.pi * hertz * np.arange(22050) / 22050), 22050)
    return path


def test_missing_package_error_includes_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "TTS.api", None)
    with pytest.raises(ModelError, match=r'pip install "\.\[gpu\]"'):
        Coqui(COQUI_VOICE, "cpu")


def test_single_speaker_checkpoint_synthesizes(build_model):
    voice = Coqui(str(build_model() / "model.pth"), "cpu")
    rate, samples = voice.synthesise(LINE, VoiceStyle("male", 3))
    assert (rate, samples.dtype, samples.ndim) == (22050, np.float32, 1)
    assert 0.1 < np.abs(samples).max() < 1
    assert not voice.synthesise(" ... ", VoiceStyle())[1].size


def test_speaker_selection_is_stable_and_matches_gender(voice, model_directory):
    styles = [{"gender": gender, "variant": variant} for gender in ("female", "male") for variant in (0, 1)]
    assert [voice._select_speaker(VoiceStyle(**style)) for style in styles] == ["p244", "p248", "p226", "p232"]
    sounds = [synthesize_samples(voice, **style).tobytes() for style in styles]
    assert len(set(sounds)) == 4
    assert synthesize_samples(Coqui(str(model_directory), "cpu"), **styles[3]).tobytes() == sounds[3]


def test_unknown_speakers_alternate_between_genders(build_model):
    voice = Coqui(str(build_model(speakers=["a", "b", "c"])), "cpu")
    assert [voice._select_speaker(VoiceStyle("female", variant)) for variant in range(3)] == ["a", "c", "a"]
    assert voice._select_speaker(VoiceStyle("male")) == "b"


def test_pace_scales_duration_across_threads(voice):
    with ThreadPoolExecutor(3) as pool:
        slow, baseline, fast = pool.map(lambda pace: synthesize_samples(voice, pace=pace).size, (0.7, 1.0, 1.4))
    assert slow / baseline == pytest.approx(1 / 0.7, rel=0.12)
    assert fast / baseline == pytest.approx(1 / 1.4, rel=0.12)


def test_pitch_shifts_spectrum_and_preserves_duration(voice):
    def compute_spectral_centroid(samples):
        power = np.abs(np.fft.rfft(samples - samples.mean())) ** 2
        return np.average(np.fft.rfftfreq(samples.size), weights=power)

    baseline, low = synthesize_samples(voice), synthesize_samples(voice, pitch=0.8)
    assert low.size == pytest.approx(baseline.size, rel=0.12)
    assert compute_spectral_centroid(low) < 0.9 * compute_spectral_centroid(baseline)


def test_multilingual_model_selects_english(build_model):
    voice = Coqui(str(build_model(languages=["de", "en", "fr-fr"])), "cpu")
    assert voice._language == "en" and synthesize_samples(voice).size
    with pytest.raises(ModelError, match="does not speak English"):
        Coqui(str(build_model(languages=["de", "fr-fr"])), "cpu")


def test_the_reference_is_cloned(build_model, tmp_path):
    source = str(build_model(clones=True))
    low, high = (
        synthesize_samples(Coqui(source, "cpu", reference=write_tone(tmp_path / f"{hz}.wav", hz))) for hz in (120, 900)
    )
    assert low.size and not np.array_equal(low, high)
    with pytest.raises(ModelError, match="Give it a reference clip"):
        Coqui(source, "cpu")
    (tmp_path / "notes.wav").write_text("not a sound")
    with pytest.raises(ModelError, match="could not speak"):
        synthesize_samples(Coqui(source, "cpu", reference=tmp_path / "notes.wav"))


def test_invalid_reference_is_rejected(model_directory, tmp_path):
    with pytest.raises(ModelError, match="cannot clone"):
        Coqui(str(model_directory), "cpu", reference=write_tone(tmp_path / "me.wav", 120))
    with pytest.raises(ModelError, match="does not exist"):
        Coqui(str(model_directory), "cpu", reference=tmp_path / "absent.wav")


@pytest.mark.parametrize("name", [XTTS, "tts_models/en/vctk/fast_pitch", "tts_models/eng/fairseq/vits"])
def test_a_noncommercial_model_is_downloaded_only_once_accepted(name, downloads):
    with pytest.raises(ModelError, match="accept_noncommercial"):
        Coqui(name, "cpu")
    assert not downloads
    with pytest.raises(ModelError, match="offline"):
        Coqui(name, "cpu", accept_noncommercial=True)


def test_default_voice_requires_no_licence_acceptance(downloads):
    with pytest.raises(ModelError, match="offline"):
        Coqui(COQUI_VOICE, "cpu")


def test_xtts_directory_requires_licence_acceptance(build_model, tmp_path):
    (tmp_path / "config.json").write_text('{"model": "xtts"}')
    with pytest.raises(ModelError, match="CPML"):
        Coqui(str(tmp_path), "cpu")


def test_invalid_source_raises_descriptive_error(downloads, tmp_path):
    with pytest.raises(ModelError, match="neither a path nor"):
        Coqui("tts_models/en/nobody/vits", "cpu")
    with pytest.raises(ModelError, match=r"config\.json"):
        Coqui(str(tmp_path), "cpu")


def test_the_text_is_neither_printed_nor_logged(voice, caplog, capfd):
    with caplog.at_level(logging.DEBUG):
        # A character outside the alphabet makes Coqui warn with the whole line.
        voice.synthesise(f"{LINE} 好", VoiceStyle())
    assert "marmalade" not in caplog.text + "".join(capfd.readouterr())
