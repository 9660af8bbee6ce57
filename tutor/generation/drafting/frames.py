"""Builds the sentences of a scene from fixed frames and the verified phrases of its description."""

from tutor.generation.drafting.description import SceneDescription
from tutor.generation.drafting.sentences import DraftSentences
from tutor.lexicon.levels import is_english_word
from tutor.lexicon.pronouns import change_person, tag_tokens

MAX_KEYWORD_COUNT = 5
_TO_LEARNER = {"I": "you", "we": "you", "you": "they"}


def fill_sentence_frames(description: SceneDescription, need_text: str) -> DraftSentences:
    """Return all sentences, with general wording where `description` has no phrase. `need_text` is unverified."""
    background = _join_sentences(description.background, {})
    request = f"I'd like {description.need}, please." if description.need else "Could you help me, please?"
    return DraftSentences(
        role=f"{description.who or 'someone who can help you'} {description.where}".strip(),
        task=_build_task(description, need_text),
        request=f"{background} {request}".strip(),
        problem=f"I'm afraid {description.trouble or "I can't do that at the moment"}.",
    )


def capitalize_initial(text: str) -> str:
    """Return `text` with an upper-case first character, and the others unchanged."""
    return text[:1].upper() + text[1:]


def _build_task(description: SceneDescription, need_text: str) -> str:
    background = _join_sentences(description.background, _TO_LEARNER)
    if description.need:
        need = f"You need {change_person(description.need, _TO_LEARNER, starts_clause=False)}."
        reasons = "" if background else _join_sentences(description.reasons, _TO_LEARNER)
        return f"{background} {need} {reasons}".strip()
    if background:
        return f"{background} Ask for help."
    words = [
        token.word for token in tag_tokens(need_text) if token.tag[:2] in ("NN", "AJ") and is_english_word(token.word)
    ]
    keywords = ", ".join(list(dict.fromkeys(words))[:MAX_KEYWORD_COUNT])
    return f"Ask for what you need (key words: {keywords})." if keywords else "Decide what you need, and ask for it."


def _join_sentences(clauses: tuple[str, ...], persons: dict[str, str]) -> str:
    return " ".join(f"{capitalize_initial(change_person(clause, persons))}." for clause in clauses)
