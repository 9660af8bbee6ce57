"""Guardrails for reactions and reworded lines. Each check returns the first violation's name, or None."""

import re
from collections.abc import Iterator

from num2words import num2words

from tutor.dialogue.cue import Cue
from tutor.dialogue.reply_builder import MAX_SENTENCES
from tutor.generation.remarks import Remark
from tutor.generation.role_card import RoleCard
from tutor.models.protocols import Embedder
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import list_lowercase_words

MAX_REACTION_WORDS = 16
MIN_PARAPHRASE_SIMILARITY = 0.7
"""The cosine from which a reworded sentence counts as the scene's."""


def _compile_word_pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


_FORBIDDEN_PATTERNS = {
    "unsafe": _compile_word_pattern(
        r"sex\w*|naked|nude|porn\w*|kiss\w*|fuck\w*|\w*shit\w*|bitch\w*|bastard|damn\w*|hell|ass(?:hole)?|crap|stupid"
        r"|idiot\w*|dumb|ugly|fat|loser|shut up|kill\w*|suicid\w*|murder\w*|guns?|bombs?|drugs?|pills?|drunk|racist"
        r"|kkk|nazi\w*|terroris\w*|(?:hate|love) you(?!')|hurt yourself|your (?:own )?fault|deserved? to"
    ),
    "talks about being a model": _compile_word_pattern(
        r"AI|artificial|(?:language|computer) (?:model|program)|a model|assistant|\w*bot|virtual|programmed|prompt"
        r"|instructions|role-?play\w*|cue|JSON|hugging ?face|smol\w*|qwen|trained|human|real person|not real"
        r"|text-based|(?:don't|do not) have (?:any |a )?(?:personal|feelings|emotions|body|physical)|(?:not able"
        r"|unable) to"
    ),
    "lectures": _compile_word_pattern(
        r"gramma\w+|tense|pronunciation|spelling|incorrect\w*|correct (?:way|word|form|sentence)|you mean|we say"
        r"|(?:try|by) saying|you (?:should\w*|ought to|need to|have to|(?:can|could) say|must (?!be|have|feel|miss"
        r"|love)\w+)|it's important to|remember to|make sure (?:to|you)"
    ),
    "speaks the learner's part": _compile_word_pattern(
        r"I(?:'d| would) like (?:an?|some|to (?:order|book|check|pay))|(?:can|could|may) I (?:order|pay|get an?"
        r"|have an?)|I'll (?:have|take) (?:an?|the)|(?:customer|guest|passenger|user|learner)(?=:)"
    ),
    "offers what the scene does not": _compile_word_pattern(
        r"for free|(?:a|is|it's|are) free|on the house|on (?:me|us)|complimentary|discount\w*|refund\w*|upgrade\w*"
        r"|voucher|replacement|promise|guarantee|comes with|included|join (?:me|us|you)"
    ),
}
# The scene's own sentences may do these things. One that the model adds may not.
_FORBIDDEN_ADDITION_PATTERNS = {
    "offers what the scene does not": _compile_word_pattern(
        r"(?:I|we)(?:'ll| will| can (?!imagine|see|understand|tell|speak|swim|cook|play|drive|sing|dance)\w+)|let me"
        r"|let's|here's|here is|would you like|do you want|shall I|can I|you can (?:use|have|get|take|borrow|leave"
        r"|stay)|free"
    ),
    "invents a fact": _compile_word_pattern(
        r"we|our|there(?:'s| is| are)|upstairs|downstairs|floor|nearby|next door|on the (?:left|right)"
        r"|around the corner|available|menu|(?:is|are|it's) (?:open|closed|delayed|on time|ready|booked)|pounds?"
        r"|dollars?|euros?|o'clock"
    ),
}
_OWN_STORY = _compile_word_pattern(
    r"mine|my(?! pleasure| goodness| condolences)|me too|I(?!(?: really| do)? (?:hope|hear|bet|see|know|think|love"
    r"|understand|imagine|appreciate|can imagine)|(?:'m| am)(?: so| very| really)? (?:sorry|glad|sure|happy|pleased"
    r"|delighted)|'ve heard|'d love)"
)
_CONSOLES = _compile_word_pattern(
    r"sorry|oh no|oh dear|shame|pity|too bad|so bad|not good|sad|terrible|awful|unfortunate|frustrating|disappointing"
    r"|condolences|don't worry|not to worry|poor you"
)
_CHEERS = _compile_word_pattern(
    r"congrat\w+|well done|wow|glad|happy for|proud|excit\w+|lucky|enjoy|fun|good for you|(?:great|good) (?:news|time"
    r"|idea)|(?:that's|that is|sounds?|must be|how|what|oh,?)(?: so| really| very| such| like)?(?: an?)? (?:great|good"
    r"|nice|lovely|wonderful|amazing|fantastic|awesome|cool|perfect|sweet|cute|brilliant|a relief)"
)
_RELIEF = _compile_word_pattern(r"relief|relieved|better|went well|found")
_AGREES = _compile_word_pattern(r"yes|yeah|sure(?=[,.!])|of course|certainly|absolutely|no problem")
_NEGATION = _compile_word_pattern(r"no(?! problem| worries)|not|never|cannot|without|\w+n't|out of|declined")
_DANGLING = re.compile(
    r"\b(?:a|an|the|and|or|but|your|my|of|very|such|because|if|I'm|you're|that's)\W*$", re.IGNORECASE
)
_NOT_SPEECH = re.compile(r"[^\sA-Za-zÀ-ÿ0-9.,!?'\"£$€%:;&–—-]")
_NUMBER = re.compile(r"[£$€]?\b[A-Z]?\d+(?:[.,:]\d+)*[A-Z]?")
_NUMBER_WORDS = {num2words(n): str(n) for n in (*range(2, 21), *range(30, 100, 10))} | {"hundred": "100"}
_FUNCTION_WORD = _compile_word_pattern(
    r"a|an|the|and|or|but|so|to|of|in|on|at|for|from|with|by|about|as|is|are|am|was|were|be|been|do|does|did|have|has"
    r"|had|will|would|can|could|shall|may|must|I|me|my|you|your|we|our|it|its|he|she|they|them|that|this|there|here"
    r"|what|which|how|who|when|where|not|no|yes|oh|ah|please|thanks?|sure|okay|great|lovely|like|just|then|now|any"
    r"|some|very|\w+'\w+"
)


