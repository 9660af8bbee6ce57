"""Builds and parses a learner's JSON export, and formats their cards as CSV for Anki."""

import csv
import io
import json
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.storage import (
    card_repository,
    conversation_repository,
    course_repository,
    learner_repository,
    memory_repository,
    snapshots,
    uploaded_scenes,
)
from tutor.storage.records import EXPORT_FORMAT, Card, CardEvent, Export, Lesson, SavedConversation
from tutor.storage.scope import Scope
from tutor.storage.tables import card_events, conversations
from tutor.storage.tombstones import TombstoneKind, find_active, list_active

MAX_IMPORT_BYTES = 500_000_000


def build_export(scope: Scope) -> Export:
    """Return everything that is stored about the learner. Damaged conversations are omitted."""
    rows = scope.select_rows(conversations, columns=[conversations.c.started, conversations.c.id])
    saved = (export_conversation(scope, conversation_id) for _, conversation_id in sorted(map(tuple, rows)))
    return Export(
        format=EXPORT_FORMAT,
        level=learner_repository.get_level(scope),
        conversations=tuple(filter(None, saved)),
        card_events=_sort_events(card_repository.load_standalone_events(scope)),
        scenes=uploaded_scenes.list_scenes(scope),
        scene_snapshots=snapshots.list_sources(scope),
        forgotten_turn_ids=tuple(sorted(list_active(scope, TombstoneKind.MEMORY))),
        course_events=course_repository.list_all_events(scope),
    )


def export_conversation(scope: Scope, conversation_id: str) -> SavedConversation | None:
    """Return a conversation with its lesson, or None if it is missing or damaged."""
    row, saved = (
        scope.select_first(conversations, id=conversation_id),
        conversation_repository.load_if_readable(scope, conversation_id),
    )
    if row is None or saved is None:
        return None
    events = card_repository.load_events_by_conversation(scope, card_events.c.conversation == conversation_id)
    lesson = Lesson(
        **{name: getattr(row, name) for name in ("lines", "seconds", "scores", "observations")},
        memories=memory_repository.list_conversation_memories(scope, conversation_id),
        card_events=_sort_events(events.get(conversation_id, [])),
    )
    revisions = {saved.state.get_turn_id(turn): turn.revision for turn in saved.state.turns}
    forgotten = tuple(sorted(revisions[turn_id] for turn_id in find_active(scope, TombstoneKind.MEMORY, revisions)))
    return saved.model_copy(update={"lesson": lesson if row.taught else None, "forgotten": forgotten})


def _sort_events(events: list[CardEvent]) -> tuple[CardEvent, ...]:
    return tuple(sorted(events, key=lambda event: (event.at, event.card.id, event.rating)))


def parse_export(source: Mapping[str, Any] | str | bytes | Path) -> Export:
    """Return the export in `source`: a mapping, its JSON or a file. Raise InputError if it is invalid."""
    try:
        if isinstance(source, Path):
            if source.stat().st_size > MAX_IMPORT_BYTES:
                raise InputError(gettext("That file is larger than 500 MB."))
            source = source.read_bytes()
        data = (
            source
            if isinstance(source, Mapping)
            else json.loads(source.encode() if isinstance(source, str) else source)
        )
        if isinstance(data, Mapping) and isinstance(data.get("format"), int) and data["format"] > EXPORT_FORMAT:
            raise InputError(gettext("That export is from a newer Rehearsal. Upgrade to import it."))
        parsed = Export.model_validate(data)
    except InputError:
        raise
    except OSError as error:
        raise InputError(gettext("That file cannot be read: {cause}.", cause=error.strerror)) from None
    except ValidationError as error:
        location = ".".join(map(str, error.errors()[0]["loc"]))
        raise _build_format_error(f"{location}: {error.errors()[0]['msg']}") from None
    except (ValueError, RecursionError):
        raise _build_format_error("it is not JSON") from None
    for saved in parsed.conversations:
        revisions = [turn.revision for turn in saved.state.turns]
        if revisions != sorted(saved.times):
            raise _build_format_error("a conversation's turns do not match its times")
    return parsed


def _build_format_error(cause: str) -> InputError:
    return InputError(gettext("That is not a Rehearsal export ({cause}). Nothing was imported.", cause=cause))


def format_anki_csv(cards: Sequence[Card]) -> str:
    """Return `cards` as CSV. Anki identifies a note by its first field, so equal prompts become one note."""
    notes: dict[str, list[Card]] = {}
    for card in cards:
        notes.setdefault(escape_formula(unicodedata.normalize("NFC", card.prompt).strip()), []).append(card)
    buffer = io.StringIO()
    buffer.write("#separator:Comma\n#html:false\n#tags column:3\n")
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for prompt, group in notes.items():
        answers, kinds = dict.fromkeys(card.answer for card in group), sorted({card.kind for card in group})
        writer.writerow([prompt, escape_formula(" / ".join(answers)), " ".join(["rehearsal", *kinds])])
    return buffer.getvalue()


def escape_formula(cell: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate `cell` as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell
