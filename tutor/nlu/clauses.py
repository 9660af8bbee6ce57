"""Splits a line into clauses, and classifies each as giving, asking about or mentioning something."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from tutor.lexicon.spelling import correct_spelling, join_split_words
from tutor.text.fillers import FILLERS
from tutor.text.phrases import PhraseMatcher
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import list_normalized_words, normalize_characters

DISCOURSE_MARKERS = FILLERS | frozenset(
    """oh well so and but also then hi hello hey there good morning afternoon evening
    yes yeah yep yup no nope okay alright right sure please thanks thank sorry excuse me actually wait just now
    great fine perfect cool sir madam miss very much too by the way""".split()  # noqa: SIM905
)
_AUX = "can|could|may|do|does|did|is|are|was|were|will|would|shall|should|must"
_SUBJECT = "i|we|you|he|she|they"
_WH = "what|where|when|which|who|why|how"
_WH_PHRASE = rf"(?:(?:until|till|by|from|at|for|to|in) )?(?:{_WH})"
_LEAD = re.compile(
    r"(?:(?:um|uh|er|oh|well|so|and|but|also|then|hi|hello|hey|okay|yes|yeah|no|sorry|excuse me|please|actually"
    r"|because|by the way) )*"
)
_QUESTION = re.compile(
    rf"(?:{_WH_PHRASE}|{_AUX}|am i|(?:have|has) (?:you|we|my|the|it) (?!\w+ please))\b"
    r"|any \w+(?: \w+)? (?:left|available|here)"
    rf"|you (?:have|sell|take|accept|know)\b|.*\b(?:how (?:much|many|long|far|heavy)|what time|is where|is when)\b"
)
_NOT_A_QUESTION = re.compile(r"what an? |how (?:nice|lovely|wonderful|kind)|do not |(?:what|when) i |do it\b|will do\b")
_INDIRECT = re.compile(
    r"\b(?:tell me|you know|(?:like|want|need) to (?:know|ask)|(?:can|could|may) i (?:ask|know)|wonder(?:ing|ed)?)\b"
    r"(?! if (?:i|we) (?:could|can|might) (?:have|get|order|take|book|pay))|\bask about\b"
)
_REQUEST = re.compile(
    r"\b(?:can|could|may|might) (?:i|we) (?!ask|know)|\b(?:i|we) (?:can|could|might) (?:have|get|order|take|book|pay)"
    r"|\b(?:can|could|would|will) you (?:\w+ )?(?:make|add|give|get|put|change|do|remove|cancel|bring|throw|switch|take"
    r" (?:off|out|the)|leave|hold|ring|book|prepare|send|pour|help me (?:get|order|book))\b"
    r"|\b(?:how|what) about\b|\bpossible (?:for \w+ )?to\b|\b(?:wants?|needs?|prefer|rather|craving|fancy)\b"
    r"|\b(?:would|will) (?:\w+ )?(?:like|love|have|take|get|go|do|try|be having)\b|\bid like\b"
    r"|\bill (?:have|take|get)\b"
    r"|\b(?:give|get|make|bring|let) (?:me|us|it|that|mine)\b|\blike to\b|\bfeel like\b|\bmood for\b|\bplease\b"
    r"|\bgoing to (?:have|get|take|try|order)\b|\b(?:am|are) (?:ordering|having|getting|looking for)\b|\bdying for\b"
    r"|\b(?:hoping|wanted|looking|planning|thinking) (?:to|for|of getting|of having)\b"
    r"|\bwould be (?:\w+ )?(?:great|nice|good|lovely|fine|perfect)\b"
)
_MENTION = re.compile(
    r"\b(?:yesterday|last (?:time|night|week|month|year|summer|winter)|ago|earlier|used to|usually"
    r"|normally|always|never"
    r"|often|sometimes|every (?:day|morning|time|year)|next time|already had|heard|favou?rite|allergic|intolerant"
    r"|loves?|hates?|likes|drinks (?:a|an|only)|looks?|smells?|tastes?|lives?|comes? from|am from|born|grew up"
    r"|(?:i|we|he|she|they) (?:\w+ )?(?:had|drank|ate|tried|went|was|were|spilled|spilt|lost|bought"
    r"|stayed|flew|visited))\b"
    r"|(?<!would )\b(?:have|has) (?:been|had|tried)\b"
)
_UNDECIDED = re.compile(
    r"\b(?:not (?:decide|choose)|(?:deciding|choosing|torn) between|not (?:sure|know) (?:if|whether))\b"
)
_HAS_VERB = re.compile(rf"\b(?:{_SUBJECT}|it|is|are|was|were|am|has|have|had|will|would|do|does|did|got|went)\b")
_PRESENT_TIME_MARKER = re.compile(r"\b(?:today|now|this time|so|just|only|instead)\b")
_CLAUSE_BOUNDARY = re.compile(
    r"(?<!\bnothing)(?<!\banything) (?=but |because |although |by the way |actually )"
    r"|(?<!\bis)(?<!\bam)(?<!\bare)(?<!\bwas)(?<!\bnot)(?<!\byou)(?<!\bfeel)(?<!\blook)(?<!\blooks)(?<!\bsmells)"
    r"(?<!\bthink)(?<!\bthanks)(?<!\bbeen) (?=so (?!much|many))"
    rf"| (?=and (?:also |then )?(?:{_SUBJECT}|{_WH}|{_AUX}|my \w+ (?:is|was|has|wants|would)|it is|here|please|make) )"
    rf"|(?<!\band)(?<!\bme)(?<!\bknow)(?<!\bask)(?<!\bwondering)(?<!\bwonder) (?=how much |what time "
    r"|where is |my name )"
    rf"|(?<!\band)(?<!\bwhat)(?<!\bwhere)(?<!\bwhen)(?<!\bhow)(?<!\bthink)(?<!\bbut)(?<!\bso)(?<!\bbecause)(?<!\bif)"
    r" (?=i (?:want|mean|would like|will have|will take) )"
    r"| (?=(?:for (?:my|our)|to (?:visit|see|meet|celebrate|attend|study|start)) \S+ \S+)"
)
_NEGATORS = re.compile(
    r"\b(?:not(?! fat)|no(?! fat)|never|neither|nor|without|hate|dislike|cancel|remove|forget|drop|skip|scratch"
    r"|delete|hold|except|anything but|instead of|than"
    r"|take (?:off|out)|leave out|never mind|(?:change|swap|switch|replace)(?= the| my| that| from))\b"
)
_ENDS_NEGATION = frozenset(["but", "just", "only", "please", "make", "give", "mean", "i", "add"])
_NEW_PHRASE_WORDS = frozenset(
    ["a", "an", "the", "i", "it", "that", "and", "with", "thanks", "thank", "just", "nothing"]
)
_SWAPS = frozenset(["change", "swap", "switch", "replace", "instead of"])
_REMOVAL = re.compile(r"\btake (?:the|that|my|one) .*\b(?:off|out)\b|\b(?:is )?(?:not|no) (?:need|needed|necessary)$")


class Stance(Enum):
    """Whether a clause states or requests a value, asks about it, or only mentions it."""

    GIVE = auto()
    ASK = auto()
    MENTION = auto()


@dataclass(frozen=True)
class Clause:
    """The normalized words of one clause, with the sentence that contains it."""

    words: tuple[str, ...]
    written: tuple[str, ...]
    """`words` in their original spelling and case."""
    sentence: str
    stance: Stance = Stance.GIVE

    @cached_property
    def text(self) -> str:
        """The normalized words, joined by spaces."""
        return " ".join(self.words)

    @property
    def as_written(self) -> str:
        """The original words, joined by spaces."""
        return " ".join(filter(None, self.written))

    @cached_property
    def core(self) -> str:
        """`text` without leading discourse markers such as "oh", "well" or "and"."""
        lead = _LEAD.match(self.text + " ")
        return self.text[lead.end() if lead else 0 :]

    @property
    def is_filler(self) -> bool:
        """Whether every word is a discourse marker."""
        return all(word in DISCOURSE_MARKERS for word in self.text.replace("thank you", "thanks").split())

    @property
    def is_request(self) -> bool:
        """Whether the clause has a request pattern, such as "can I" or "would like"."""
        return _REQUEST.search(self.text + " ") is not None

    @property
    def is_fragment(self) -> bool:
        """Whether the clause lacks both a subject pronoun and a common verb."""
        return _HAS_VERB.search(self.text) is None

    def has_phrase(self, phrases: PhraseMatcher) -> bool:
        """Whether one of `phrases` occurs in the clause without negation."""
        starts = {start for start, _ in phrases.find_spans(self.text)}
        # A phrase anchored to the start may also follow an opening "oh" or "well".
        lead = len(self.words) - len(self.core.split())
        starts.update(lead for start, _ in phrases.find_spans(self.core) if start == 0)
        return any(not self.is_negated(start) for start in starts)

    def is_negated(self, index: int) -> bool:
        """Whether the word at `index` is in the scope of a negation or a removal."""
        before = " ".join(self.words[max(0, index - 7) : index])
        if index and _REMOVAL.search(self.text):
            return True
        for match in reversed(list(_NEGATORS.finditer(before))):
            between = before[match.end() :].split()
            if match.group() == "no":
                # "no muffin" denies; "no a muffin" and "no I want a muffin" correct.
                return len(between) <= 2 and _NEW_PHRASE_WORDS.isdisjoint([*between, *self.words[index : index + 1]])
            if match.group() in _SWAPS and {"to", "for", "with", "into", "a", "an", "can"} & {*between[1:]}:
                return False
            return not (_ENDS_NEGATION & {*between} or between[:1] in (["mind"], ["sure"]) or "and" in between[1:])
        return False


def split_clauses(line: str, vocabulary: Collection[str] = ()) -> list[Clause]:
    """Return the clauses of `line` with their stances. Misspellings are corrected against `vocabulary`."""
    clauses: list[Clause] = []
    for sentence in split_sentences(re.sub(r"(?<=[a-z]{2}[.!?])(?=[A-Z])", " ", normalize_characters(line))):
        parts = list(_split_sentence(sentence, vocabulary))
        last = max((index for index, part in enumerate(parts) if not part.is_filler), default=-1)
        # A question mark belongs to the last clause, unless an earlier one is already shaped as a question.
        if not sentence.endswith("?") or any(
            _QUESTION.match(part.core + " ") and not part.is_fragment and part.is_request for part in parts[:last]
        ):
            last = -1
        previous = None
        for index, part in enumerate(parts):
            clause = replace(part, stance=_classify_stance(part, previous, index == last))
            clauses.append(clause)
            previous = previous if clause.is_filler else clause
    return clauses


def _split_sentence(sentence: str, vocabulary: Collection[str]) -> Iterator[Clause]:
    # Letters spelled with commas or full stops between them stay in one clause.
    unbroken = re.sub(r"(?<=\b[A-Z])[,.] ?(?=[A-Z]\b(?!['’]| [a-z]))", "-", sentence)
    for piece in re.split(r"[,;、](?!\d{3})|\.\.\.|\s[-–—]+\s|—", unbroken):
        pairs = join_split_words(list_normalized_words(piece), vocabulary)
        words, written = (
            [correct_spelling(word, vocabulary) for word, _ in pairs],
            [as_written for _, as_written in pairs],
        )
        start = 0
        for part in filter(None, _CLAUSE_BOUNDARY.split(" ".join(words))):
            end = start + part.count(" ") + 1
            yield Clause(tuple(words[start:end]), tuple(written[start:end]), sentence)
            start = end


def _classify_stance(clause: Clause, previous: Clause | None, has_question_mark: bool) -> Stance:
    core = clause.core
    if _INDIRECT.search(core):
        return Stance.ASK
    if _QUESTION.match(core + " ") and not _NOT_A_QUESTION.match(core):
        asks_for = _REQUEST.search(core.replace("please", "") + " ")
        direct = not re.match(rf"(?:{_WH_PHRASE}|do|does|did|should)\b(?! about| you mind)|.*\bhow much", core)
        return Stance.GIVE if asks_for and direct else Stance.ASK
    if _UNDECIDED.search(core):
        return Stance.ASK
    if clause.is_request:
        return Stance.GIVE
    if _MENTION.search(core):
        return Stance.MENTION
    if not clause.is_fragment:
        return Stance.ASK if has_question_mark else Stance.GIVE
    # Later list items inherit the stance of the first: "I had a latte, a mocha and a tea".
    in_list = (
        previous
        and not _PRESENT_TIME_MARKER.search(clause.text)
        and re.search(r"\b(?:an?|the|much) \S+", previous.text)
    )
    return (
        previous.stance
        if previous and in_list and (has_question_mark or previous.stance is Stance.MENTION)
        else Stance.GIVE
    )
