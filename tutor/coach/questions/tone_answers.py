"""Judges the politeness of a line from its wording, and turns a command or a demand into a request."""

import re

from tutor.coach.grammar.morphology import get_tags
from tutor.coach.grammar.result import Correction
from tutor.coach.questions.evidence import Evidence, Finding
from tutor.coach.questions.examples import load_question_data
from tutor.coach.register import Register, classify_register
from tutor.i18n import gettext
from tutor.nlu.intents import detect_sensitive_content
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

_COURTESY_ADVICE = gettext("Ask with “Could I…?” or “Could you…, please?”, and disagree with “I'm afraid…”.")
_WISH = re.compile(r"(?i)\bI (?:want|need) (?!to say|to know)")
_REQUEST_FORMS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"I want (to \w.*)", "I'd like {}, please."),
        (
            r"(?:I (?:want|need)|give me) ((?:an?|the|some|another|more|one|two|three|\d+) .+)",
            "Could I have {}, please?",
        ),
        (r"you (?:must|have to|need to) (?!not\b)(.+)", "Could you {}, please?"),
    ]
]


def judge_tone(correction: Correction, evidence: Evidence) -> Finding:
    """Return the verdict on the politeness of `correction.text`, with a polite version if it needs one."""
    line = correction.text
    if detect_sensitive_content(line, []) == "abuse":
        return Finding([gettext("“{line}” is offensive. Don't say it.", line=line)])
    match classify_tone(line):
        case Register.POLITE:
            return Finding([gettext("“{line}” is polite: it has courteous wording, and no bare command.", line=line)])
        case Register.NEUTRAL if _WISH.search(line):
            verdict = gettext("“{line}” is not rude, but “I want” and “I need” are direct in a request.", line=line)
        case Register.NEUTRAL:
            verdict = gettext("“{line}” is neutral, not rude: I find no command or demand in it.", line=line)
            return Finding([verdict, gettext("That is fine for giving information."), _COURTESY_ADVICE])
        case Register.RUDE:
            verdict = gettext("“{line}” is a bare command, which sounds rude in English.", line=line)
        case _:
            verdict = gettext("“{line}” is very direct, and may sound impolite.", line=line)
    polite = build_request(correction, evidence) or evidence.rephrase_line(correction)
    if polite and classify_tone(polite) is Register.POLITE:
        return Finding([verdict, gettext("This is more polite:")], polite)
    return Finding([verdict, _COURTESY_ADVICE])


def classify_tone(line: str) -> Register:
    """As `classify_register`, but a blunt sentence counts even if the scores ignore it. "Please" excuses a command."""
    register, blunt_phrases = classify_register(line), load_question_data().blunt_phrases
    clauses = [normalize_text(clause) for sentence in split_sentences(line) for clause in sentence.split(",")]
    is_blunt = load_question_data().hostile_phrases.has_match(normalize_text(line)) or (
        register is Register.NEUTRAL and any(map(blunt_phrases.has_match, clauses))
    )
    return Register.BLUNT if is_blunt and register is not Register.RUDE else register


def build_request(correction: Correction, evidence: Evidence) -> str | None:
    """Return a one-clause command or demand as an acceptable polite request, or None. No chat model is needed."""
    clause = correction.corrected.strip().rstrip(".!")
    if re.search(r"(?i)[,.;?!]|\b(?:please|now|and|or|but)\b", clause):
        return None
    if load_question_data().hostile_phrases.has_match(normalize_text(clause)):
        return None
    requests = (form.format(match[1]) for pattern, form in _REQUEST_FORMS if (match := pattern.fullmatch(clause)))
    request, (first_word, _, remainder) = next(requests, None), clause.partition(" ")
    is_command = remainder and "VB" in get_tags(first_word.lower()) and classify_tone(clause) is not Register.NEUTRAL
    if request is None and is_command:
        request = f"Could you {first_word.lower()} {remainder}, please?"
    return request if request and evidence.is_acceptable(request) else None
