"""The form changes what it shows, and keeps everything else in the file."""

import pytest

from tutor import InputError, SceneError
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.form.document import BLANK_SOURCE, SceneDocument
from tutor.scene.form.operations import apply_edits, apply_operation
from tutor.scene.form.parts import format_path, list_fields, list_parts, walk_parts
from tutor.scene.form.validation import find_form_errors
from tutor.scene.uploads import parse_upload_yaml, read_playable_upload

SOURCE = """\
# Written for class 7B.
title: {en: At the gym, zh: 在健身房}
brief: {en: Join the gym., zh: Join the gym.}
character: {name: No, title: {en: Trainer, zh: 教练}, role: a trainer, manner: brisk, aim: Sell a year.}
greeting: {A2: Hello., B2+: [Good evening., Welcome.]}
vocabulary: [8:00, 1.50, yes, ~, 007]
stages:
  opening:
    next: [closing]
    goals:
      join: {description: They ask to join., ask: "Can I help?", pressure: essential}  # Keep it short.
      why: {use: reason, ask: "Why now?"}
  closing:
    next: [lost, won]
    goals:
      offer:
        ask: Is £30 all right?
        answers:
          accept: {use: yes, description: They agree to pay £30.}
          decline: {use: no, description: They refuse to pay £30.}
  lost: {when: {offer: decline}, ending: Another time.}
  won: {ending: Welcome aboard.}
events:
  phone: {after: why, ask: "May I take this call?", use: yes}
"""
JOIN, WHY, OFFER = "stages.opening.goals.join", "stages.opening.goals.why", "stages.closing.goals.offer"


def format_name(dotted_path):
    return format_path(tuple(dotted_path.split(".")))


def edit_source(source, values=None, operations=()):
    document = SceneDocument(source)
    apply_edits(document, {format_name(path): value for path, value in (values or {}).items()})
    for operation, path in operations:
        apply_operation(document, operation, format_name(path))
    return document.dump_source()


def list_errors(source):
    return {error.field_name: error.text.en for error in find_form_errors(SceneDocument(source), source)}


def list_goals(source):
    return [list(stage.goals) for stage in read_playable_upload(source).stages.values() if stage.next]


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (path.stem != "cafe"))
        for path in sorted(SCENES_DIRECTORY.glob("*.yaml"))
    ],
)
def test_bundled_scene_round_trips_with_only_the_edited_value_changed(path):
    source = path.read_text()
    document = SceneDocument(source)
    apply_edits(document, {field.name: field.value for field in list_fields(list_parts(document))})
    assert document.dump_source() == source
    edited, expected = edit_source(source, {"character.manner": "calm: very"}), parse_upload_yaml(source).data
    expected["character"]["manner"] = "calm: very"
    assert repr(parse_upload_yaml(edited).data) == repr(expected)
    assert list_errors(edited) == {}


def test_edit_keeps_comments_hidden_fields_and_scalar_spelling():
    edited = edit_source(SOURCE, {f"{JOIN}.say": "Great.\n\nLovely: come in.", "greeting.B2+": "Evening."})
    expected = parse_upload_yaml(SOURCE).data
    expected["stages"]["opening"]["goals"]["join"]["say"] = ["Great.", "Lovely: come in."]
    expected["greeting"]["B2+"] = "Evening."
    assert parse_upload_yaml(edited).data == expected
    assert "# Written for class 7B." in edited and "# Keep it short." in edited


@pytest.mark.parametrize("text", ["no", "- a", "a: b # c", "*x", "&x", '"', "[a, b]", "<b>咖啡</b>", "a\x07\\n", "1."])
def test_any_text_stays_text(text):
    assert read_playable_upload(edit_source(SOURCE, {"character.role": text})).character.role == text


def test_translation_follows_the_english_until_it_is_written():
    scene = read_playable_upload(edit_source(SOURCE, {"brief.en": "Sign up.", "title.en": "Gym"}))
    assert (scene.brief.zh, scene.title.zh) == ("Sign up.", "在健身房")
    assert read_playable_upload(edit_source(SOURCE, {"title.zh": ""})).title.zh == "At the gym"


def test_examples_add_to_the_library_and_update_the_derived_hint():
    source = edit_source(SOURCE, {f"{OFFER}.answers.accept.examples": "Thirty is fine."})
    examples = read_playable_upload(source).goals["offer"].answers["accept"].examples
    assert examples == (*read_playable_upload(SOURCE).goals["offer"].answers["accept"].examples, "Thirty is fine.")
    source = edit_source(source, {f"{JOIN}.label.en": "Ask to join", f"{JOIN}.examples": "Can I join?"})
    source = edit_source(source, {f"{JOIN}.examples": "I would like to join."})
    assert read_playable_upload(source).goals["join"].hint.example == "I would like to join."


