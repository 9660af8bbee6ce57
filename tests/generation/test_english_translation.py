import json

import pytest

from tutor import InputError, ModelError, Tutor
from tutor.generation.english_translation import EnglishLine, EnglishTranslator
from tutor.nlu.foreign_language import extract_source_text


class FakeChat:
    def __init__(self, *translations, capable=True):
        self.translations, self.capable, self.requests = list(translations), capable, []

    def complete(self, messages, schema, *, seed, timeout, priority):
        user_messages = [one for one in messages if one["role"] == "user" and "shared" not in one]
        self.requests.append([json.loads(one["content"]) for one in user_messages])
        if not self.translations:
            raise ModelError("Chat completion exceeded chat_timeout=0 s.")
        return {"english": self.translations.pop(0)}


def test_chat_model_gets_the_line_as_data_with_the_last_question():
    chat = FakeChat("I don't drink “cow's” milk.")
    line = Tutor(chat=chat).in_english('我不喝"牛奶"用英语怎么说？', "cafe", "Lovely. Which milk would you like?")
    assert line == EnglishLine("I don't drink 'cow's' milk.", "chat")
    assert chat.requests[0] == [{"line": "Which milk would you like?"}, {"line": '我不喝"牛奶'}]


def test_exact_phrase_needs_no_model():
    chat = FakeChat()
    assert Tutor(chat=chat).in_english("多少钱？") == EnglishLine("How much is it?", "phrasebook")
    assert not chat.requests


def test_second_attempt_has_no_context():
    chat = FakeChat("I'm tired. Can you help?", "I'm tired.")
    assert Tutor(chat=chat).in_english("我累了", "cafe", "How can I help?").text == "I'm tired."
    assert chat.requests[1] == [{"line": "我累了"}]


def test_chat_model_gets_the_senses_of_uncommon_nouns():
    chat = FakeChat("Could you open the boot?")
    assert Tutor(chat=chat).in_english("请开一下后备箱").text == "Could you open the boot?"
    assert chat.requests == [[{"dictionary": "后备箱: trunk, boot", "line": "请开一下后备箱"}]]


def test_name_of_the_learner_is_not_looked_up():
    chat = FakeChat("My name is Wang Lanhua.")
    assert Tutor(chat=chat).in_english("我叫王兰花").text == "My name is Wang Lanhua."
    assert chat.requests == [[{"line": "我叫王兰花"}]]


@pytest.mark.models
def test_missing_noun_is_replaced_by_its_only_sense_in_the_second_attempt(another_tutor):
    chat = FakeChat("I have a cold.", "I have rhinitis.")
    assert another_tutor(chat).in_english("我有鼻炎").text == "I have rhinitis."
    assert chat.requests[1] == [{"line": "我有 rhinitis "}]


@pytest.mark.models
def test_wrong_noun_gives_no_text_and_an_identical_request_is_not_repeated(another_tutor):
    chat = FakeChat("I don't eat salad.", "I don't eat salad.")
    assert another_tutor(chat).in_english("我不吃香菜") == EnglishLine("", "none", "nouns")
    assert len(chat.requests) == 1


def test_failed_check_gives_no_text():
    assert Tutor(chat=FakeChat("I drink milk.")).in_english("我不喝牛奶") == EnglishLine("", "none", "negation")


@pytest.mark.parametrize("chat", [FakeChat(), FakeChat("I'm tired.", capable=False)])
def test_failing_or_small_model_gives_only_dictionary_words(chat):
    tutor = Tutor(chat=chat)
    assert tutor.in_english("我累了") == EnglishLine("", "none")
    assert tutor.in_english("护照用英语怎么说") == EnglishLine("passport", "dictionary")


@pytest.mark.parametrize("line", ["I am tired.", "用英语怎么说", "我累了" * 101])
def test_line_without_translatable_chinese_is_not_sent_to_the_model(line):
    chat = FakeChat("I'm tired.")
    assert Tutor(chat=chat).in_english(line).method == "none"
    assert not chat.requests


def test_empty_line_is_an_input_error():
    with pytest.raises(InputError):
        Tutor(chat=FakeChat()).in_english(" ")


@pytest.mark.parametrize(
    ("line", "recognized", "expected"),
    [
        ("我不要咖啡", "I don't want coffee.", "I don't want coffee."),
        ("我不要咖啡", "I want coffee.", ""),
        ("我不要咖啡", "我不要咖啡", ""),
        ("我不要咖啡怎么说", "How do I say I don't want coffee?", ""),
    ],
)
def test_recogniser_translation_is_used_only_when_it_is_the_english_of_the_line(line, recognized, expected):
    assert EnglishTranslator(line, None, Tutor().models, recognized=recognized).translate_line(None, 1).text == expected


def test_chat_model_is_preferred_to_the_recogniser():
    translator = EnglishTranslator("我不要咖啡", None, Tutor().models, recognized="I no want coffee.")
    assert translator.translate_line(FakeChat("No coffee for me."), 1).text == "No coffee for me."


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("请问“打包”用英语怎么说？", "打包"),
        ("我迷路了，这句话英语怎么讲", "我迷路了"),
        ("How do I say 我迷路了 in English?", "我迷路了"),
        ("What is 发票 in English", "发票"),
        ("帮我翻译一下：我迷路了", "我迷路了"),
        ("我需要一个翻译", "我需要一个翻译"),
        ("我不知道怎么说", "我不知道怎么说"),
        ("My 驾照 is not in English", "My 驾照 is not in English"),
    ],
)
def test_request_is_removed_from_the_source(line, expected):
    assert extract_source_text(line) == expected
