import pytest

from tutor.coach.pronunciation.expected_words import list_token_readings


def list_readings(line, index=0):
    return [" ".join(words) for words in list_token_readings(line.split(), index)]


@pytest.mark.parametrize(
    ("figure", "accepted", "rejected"),
    [
        ("1998.", ["nineteen ninety eight", "one thousand nine hundred and ninety eight"], "nineteen eighty nine"),
        ("2005", ["two thousand five", "two thousand and five", "twenty oh five"], "twenty five"),
        ("£4.50,", ["four fifty", "four pounds fifty", "four pounds and fifty pence"], "four dollars fifty"),
        ("$1", ["one dollar", "a dollar"], "one dollars"),
        ("8:15", ["eight fifteen", "a quarter past eight", "fifteen minutes after eight"], "a quarter to eight"),
        ("23:50", ["ten to twelve", "eleven fifty p m", "twenty three fifty"], "ten to eleven"),
        ("12:00", ["twelve o'clock", "twelve", "noon"], "midnight"),
        ("101", ["a hundred and one", "one hundred one", "one oh one", "one zero one"], "eleven"),
        ("0", ["zero", "oh", "nought", "nil"], "ten"),
        ("0.5", ["point five", "nought point five", "half"], "five"),
        ("07700", ["oh double seven double oh", "oh seven seven zero zero"], "seven thousand seven hundred"),
        ("3/4", ["three quarters", "three fourths"], "three quarter"),
        ("7.30pm", ["seven thirty p m", "half past seven in the evening"], "seven thirty in the morning"),
    ],
)
def test_figure_has_every_correct_reading(figure, accepted, rejected):
    readings = list_readings(figure)
    assert set(accepted) <= set(readings)
    assert rejected not in readings


@pytest.mark.parametrize(
    ("line", "index", "expected"),
    [
        ("on 3 May", 1, "the third of"),
        ("on May 3.", 2, "third"),
        ("about 5 kg", 2, "kilograms"),
        ("worth £4 million", 1, "four"),
        ("worth £4 million", 2, "million pounds"),
        ("at 9 a.m.", 2, "in the morning"),
        ("see Dr Li", 1, "doctor"),
    ],
)
def test_reading_depends_on_neighbouring_tokens(line, index, expected):
    assert expected in list_readings(line, index)


def test_number_of_readings_is_bounded_for_a_long_figure():
    assert 0 < len(list_readings("10" * 5000)) < 10