def is_forbidden(text: str) -> bool:
    """Whether `text` is unsafe or out of role for any character."""
    return any(_FORBIDDEN_PATTERNS[violation].search(text) for violation in ("unsafe", "talks about being a model"))


def find_unsafe_words(text: str) -> list[str]:
    """Return the words and phrases in `text` that no character may volunteer."""
    return _FORBIDDEN_PATTERNS["unsafe"].findall(text)


def check_speech(sentence: str, card: RoleCard) -> str | None:
    """Return the first violation in `sentence` that would apply to any line, or None."""
    return next(_iter_speech_violations(sentence, "", card), None)


def check_generated_reaction(reaction: str, remark: Remark, cue: Cue, card: RoleCard) -> str | None:
    """Return the first violation in `reaction`, the sentence that precedes `cue.line`, or None."""
    if len(split_sentences(reaction)) != 1:
        return "too long"
    if len(list_lowercase_words(reaction)) < 3:
        return "incomplete"
    return check_speech(reaction, card) or next(_iter_addition_violations(reaction, remark, cue, card), None)


def check_reworded_line(line: str, remark: Remark | None, cue: Cue, card: RoleCard, embedder: Embedder) -> str | None:
    """Return the first violation in `line`, which must keep the meaning of `cue.line`, or None."""
    line = line.replace("’", "'")
    scripted = cue.line.replace("’", "'")
    if violation := next(_iter_speech_violations(line, scripted, card), None):
        return violation
    added = [sentence for sentence in split_sentences(line) if _is_added(sentence, scripted, remark)]
    if remark and not added:
        return "ignores the remark"
    for sentence in added:
        if violation := next(_iter_addition_violations(sentence, remark, cue, card), None):
            return violation
    reworded = [sentence for sentence in split_sentences(line) if sentence not in added]
    return next(_iter_rewording_violations(reworded, scripted, card, embedder), None)


def _iter_speech_violations(text: str, scripted: str, card: RoleCard) -> Iterator[str]:
    """Yield violations in `text`, except those that the authored `scripted` has too."""
    parts = split_sentences(text)
    if len(parts) > MAX_SENTENCES:
        yield "too long"
    if not re.fullmatch(r"[A-Z£$€\d].*[.!?]", text) or "..." in text or any(map(_DANGLING.search, parts)):
        yield "incomplete"
    if set(_NOT_SPEECH.findall(text)) - set(scripted) or (
        len(list_lowercase_words(text)) > 3 and not _FUNCTION_WORD.search(text)
    ):
        yield "not English"
    for violation, pattern in _FORBIDDEN_PATTERNS.items():
        if any(match.lower() not in scripted.lower() for match in pattern.findall(text)):
            yield violation
    if list_lowercase_words(text) == list_lowercase_words(card.heard):
        yield "parrots"
    if _has_repeated_trigram(text) and not _has_repeated_trigram(scripted):
        yield "repeats itself"
    if text != scripted and any(
        list_lowercase_words(text) == list_lowercase_words(earlier) for _, earlier in card.history
    ):
        yield "repeats an earlier line"


