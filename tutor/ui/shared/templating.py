"""Renders the Jinja templates of each package, by names such as "talk/tab.html"."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from tutor.coach.pronunciation.result import WordScore
from tutor.i18n.jinja import install_translations
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.ui.shared.static_files import get_static_url

MIN_GOOD_SCORE = 80
_UI_DIRECTORY = Path(__file__).parents[1]


def get_grade_class(word: WordScore) -> str:
    """Return the CSS class of `word`. It is "flagged" only if the scorer flagged it, regardless of its score."""
    is_good = (word.score or 0) >= MIN_GOOD_SCORE and not word.error
    return "flagged" if word.flagged else "good" if is_good else "fair"


_environment = Environment(
    loader=PrefixLoader({path.parent.name: FileSystemLoader(path) for path in _UI_DIRECTORY.glob("*/templates")}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
install_translations(_environment)
_environment.globals.update(get_static_url=get_static_url, ARPABET_TO_IPA=ARPABET_TO_IPA)
_environment.filters["grade"] = get_grade_class


def render_template(template: str, **values: object) -> str:
    """Return the HTML of `template` with `values`, all of which are escaped."""
    return _environment.get_template(template).render(values)
