import pytest

from tutor import TutorError
from tutor.settings import Settings


def test_a_keyword_overrides_the_environment_unless_it_is_none(monkeypatch):
    monkeypatch.setenv("TUTOR_ASR", "from/environment")
    monkeypatch.setenv("TUTOR_SEATS", "3")
    settings = Settings.from_overrides(asr="from/keyword", seats=None)
    assert (settings.asr, settings.seats) == ("from/keyword", 3)


def test_empty_and_unknown_variables_are_ignored(monkeypatch):
    monkeypatch.setenv("TUTOR_CHAT_TIMEOUT", "")
    monkeypatch.setenv("TUTOR_UNKNOWN", "1")
    assert "chat_timeout" not in Settings.from_overrides().model_fields_set


def test_a_default_value_counts_as_set_only_when_it_is_passed(monkeypatch):
    monkeypatch.setenv("TUTOR_TRUST", "auto")
    explicit_fields = Settings.from_overrides(asr_adapter="auto").model_fields_set
    assert {"asr_adapter", "trust"} <= explicit_fields
    assert "parser" not in explicit_fields


def test_the_error_names_each_invalid_setting(monkeypatch):
    monkeypatch.setenv("TUTOR_SEATS", "0")
    with pytest.raises(TutorError) as raised:
        Settings.from_overrides(colour="red")
    expected = "Bad setting. seats: Input should be greater than 0; colour: Extra inputs are not permitted"
    assert str(raised.value) == expected
