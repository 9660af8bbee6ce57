"""Fills the scene template in assets/draft.yaml with a draft's sentences and the knowledge that fits them."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from tutor.generation.drafting.frames import capitalize_initial
from tutor.generation.drafting.sentences import DraftSentences
from tutor.generation.drafting.situations import SituationRetriever
from tutor.lexicon.levels import is_frequent_word
from tutor.lexicon.pronouns import change_person, tag_tokens
from tutor.paths import ASSETS_DIRECTORY
from tutor.text.tokenizer import normalize_text

MIN_OBSTACLE_SIMILARITY = 0.55
"""Below this, the nearest obstacle is usually another problem, so the template's own wording is used."""
_PLACEHOLDER = re.compile(r"<(\w+)>")
_ROLE_MODIFIER = re.compile(
    r",| (?:at|in|on|over|through|from|outside|near|during|via|behind|who|\w+ing (?:an?|the|at|in|on)) "
)
_TITLED_NAME = re.compile(r"\b(?:Dr|Mrs?|Ms|Miss|Professor)\.? [A-Z]\w+")


def build_scene_data(
    sentences: DraftSentences,
    chinese_parts: Mapping[str, str],
    retriever: SituationRetriever,
    seed: int,
) -> dict[str, Any]:
    """Return the fields of a scene file. `seed` selects the character's name, unless the role has one."""
    template = yaml.safe_load((ASSETS_DIRECTORY / "draft.yaml").read_bytes())
    situation = retriever.select_situation(sentences.role, sentences.request)
    values = (
        _build_values(sentences, template["names"][seed % len(template["names"])])
        | {f"{name}_zh": part.rstrip("。.!！") for name, part in chinese_parts.items()}
        | template["relations"][situation.relation]
        | situation.model_dump(include={"emoji", "category"})
    )
    similarity, obstacle = retriever.find_nearest_obstacle(situation, sentences.problem)
    if similarity >= MIN_OBSTACLE_SIMILARITY:
        values |= obstacle.model_dump(exclude={"examples"})
    else:
        del template["scene"]["facts"]["offer_duration"]
    for name, alternatives in template["defaults"].items():
        values[name] = values.get(name) or _select_alternative(alternatives, values)

    scene = _fill_placeholders(template["scene"], values)
    scene["character"]["improvises"] = not situation.is_regulated
    scene["greeting"], scene["stages"]["settled"]["ending"] = situation.greeting, situation.farewell
    scene["stages"]["request"]["goals"]["need"]["examples"] = situation.requests
    facts = retriever.select_facts(situation, sentences.request, sentences.problem)
    scene["facts"] |= {name: fact.model_dump() for name, fact in facts.items()}
    for fact in scene["facts"].values():
        fact["generic"] = True
    words = dict.fromkeys(normalize_text(f"{sentences.request} {sentences.problem}").split())
    scene["vocabulary"] = [word for word in words if len(word) > 3 and not is_frequent_word(word)]
    return scene


def _build_values(sentences: DraftSentences, default_name: str) -> dict[str, str]:
    who = _ROLE_MODIFIER.split(sentences.role)[0]
    who = sentences.role if who == "someone" else who
    return {
        "role": sentences.role,
        "task": sentences.task,
        "request": sentences.request,
        "problem": sentences.problem.rstrip(".!"),
        "who": who,
        "name": _find_person_name(who) or default_name,
        "job_title": capitalize_initial(re.sub(r"^(?:an?|the|your) ", "", who)),
        "character_role": change_person(sentences.role, {"you": "they"}, starts_clause=False),
    }


def _find_person_name(who: str) -> str:
    """Return the name in a phrase such as "Dr Lee" or "your cousin Anna", or ""."""
    if titled := _TITLED_NAME.search(who):
        return titled[0]
    last = tag_tokens(who)[-1]
    return last.text if last.tag == "NP0" and last.text.istitle() and not re.search(" (?:of|from|for) ", who) else ""


def _select_alternative(alternatives: list[str], values: dict[str, str]) -> str:
    """Return the first of `alternatives` whose placeholders all have non-empty `values`, filled in."""
    text = next(text for text in alternatives if all(values.get(name) for name in _PLACEHOLDER.findall(text)))
    return _fill_placeholders(text, values)


def _fill_placeholders(node: Any, values: dict[str, str]) -> Any:
    if isinstance(node, dict):
        return {key: _fill_placeholders(child, values) for key, child in node.items()}
    if isinstance(node, list):
        return [_fill_placeholders(child, values) for child in node]
    return _PLACEHOLDER.sub(lambda match: values[match[1]], node) if isinstance(node, str) else node
