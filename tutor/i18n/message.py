"""Translatable messages. `pybabel extract` finds the calls to `gettext`, `ngettext` and `pgettext`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from markupsafe import Markup

from tutor.i18n.catalog import get_catalog


@runtime_checkable
class Bilingual(Protocol):
    """Text in English (`en`) and in the native language (`zh`, whichever language that is)."""

    @property
    def en(self) -> str: ...

    @property
    def zh(self) -> str: ...


@dataclass(frozen=True)
class Message:
    """A msgid with the values of its placeholders. It is translated on access, so it can be a module constant.

    A `Bilingual` value is inserted in the language being formatted, and a list is joined with that language's comma.
    """

    msgid: str
    values: Mapping[str, object] = field(default_factory=dict)
    context: str | None = None
    msgid_plural: str | None = None
    count: int = 1

    @property
    def en(self) -> str:
        return self._format(self.msgid_plural if self.msgid_plural and self.count != 1 else self.msgid, "en")

    @property
    def zh(self) -> str:
        """The native-language text, or the English if the catalog has no translation."""
        translations = get_catalog().translations
        if self.msgid_plural:
            return self._format(translations.ngettext(self.msgid, self.msgid_plural, self.count), "zh")
        if self.context:
            return self._format(translations.pgettext(self.context, self.msgid), "zh")
        return self._format(translations.gettext(self.msgid), "zh")

    def to_dict(self) -> dict[str, str]:
        """Return the text in both languages, as the page's scripts receive it."""
        return {"en": self.en, "zh": self.zh}

    def __html__(self) -> str:
        return render_html(self)

    def _format(self, template: str, language: Literal["en", "zh"]) -> str:
        return template.format_map({name: _localize_value(value, language) for name, value in self.values.items()})


def gettext(msgid: str, /, **values: object) -> Message:
    """Return a message whose `{name}` placeholders are filled from `values`."""
    return Message(msgid, values)


def pgettext(context: str, msgid: str, /, **values: object) -> Message:
    """Return a message whose translation in `context` differs from that of the same English text elsewhere."""
    return Message(msgid, values, context=context)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """Return a message whose plural form depends on `count`, which also fills the `{count}` placeholder."""
    return Message(singular, {"count": count, **values}, msgid_plural=plural, count=count)


def render_html(text: Bilingual) -> Markup:
    """Return `text`, escaped, in one span for each language. CSS shows one, so switching needs no request."""
    spans = Markup('<span class="en">{}</span><span class="zh" lang="{}">{}</span>')
    return spans.format(text.en, get_catalog().language_tag, text.zh)


def _localize_value(value: object, language: Literal["en", "zh"]) -> object:
    if isinstance(value, list):
        separator = _localize_value(pgettext("list separator", ", "), language)
        return str(separator).join(str(_localize_value(item, language)) for item in value)
    if isinstance(value, Bilingual):
        return value.en if language == "en" else value.zh
    return value
