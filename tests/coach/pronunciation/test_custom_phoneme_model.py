import json

import pytest
import torch
from recordings import synthesize_line
from transformers import Wav2Vec2Config, Wav2Vec2FeatureExtractor, Wav2Vec2ForCTC

from tutor import Tutor
from tutor.audio.decoding import decode
from tutor.errors import ModelError
from tutor.lexicon.phonemes import ARPABET_TO_IPA

pytestmark = pytest.mark.models


def create_tutor_with_checkpoint(model_directory, tokens):
    vocabulary = {token: index for index, token in enumerate(["<pad>", "<unk>", "|", *tokens])}
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    Wav2Vec2ForCTC(Wav2Vec2Config(vocab_size=len(vocabulary), conv_dim=[8] * 7, **sizes)).save_pretrained(
        model_directory
    )
    Wav2Vec2FeatureExtractor().save_pretrained(model_directory)
    (model_directory / "vocab.json").write_text(json.dumps(vocabulary))
    return Tutor(profile="cpu", phonemes=model_directory)


@pytest.mark.parametrize(
    "tokens", [[*ARPABET_TO_IPA.values(), "iː", "ɑːɹ", "ə", "ɕ"], [phone.lower() for phone in ARPABET_TO_IPA]]
)
def test_custom_phoneme_model_gives_uncalibrated_scores(tmp_path, tokens):
    sound = decode(synthesize_line("I think so."))
    result = create_tutor_with_checkpoint(tmp_path, tokens).models.scorer.score_recording(
        sound, "I think so.", heard=True
    )
    assert not result.calibrated
    assert result.fluency is None
    assert 0 <= result.total <= 100
    assert [phone.symbol for phone in result.words[1].phones] == ["TH", "IH", "NG", "K"]
    assert result.words[-1].end <= len(sound) / 16000


def test_letter_vocabulary_raises_model_error(tmp_path):
    with pytest.raises(ModelError, match="not English phonemes"):
        create_tutor_with_checkpoint(tmp_path, "ABCDEFGHIJKLMNOPQRSTUVWXYZ").pronounce(
            synthesize_line("Hello."), "Hello."
        )
