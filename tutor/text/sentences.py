"""Sentence segmentation that does not split "Mr. Smith", "£3.20" or "9 a.m. tomorrow"."""

import re

_TERMINATOR = re.compile(r"""[.!?…]+["'”’)\]]*(?=\s|$)|[。！？]+["”’）]*""")
_NON_TERMINAL_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Mx|Dr|Prof|Mt|vs|e\.g|i\.e|approx)|^\s*\d{1,2})\.$", re.IGNORECASE
)
_SAINT_ABBREVIATION = re.compile(r"(?:^\s*|\b[a-z]+,? )St\.$")
# "J. K. Rowling" and "Mr. J. Smith" continue the sentence, but "Take lift B. It is on the left" is two sentences.
_INITIAL = re.compile(r"(?<![\w.'’])[A-Z]\.$")
_SENTENCE_OPENER = re.compile(
    r"(?:I|It|You|Your|We|He|She|They|The|That|This|There|Here|An?|And|But|So|Is|Are|Do|Does|Can|Could|Would|Will"
    r"|May|What|Which|Who|When|Where|Why|How|Please|Thanks?|Have|Enjoy|Any\w*|Now|Just|Let|My|Our|If|Yes"
    r"|No|[A-Z]\w+ing is)\b"
)


def split_sentences(text: str) -> list[str]:
    """Return the sentences of `text`, each with its closing punctuation. A line break also ends a sentence."""
    sentences = []
    for line in text.splitlines():
        start = 0
        for terminator in _TERMINATOR.finditer(line):
            if _ends_sentence(
                line[max(start, terminator.start() - 20) : terminator.end()], line[terminator.end() :].lstrip()
            ):
                sentences.append(line[start : terminator.end()].strip())
                start = terminator.end()
        sentences.append(line[start:].strip())
    return [sentence for sentence in sentences if sentence]


def _ends_sentence(left_context: str, right_context: str) -> bool:
    if _NON_TERMINAL_ABBREVIATION.search(left_context) or _SAINT_ABBREVIATION.search(left_context):
        return False
    if _INITIAL.search(left_context):
        return bool(_SENTENCE_OPENER.match(right_context)) and not _INITIAL.match(right_context[:2])
    if re.search(r"\bNo\.$", left_context) and right_context[:1].isdigit():
        return False
    # Learners type "hi. a latte" in lower case, so only an abbreviation, an ellipsis or a quotation continues.
    may_continue = re.search(
        r"""(?:\b(?:[a-z]\.){2,}|\b(?:etc|St|Rd|Ave|Ltd|Inc)\.|\.\.\.|…|["”’)])$""", left_context, re.IGNORECASE
    )
    return not (may_continue and right_context[:1].islower())
