"""Has a large chat model rewrite a description as the sentences of a scene, and keeps those that pass the checks."""

import re
from collections.abc import Mapping

import yaml

from tutor.generation.drafting.field_writer import FieldWriter
from tutor.generation.drafting.model_errors import singularize_modifiers
from tutor.generation.drafting.sentences import DraftSentences
from tutor.generation.rewording_guardrails import extract_content_words
from tutor.lexicon.number_comparison import contains_numbers
from tutor.lexicon.pronouns import tag_tokens
from tutor.models.chat.messages import create_message, encode_fields, mark_shared
from tutor.models.protocols import Message
from tutor.paths import ASSETS_DIRECTORY
from tutor.text.sentences import split_sentences

PART_NAMES = ("who", "where", "need", "trouble")
_OPENINGS = {"character": "", "goal": "You", "problem": "", "request": "", "reply": ""}
"""In generation order. `problem` is not used in the scene, but without it `reply` often swaps the two speakers."""
_INSTRUCTION = (
    "Rewrite rough notes for a role play in correct, natural British English. Keep every detail and add none. "
    "character, goal and problem are for the learner's role card, where the learner is 'you'. "
    "The learner then says the request, and the character replies with the problem."
)
_LEARNER_POSSESSIVE = re.compile(r"(?i)\bthe (?:student|learner)'s\b")


def rewrite_description(parts: Mapping[str, str], writer: FieldWriter) -> DraftSentences:
    """Return the sentences for `parts`, whose keys are `PART_NAMES`. One that fails a check is empty."""
    fields = writer.request_fields(_build_prompt(parts), _OPENINGS)
    character, goal, narration, request, reply = (_LEARNER_POSSESSIVE.sub("your", text) for text in fields.values())
    role, problem = _build_role(character), _select_statement(reply, narration)
    role = singularize_modifiers(role, writer.verifier.likelihood)
    is_correct = writer.is_correct_sentence
    return DraftSentences(
        role=role if role and is_correct(f"You are talking to {role}.") else "",
        task=goal if goal.startswith("You") and contains_numbers(goal, parts["need"]) and is_correct(goal) else "",
        request=request if is_correct(request) else "",
        problem=problem if contains_numbers(problem, parts["trouble"]) and is_correct(problem) else "",
    )


def _build_prompt(parts: Mapping[str, str]) -> list[Message]:
    prefix = [create_message("system", _INSTRUCTION)]
    for example in yaml.safe_load((ASSETS_DIRECTORY / "draft_examples.yaml").read_bytes()):
        prefix += [encode_fields("user", example["parts"]), encode_fields("assistant", example["fields"])]
    return [*mark_shared(prefix), encode_fields("user", parts)]


def _select_statement(reply: str, problem: str) -> str:
    """Return the sentence of `reply` that shares the most content words with `problem` and is not a question."""
    statements = [sentence for sentence in split_sentences(reply) if not sentence.endswith("?")]
    words = extract_content_words(problem)
    return max(statements, key=lambda sentence: len(extract_content_words(sentence) & words), default="")


def _build_role(character: str) -> str:
    """Return `character` as a noun phrase with a determiner or a name, or "" if it is another kind of phrase."""
    role = character.rstrip(". ")
    tag = tag_tokens(role)[0].tag if role else ""
    if tag.startswith(("AT", "DPS", "NP", "PNI")):
        return re.sub(r"(?i)^(?:my|his|her|their)\b", "your", role)
    return f"the {role}" if tag.startswith(("NN", "AJ")) else ""
