from fake_models import NoOpCorrector, create_tutor

from tutor.cli.terminal import TerminalSession


class AcceptingCorrector(NoOpCorrector):
    def is_acceptable(self, text, **_):
        return True


def test_terminal_answers_in_the_language_of_the_question_and_takes_no_turn(monkeypatch, capsys):
    tutor = create_tutor()
    tutor.models.corrector = AcceptingCorrector()
    talk = tutor.start("cafe")
    hint = talk.scene.goals[talk.state.progress.goal].hint
    lines = iter(["/ask What should I say now?", "/ask 我现在该说什么", "/ask", "/better", "/quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    monkeypatch.setattr(type(talk), "greeting_speech", lambda _: iter([]))
    TerminalSession(talk, tutor.speak, is_sound_enabled=False).run_conversation()
    output = capsys.readouterr().out
    assert f"Coach: {hint.idea.en} You could say: {hint.example}" in output
    assert f"Coach: {hint.idea.zh}" in output
    assert "That line is empty" in output
    assert "There is no such line" in output
    assert talk.turns == []
