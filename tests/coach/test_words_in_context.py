"""A look-up gives the lemma, sense and pronunciation that a word has in its line."""

import re

import pytest
import yaml

from tutor import Tutor
from tutor.lexicon.dictionary import load_dictionary
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.phrases import GENERAL_SECTION, load_phrases
from tutor.lexicon.senses import load_ambiguous_words, load_glosses
from tutor.nlu.clauses import split_clauses
from tutor.nlu.dictionary import look_up_word
from tutor.nlu.intents import find_word_to_define
from tutor.paths import ASSETS_DIRECTORY

TUTOR = Tutor()


def look_up_marked_word(marked_line, scene=None):
    """Look up the word between asterisks in `marked_line`."""
    return TUTOR.look_up(marked_line.split("*")[1], scene, marked_line.replace("*", ""))


def get_first_sense(card):
    return card.zh.split("；")[0]


@pytest.mark.parametrize(
    ("line", "headword", "sense"),
    [
        ("*Book* a table for two.", "book", "预订"),
        ("That is a good *book*.", "book", "书"),
        ("The *leaves* are turning red.", "leaf", "叶子"),
        ("The bus *leaves* at six.", "leave", "离开"),
        ("Turn *left* at the church.", "left", "左边"),
        ("The sun *rose* at five.", "rise", "升起"),
        ("He gave her a *rose*.", "rose", "玫瑰"),
        ("I need to *charge* my phone.", "charge", "充电"),
        ("We *charge* extra for delivery.", "charge", "收费"),
        ("We sat on the *bank* of the river.", "bank", "河岸"),
        ("She is *afraid* of spiders.", "afraid", "害怕"),
    ],
)
def test_lemma_and_first_sense_fit_the_line(line, headword, sense):
    card = look_up_marked_word(line)
    assert (card.word, get_first_sense(card)) == (headword, sense)


@pytest.mark.parametrize(
    ("first_line", "first_ipa", "second_line", "second_ipa"),
    [
        ("A *tear* ran down her cheek.", "tɪɹ", "Don't *tear* the paper.", "tɛɹ"),
        ("Please *close* the door.", "kloʊz", "The shop is very *close*.", "kloʊs"),
        ("She has *read* it.", "ɹɛd", "Did you *read* it yesterday?", "ɹid"),
        ("You need a *permit*.", "ˈpɝˌmɪt", "They *permit* dogs.", "pɚˈmɪt"),
        ("We *estimate* the cost.", "ˈɛstəˌmeɪt", "It is an *estimate*.", "ˈɛstəmət"),
        ("He *lives* alone.", "lɪvz", "It saved their *lives*.", "laɪvz"),
        ("We *used* to swim.", "just tu", "We *used* a map.", "juzd"),
    ],
)
def test_heteronym_pronunciation_fits_the_line(first_line, first_ipa, second_line, second_ipa):
    assert (look_up_marked_word(first_line).ipa, look_up_marked_word(second_line).ipa) == (first_ipa, second_ipa)


def test_heteronym_without_a_line_has_the_pronunciation_of_its_first_sense():
    assert [TUTOR.look_up(word).ipa for word in ("close", "use", "wind")] == ["kloʊz", "juz", "wɪnd"]


@pytest.mark.parametrize(
    ("line", "headword", "sense"),
    [
        ("They *called* the wedding off.", "call something off", "取消"),
        ("They called *off* the wedding.", "call something off", "取消"),
        ("The wedding was *called* off.", "call something off", "取消"),
        ("She *turned* the job down.", "turn something down", "拒绝"),
        ("Please *turn* the radio down.", "turn something down", "调低"),
        ("Are you pulling my *leg*?", "pull someone's leg", "开某人的玩笑"),
        ("He has made up his *mind*.", "make up one's mind", "拿定主意"),
        ("It *made* a real difference.", "make a difference", "带来改变"),
    ],
)
def test_phrase_is_found_from_any_of_its_words(line, headword, sense):
    card = look_up_marked_word(line)
    assert (card.word, get_first_sense(card), card.level) == (headword, sense, None)
    assert card.means


