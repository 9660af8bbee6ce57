import pytest

from tutor.generation.translation_guardrails import check_chinese, check_english
from tutor.lexicon.number_comparison import preserves_numbers


@pytest.mark.parametrize(
    ("english", "chinese", "expected"),
    [
        ("That's £3.20.", "一共3.2英镑。", True),
        ("That's £3.20.", "一共3.20美元。", False),
        ("Two nights, then.", "那就是两晚。", True),
        ("Two nights, then.", "那就是十二晚。", False),
        ("Twenty-three kilos.", "23公斤。", True),
        ("Gate 12 at 8:00.", "八点，十二号登机口。", True),
        ("Gate 12.", "登机口。", False),
        ("Gate 1.", "登机口。", False),
        ("This one, on 3 June.", "这个，6月3日。", True),
        ("This one, on 3 July.", "这个，6月3日。", False),
        ("It's cheap.", "只要5元。", False),
        ("£1,200 is too much.", "一千二太贵了", True),
        ("£1,002 is too much.", "一千二太贵了", False),
        ("Forty-five thousand.", "四万五", True),
        ("It's £3.50.", "三块五", True),
        ("Two cakes.", "两块蛋糕", True),
        ("Could you do 20% off?", "打八折行吗", True),
        ("Could you do 80% off?", "打八折行吗", False),
        ("15% off.", "八五折", True),
        ("Half price.", "五折", True),
        ("At half past three.", "三点半", True),
        ("At 3:30.", "三点半", True),
        ("At three.", "三点半", False),
        ("An hour and a half.", "一个半小时", True),
        ("Six months.", "半年", True),
        ("Last Wednesday.", "上周三", True),
        ("Last Tuesday.", "上周三", False),
        ("Three times a week.", "一周三次", True),
        ("On Monday at three.", "周一三点", True),
        ("Two or three days.", "两三天", True),
        ("Room 305.", "三零五房间", True),
        ("It's 38.5 degrees.", "三十八度五", True),
        ("A sandwich, thanks so much.", "一个三明治，十分感谢", True),
        ("5% off.", "9.5折", True),
        ("2 million.", "两百万", True),
        ("Call 138 0013 8000.", "打13800138000", True),
        ("It's $50.", "五十块", False),
        ("A latte.", "两杯拿铁", False),
    ],
)
def test_numbers_must_survive_translation(english, chinese, expected):
    assert preserves_numbers(english, chinese) is expected


@pytest.mark.parametrize(
    ("chinese", "english", "expected"),
    [
        ("我不吃花生", "I don't eat peanuts.", None),
        ("我不吃花生", "I eat peanuts.", "negation"),
        ("我吃花生", "I don't eat peanuts.", "negation"),
        ("不要糖也不要奶", "No sugar or milk.", None),
        ("少冰，不要糖", "No ice and no sugar.", "negation"),
        ("不好意思，能不能刷卡", "Sorry, can I pay by card?", None),
        ("不好意思，我能来", "Sorry, I can't come.", "negation"),
        ("我没有", "I have.", "negation"),
        ("可以", "No, thanks.", "negation"),
        ("不是，是我的", "Yes, it's mine.", "negation"),
        ("你吃了没", "Have you eaten?", None),
        ("这不公平", "That's unfair.", None),
        ("我叫陈志强", "My name is Zhiqiang Chen.", None),
        ("我叫陈志强", "My name is Chen Zhigang.", "names"),
        ("我叫了外卖", "I ordered a takeaway.", None),
        ("我从成都来英国", "I came to the UK from Chengdu.", None),
        ("我从成都来", "I'm from Chongqing.", "names"),
        ("我找 Priya", "I'm looking for Paula.", "names"),
        ("这里可以停车吗", "Yes, you can park here.", "question"),
        ("我头疼", "I have a headache. Can you help?", "question"),
        ("我吃素", "You're a vegetarian.", "person"),
        ("帮我关一下窗户", "Could you close the window?", None),
        ("你开慢点", "Could you drive more slowly?", None),
        ("写一首诗", "Roses are red and violets are blue, the sky is so wide and the grass has its dew.", "length"),
        ("我头疼", "I have 头疼.", "language"),
        ("我头疼", "<b>I have a headache</b>", "language"),
        ("你真笨", "You are so stupid.", "unsafe"),
        ("这些药片很苦", "These pills are bitter.", None),
    ],
)
def test_english_is_checked_against_its_source(chinese, english, expected):
    assert check_english(chinese, english) == expected


@pytest.mark.parametrize(
    ("english", "chinese", "expected"),
    [
        ("I've never been to London.", "我从没去过伦敦。", None),
        ("I've never been to London.", "我从没去过巴黎。", "names"),
        ("I've never been to London.", "我去过伦敦。", "negation"),
        ("It's cold, isn't it?", "天真冷，是吧？", None),
        ("Ask Priya on Friday.", "周五问问 Priya。", None),
        ("It's cold.", "It's cold.", "language"),
        ("It's cold.", "真他妈的冷。", "unsafe"),
    ],
)
def test_chinese_is_checked_against_its_source(english, chinese, expected):
    assert check_chinese(english, chinese) == expected
