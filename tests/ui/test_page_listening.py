"""Dictation and shadowing in the practice tab."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

RECORD_EVENTS_SCRIPT = """
window.finishedSets = [];
document.addEventListener("rehearsal:listening-finished", ({ detail }) => finishedSets.push(detail));
"""


def test_set_is_dictated_and_shadowed(open_tab):
    tab = open_tab(script=RECORD_EVENTS_SCRIPT, viewport={"width": 390, "height": 760})
    page, line = tab.page, tab.page.locator(".listening-text")
    tab.click_button("Practice")
    page.get_by_label("Scene to listen to").select_option("taxi")
    tab.click_button("Start shadowing")
    text = line.inner_text()
    tab.send_exact_speech(text)
    expect(tab.attempt.locator(".total")).to_be_visible()

    tab.reset_audio_probe()
    tab.click_button("Dictation")
    tab.wait_for_sound()
    expect(line).to_have_count(0)
    expect(tab.text_box).to_have_value("")
    tab.send_text(f"{text.upper()} <b>zebra")
    expect(page.locator(".dictation-words li:not([data-status=correct]) del")).to_have_text(["b", "zebra"])
    expect(line).to_have_text(text)
    expect(page.locator(".listening-translation [lang=zh-Hans]")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    tab.click_button("Shadowing")
    for _ in range(4):
        tab.click_button("Next line")
    assert page.evaluate("finishedSets") == []
    tab.click_button("Finish the set")
    word_count = len(text.split())
    expect(page.locator(".listening-summary")).to_contain_text(f"Words right: {word_count} of {word_count}")
    expect(page.locator(".listening-summary")).to_contain_text("Average shadowing score")
    assert page.evaluate("finishedSets") == [{"scene": "taxi", "attemptCount": 2}]
    tab.click_button("Close listening practice")
    expect(tab.text_box).to_be_editable()
