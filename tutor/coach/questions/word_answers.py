"""Answers about words and the character's lines: their meaning, their English, pronunciation and spelling."""

from collections.abc import Iterator, Sequence

from tutor.coach.grammar.spelling import propose_respellings
from tutor.coach.pronunciation.tips import get_word_tip
from tutor.coach.questions.evidence import Evidence, Finding
from tutor.coach.questions.quotes import ParsedQuestion
from tutor.coach.word_card import WordCard
from tutor.dialogue.state import State
from tutor.i18n import Message, gettext
from tutor.lexicon.levels import is_english_word
from tutor.lexicon.senses import SENSE_SEPARATOR
from tutor.nlu.dictionary import HAN
from tutor.scene.wording import Text
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import list_terms, normalize_text

MAX_QUOTES = 2
MAX_GLOSSED_TERMS = 3
MAX_LOOKUP_TERMS = 60
EASY_LEVELS = ("A1", "A2")


def list_character_lines(state: State) -> list[str]:
    """Return the character's lines, the latest first."""
    return [*(turn.reply for turn in reversed(state.turns)), state.opening.line]


def answer_meaning(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Explain each quote in the sense that it has in the conversation, or else the character's last line."""
    if question.quotes and HAN.search(question.quotes[0]):
        return answer_translation(question, evidence)
    quotes = [quote for quote in question.quotes if list_terms(quote)][:MAX_QUOTES]
    if not quotes:
        return _explain_sentence(list_character_lines(evidence.state)[0], evidence)
    return _join_findings([_explain_quote(quote, evidence) for quote in quotes])


def answer_translation(question: ParsedQuestion, evidence: Evidence) -> Finding:
    if not question.quotes:
        return Finding([gettext("Put the words to translate in quotation marks.")], is_known=False)
    if not HAN.search(quote := question.quotes[0]):
        return answer_meaning(question, evidence)
    if english := evidence.translate_to_english(quote):
        return Finding([gettext("“{line}” in English is:", line=quote)], english)
    return Finding([gettext("I can't translate “{line}” reliably, so I won't guess.", line=quote)], is_known=False)


def answer_pronunciation(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Give the IPA of the quote, or else the measured pronunciation of the latest spoken line."""
    if quote := next(filter(list_terms, question.quotes), ""):
        if ipa := evidence.look_up_term(quote, _find_sentence(quote, evidence.state)).ipa:
            return Finding([gettext("“{term}” is pronounced /{ipa}/.", term=quote, ipa=ipa)])
        return Finding([gettext("I don't know “{term}”.", term=quote)], is_known=False)
    for line in reversed(evidence.assess_lines()):
        if (result := line.assessment.pronunciation) and result.total is not None:
            score = gettext(
                "Your pronunciation of “{line}” scored {score} out of 100.",
                line=line.turn.heard,
                score=round(result.total),
            )
            tips = [tip for word in result.words if word.flagged and (tip := get_word_tip(word))]
            return Finding([score, *(gettext("In “{word}”: {tip}", word=tip.word, tip=tip) for tip in tips[:2])])
    return Finding([gettext("I can't tell, because I have no recording of you in this conversation.")], is_known=False)


def answer_spelling(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Spell out the quoted word if it is in the dictionary, or else name the words that it may stand for."""
    if not question.quotes:
        return Finding([gettext("Put the word in quotation marks.")], is_known=False)
    if HAN.search(question.quotes[0]):
        return answer_translation(question, evidence)
    findings = [_check_spelling(term.lower()) for term in list_terms(question.quotes[0])[:MAX_GLOSSED_TERMS]]
    return _join_findings(findings or [Finding([gettext("Put the word in quotation marks.")], is_known=False)])


def compare_terms(terms: Sequence[str], evidence: Evidence) -> Finding | None:
    """Return the authored senses of two `terms`, or None if one has none or they do not tell the terms apart."""
    if len(terms) != 2 or any(HAN.search(term) or not list_terms(term) for term in terms):
        return None
    first, second = cards = [evidence.look_up_term(term, "") for term in terms]
    if first.word == second.word or not all(card.is_authored and card.zh for card in cards):
        return None
    has_common_sense = not set(first.zh.split(SENSE_SEPARATOR)).isdisjoint(second.zh.split(SENSE_SEPARATOR))
    if has_common_sense and not (first.means and second.means):
        caveat = gettext("Their meanings overlap, and I don't know a rule for choosing between them.")
        return Finding([*map(_describe_card, cards), caveat], is_known=False)
    return Finding([*map(_describe_card, cards)])


def _check_spelling(word: str) -> Finding:
    if is_english_word(word):
        return Finding([gettext("“{term}” is the correct spelling: {letters}.", term=word, letters="-".join(word))])
    if candidates := [" ".join(proposal.change.new) for proposal in propose_respellings([word, "."])]:
        text = gettext("“{term}” is not in my dictionary. Did you mean “{word}”?", term=word, word=candidates[0])
        return Finding([text])
    return Finding([gettext("I don't know “{term}”.", term=word)], is_known=False)


def _join_findings(findings: Sequence[Finding]) -> Finding:
    return Finding(
        [sentence for finding in findings for sentence in finding.sentences],
        is_known=any(finding.is_known for finding in findings),
    )


def _explain_quote(quote: str, evidence: Evidence) -> Finding:
    sentence, terms = _find_sentence(quote, evidence.state), list_terms(quote)
    cards = [evidence.look_up_term(term, sentence or quote) for term in (quote, *terms[:MAX_LOOKUP_TERMS])]
    # The entry of "bargain" explains "a bargain", but not "drive a hard bargain".
    card = next(
        (card for card in cards if (card.zh or card.means) and (card is cards[0] or _is_phrase(card, len(terms)))), None
    )
    if card is None and len(terms) == 1:
        return Finding([gettext("I don't know “{term}”.", term=quote)], is_known=False)
    if card is None:
        return _explain_sentence(sentence or quote, evidence)
    sentences = [_describe_card(card)]
    if sentence and (chinese := evidence.translate_to_chinese(sentence)):
        sentences.append(gettext("“{line}” means: {translation}", line=sentence, translation=chinese))
    elif card.example:
        sentences.append(gettext("For example: {example}", example=card.example))
    return Finding(sentences)


def _explain_sentence(line: str, evidence: Evidence) -> Finding:
    cards, chinese = list(_iter_hard_terms(line, evidence)), evidence.translate_to_chinese(line)
    if chinese:
        # A general phrase can match in another sense and contradict the translation, unlike the scene's own entries.
        cards = [card for card in cards if card.word in evidence.scene.glossary]
    glosses = [_describe_card(card) for card in cards[:MAX_GLOSSED_TERMS]]
    if chinese:
        return Finding([gettext("“{line}” means: {translation}", line=line, translation=chinese), *glosses])
    refusal = gettext("I can't translate “{line}” reliably, so I won't guess.", line=line)
    return Finding([refusal, *glosses], is_known=bool(glosses))


def _iter_hard_terms(line: str, evidence: Evidence) -> Iterator[WordCard]:
    """Yield the cards of the phrases in `line`, then of its words above `EASY_LEVELS` that have a definition."""
    terms = [term for term in list_terms(line) if term.isalpha() and term.islower()][:MAX_LOOKUP_TERMS]
    cards = {card.word: card for term in terms if (card := evidence.look_up_term(term, line)).means}.values()
    yield from (card for card in cards if " " in card.word)
    yield from (card for card in cards if " " not in card.word and card.level not in EASY_LEVELS)


def _describe_card(card: WordCard) -> Message:
    if not card.is_authored:
        return gettext(
            "The dictionary gives “{term}” as {meaning}, but I am not sure that it fits here.",
            term=card.word,
            meaning=card.zh,
        )
    meaning = Text(
        en=f"{card.means} ({card.zh})" if card.means and card.zh else card.means or card.zh, zh=card.zh or card.means
    )
    return gettext("“{term}” means: {meaning}.", term=card.word, meaning=meaning)


def _is_phrase(card: WordCard, quote_word_count: int) -> bool:
    """Return whether the headword of `card` covers most of a quote."""
    return len(card.word.split()) >= max(2, quote_word_count - 2)


def _find_sentence(quote: str, state: State) -> str:
    """Return the character's latest sentence that contains `quote`, or ""."""
    sentences = (sentence for line in list_character_lines(state) for sentence in split_sentences(line))
    return next((text for text in sentences if f" {normalize_text(quote)} " in f" {normalize_text(text)} "), "")
