"""Server functions that export, import, link, recover and delete a learner's data. They write no file."""

import json
import secrets
import zlib
from typing import Any

from pydantic import Base64Bytes, BaseModel

from tutor import InputError
from tutor.i18n import gettext
from tutor.learner import Learner
from tutor.ui.shared.identity import LearnerFunction

MAX_FILE_BYTES = 100_000_000
"""The limit on a decompressed import, which the server holds in memory."""
_GZIP_WINDOW_BITS = 31
_PROCESS_ID = secrets.token_hex(8)


class ImportRequest(BaseModel):
    gzip: Base64Bytes


class CodeRequest(BaseModel):
    code: str


def export_json(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Return the export of `learner` as JSON "text"."""
    return {"text": json.dumps(learner.export(), ensure_ascii=False)}


def export_anki(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Return the cards of `learner` as CSV "text"."""
    return {"text": learner.anki_csv()}


def import_file(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Merge `data`, an `ImportRequest`, into `learner`. Return the count of conversations "added"."""
    return {"added": learner.import_(_decompress_file(data))}


def restore_backup(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Like `import_file`, but data that `learner` deleted stays deleted."""
    return {"added": learner.import_(_decompress_file(data), restore_deleted=False)}


def create_recovery_file(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Return a new recovery "key", and the "text" of an export that contains it."""
    export, key = learner.export(), learner.create_recovery_key()
    return {"key": key, "text": json.dumps({"recovery_key": key} | export, ensure_ascii=False)}


def recover_from_key(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Attach `learner` to the record whose recovery key is in `data`, a `CodeRequest`. Return an empty response."""
    learner.recover(CodeRequest.model_validate(data).code)
    return {}


def recover_from_file(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Restore `learner` from the recovery file in `data`, an `ImportRequest`. Return an empty response."""
    learner.recover_from_file(_decompress_file(data))
    return {}


def _decompress_file(data: dict[str, Any]) -> bytes:
    decompressor = zlib.decompressobj(_GZIP_WINDOW_BITS)
    try:
        export = decompressor.decompress(ImportRequest.model_validate(data).gzip, MAX_FILE_BYTES + 1)
    except zlib.error:
        export = b""
    if not decompressor.eof:
        raise InputError(gettext("That file is too large or arrived damaged. Nothing was imported."))
    return export


def get_backup(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Return this process's id as "run", with the export of `learner` only if `data` has that id.

    A browser with a backup from an earlier process must call `restore_backup` first.
    """
    return {"run": _PROCESS_ID} | (export_json(learner, data) if data.get("run") == _PROCESS_ID else {})


def create_link_code(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Return a single-use "code" that links another device to `learner`."""
    return {"code": learner.link_code()}


def link_device(learner: Learner, data: dict[str, Any]) -> dict[str, Any]:
    """Link `learner` by the code in `data`, a `CodeRequest`. Return an empty response."""
    learner.link(CodeRequest.model_validate(data).code)
    return {}


def delete_learner(learner: Learner, _: dict[str, Any]) -> dict[str, Any]:
    """Delete all data of `learner`. Return an empty response."""
    learner.delete()
    return {}


SERVER_FUNCTIONS: list[LearnerFunction] = [
    export_json,
    export_anki,
    import_file,
    restore_backup,
    create_recovery_file,
    recover_from_key,
    recover_from_file,
    create_link_code,
    link_device,
    delete_learner,
]
