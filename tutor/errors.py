"""Errors whose message is meant for the person using the tutor."""

from tutor.i18n import Bilingual


class TutorError(Exception):
    """An error that the user can fix. `en` and `zh` name the cause in English and in the native language.

    Pass `gettext(...)` for a message that a learner sees. A plain string is left untranslated.
    """

    def __init__(self, message: str | Bilingual) -> None:
        self.en = message if isinstance(message, str) else message.en
        self.zh = message if isinstance(message, str) else message.zh
        super().__init__(self.en)


class InputError(TutorError, ValueError):
    """A line, recording or request that cannot be used. The conversation is left as it was."""


class SceneError(TutorError, ValueError):
    """A faulty scene file."""


class ModelError(TutorError, RuntimeError):
    """A model that could not be loaded or did not answer."""


class StoreError(TutorError, RuntimeError):
    """The learner database could not be used, and was not changed."""


class DamagedConversationError(StoreError):
    """One stored conversation cannot be parsed. The rest of the database is usable."""


class DeletedConversationError(StoreError):
    """A conversation was not saved, because it contains turns that the learner has deleted."""