@pytest.mark.parametrize(
    ("line", "headword"),
    [
        ("*Put* the cup on the shelf.", "put"),
        ("We *turned* down the wrong street.", "turn"),
        ("They called the *wedding* off.", "wedding"),
        ("I am *going* to Paris.", "go"),
        ("It *takes* up to ten days.", "take"),
        ("Have a *look* around.", "look"),
        ("Don't *give*. Up is better.", "give"),
    ],
)
def test_literal_use_is_not_a_phrase(line, headword):
    assert look_up_marked_word(line).word == headword


def test_scene_sense_of_a_phrase_applies_only_in_that_scene():
    line = "You can *pick* it up at the end."
    assert look_up_marked_word(line, "cafe").zh == "取（餐）"
    assert get_first_sense(look_up_marked_word(line)) == "取"


def test_free_talk_has_phrases_of_its_own():
    line = "How did you *get* into music?"
    assert look_up_marked_word(line, TUTOR.start("free-talk").scene).zh == "喜欢上"
    assert look_up_marked_word(line).word == "get"


def test_scene_definition_is_omitted_for_another_part_of_speech():
    noun, verb = (look_up_marked_word(line, "airport") for line in ("It goes in the *hold*.", "I will *hold* it."))
    assert (get_first_sense(noun), bool(noun.means)) == ("货舱", True)
    assert (get_first_sense(verb), bool(verb.means)) == ("拿着", False)


def test_occurrence_selects_among_repetitions():
    cards = [TUTOR.look_up("saw", line="I saw a saw.", occurrence=index) for index in (0, 1, 2, -1)]
    assert [card.word for card in cards] == ["see", "saw", "saw", "saw"]
    assert get_first_sense(cards[1]) == "锯子"


@pytest.mark.parametrize(
    ("question", "headword"),
    [
        ("What does turn down mean?", "turn something down"),
        ("What does take it or leave it mean?", "take it or leave it"),
        ("What does that mean?", "take it or leave it"),
    ],
)
def test_spoken_request_defines_a_phrase_of_the_last_line(question, headword):
    scene, line = TUTOR.scenes["rent"], "Don't turn it down, just take it or leave it."
    lookup = look_up_word(scene, find_word_to_define(scene, split_clauses(question), line), line)
    assert lookup.word == headword
    assert lookup.means and lookup.zh


def test_long_clause_after_what_do_you_mean_is_not_a_term():
    clauses = split_clauses("What do you mean the rent is going up next month?")
    assert find_word_to_define(TUTOR.scenes["rent"], clauses, "") == ""


def test_dictionary_covers_words_without_an_authored_gloss():
    assert len(load_dictionary().keys() | load_glosses().keys()) > 15_000
    card = TUTOR.look_up("woodpeckers")
    assert (card.word, card.zh, card.is_authored) == ("woodpecker", "啄木鸟", False)
    assert TUTOR.look_up("umbrella").is_authored
    assert TUTOR.look_up("Robin", line="I met Robin today.").zh == ""


def test_phrase_sections_are_bundled_scenes_with_explained_phrases():
    sections = yaml.load((ASSETS_DIRECTORY / "phrases.yaml").read_bytes(), yaml.CBaseLoader).keys()
    assert sections - TUTOR.scenes.keys() == {GENERAL_SECTION, "free-talk", "ielts"}
    phrases = [phrase for section in sections for phrase in load_phrases(section)]
    assert [phrase for phrase in phrases if not (re.search("[一-鿿]", phrase.zh) and phrase.means)] == []


def test_heteronym_selectors_are_listed_senses():
    heteronyms = yaml.load((ASSETS_DIRECTORY / "heteronyms.yaml").read_bytes(), yaml.CBaseLoader)["words"]
    senses = {sense.zh.split("；")[0] for senses in load_ambiguous_words().values() for sense in senses}
    senses |= {phrase.zh for phrase in load_phrases()}
    for word, pronunciations in heteronyms.items():
        for phones, selectors in pronunciations.items():
            assert {phone.rstrip("012") for phone in phones.split()} <= ARPABET_TO_IPA.keys(), word
            assert {selector for selector in selectors.split() if not selector.isascii()} <= senses, word
