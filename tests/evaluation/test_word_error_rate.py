import pytest

from tutor.lab.speech_evaluation import word_error_rate


@pytest.mark.parametrize(
    ("references", "hypotheses", "expected"),
    [
        (["I'd like 2 teas."], ["i would like two teas"], 0),
        (["a large tea", "thanks"], ["a small tea please", ""], 3 / 4),
        (["", "no milk"], ["hello", "no milk"], 1 / 2),
    ],
)
def test_errors_are_pooled_over_normalized_lines(references, hypotheses, expected):
    assert word_error_rate(references, hypotheses) == expected


def test_line_counts_must_match():
    with pytest.raises(ValueError, match="lengths must match"):
        word_error_rate(["tea", "milk"], ["tea"])
