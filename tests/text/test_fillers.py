import pytest

from tutor.coach.pronunciation.intended_words import find_disfluent_indices
from tutor.lexicon.fragments import is_sentence_fragment
from tutor.nlu.clauses import split_clauses
from tutor.text.fillers import FILLERS
from tutor.text.tokenizer import normalize_text


@pytest.mark.parametrize("filler", sorted(FILLERS))
def test_each_filler_is_recognized_by_the_parser_and_the_pronunciation_coach(filler):
    assert normalize_text(f"{filler.capitalize()}...") == filler
    assert [clause.is_filler for clause in split_clauses(filler)] == [True]
    assert is_sentence_fragment(["and", "then", filler])
    assert find_disfluent_indices(["A", f"{filler},", "tea"]) == {1}