@pytest.mark.parametrize(
    ("operation", "path", "expected"),
    [
        ("move_down", JOIN, [["why", "join"], ["offer"]]),
        ("move_up", WHY, [["why", "join"], ["offer"]]),
        ("move_down", WHY, [["join"], ["offer", "why"]]),
        ("move_up", OFFER, [["join", "offer", "why"], []]),
        ("remove_part", WHY, [["join"], ["offer"]]),
    ],
)
def test_goals_move_and_are_removed(operation, path, expected):
    assert list_goals(edit_source(SOURCE, operations=[(operation, path)])) == expected


def test_goal_is_removable_only_after_the_ending_that_depends_on_it():
    for path in (OFFER, f"{OFFER}.answers.decline"):
        with pytest.raises(InputError, match="ending depends"):
            edit_source(SOURCE, operations=[("remove_part", path)])
    source = edit_source(SOURCE, operations=[("remove_part", "stages.lost"), ("remove_part", OFFER)])
    assert list_goals(source) == [["join", "why"], []]


def test_conditions_of_goals_are_removed_with_the_goal_or_answer_that_they_test():
    source = edit_source(SOURCE, {f"{OFFER}.when": '{"why": ["any"]}'})
    assert read_playable_upload(source).goals["offer"].when == {"why": ("any",)}
    source = source.replace("pressure: essential", "unless: {why: any, offer: [accept, decline]}")
    scene = read_playable_upload(edit_source(source, operations=[("remove_part", f"{OFFER}.answers.accept")]))
    assert scene.goals["join"].unless == {"why": ("any",), "offer": ("decline",)}
    scene = read_playable_upload(edit_source(source, operations=[("remove_part", WHY)]))
    assert (scene.goals["offer"].when, scene.goals["join"].unless) == ({}, {})


def test_every_offered_operation_leaves_errors_only_at_fields():
    for part in walk_parts(list_parts(SceneDocument(SOURCE))):
        for operation in set(part.operations) - {"remove_part"}:
            errors = list_errors(edit_source(SOURCE, operations=[(operation, ".".join(part.path))]))
            assert "" not in errors and bool(errors) == operation.startswith("add")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("brief.en", " ", "Fill this in"),
        ("title.en", "", "Fill this in"),
        ("stages.won.ending", "", "Fill this in"),
        (f"{JOIN}.description", "", "Describe what"),
        (f"{JOIN}.say", "One. Two. Three.", "at most two sentences"),
        (f"{JOIN}.say", "Hello, {friend}.", "cannot fill in {friend}"),
        (f"{JOIN}.say", "(Hi|)", "empty"),
    ],
)
def test_error_names_its_field(path, value, message):
    [(name, text)] = list_errors(edit_source(SOURCE, {path: value})).items()
    assert name == format_name(path) and message in text


def test_blank_form_lists_what_is_required():
    paths = ["title.en", "brief.en", *(f"character.{key}" for key in ("title.en", "name", "role", "manner"))]
    paths += ["stages.main.goals.goal_1.description", "stages.main.goals.goal_1.ask"]
    assert list(list_errors(BLANK_SOURCE)) == [*map(format_name, paths)]
    assert list_errors(edit_source(BLANK_SOURCE, dict.fromkeys(paths, "Some text"))) == {}


def test_unknown_field_and_wrong_shape_are_rejected():
    for values in ({"character.aim": "Other"}, {"character.voice.gender": "robot"}):
        with pytest.raises(InputError, match="no longer matches"):
            edit_source(SOURCE, values)
    for source in ("title: Gym", SOURCE.replace("won: {ending: Welcome aboard.}", "won: [a]")):
        with pytest.raises(SceneError):
            SceneDocument(source)


def test_an_edited_fact_is_no_longer_generic():
    fact = "{description: They ask about it., say: It is free., generic: true}"
    document = SceneDocument(f"{SOURCE}facts:\n  towels: {fact}\n  lockers: {fact}\n")
    apply_edits(document, {format_name("facts.towels.say"): "A towel is £1."})
    assert [document.get_value(("facts", name, "generic")) for name in ("towels", "lockers")] == [None, "true"]


def test_an_edited_ending_is_no_longer_generic():
    document = SceneDocument(SOURCE.replace("won: {", "won: {generic: true, "))
    apply_edits(document, {format_name("stages.won.ending"): "See you on Monday."})
    assert document.get_value(("stages", "won", "generic")) is None


def test_an_offer_is_generic_until_its_question_is_edited():
    document = SceneDocument(SOURCE.replace("ask: Is £30", "generic: true\n        ask: Is £30"))
    path = (*OFFER.split("."), "generic")
    apply_edits(document, {format_name(f"{OFFER}.description"): "They respond to the price."})
    assert document.get_value(path) == "true"
    apply_edits(document, {format_name(f"{OFFER}.ask"): "It is £25. Is that all right?"})
    assert document.get_value(path) is None
