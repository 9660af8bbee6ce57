import pytest

from tutor import SceneError, Tutor
from tutor.paths import SCENES_DIRECTORY
from tutor.scene.loader import load_scene
from tutor.scene.wording import LEVELS, Wording
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

LIBRARY_YAML = """\
title: {en: At the library, zh: 在图书馆}
brief: {en: Renew a book., zh: 续借一本书。}
character: {name: Zoë, title: {en: Librarian, zh: 图书管理员}, role: a librarian, manner: quiet}
greeting: Hello, how can I help?
stages:
  renew:
    ending: That's done, goodbye!
    goals:
      ask:
        ask: What do you need?
        phrases: [renew]
        answers:
          no: {use: no}
facts:
  hours: {phrases: [open], say: 8:00}
"""


def write_scene(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "library.yaml"
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("path", sorted(SCENES_DIRECTORY.glob("*.yaml")), ids=lambda path: path.stem)
def test_bundled_scene_is_complete(path):
    scene = load_scene(path)
    assert 4 <= len(scene.stages) <= 6
    assert 3 <= len(scene.events) <= 5
    assert all(goal.hint for goal in scene.goals.values() if goal.ask)
    counts = [len(Tutor().start(scene.id, level=level).goals) for level in LEVELS]
    assert counts[0] < counts[1] < counts[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_file_loads_with_crlf_in_each_encoding(tmp_path, encoding):
    scene = load_scene(write_scene(tmp_path, LIBRARY_YAML.replace("\n", "\r\n"), encoding))
    assert scene.character.name == "Zoë"
    assert list(scene.goals["ask"].answers) == ["no"]
    assert scene.facts["hours"].say.list_lines("B1") == ["8:00"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("greeting:", "greting:", r"library.yaml:4: greting: is not a known field"),
        ("role: a librarian, ", "", r"library.yaml:3: character.role: is missing"),
        (
            "What do you need?",
            "Do you need {book}?",
            r":10: stages.renew.goals.ask.ask: there is no slot called 'book'",
        ),
        ("use: no", "use: nope", r":13: .*'nope' is not one of"),
        (
            "    ending: That's done, goodbye!",
            "    next: [pay]",
            r":7: stages.renew.next: there is no stage called 'pay'",
        ),
        ("[renew]", "[(renew]", r":11: .*matching brackets"),
        ("What do you need?", "One. Two. Three.", r":10: .*more than two sentences"),
        ("        phrases:", "\tphrases:", r":11: not valid YAML"),
        ("facts:", "greeting: Hi\nfacts:", r":14: greeting: appears twice"),
        ("say: 8:00", "say: *smiles", r":15: put quotes"),
        ("[renew]", "[" * 40 + "]" * 40, r":11: nested too deeply"),
    ],
)
def test_error_reports_file_location_and_cause(tmp_path, old, new, message):
    with pytest.raises(SceneError, match=message):
        load_scene(write_scene(tmp_path, LIBRARY_YAML.replace(old, new)))


@pytest.mark.parametrize(
    ("text", "encoding", "cause"), [("", "utf-8", "should hold fields"), (LIBRARY_YAML, "gb18030", "UTF-8")]
)
def test_unreadable_file_error_reports_cause(tmp_path, text, encoding, cause):
    with pytest.raises(SceneError, match=cause):
        load_scene(write_scene(tmp_path, text, encoding))


@pytest.mark.models
def test_scene_in_data_directory_is_playable(tmp_path, another_tutor):
    (tmp_path / "scenes").mkdir()
    write_scene(tmp_path / "scenes", LIBRARY_YAML)
    talk = another_tutor(data_dir=tmp_path).start("library")
    assert "8:00" in talk.say("When are you open?").reply
    assert talk.say("I'd like to renew this book").done


def test_wording_falls_back_to_the_nearest_easier_level():
    wording = Wording.model_validate({"A2": "Hi.", "B1": "(Hello|Welcome) (there|)!"})
    assert wording.list_lines("A2") == ["Hi."]
    assert wording.list_lines("B2+") == ["Hello there!", "Hello!", "Welcome there!", "Welcome!"]


@pytest.mark.parametrize(
    ("pattern", "line", "expected"),
    [
        ("i would like", "I’D LIKE tea", True),
        ("oat (milk|)", "a boat", False),
        ("take * out", "take some books out", True),
        ("^no$", "no milk", False),
        ("muffin", "two muffins", True),
        ("a.c", "abc", False),
    ],
)
def test_phrases_match_whole_plain_words(pattern, line, expected):
    assert PhraseMatcher([pattern]).has_match(normalize_text(line)) is expected
