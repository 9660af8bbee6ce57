"""Looking up a word, and a line in Chinese."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

CHINESE = re.compile("[一-鿿]")


def test_word_is_explained_said_and_kept_and_an_unknown_one_is_not(cafe):
    cafe.send_text("A decaf latte for Zorblax, please.")
    expect(cafe.scores).to_have_count(1)
    cafe.lines.get_by_text("decaf").click()
    expect(cafe.card.locator(".gloss")).to_have_text(CHINESE)
    expect(cafe.card.locator(".example")).to_be_visible()
    expect(cafe.card).to_contain_text("In your review cards")
    cafe.page.keyboard.press("Escape")
    cafe.lines.get_by_text("Zorblax").click()
    expect(cafe.card).to_contain_text("no Chinese for this word")
    expect(cafe.card).not_to_contain_text("review cards")


def test_characters_words_are_reached_by_keyboard_and_shown_in_chinese(cafe):
    cafe.wait_for_silence()
    cafe.reset_audio_probe()
    cafe.replies.first.press("ArrowRight")
    cafe.page.keyboard.press("Enter")
    expect(cafe.card.locator(".ipa")).to_be_visible()
    cafe.wait_for_sound()
    cafe.page.keyboard.press("Escape")

    translation = cafe.page.locator(".translation")
    cafe.click_button("Show in Chinese")
    expect(translation.locator("p")).to_have_text([re.compile(f"{CHINESE.pattern}？$")])
    cafe.click_button("Show in Chinese")
    expect(translation).to_be_hidden()
