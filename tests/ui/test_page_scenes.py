"""The gallery, free talk, IELTS practice, and scenes of one's own."""

import pytest
import recordings
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_the_gallery_filters_and_free_talk_takes_any_topic(open_tab):
    tab = open_tab()
    cards = tab.page.locator(".card:visible")
    expect(cards).to_have_count(40)
    tab.page.locator(".filters").get_by_text("Study", exact=True).click()
    expect(cards).to_have_count(10)
    tab.page.locator(".filters").get_by_text("A2").click()
    assert {card.get_attribute("data-suits") for card in cards.all()} == {"A2"}
    tab.page.locator("[data-scene=free-talk] [name=topic]").fill("kite flying")
    tab.page.keyboard.press("Enter")
    expect(tab.replies).to_have_count(1)
    tab.send_text("Very well, thank you.")
    expect(tab.replies.last).to_contain_text("kite flying")


def test_the_cue_cards_clock_opens_the_microphone_and_ends_the_long_turn(open_tab):
    tab = open_tab(script="window.ahead = 0; const now = Date.now; Date.now = () => now() + 1000 * ahead;")
    tab.get_button("Begin").click()
    expect(tab.replies).to_have_count(1)
    card = tab.page.locator(".cue-card")
    while not card.count():
        tab.send_text("Yes, quite often.")
    tab.attach_microphone()
    tab.page.evaluate("ahead += 61")
    tab.wait_for_phase("recording")
    tab.play_into_microphone(recordings.synthesize_line("I remember it very well, because I was with my family."))
    tab.page.evaluate("ahead += 121")
    expect(tab.lines.last).to_contain_text("family")
    tab.click_button("Finish")
    expect(tab.report).to_contain_text("Fluency and coherence")


def test_a_described_scene_is_saved_and_opens_for_others_only_by_its_link(open_tab, server):
    teacher = open_tab()
    teacher.get_button("Make a scene").click()
    described = {"who": "a barber", "where": "a barber's shop", "need": "a short haircut", "trouble": "It's closing."}
    for name, text in described.items():
        teacher.page.locator(f".author [name={name}]").fill(text)
    teacher.get_button("Write the scene").click()
    teacher.get_button("Check and save").click()
    teacher.page.locator(".own [data-action=share]").click()
    link = teacher.page.locator(".own .shared").input_value()
    student = open_tab()
    student.get_button("Make a scene").click()
    expect(student.page.locator(".own [data-id]")).to_have_count(0)
    student.page.goto(link)
    expect(student.page.locator(".partner")).to_contain_text("Barber")
