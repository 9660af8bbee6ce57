"""Loads the gettext catalog of the native language on first use."""

import os
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

LANGUAGE_VARIABLE = "TUTOR_NATIVE_LANGUAGE"
DEFAULT_LANGUAGE = "zh-Hans"
LOCALES_DIRECTORY = Path(__file__).with_name("locales")


class UnknownLanguageError(ValueError):
    """`TUTOR_NATIVE_LANGUAGE` names no usable catalog."""


@dataclass(frozen=True)
class Catalog:
    locale: "Locale"
    translations: GNUTranslations

    @property
    def language_tag(self) -> str:
        """The BCP 47 tag, for a `lang` attribute."""
        return str(self.locale).replace("_", "-")

    @property
    def language_name(self) -> str:
        """The name of the language in that language."""
        return self.locale.get_language_name() or self.language_tag


def list_catalogs() -> dict[str, Path]:
    """Return the bundled PO files by language tag."""
    return {path.stem.replace("_", "-"): path for path in sorted(LOCALES_DIRECTORY.glob("*.po"))}


def get_catalog() -> Catalog:
    """Return the catalog that `TUTOR_NATIVE_LANGUAGE` selects: a bundled language's tag, or the path of a PO file."""
    return _load_catalog(os.getenv(LANGUAGE_VARIABLE) or DEFAULT_LANGUAGE)


@cache
def _load_catalog(language: str) -> Catalog:
    # Imported here to keep Babel out of `import tutor`.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    path = _find_catalog(language)
    try:
        with path.open("rb") as file:
            source = read_po(file, abort_invalid=True)
    except (OSError, PoFileError, UnicodeError) as error:
        raise UnknownLanguageError(f"{LANGUAGE_VARIABLE}: cannot read the catalog {path}: {error}") from error
    if source.locale is None:
        raise UnknownLanguageError(f"{LANGUAGE_VARIABLE}: the Language header of {path} is not a known locale.")
    compiled = BytesIO()
    write_mo(compiled, source)
    compiled.seek(0)
    return Catalog(source.locale, GNUTranslations(compiled))


def _find_catalog(language: str) -> Path:
    if language.endswith(".po"):
        return Path(language).expanduser()
    catalogs = list_catalogs()
    if path := catalogs.get(language.replace("_", "-")):
        return path
    raise UnknownLanguageError(
        f"{LANGUAGE_VARIABLE}={language!r} has no catalog. Choose from {', '.join(catalogs)}, or a .po file."
    )
