"""Renders a report as an HTML fragment for the app, or as a self-contained document."""

import base64
import math
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tutor.audio.decoding import encode_wav
from tutor.coach.scoring import Scores
from tutor.i18n import Message, gettext
from tutor.i18n.jinja import install_translations
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.scene.wording import Text

if TYPE_CHECKING:
    from tutor.coach.report.builder import Report

MEASURE_NAMES = {
    "grammar": gettext("Grammar"),
    "vocabulary": gettext("Vocabulary"),
    "fluency": gettext("Fluency"),
    "pronunciation": gettext("Pronunciation"),
    "task": gettext("Task"),
}


@dataclass(frozen=True)
class RadarAxis:
    """One axis of the radar chart, whose radius is 100."""

    name: Message
    score: int
    angle: float

    def get_point(self, distance: float) -> tuple[float, float]:
        """Return the SVG coordinates of the point on this axis at `distance` from the centre."""
        return round(distance * math.sin(self.angle), 1), round(-distance * math.cos(self.angle), 1)


def build_radar_axes(scores: Scores) -> list[RadarAxis]:
    """Return one axis per measured score. A missing score has no axis, so that it cannot be read as zero."""
    measured_scores = {name: score for name, score in asdict(scores).items() if score is not None}
    return [
        RadarAxis(MEASURE_NAMES[name], score, math.tau * index / len(measured_scores))
        for index, (name, score) in enumerate(measured_scores.items())
    ]


def list_unmeasured(scores: Scores) -> list[Text]:
    """Return the names of the measures that have no score, for use inside a sentence."""
    names = (MEASURE_NAMES[name] for name, score in asdict(scores).items() if score is None)
    return [Text(en=name.en.lower(), zh=name.zh) for name in names]


def mark_differences(text: str, other: str, tag: str) -> Markup:
    """Return `text`, escaped, with the words that `other` lacks wrapped in `tag` ("del" or "ins")."""
    words = text.split()
    matcher = SequenceMatcher(None, _normalize_words(text), _normalize_words(other), autojunk=False)
    runs = ((opcode, " ".join(words[start:end])) for opcode, start, end, _, _ in matcher.get_opcodes())
    wrapper = Markup("<{0}>{1}</{0}>")
    return Markup(" ").join(run if opcode == "equal" else wrapper.format(tag, run) for opcode, run in runs if run)


def _normalize_words(text: str) -> list[str]:
    """Return the words of `text` without case or punctuation, which are never corrected."""
    return [word.strip('.,!?;:"').casefold() for word in text.split()]


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
install_translations(_templates)
_templates.globals.update(
    ARPABET_TO_IPA=ARPABET_TO_IPA,
    list_unmeasured=list_unmeasured,
    mark_differences=mark_differences,
    build_radar_axes=build_radar_axes,
)


def render_report_section(report: "Report") -> str:
    """Return `report` as a fragment for the app's page, whose scripts handle its buttons."""
    return _templates.get_template("report_page.html").render(report=report, on_page=True)


def render_read_only_section(report: "Report") -> str:
    """Return `report` as a fragment for the app's page, without buttons or audio."""
    return _templates.get_template("report_page.html").render(report=report, on_page=False, voices={})


def render_report_file(report: "Report", language: str) -> str:
    """Return `report` as a document that opens in `language`, with inline CSS and audio and no script."""
    sentences = {error.after for error in report.errors if error.is_model}
    voices = {text: base64.b64encode(encode_wav(report.speak(text))).decode() for text in sentences}
    return _templates.get_template("report_file.html").render(
        report=report, on_page=False, voices=voices, language=language
    )
