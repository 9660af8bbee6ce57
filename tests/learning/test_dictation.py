import pytest

from tutor import InputError
from tutor.learning.listening.dictation import MAX_ANSWER_LENGTH, mark_dictation


def list_errors(line, answer):
    words = mark_dictation(line, answer).words
    return [(word.status, word.expected, word.typed) for word in words if word.status != "correct"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Sorry, is that for here?", "SORRY is,that for  here"),
        ("That's the “late” menu, isn't it?", 'that’s the "late" menu isn‘t it'),
        ("It's £3.20, please.", "Ｉｔ＇ｓ　￡３．２０，ｐｌｅａｓｅ。"),
        ("I'd say we're done, and you can't.", "id say were done and you cant"),
        ("I'll see if they've left.", "I will see if they have left"),
        ("You are right, I do not know.", "youre right I don't know"),
        ("It's been late, so he'd gone.", "it has been late so he had gone"),
        ("We cannot and will not, so let us go.", "we can't and won't so let's go"),
        ("The flight is late.", "the flight's late"),
        ("That's £3.20.", "that is three pounds twenty"),
        ("It's £1,050 a month.", "its 1050 pounds a month"),
        ("It costs thirty-five pounds.", "it costs £35"),
        ("Boarding is at 10:40 from gate B12.", "boarding is at ten forty from gate b twelve"),
        ("Come at ten thirty.", "come at 10.30"),
        ("We open at 7 a.m. daily.", "we open at 7am daily"),
        ("We close at 9 pm.", "we close at nine P.M."),
        ("Take 30% off by the 16th.", "take thirty per cent off by the sixteenth"),
        ("It's 40p more.", "it's forty pence more"),
        ("Room 305 was built in 1994.", "room three oh five was built in nineteen ninety-four"),
        ("We have two hundred and fifty.", "we have 250"),
        ("It runs from 3 to 9 June.", "it runs from the third to the ninth of june"),
        ("Ask Mr. Li or Dr Patel.", "ask mister lee or doctor patel"),
        ("Show your ID to the GP.", "show your I.D. to the g p"),
        ("My favourite colour is grey.", "my favorite color is gray"),
        ("The center canceled the program.", "the centre cancelled the programme"),
        ("We've organised your licence and jewellery.", "we've organized your license and jewelry"),
        ("Check-in is at the café, OK?", "checkin is at the cafe okay"),
        ("It's a takeaway, all right?", "it's a take away alright"),
        ("Their bags are right here for an hour.", "there bags are write hear four an our"),
        ("You're allowed two weeks, or one piece.", "your aloud to weeks oar won peace"),
        ("Is the sauce for Claire?", "is the source for Clare"),
        ("The manager's here.", "the managers here"),
    ],
)
def test_equivalent_answer_is_correct(line, answer):
    assert list_errors(line, answer) == []


@pytest.mark.parametrize(
    ("expected", "typed"),
    [
        *[("fifteen", "50"), ("£30", "£13"), ("£3.20", "$3.20"), ("10:40", "10:14"), ("can't", "can")],
        *[("ship", "sheep"), ("filled", "filed"), ("tickets", "ticket"), ("walked", "walk"), ("are", "or")],
        *[("heart", "hot"), ("then", "than"), ("coffee", "cofee"), ("well", "we'll"), ("a", "the"), ("tea", "茶")],
        *[("poet", "pet"), ("and", "an"), ("want", "won't"), ("his", "he's"), ("30%", "30"), ("until", "untill")],
    ],
)
def test_different_word_is_wrong(expected, typed):
    assert list_errors(f"Say {expected} again.", f"say {typed} again") == [("wrong", expected, typed)]


def test_homophone_of_the_other_reading_is_wrong():
    assert list_errors("Please read the form.", "please reed the form") == []
    assert list_errors("Please read the form.", "please red the form") == [("wrong", "read", "red")]


def test_errors_do_not_shift_later_words():
    result = mark_dictation("Would you like a large cup of tea?", "would like a larj cup of the tea")
    assert [word.status for word in result.words] == [
        *("correct", "missing", "correct", "correct", "wrong", "correct", "correct", "extra", "correct")
    ]
    assert (result.correct_count, result.word_count, result.is_correct) == (6, 8, False)


def test_extra_word_alone_makes_the_answer_incorrect():
    assert not mark_dictation("Sit down.", "sit sit down").is_correct


@pytest.mark.parametrize("answer", ["", "  ", "?!", "\x00"])
def test_answer_without_words_has_every_word_missing(answer):
    assert list_errors("Sit down.", answer) == [("missing", "Sit", ""), ("missing", "down.", "")]


@pytest.mark.parametrize("answer", ["9" * 300, "1 " * 150, "²٣ ½ 🙂 £ %", "a'b'c' ''", "1.2.3.4 99:99 0/0"])
def test_unusual_answer_is_marked(answer):
    assert mark_dictation("Sit down.", answer).correct_count == 0


def test_long_answer_is_rejected():
    with pytest.raises(InputError, match="limit"):
        mark_dictation("Sit down.", "a" * (MAX_ANSWER_LENGTH + 1))
