"""Free talk with a small model: generates follow-up questions, and selects the most relevant."""

import logging
import random
import re
import time
from collections.abc import Sequence

from tutor import metrics
from tutor.dialogue.actor import is_bad_news
from tutor.dialogue.cue import Cue
from tutor.generation.remarks import Remark, classify_remark
from tutor.generation.rewording import GeneratedLine
from tutor.generation.rewording_guardrails import check_generated_reaction, check_speech
from tutor.generation.role_card import RoleCard, build_partner_prompt
from tutor.models.chat.messages import (
    build_single_field_schema,
)
from tutor.models.protocols import ChatModel, Embedder
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

log = logging.getLogger(__name__)

SUFFICIENT_SIMILARITY, ECHO_SIMILARITY = 0.35, 0.8
_ECHO_SCORE = 0.29
DUPLICATE_SIMILARITY = 0.85
_STOP_WORDS = frozenset(["do", "you", "your", "the", "to", "of", "a", "is", "are", "about", "and", "in"])
# A small model asks about free time of somebody who has just described theirs, and confuses who said what.
_IRRELEVANT_QUESTION = re.compile(
    r"\b(?:(?:I|my|me)\b|your name|(?:free|spare|leisure) time|you (?:told|said)|are you doing\?)"
)
# The second try must start another way, or it would be the first again.
_OPENINGS = ("What|Why|How|Which|Where|Who|When", "Why|How|Which")
_ANSWER_PATTERN = "[A-Z][A-Za-z', -]{4,80}[.!]"


def generate_follow_up(
    cue: Cue,
    scene: Scene,
    card: RoleCard,
    earlier_replies: Sequence[str],
    chat: ChatModel,
    embedder: Embedder,
    seed: int,
    timeout: float,
) -> GeneratedLine:
    """Return a reaction and a generated question. Any part not ready within `timeout` comes from `cue`."""
    deadline, lead, question, best_score = time.monotonic() + timeout, cue.lead_in, None, 0.0
    prompt = build_partner_prompt(card.heard, split_sentences(earlier_replies[-1])[-1])
    asked = [sentence for line in earlier_replies for sentence in split_sentences(line) if sentence.endswith("?")]

    def generate_candidate(start: str, attempt: int) -> tuple[str, str]:
        field_schema = {"type": "string", "pattern": f"^{start} ({_OPENINGS[attempt]})[A-Za-z' -]{{6,80}}[?]$"}
        attempt_seed, remaining_seconds = seed * len(_OPENINGS) + attempt, deadline - time.monotonic()
        reply = chat.complete(
            prompt, build_single_field_schema("reply", field_schema), seed=attempt_seed, timeout=remaining_seconds
        )["reply"]
        *before, last = re.split(r"(?<=[.!?]) ", " ".join(reply.split()))
        return " ".join(before), last

    try:
        candidate = ""
        if not lead:
            remark = _classify_last_remark(cue.volunteered, chat, embedder, timeout)
            if remark.kind.name in ("personal", "request") and remark.text.endswith("?"):
                answer, candidate = generate_candidate(_ANSWER_PATTERN, 0)
                if check_generated_reaction(answer, remark, cue, card):
                    answer, candidate = cue.reaction, ""
                lead = answer
            else:
                lead = _choose_reaction(scene, remark, earlier_replies, seed)
        for attempt in range(len(_OPENINGS)):
            # The model goes on from the words that will really be said.
            candidate = candidate or generate_candidate(re.sub(r"[^\w ,'!-]", r"[\g<0>]", lead), attempt)[1]
            if (score := _score_question(candidate, card, asked, embedder)) > best_score:
                question, best_score = candidate, score
            if best_score >= SUFFICIENT_SIMILARITY:
                break
            candidate = ""
    except Exception as error:
        log.warning("Free talk uses its bank after a %s.", type(error).__name__)
    if question is None:
        metrics.FALLBACK_COUNT.labels("scene_wording").inc()
        return GeneratedLine(
            f"{lead * (not cue.lead_in) or cue.reaction} {cue.line}".strip(), by_model=False, used_model=True
        )
    return GeneratedLine(f"{lead} {question}", by_model=True, used_model=True, has_generated_question=True)


def _classify_last_remark(line: str, chat: ChatModel, embedder: Embedder, timeout: float) -> Remark:
    last = split_sentences(line)[-1]
    return classify_remark(last if last.endswith("?") else line, embedder, lambda: is_bad_news(line, chat, timeout))


def _choose_reaction(scene: Scene, remark: Remark, earlier_replies: Sequence[str], seed: int) -> str:
    """Return an authored reaction in the tone of `remark`, because a small model's own reactions invent facts."""
    tone = "neutral" if remark.is_disputed else remark.kind.tone
    name = "condole" if remark.is_bereavement else {"glad": "glad", "sorry": "sympathise", "neutral": "react"}[tone]
    lines = (scene.wording.get(name) or load_common_content().wording[name]).list_lines("B1")
    random.Random(seed).shuffle(lines)
    return min(lines, key=" ".join(earlier_replies).count)


def _score_question(question: str, card: RoleCard, asked: Sequence[str], embedder: Embedder) -> float:
    if check_speech(question, card) or _IRRELEVANT_QUESTION.search(question):
        return 0.0
    question_vector, line_vector, *earlier = embedder.embed([question, card.heard, *asked])
    stems = [
        word[:-3] if word.endswith("ing") else word
        for word in normalize_text(question).split()
        if word not in _STOP_WORDS
    ]
    if (
        len(set(stems)) < len(stems)
        or max((float(question_vector @ other) for other in earlier), default=0) >= DUPLICATE_SIMILARITY
    ):
        return 0.0
    similarity = float(question_vector @ line_vector)
    # One that is nearly the line itself often asks what has just been told, so another is tried.
    is_echo = similarity >= ECHO_SIMILARITY and not re.search("(?:about|of) ", question.partition("kind of")[0])
    return _ECHO_SCORE if is_echo else similarity
