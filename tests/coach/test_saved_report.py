"""The report as one HTML file."""

import base64
import re
from dataclasses import replace

import pytest
from recordings import generate_silence

from tutor import InputError
from tutor.audio.decoding import encode_wav
from tutor.coach.grammar.result import Edit, Severity
from tutor.coach.outcome import DecidingTurn, Outcome, Result
from tutor.coach.report.builder import Report, ReportedError, Strength
from tutor.coach.report.html import build_radar_axes
from tutor.coach.scoring import Scores
from tutor.scene.wording import Text

AGREEMENT = Text(en="agreement", zh="主谓一致")
EDIT = Edit(10, 14, "want", "wants", "agreement", Severity.NOTICEABLE, AGREEMENT, Text(en="Add -s.", zh="加 -s。"))
VOICE = generate_silence(0.1)
REPORT = Report(
    criteria=(),
    title=Text(en="At the café", zh="在咖啡馆"),
    level="B1",
    completed=True,
    outcome=Outcome(Result.PARTLY, Text(en="Half.", zh="一半。"), DecidingTurn(1, "order", "And?", "<i>Tea</i>.")),
    next_step=Text(en="Add -s.", zh="加 -s。"),
    turns=2,
    scores=Scores(grammar=60, vocabulary=0, task=80),
    strengths=[Strength("Could I have a <script>latte</script>?", Text(en="Polite.", zh="很礼貌。"))],
    errors=[ReportedError(1, EDIT, "My sister want <b>tea</b>.", "My sister wants <b>tea</b>.", 1)],
    errors_found=1,
    rewordings=[],
    goals=[],
    expressions_used=(),
    expressions_missed=(),
    sounds=[],
    speak=lambda text: VOICE,
)


def test_saved_file_is_self_contained_with_both_languages_and_audio(tmp_path):
    html = REPORT.save(str(tmp_path / "report.html")).read_text(encoding="utf-8")
    assert html.index("What went well") < html.index("<del>want</del>") < html.index("<ins>wants</ins>")
    assert "主谓一致" in html
    assert re.findall(r'(?:src|href)="([^"]*)"', html) == [
        f"data:audio/wav;base64,{base64.b64encode(encode_wav(VOICE)).decode()}"
    ]
    assert "<button" not in html


def test_learner_text_is_escaped():
    html = REPORT.html()
    assert "<script" not in html
    assert "<b>" not in html


def test_chart_omits_missing_measure_but_draws_zero():
    axis_scores = {axis.name.en: axis.score for axis in build_radar_axes(REPORT.scores)}
    assert axis_scores == {"Grammar": 60, "Vocabulary": 0, "Task": 80}
    assert "Not measured: fluency, pronunciation" in REPORT.html()
    assert "<svg" not in replace(REPORT, scores=Scores()).html()


def test_report_without_edits_does_not_claim_no_errors():
    html = replace(REPORT, errors=[], errors_found=0).html()
    assert "Errors found: 0" in html
    assert "no errors" not in html.lower()


def test_unwritable_path_is_named_in_error(tmp_path):
    with pytest.raises(InputError, match="missing"):
        REPORT.save(tmp_path / "missing" / "report.html")