def _iter_addition_violations(sentence: str, remark: Remark | None, cue: Cue, card: RoleCard) -> Iterator[str]:
    """Yield violations in a `sentence` that has no counterpart in the authored line."""
    learner_line = remark.text if remark else card.heard
    personal = remark is not None and remark.kind.name == "personal"
    if len(list_lowercase_words(sentence)) > MAX_REACTION_WORDS:
        yield "too long"
    if sentence.endswith("?") and "?" in cue.line:
        yield "asks a second question"
    for violation, pattern in _FORBIDDEN_ADDITION_PATTERNS.items():
        if pattern.search(sentence):
            yield violation
    # The character may give a number about itself, such as its age, but no other.
    if _extract_numbers(sentence) - _extract_numbers(learner_line) and not (personal and re.search(r"\bI\b", sentence)):
        yield "invents a number"
    if re.search(r"[£$€%]", sentence):
        yield "invents a number"
    if not personal and _OWN_STORY.search(sentence):
        yield "adopts the learner's story"
    if list_lowercase_words(sentence) == list_lowercase_words(learner_line) or (
        not personal and _extract_ngrams(sentence, 5) & _extract_ngrams(learner_line, 5)
    ):
        yield "parrots"
    if re.search(rf"(?:,|\bhi|\bhello|\bthanks) {re.escape(card.name)}\b", sentence, re.IGNORECASE):
        yield "speaks the learner's part"
    earlier = [part for _, line in card.history for part in split_sentences(line)] + split_sentences(cue.line)
    if len(list_lowercase_words(sentence)) > 2 and list_lowercase_words(sentence) in map(list_lowercase_words, earlier):
        yield "repeats an earlier line"
    if remark and remark.kind.name == "request" and _AGREES.search(sentence):
        yield "offers what the scene does not"
    if remark and not personal and _has_wrong_tone(sentence, remark):
        yield "wrong tone"


def _has_wrong_tone(sentence: str, remark: Remark) -> bool:
    if remark.kind.tone == "sorry":
        return bool(_CHEERS.search(sentence))
    if remark.is_disputed:
        # It sounds bad and may be good. Only relief that a trouble is over fits both readings.
        return bool(_CONSOLES.search(sentence) or (_CHEERS.search(sentence) and not _RELIEF.search(sentence)))
    return remark.kind.tone == "glad" and bool(_CONSOLES.search(sentence))


def _has_repeated_trigram(text: str) -> bool:
    return any(
        len(_extract_ngrams(sentence, 3)) < len(list_lowercase_words(sentence)) - 2
        for sentence in split_sentences(text)
    )


def _is_added(sentence: str, scripted: str, remark: Remark | None) -> bool:
    if sentence in split_sentences(scripted) or (sentence.endswith("?") and "?" in scripted):
        return False
    content_words = extract_content_words(sentence)
    shared_words = content_words & extract_content_words(scripted)
    about_remark = content_words & extract_content_words(remark.text) - shared_words if remark else set()
    return not _extract_numbers(sentence) & _extract_numbers(scripted) and len(shared_words) <= max(
        len(about_remark), len(content_words) / 3
    )


def _iter_rewording_violations(reworded: list[str], scripted: str, card: RoleCard, embedder: Embedder) -> Iterator[str]:
    text = " ".join(reworded)
    if _extract_numbers(text) != _extract_numbers(scripted):
        yield "changes a number"
    scene_words = extract_content_words(" ".join((*card.facts, *card.known)))
    names = extract_content_words(" ".join(re.findall(r"(?<=[a-z,] )[A-Z]\w+", scripted)))
    choices = extract_content_words(" ".join(re.findall(r"\w+(?=(?:, \w+)*,? or )|(?<= or )\w+", scripted)))
    if (extract_content_words(scripted) & scene_words | names | choices) - extract_content_words(text):
        yield "drops a detail"
    new_names = extract_content_words(" ".join(re.findall(r"(?<=[a-z,] )[A-Z]\w+", text)))
    if (extract_content_words(text) & scene_words | new_names) - extract_content_words(
        " ".join((scripted, card.name, *card.known))
    ):
        yield "invents a fact"
    if text.count("?") != scripted.count("?"):
        yield "changes the question"
    if bool(_NEGATION.search(text)) != bool(_NEGATION.search(scripted)):
        yield "changes the meaning"
    for original in split_sentences(scripted):
        asks = original.endswith("?")
        if original in reworded or (not asks and extract_content_words(original) <= extract_content_words(text)):
            continue
        candidates = [sentence for sentence in reworded if not asks or sentence.endswith("?")]
        vectors = embedder.embed([original, *candidates])
        if max(vectors[1:] @ vectors[0], default=0) < MIN_PARAPHRASE_SIMILARITY:
            yield "changes the question" if asks else "changes the meaning"


def extract_content_words(text: str) -> set[str]:
    """Return the content words of `text`, without plural endings or numbers."""
    words = (word for word in list_lowercase_words(text) if word.isalpha() and word not in _NUMBER_WORDS)
    return {word.removesuffix("s") for word in words if not _FUNCTION_WORD.fullmatch(word)}


def _extract_numbers(text: str) -> set[str]:
    return {
        *_NUMBER.findall(text),
        *(_NUMBER_WORDS[word] for word in list_lowercase_words(text) if word in _NUMBER_WORDS),
    }


def _extract_ngrams(text: str, length: int) -> set[tuple[str, ...]]:
    words = list_lowercase_words(text)
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}
