"""The layout on phones and tablets, and the audio session on iOS."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

VIEWPORTS = [(320, 568), (390, 844), (667, 375), (820, 1180), (844, 390), (1024, 768), (1280, 800)]
SCENE_CONTROLS = ".scene-bar button, .partner h1, .partner p, .dock button, .dock textarea"
MIN_LOG_HEIGHT = 220

FIND_OBSTRUCTED_SCRIPT = """selector => [...document.querySelectorAll(selector)].filter(element => {
  if (!element.checkVisibility()) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const x = (left + right) / 2, y = (top + bottom) / 2;
  const points = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  const isClipped = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
  return isClipped || points.some(point => !element.contains(document.elementFromPoint(...point)));
}).map(element => element.outerHTML)"""

# As in Safari, the microphone cannot open in a "playback" session.
AUDIO_SESSION_SCRIPT = """
navigator.audioSession = { type: "auto" };
const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = (constraints) =>
  navigator.audioSession.type === "playback" ? Promise.reject(new Error("blocked")) : getUserMedia(constraints);
"""


def iterate_viewports(tab):
    for width, height in VIEWPORTS:
        tab.page.set_viewport_size({"width": width, "height": height})
        yield width, height


@pytest.mark.parametrize(("locale", "call_label"), [("en-GB", "Call"), ("zh-CN", "通话模式")])
def test_scene_controls_are_labelled_and_unobstructed_in_every_viewport(open_tab, locale, call_label):
    tab = open_tab(locale=locale, permissions=[]).start_scene("airport")
    label = tab.get_button(call_label).get_by_text(call_label)
    for viewport in iterate_viewports(tab):
        assert tab.page.evaluate(FIND_OBSTRUCTED_SCRIPT, SCENE_CONTROLS) == [], viewport
        assert tab.page.locator(".log").bounding_box()["height"] >= MIN_LOG_HEIGHT, viewport
        expect(label).to_be_in_viewport(ratio=0.99)

    tab.microphone.click()
    expect(tab.notice).to_be_visible()
    for viewport in iterate_viewports(tab):
        assert tab.page.evaluate(FIND_OBSTRUCTED_SCRIPT, f"{SCENE_CONTROLS}, .masthead button") == [], viewport


def test_notice_does_not_cover_the_navigation(open_tab):
    tab = open_tab().open_practice("")
    tab.microphone.click()
    expect(tab.notice).to_be_visible()
    for viewport in iterate_viewports(tab):
        assert tab.page.evaluate(FIND_OBSTRUCTED_SCRIPT, ".masthead button, .notice button") == [], viewport


def test_audio_session_ignores_the_ringer_switch_and_still_allows_recording(open_tab):
    def get_session_type():
        return tab.page.evaluate("navigator.audioSession.type")

    tab = open_tab(script=AUDIO_SESSION_SCRIPT).start_scene("cafe")
    assert get_session_type() == "playback"
    tab.microphone.click()
    tab.wait_for_phase("recording")
    assert get_session_type() == "play-and-record"
    tab.click_button("Cancel")
    assert get_session_type() == "playback"
    tab.click_button("Call")
    expect(tab.page.locator(".talk")).to_have_attribute("data-call", "listening")
    assert get_session_type() == "play-and-record"
    tab.click_button("Call")
    assert get_session_type() == "playback"
