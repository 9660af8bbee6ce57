"""Makes messages available to Jinja templates."""

from jinja2 import Environment

from tutor.i18n.catalog import get_catalog
from tutor.i18n.message import Bilingual, gettext, ngettext, pgettext, render_html


def install_translations(environment: Environment) -> None:
    """Add the message functions and filters to an autoescaping `environment`.

    `{{ _("Text") }}` renders both languages as HTML. The filter `both` does so for any `Bilingual`, and `both_plain`
    gives plain text for an attribute or an `<option>`.
    """
    environment.globals.update(_=gettext, ngettext=ngettext, pgettext=pgettext, get_catalog=get_catalog)
    environment.filters.update(both=render_html, both_plain=_render_plain_text)


def _render_plain_text(text: Bilingual) -> str:
    return f"{text.en} {text.zh}"
