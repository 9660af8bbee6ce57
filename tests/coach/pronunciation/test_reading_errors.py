"""Added, omitted and misread words, on Piper's speech. One text is synthesized and scored against several."""

from functools import cache

import pytest
from pydantic import TypeAdapter
from recordings import synthesize_line

from tutor.audio.decoding import decode
from tutor.cli.pronunciation_text import format_pronunciation
from tutor.coach.pronunciation.expected_words import ExpectedWord
from tutor.coach.pronunciation.result import AddedWord, PhoneScore, Pronunciation, WordScore
from tutor.coach.pronunciation.sentence_score import limit_sentence_scores
from tutor.coach.pronunciation.word_scores import build_omitted_score, merge_by_token
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.ui.practice.attempts import Scores
from tutor.ui.shared.templating import render_template
from tutor.ui.shared.words import attach_word_scores

SPOKEN_LINE = "We will not buy the red ticket."


@pytest.fixture(scope="module")
def score(tutor):
    listen = cache(lambda spoken_text: tutor.models.scorer.listen(decode(synthesize_line(spoken_text))))
    return lambda spoken_text, text, **options: listen(spoken_text).score(text, **options)


def list_errors(result):
    assert result.problem is None
    return [(word.text, word.error) for word in result.words if word.flagged or word.error]


def build_result(*words, **fields):
    return Pronunciation(total=98.0, accuracy=97.0, fluency=96.0, words=words, **fields)


@pytest.mark.models
def test_added_word_is_named(score):
    result = score(SPOKEN_LINE, "We will buy the red ticket.")
    assert [(added.text, added.index) for added in result.added_words] == [("not", 2)]
    assert result.words[1].start < result.added_words[0].start < result.words[2].end
    assert list_errors(result) == []
    assert result.total < 85 < score(SPOKEN_LINE, SPOKEN_LINE).total


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "expected_errors"),
    [
        ("We will not buy the big red ticket.", [("big", "omitted")]),
        ("We will not buy the red ticket for you.", [("for", "omitted"), ("you.", "omitted")]),
        ("We will not buy the red tickets.", [("tickets.", "dropped_ending")]),
        ("We will not buying the red ticket.", [("buying", "dropped_ending")]),
    ],
)
def test_omitted_word_or_ending_is_named(score, text, expected_errors):
    result = score(SPOKEN_LINE, text)
    assert list_errors(result) == expected_errors
    assert result.total < 85
    times = [time for word in result.words for time in (word.start, word.end)]
    assert times == sorted(times)


@pytest.mark.models
def test_added_vowel_is_named(score):
    result = score("She has a redda bagga.", "She has a red bag.")
    assert list_errors(result) == [("red", "added_vowel"), ("bag.", "added_vowel")]
    assert result.words[-1].heard_ipa == "bæɡə"
    assert result.total < 85


@pytest.mark.models
def test_filler_and_restart_are_not_errors(score):
    result = score("We will, um, buy the, buy the ticket.", "We will buy the ticket.")
    assert (list_errors(result), result.added_words) == ([], ())


@pytest.mark.models
def test_transcript_has_no_added_words(score):
    assert score(SPOKEN_LINE, "We will buy the red ticket.", heard=True).added_words == ()


@pytest.mark.models
def test_heteronym_is_read_by_context(score):
    assert list_errors(score("They will reed the letter.", "They will read the letter.")) == []
    result = score("They will red the letter.", "They will read the letter.")
    assert list_errors(result) == [("read", "wrong_reading")]
    assert (result.words[2].ipa, result.words[2].heard_ipa) == ("ɹid", "ɹɛd")


@pytest.mark.models
def test_any_correct_reading_of_a_figure_passes_and_another_number_is_named(score):
    spoken_text = "Pay four fifty at a quarter past eight."
    result = score(spoken_text, "Pay £4.50 at 8:15.")
    assert (list_errors(result), result.added_words) == ([], ())
    result = score(spoken_text, "Pay £4.15 at 9:15.")
    assert [word.heard_text for word in result.words if word.flagged] == ["four fifty", "a quarter past eight"]


def test_total_falls_with_each_flagged_word():
    good, bad = WordScore("a", 95.0), WordScore("b", 40.0, flagged=True)
    totals = [limit_sentence_scores(build_result(*[bad] * count, *[good] * (7 - count))).total for count in range(4)]
    assert totals[0] == 98
    assert 90 > totals[1] > totals[2] > totals[3] < 75


def test_one_error_in_a_long_text_keeps_the_total_below_90():
    words = [WordScore("a", 95.0)] * 300
    assert limit_sentence_scores(build_result(*words, added_words=(AddedWord("so", "soʊ", 0, 0, 1),))).total < 90


def test_result_stored_without_error_fields_opens():
    phone = {"symbol": "AY", "ipa": "aɪ", "score": 90, "heard": "AY", "start": 0, "end": 1, "flagged": False}
    result = TypeAdapter(Pronunciation).validate_python({"words": [{"text": "I", "score": 90, "phones": [phone]}]})
    assert (result.notes, result.words[0].heard_ipa) == ((), "aɪ")


def test_errors_are_named_in_the_terminal_and_on_the_page_in_both_languages():
    result = build_result(
        WordScore("up", 79.0, phones=(PhoneScore("P", "p", 90.0, "P", 0, 1, added_vowel=True),), error="added_vowel"),
        WordScore("<b>now", 0.0, True, error="omitted"),
        added_words=(AddedWord("not", "nɑt", 1, 1.0, 2.0),),
    )
    expected_notes = [
        "A vowel was added to “up”: /pə/ for /p/.",
        "“not” was added. It is not in the text.",
        "“<b>now” was left out.",
    ]
    assert format_pronunciation(result).splitlines()[2] == "+ not"
    assert format_pronunciation(result).splitlines()[-3:] == expected_notes
    html = render_template(
        "practice/attempt.html",
        result=result,
        tokens=attach_word_scores("up <b>now", result),
        scores=Scores().add_attempt(result, 80),
        previous=Scores(),
        cards={0: "", 1: ""},
        chart=None,
    )
    assert html.index(">up<") < html.index("+ not") < html.index("flagged omitted")
    assert "多读了“not”" in html
    assert "<b>" not in html


def test_parts_of_a_figure_merge_into_one_word_score():
    words = [ExpectedWord(text, 0, get_pronunciations(text), is_figure=True) for text in ("twenty", "five")]
    omitted_scores = [build_omitted_score(word, 1.0) for word in words]
    [merged] = merge_by_token(["25"], words, omitted_scores)
    assert merged.note.en == "“25” was left out."
    [merged] = merge_by_token(["25"], words, [WordScore("twenty", 95.0), omitted_scores[1]])
    assert (merged.flagged, merged.note.en) == (True, "“25” sounded like “twenty”.")
