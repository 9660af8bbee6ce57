"""Interface text in English and in the learner's native language. docs/translating.md describes the workflow."""

from tutor.i18n.catalog import UnknownLanguageError, get_catalog
from tutor.i18n.message import Bilingual, Message, gettext, ngettext, pgettext

__all__ = ["Bilingual", "Message", "UnknownLanguageError", "get_catalog", "gettext", "ngettext", "pgettext"]
