"""The grammar points and sounds that are tracked, and their detection in a line."""

from functools import cache

from tutor.coach.grammar.morphology import tag_words
from tutor.coach.pronunciation.tips import load_sounds
from tutor.i18n import gettext
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.nlu.clauses import split_clauses
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.wording import NO_PHRASES, FrozenModel, Patterns, Strings, Text
from tutor.scene.yaml_file import YamlFile
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text


class GrammarPoint(FrozenModel):
    """An entry of focus.yaml: the error types that count against it, and the phrases and tags that use it."""

    name: Text
    types: Strings
    phrases: Patterns = NO_PHRASES
    tags: Strings = ()
    goal: Text
    goal_phrases: Patterns = NO_PHRASES
    goal_tags: Strings = ()

    def is_goal_met_by(self, sentence: str) -> bool:
        """Return whether `sentence` does what `goal` asks, which is narrower than using the point."""
        text = normalize_text(sentence)
        spans = (text, *(part.core for part in split_clauses(sentence)))
        return (not self.goal_phrases.patterns or any(map(self.goal_phrases.has_match, spans))) and (
            not self.goal_tags or not set(self.goal_tags).isdisjoint(tag_words(text.split()))
        )


@cache
def load_grammar_points() -> dict[str, GrammarPoint]:
    """Return the grammar points of focus.yaml by id."""
    file = YamlFile(ASSETS_DIRECTORY / "focus.yaml")
    return file.validate_data(dict[str, GrammarPoint], file.data)


def find_point_for_error(error_type: str) -> str | None:
    """Return the id of the grammar point that covers `error_type`, or None."""
    return next((name for name, point in load_grammar_points().items() if error_type in point.types), None)


def find_used_points(line: str) -> set[str]:
    """Return the ids of the grammar points that `line` uses."""
    parts = split_clauses(line)
    tags = set(tag_words(normalize_text(line).split()))
    return {
        name
        for name, point in load_grammar_points().items()
        if tags & {*point.tags} or any(point.phrases.has_match(part.core) for part in parts)
    }


def is_point(name: str) -> bool:
    """Return whether `name` is a point's id. Grammar ids are lower case and sounds upper case, so none collide."""
    return name in load_grammar_points() or name in load_sounds()


def get_point_name(point_id: str) -> Text:
    """Return the display name of the grammar point or sound `point_id`."""
    if point_id in load_sounds():
        sound = load_sounds()[point_id]
        return Text.from_message(gettext("the /{ipa}/ in “{example}”", ipa=sound.ipa, example=sound.example))
    return load_grammar_points()[point_id].name


def get_point_goal(point_id: str) -> Text:
    """Return the label of the personal goal that practices `point_id`."""
    if point_id in load_sounds():
        sound = load_sounds()[point_id]
        return Text.from_message(
            gettext("Use a word with /{ipa}/, such as “{example}”", ipa=sound.ipa, example=sound.example)
        )
    return load_grammar_points()[point_id].goal


def meets_point_goal(point_id: str, line: str) -> bool:
    """Return whether `line` does what the personal goal of the grammar point or sound `point_id` asks."""
    if point_id in load_sounds():
        return any(point_id in pronunciation for word in line.split() for pronunciation in get_pronunciations(word)[:1])
    return any(map(load_grammar_points()[point_id].is_goal_met_by, split_sentences(line)))
