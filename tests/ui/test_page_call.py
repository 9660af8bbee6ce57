import pytest
import recordings
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

SOCKET_PROBE_SCRIPT = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
"""


def test_a_call_takes_turns_with_no_button_and_reconnects(open_tab):
    tab = open_tab(script=SOCKET_PROBE_SCRIPT).start_scene("cafe")
    tab.wait_for_silence()
    tab.start_call()
    expect(tab.page.locator(".call-status [data-call-state]:visible")).to_have_count(1)
    tab.play_into_microphone(recordings.synthesize_line("A large latte, please."))
    tab.page.get_by_text("Speaking. You can interrupt.").wait_for()
    expect(tab.lines).to_have_count(1)
    tab.page.evaluate("sockets.at(-1).close()")
    tab.wait_for_silence()
    tab.play_into_microphone(recordings.synthesize_line("I would also like a muffin."))
    expect(tab.lines).to_contain_text(["latte", "muffin"])
    assert tab.page.evaluate("sockets.length") == 2
    tab.get_button("Call").click()
    expect(tab.microphone).to_be_visible()


def test_speaking_over_the_character_stops_it(open_tab, microphone_file):
    counter_script = "const stop = AudioScheduledSourceNode.prototype.stop; window.stopped = 0;"
    counter_script += "AudioScheduledSourceNode.prototype.stop = function () { stopped++; stop.call(this); };"
    tab = open_tab(script=counter_script).start_scene("cafe")
    # This test uses Chromium's own capture path. The line is prepared first, so that the reply is still playing.
    line, silence = recordings.synthesize_line("I will have an americano, please."), recordings.generate_silence(1)
    recordings.write_sound(microphone_file, recordings.concatenate_sounds(silence, line, silence))
    tab.send_text("What do you have?")
    tab.page.evaluate("stopped = 0")
    tab.get_button("Call").click()
    expect(tab.page.locator(".call-status [data-call-state]:visible")).to_have_count(1)
    tab.page.wait_for_function("stopped > 0")
    assert tab.lines.count() == 1
    expect(tab.lines).to_have_count(2)
