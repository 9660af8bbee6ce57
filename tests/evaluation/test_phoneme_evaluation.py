import pytest

from tutor.evaluation.data.bundled_lines import BundledLine
from tutor.evaluation.phoneme_evaluation import align_words, compare_with_dictionary, evaluate_phonemes
from tutor.pipeline.synthesizer import REFERENCE_VOICE


def test_alignment_groups_words_that_espeak_joins():
    pairs = align_words(["top", "of", "the", "hill"], ["tˈɒp", "ɒvðə", "hˈɪl"])
    assert list(pairs) == [("top", "tˈɒp"), ("of the", "ɒvðə"), ("hill", "hˈɪl")]


@pytest.mark.parametrize(
    ("word", "ipa", "expected"),
    [
        ("year", "jˈiə", None),
        ("barista", "bəɹˈiːstə", None),
        ("cousin", "kˈʌsən", "other consonants"),
        ("bread", "bɹˈiːd", "other stressed vowel"),
        ("hotel", "hˈəʊtɛl", "other stress"),
        ("satnav", "sˈatnav", "not in the dictionary"),
    ],
)
def test_comparison_names_the_difference(word, ipa, expected):
    assert compare_with_dictionary(word, ipa) == expected


@pytest.mark.models
def test_evaluation_lists_only_words_to_review(tutor):
    line, findings = BundledLine("car-hire", "My husband's satnav needs a SIM.", REFERENCE_VOICE), []
    metrics = evaluate_phonemes(tutor.models.voice, [line], findings.append)
    assert metrics == {"lines": 1, "words": 6, "not in the dictionary": 1}
    assert findings == ["not in the dictionary: satnav /sˈatnav/ (1)"]
