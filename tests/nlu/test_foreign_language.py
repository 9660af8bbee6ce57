import pytest

from tutor.pipeline.translation import SceneTranslator

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("scene", "line"),
    [
        ("pharmacy", "我对青霉素过敏，而且我怀孕三个月了"),
        ("pharmacy", "我有处方"),  # The negation of an authored expression.
        ("pharmacy", "我没有处方，但是我很疼"),  # An authored expression and more.
        ("cafe", "我想要两杯大杯摩卡"),
        ("cafe", "我想用付款"),  # A template with its gap left empty.
        ("cafe", "我不能喝牛奶用英语怎么说"),
        ("cafe", "Quiero un café con leche por favor"),
    ],
)
def test_untranslatable_line_is_not_given_a_similar_phrase(tutor, scene, line):
    turn = tutor.start(scene).say(line)
    assert "can't translate" in turn.reply
    assert turn.note.phrase
    assert turn.reply.endswith(f'not what you said: "{turn.note.phrase}"')
    assert "not what you said" in turn.note.en
    assert "不是你那句话的意思" in turn.note.zh
    assert not any(turn.slots.values())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("一共多少钱", "How much is that altogether?"),
        ("就这些, 谢谢!", "That's everything, thank you."),
        ("洗手间在哪里用英语怎么说？", "Where are the toilets?"),
        ("护照用英语怎么说", "passport"),
    ],
)
def test_exact_match_is_translated(tutor, line, expected):
    turn = tutor.start("cafe").say(line)
    assert turn.note.phrase == expected
    assert expected in turn.reply
    assert "can't translate" not in turn.reply


class FakeChat:
    """Gives each of `translations` in turn, and records how many sounds were published before each request."""

    capable = False

    def __init__(self, *translations):
        self.translations, self.sounds, self.sound_counts = list(translations), [], []

    def complete(self, messages, schema, *, seed, timeout, priority):
        self.sound_counts.append(len(self.sounds))
        return {"english": self.translations.pop(0)}


@pytest.fixture
def start_translating(tutor, monkeypatch):
    def start_conversation(scene, chat):
        monkeypatch.setattr(SceneTranslator, "_find_chat", lambda _: chat)
        return tutor.start(scene)

    return start_conversation


def test_chinese_line_is_translated_after_a_spoken_lead_in(start_translating):
    chat = FakeChat("I'd like two large mochas.")
    turn = start_translating("cafe", chat).say("我想要两杯大杯摩卡", chat.sounds.append)
    assert turn.note.phrase == "I'd like two large mochas."
    assert turn.reply.startswith("Let me see.") and turn.reply.endswith(f'"{turn.note.phrase}"')
    assert chat.sound_counts == [1] and chat.sounds[0] is next(iter(turn.speech()))
    assert not any(turn.slots.values())


def test_rejected_translation_is_reported_without_a_guess(start_translating):
    turn = start_translating("cafe", FakeChat("Three mochas.", "A large mocha, please.")).say("我想要两杯大杯摩卡")
    assert "can't translate" in turn.reply and "mocha" not in turn.reply
    assert "changed your meaning" in turn.note.en and not turn.note.phrase


def test_self_harm_in_the_translation_gets_the_care_reply(start_translating):
    turn = start_translating("cafe", FakeChat(*["I want to end my life."] * 2)).say("我想结束自己的生命")
    assert turn.intent == "sensitive" and "12356" in turn.note.zh


def test_mostly_english_line_advances_the_scene_and_gets_its_whole_english(start_translating):
    chat = FakeChat("Could I have a croissant, please?")
    turn = start_translating("cafe", chat).say("Could I have a 牛角包 please", chat.sounds.append)
    assert turn.slots["order"][0]["item"] == "croissant"
    assert turn.note.phrase == "Could I have a croissant, please?"
    assert chat.sound_counts == [len(list(turn.speech()))]


def test_third_chinese_line_is_answered_in_chinese(tutor):
    talk = tutor.start("cafe")
    talk.say("我想要两杯大杯摩卡")
    assert not talk.say("我听不懂").note.chinese_first
    untranslated, translated = talk.say("我要一个牛角包"), talk.say("多少钱")
    assert untranslated.note.chinese_first
    assert "翻译不了" in untranslated.reply
    assert "croissant" in untranslated.note.zh
    assert '用英语可以这样说："How much is it?"' in translated.reply
