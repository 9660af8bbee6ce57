"""Pronunciation feedback on the learner's lines in a scene."""

import re

import pytest
from learner_tab import is_call_to
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_word_opens_a_card_with_both_voices_and_leads_to_practice(cafe):
    cafe.send_speech("Could I have a large coffee, please?")
    line = cafe.lines.last.text_content()
    cafe.get_scored_word("large").wait_for()
    assert cafe.lines.last.text_content() == line
    expect(cafe.page.locator("button.word.flagged")).to_have_count(0)

    cafe.wait_for_silence()
    cafe.reset_audio_probe()
    cafe.get_scored_word("large").press("Enter")
    expect(cafe.card.locator(".model")).to_contain_text(re.compile("/lɑɹ?dʒ/"))
    expect(cafe.card.locator(".gloss")).to_contain_text("大")
    cafe.page.wait_for_function("audioProbe.clauses.length === 2 && audioProbe.peak > 0.02")
    cafe.page.keyboard.press("Escape")
    expect(cafe.card).to_have_count(0)
    expect(cafe.get_scored_word("large")).to_be_focused()

    cafe.get_scored_word("large").click()
    cafe.click_button("Practise this word")
    expect(cafe.text_box).to_have_value("large")
    cafe.click_button("Scenes")
    cafe.page.reload()
    expect(cafe.get_scored_word("large")).to_be_visible()


def test_phoneme_mispronounced_twice_gets_a_tip_and_a_drill(cafe):
    tip = cafe.page.locator(".learner .tip:not(.tone)")
    cafe.send_exact_speech("This place is wary nice.")
    wrong = cafe.page.locator("button.word.flagged")
    expect(wrong).to_have_css("text-decoration-style", "wavy")
    expect(tip).to_have_count(0)
    wrong.click()
    expect(cafe.card.locator("mark")).to_have_text(["w", "v"])
    expect(cafe.card.locator(".advice")).to_contain_text("teeth", use_inner_text=True)

    cafe.page.keyboard.press("Escape")
    cafe.send_exact_speech("It is wary good here.")
    expect(tip).to_contain_text("teeth", use_inner_text=True)
    cafe.click_button("中文")
    expect(tip).to_contain_text("唇", use_inner_text=True)
    tip.get_by_role("button").click()
    expect(cafe.page.locator(".drill h2")).to_contain_text("/v/")


def test_late_feedback_blocks_nothing_and_is_never_shown_on_another_line(cafe):
    blocked_routes = []

    def block_feedback(route):
        if is_call_to(route.request, "get_feedback"):
            blocked_routes.append(route)
        else:
            route.continue_()

    cafe.page.route("**/component_server/**", block_feedback)
    with cafe.page.expect_request(lambda request: is_call_to(request, "get_feedback")):
        cafe.send_speech("A latte, please.")
    assert cafe.get_played_clauses(), "feedback was asked for before the reply began"
    cafe.click_button("Undo")
    cafe.send_text("A mocha, please.")
    with cafe.page.expect_request_finished(lambda request: is_call_to(request, "get_feedback")):
        blocked_routes[0].continue_()
    cafe.page.wait_for_timeout(200)
    assert cafe.lines.all_text_contents() == ["A mocha, please."]
    expect(cafe.page.locator("button.word")).to_have_count(0)


def test_leaving_a_scene_deletes_its_recordings(cafe):
    cafe.send_speech("A large coffee, please.")
    cafe.get_scored_word("large").wait_for()
    cafe.click_button("All scenes")
    with cafe.page.expect_response(lambda response: is_call_to(response.request, "close_conversation")):
        cafe.click_button("Choose a scene")
    cafe.page.locator(".unfinished").click()
    cafe.get_scored_word("large").click()
    expect(cafe.card.locator(".own")).to_be_disabled()
