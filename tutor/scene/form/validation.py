"""Finds the errors of a scene in the form, each with the field that it belongs to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.errors import SceneError
from tutor.i18n import Bilingual, gettext
from tutor.scene.form.document import SceneDocument
from tutor.scene.form.parts import Field, Part, list_fields, list_parts, walk_parts
from tutor.scene.loader import BUILT_IN_PLACEHOLDERS
from tutor.scene.uploads import read_playable_upload
from tutor.scene.validation import Finding
from tutor.scene.wording import PLACEHOLDER, expand_variants
from tutor.text.sentences import split_sentences

_MATCHING_KEYS = ("description", "examples", "phrases", "figure", "slot", "answers")


@dataclass(frozen=True)
class FormMessage:
    """An error or advice. `field_name` is empty if the form does not show its subject."""

    field_name: str
    text: Bilingual


def find_form_errors(document: SceneDocument, source: str) -> list[FormMessage]:
    """Return what prevents saving or playing `document`, whose text is `source`."""
    if errors := list(_find_field_errors(document)):
        return errors
    try:
        read_playable_upload(source)
    except SceneError as error:
        return [FormMessage("", gettext("Fix this in the advanced view: {cause}", cause=str(error)))]
    return []


def describe_findings(document: SceneDocument, findings: Iterable[Finding]) -> Iterator[FormMessage]:
    """Yield advice for `findings` about the length of replies and about examples."""
    fields = list_fields(list_parts(document))
    for finding in findings:
        location = finding.location
        if location[-1] == "hint":
            location = (*location, "example")
        field = next((field for field in fields if field.path[: len(location)] == location), None)
        if field is None:
            # A derived hint repeats the first example, which has its own finding.
            if location[0] == "events" or finding.location[-1] != "hint":
                yield FormMessage("", gettext("{location}: {cause}", location=".".join(location), cause=finding.cause))
        elif finding.line:
            text = gettext(
                "“{line}” is not understood as intended. Reword it, or make the description more literal.",
                line=finding.line,
            )
            yield FormMessage(field.name, text)
        else:
            yield FormMessage(field.name, gettext("Use one sentence here, to leave room for the next question."))


def _find_field_errors(document: SceneDocument) -> Iterator[FormMessage]:
    parts = list_parts(document)
    placeholders = {*BUILT_IN_PLACEHOLDERS, *document.get_value(("slots",), {})}
    for field in list_fields(parts):
        if field.is_required and not field.value.strip():
            yield FormMessage(field.name, gettext("Choose one.") if field.options else gettext("Fill this in."))
        elif field.kind == "wording" and (text := _find_wording_error(field, placeholders)):
            yield FormMessage(field.name, text)
    for part in walk_parts(parts):
        if part.kind in ("goal", "answer", "fact") and not _can_match(document, part):
            yield FormMessage(_get_field(part, "description").name, gettext("Describe what the learner says."))
    goals = [part for part in walk_parts(parts) if part.kind == "goal"]
    if goals and not any(document.get_value((*goal.path, "ask")) for goal in goals):
        text = gettext("Write a question. Without one, the scene ends as soon as it starts.")
        yield FormMessage(_get_field(goals[0], "ask").name, text)


def _find_wording_error(field: Field, placeholders: set[str]) -> Bilingual | None:
    for line in field.value.splitlines():
        try:
            variants = expand_variants(line)
        except ValueError:
            return gettext("“{line}” has too many choices in brackets.", line=line)
        if not all(variants):
            return gettext("“{line}” can come out empty. Add words outside the brackets.", line=line)
        if len(split_sentences(max(variants, key=len))) > 2:
            return gettext("“{line}” is too long. The character says at most two sentences at a time.", line=line)
        for placeholder in PLACEHOLDER.finditer(line):
            if placeholder[1] not in placeholders:
                return gettext("The scene cannot fill in {name}. Write the words themselves.", name=placeholder[0])
    return None


def _can_match(document: SceneDocument, part: Part) -> bool:
    data = document.get_value(part.path)
    return any(map(data.get, _MATCHING_KEYS)) or any(
        entry.key == "any_answer" and entry.value for entry in part.extra_fields
    )


def _get_field(part: Part, key: str) -> Field:
    return next(field for field in part.fields if field.key == key)
