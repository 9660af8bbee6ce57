"""The practice tab."""

import pytest
import recordings
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_retry_shows_the_change_overall_and_by_word(open_tab):
    tab = open_tab().open_practice("I think it is very good.")
    tab.send_exact_speech("I think it is wary good.")
    expect(tab.get_scored_word("very")).to_contain_class("flagged")
    first = int(tab.attempt.locator(".total").inner_text())
    tab.get_scored_word("very").click()
    expect(tab.card.locator(".own mark")).to_have_text("w")
    tab.page.keyboard.press("Escape")

    tab.send_exact_speech("I think it is very good.")
    expect(tab.get_scored_word("very")).not_to_contain_class("flagged")
    second = int(tab.attempt.locator(".total").inner_text())
    expect(tab.attempt.locator(".tries")).to_contain_text(f"{first} → {second}")
    expect(tab.attempt.locator("li", has_text="very").locator(".change.up")).to_be_visible()
    for voice in ["own", "model"]:
        assert tab.attempt.locator(f"path.{voice}").evaluate("path => path.getTotalLength()") > 10


def test_shadowing_plays_the_model_and_then_opens_the_microphone(open_tab):
    tab = open_tab().start_scene("cafe")
    tab.click_button("Practise saying them")
    tab.click_button("What do you recommend?")
    tab.reset_audio_probe()
    tab.get_button("Shadow").click()
    tab.wait_for_phase("recording")
    tab.wait_for_sound()
    tab.page.wait_for_timeout(1000)
    tab.microphone.click()
    expect(tab.attempt).to_contain_text("No score this time")
    expect(tab.attempt.locator(".total")).to_have_count(0)


def test_minimal_pair_is_tested_by_listening_and_by_speaking(open_tab):
    tab = open_tab(locale="en-GB", viewport={"width": 360, "height": 640}, is_mobile=True)
    tab.click_button("Practice")
    tab.click_button("θ think")
    expect(tab.text_box).to_have_value("think")
    tab.send_exact_speech("sink")
    expect(tab.attempt.locator(".own mark")).to_have_text("s")
    tab.send_exact_speech("think")
    expect(tab.attempt.locator(".tries .change.up")).to_be_visible()

    pair = tab.page.locator(".pair").first
    tab.reset_audio_probe()
    with tab.page.expect_request("**/component_server/**") as played:
        pair.get_by_role("button", name="Test my ear").click()
    tab.wait_for_sound()
    pair.get_by_text(played.value.post_data_json["data"]["text"], exact=True).click()
    expect(pair).to_contain_text("Right!", use_inner_text=True)
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_text_that_cannot_be_practised_is_explained(open_tab):
    tab = open_tab().open_practice("")
    tab.microphone.click()
    expect(tab.notice).to_contain_text("Type something", use_inner_text=True)
    tab.click_button("Could I have …, please?")
    tab.microphone.click()
    expect(tab.notice).to_contain_text("your own words", use_inner_text=True)
    tab.page.keyboard.type("a tea")
    expect(tab.text_box).to_have_value("Could I have a tea, please?")
    tab.text_box.fill("latte " * 60)
    tab.click_button("Listen")
    expect(tab.notice).to_contain_text("one sentence at a time", use_inner_text=True)


def test_markup_in_a_sentence_stays_text(open_tab):
    tab = open_tab().open_practice('Good "<morning>" & welcome')
    tab.send_speech("Good morning and welcome")
    tab.get_scored_word('"<morning>"').click()
    expect(tab.card).to_contain_text("morning")
    expect(tab.page.locator("morning")).to_have_count(0)


def test_switching_tabs_keeps_the_scene_and_closes_the_microphone(cafe):
    cafe.send_text("A latte, please.")
    cafe.text_box.fill("Large")
    cafe.record_sound(recordings.generate_silence(0.1))
    cafe.open_practice("Good morning.")
    cafe.click_button("Scenes")
    expect(cafe.text_box).to_have_value("Large")
    cafe.click_button("Send")
    expect(cafe.lines).to_have_text(["A latte, please.", "Large"])
    cafe.click_button("Practice")
    expect(cafe.text_box).to_have_value("Good morning.")
