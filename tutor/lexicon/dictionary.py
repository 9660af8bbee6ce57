"""The English-Chinese dictionary that `tutor.training.dictionary` derives from CC-CEDICT."""

import re
from functools import cache

from tutor.lexicon.senses import Sense
from tutor.paths import ASSETS_DIRECTORY

DICTIONARY_PATH = ASSETS_DIRECTORY / "dictionary.tsv"
ADJECTIVE_SUFFIX, ADVERB_SUFFIX = "的", "地"
VULGAR_CHINESE = re.compile("[屄肏屌婊淫贱屁]|鸡巴|鸡鸡|奶子|王八|发骚|吹箫|脑残|弱智|智障|蠢货|跛子|瘸子")
"""Matches vulgar or insulting words that CC-CEDICT does not mark as such."""


@cache
def load_dictionary() -> dict[str, str]:
    """Return the unparsed row of each headword."""
    lines = DICTIONARY_PATH.read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines if not line.startswith("#"))


def list_dictionary_senses(headword: str) -> list[Sense]:
    """Return the senses of the lower-case `headword`, the most common first."""
    cells = (cell.partition(" ") for cell in load_dictionary().get(headword, "").split("\t") if cell)
    return [Sense(zh, part) for part, _, zh in cells]
