from pathlib import Path

import pytest
from transformers import BartConfig, BartForConditionalGeneration
from typer.testing import CliRunner

from tutor import cli
from tutor.coach.grammar.result import Severity
from tutor.errors import InputError
from tutor.evaluation.grammar_evaluation import evaluate_grammar, parse_case, read_cases
from tutor.models.runtime.hub import load_tokenizer

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("annotated_line", "error_type"),
    [
        ("Her uncle is [>an] architect.", "article_missing"),
        ("Is that [a>an] umbrella?", "a_an"),
        ("My boss [drink>drinks] too much coffee.", "agreement"),
        ("We [paint>painted] the kitchen last month.", "past_tense"),
        ("We [own>have owned] this flat since 2012.", "present_perfect"),
        ("The colour of these walls [are>is] lovely.", "agreement"),
        ("I can't [found>find] my key.", "base_form"),
        ("They hope [>to] buy a flat.", "infinitive"),
        ("I avoid [to drive>driving] at night.", "gerund"),
        ("She [catched>caught] a cold.", "irregular"),
        ("We need four [chair>chairs].", "plural"),
        ("They sell sports [equipments>equipment].", "uncountable"),
        ("I'm allergic [with>to] eggs.", "preposition"),
        ("We [>are] very tired.", "missing_be"),
        ("I [no>don't] want sugar.", "negation"),
        ("Why [you are>are you] laughing?", "question_order"),
        ("Do you know where [is my seat>my seat is]?", "indirect_question"),
        ("The bus is [more slow>slower] than the train.", "comparative"),
        ("I am [confusing>confused] about the bill.", "ed_ing"),
        ("We [very>really] enjoyed the meal.", "very_verb"),
        ("Although it is small, [but>] it is clean.", "double_conjunction"),
        ("There [have>is] a spider in the bath.", "there_be"),
        ("He [opened>turned on] the radio.", "word_choice"),
        ("I [beleive>believe] you.", "spelling"),
    ],
)
def test_each_error_type_is_corrected_and_classified(tutor, annotated_line, error_type):
    case = parse_case(annotated_line)
    correction = tutor.correct(case.text)
    assert [edit.type for edit in correction.edits] == [error_type]
    assert evaluate_grammar(lambda _: correction, [case])["lines with errors fully fixed"] == 1


def test_multiple_errors_are_corrected_by_independent_edits(tutor):
    text = "Yesterday my brother buy two ticket and I very like them."
    correction = tutor.correct(text)
    assert correction.corrected == "Yesterday my brother bought two tickets and I really like them."
    assert correction.edits[1].apply_to(text) == text.replace("ticket", "tickets")


def test_tense_carries_across_sentences(tutor):
    assert tutor.correct("Last night we had a party. My friend bring a cake.").corrected.endswith("brought a cake.")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I have a lot of experience with customers.", True),
        ("Could you tell me what time breakfast starts?", True),
        ("Could you tell me dinner is what time finish?", False),
        ("I will staying here with my wifes.", False),
        ("I want 一杯咖啡.", False),
        ("", False),
    ],
)
def test_only_fully_correct_english_is_acceptable(tutor, line, expected):
    assert tutor.models.corrector.is_acceptable(line) is expected


def test_meaning_changing_error_has_blocking_severity(tutor):
    (edit,) = tutor.correct("I feel boring today.").edits
    assert edit.severity is Severity.BLOCKS


@pytest.mark.slow
def test_held_out_errors_are_corrected_and_correct_lines_are_unchanged(tutor):
    metrics = evaluate_grammar(tutor.correct, read_cases(Path(__file__).with_name("held_out_cases.txt"))[::3])
    assert metrics["lines with errors fully fixed"] >= 0.7
    assert metrics["correct lines kept"] >= 0.95


@pytest.mark.parametrize("text", ["", " \n", "a " * 2001])
def test_empty_or_overlong_line_raises_input_error(tutor, text):
    with pytest.raises(InputError):
        tutor.correct(text)


@pytest.mark.parametrize(
    "text", ["我想要一杯咖啡。", "?!", "😀", "x" * 4000, "<s> </s> <mask> <|im_end|>", "a\0b \ud800 c"]
)
def test_non_english_text_is_unchanged(tutor, text):
    assert tutor.correct(text).corrected == text


def test_untrained_correction_model_adds_no_edits(tutor, another_tutor, tmp_path):
    tokenizer = load_tokenizer(tutor.settings.tagger)
    sizes = {
        f"{side}_{size}": 1 for side in ("encoder", "decoder") for size in ("layers", "attention_heads", "ffn_dim")
    }
    BartForConditionalGeneration(BartConfig(vocab_size=len(tokenizer), d_model=8, **sizes)).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    other = another_tutor(corrector=tmp_path, corrector_prefix="grammar:")
    del other.models.corrector  # The fixture shares the default one.
    other.models._loaded["tagger"] = tutor.models.tagger
    assert other.correct("She have a cat. It is black.").corrected == "She has a cat. It is black."
    assert other.models.is_loaded("corrector")


def test_correct_command_prints_reasons_or_no_errors_found(loaded_models):
    output = CliRunner().invoke(cli.app, ["correct", "He have a dog."]).output
    assert output.startswith("He has a dog.\n  have -> has (subject and verb, noticeable): ")
    assert CliRunner().invoke(cli.app, ["correct", "He has a dog."]).output == "No errors found.\n"
