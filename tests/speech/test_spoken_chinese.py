"""Chinese speech from a recogniser that does not translate, such as whisper-large-v3-turbo."""

import numpy as np
import pytest
from dialogue_fakes import SCENE_ID, create_tutor

from tutor.audio.decoding import RATE
from tutor.models.protocols import HeardWord, Transcript
from tutor.pipeline.translation import SceneTranslator
from tutor.speech.transcription import merge_transcripts

CHINESE, ENGLISH = "我想要两杯咖啡。", "I'd like two coffees."
UNTRANSLATED = Transcript(CHINESE, (HeardWord(CHINESE, 0.9),), "zh")
SOUND = RATE, np.sin(np.arange(RATE, dtype=np.float32))


class ChineseRecogniser:
    def transcribe(self, samples, vocabulary=()):
        return UNTRANSLATED


class TranslatingChat:
    def complete(self, messages, schema, *, seed, timeout, priority):
        return {"english": ENGLISH}


@pytest.fixture
def chinese_tutor(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.speech.transcription.extract_speech_segments", lambda samples: [samples])
    return create_tutor(tmp_path, asr=ChineseRecogniser())


def test_text_translator_supplies_the_english(chinese_tutor, monkeypatch):
    monkeypatch.setattr(SceneTranslator, "_find_chat", lambda _: TranslatingChat())
    assert chinese_tutor.transcribe(SOUND).translation == ENGLISH
    assert ENGLISH in chinese_tutor.start(SCENE_ID).say(SOUND).reply


def test_chinese_is_never_presented_as_english(chinese_tutor):
    assert chinese_tutor.transcribe(SOUND).translation is None
    assert "咖啡" not in chinese_tutor.start(SCENE_ID).say(SOUND).reply


def test_merged_transcript_has_no_translation_if_a_part_lacks_one():
    translated = Transcript("谢谢。", (HeardWord("谢谢。", 0.9),), "zh", "Thank you.")
    assert merge_transcripts([UNTRANSLATED, translated]).translation is None
    assert merge_transcripts([translated, translated]).translation == "Thank you. Thank you."
