"""Speaking to the page and hearing it answer."""

from itertools import pairwise

import pytest
import recordings
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

# Each line, with a word that must be heard in it.
VISIT = [
    ("What time do you close?", "close"),
    ("Could I have a large latte, please?", "latte"),
    # "With oat milk" sounds just like "without milk".
    ("With soy milk, please.", "milk"),
    ("That's all, thank you.", "all"),
    ("To take away, please.", "away"),
]
# Events are random, so the rest of the visit follows the hints, as a stuck learner would.
MAX_EXTRA_TURNS = 10

AUTOPLAY_BLOCKED = """
const resume = AudioContext.prototype.resume;
let allowed = false;
addEventListener("click", (event) => (allowed ||= event.target.closest(".dock") !== null), true);
AudioContext.prototype.resume = function () {
  if (allowed) return resume.call(this);
  this.suspend();
  return new Promise(() => {});
};
"""


def get_full_hint(tab):
    for _ in range(3):
        tab.click_button("Hint")
    return tab.page.locator(".transcript .phrase").last.inner_text()


def test_cafe_is_spoken_from_greeting_to_goodbye(cafe, server):
    cafe.wait_for_sound()
    files_before = set(server.temp.rglob("*"))

    def take_turn(line):
        lines, replies = cafe.lines.count(), cafe.replies.count()
        cafe.send_speech(line)
        assert (cafe.lines.count(), cafe.replies.count()) == (lines + 1, replies + 1)
        cafe.wait_for_sound()

    for line, word in VISIT:
        take_turn(line)
        assert word in cafe.lines.last.inner_text().lower()
    for _ in range(MAX_EXTRA_TURNS):
        if not cafe.summary.is_visible():
            take_turn(get_full_hint(cafe))

    assert "You did it!" in cafe.summary.inner_text(), cafe.page.locator(".transcript").inner_text()
    assert cafe.page.locator(".task .met").count() > 0
    assert set(server.temp.rglob("*")) == files_before, "a recording reached the disk"


def test_double_tap_sends_a_recording_once(cafe):
    cafe.record_sound(recordings.synthesize_line("A latte, please."))
    cafe.microphone.dblclick()
    cafe.wait_for_phase("ready")
    cafe.page.reload()
    expect(cafe.replies).to_have_count(2)
    expect(cafe.lines).to_have_count(1)


def test_cancelled_recording_is_not_sent(cafe):
    cafe.record_sound(recordings.synthesize_line("A latte."))
    cafe.click_button("Cancel")
    cafe.send_text("A mocha, please.")
    expect(cafe.lines).to_have_text(["A mocha, please."])


def test_silence_is_asked_again(cafe):
    cafe.record_sound(recordings.generate_silence(0.6))
    cafe.microphone.click()
    expect(cafe.page.locator(".unheard")).to_contain_text("No words were heard")
    expect(cafe.replies).to_have_count(2)


def test_replay_plays_every_clause_in_order(cafe):
    cafe.wait_for_silence()
    first_time = cafe.get_played_clauses()
    cafe.reset_audio_probe()
    cafe.click_button("Play again")
    cafe.wait_for_sound()
    cafe.wait_for_silence()
    again = cafe.get_played_clauses()
    assert [clause["seconds"] for clause in again] == [clause["seconds"] for clause in first_time]
    assert all(after["at"] >= before["at"] + before["seconds"] for before, after in pairwise(again))


def test_blocked_autoplay_offers_a_play_button(open_tab):
    tab = open_tab(script=AUTOPLAY_BLOCKED).start_scene("cafe")
    play = tab.page.get_by_role("button", name="Tap to play")
    expect(play).to_be_visible()
    tab.page.evaluate("audioProbe.peak = 0")
    play.click()
    tab.wait_for_sound()
    expect(play).to_be_hidden()


@pytest.mark.parametrize(("host", "cause"), [("127.0.0.1", "was refused"), ("classroom.test", "plain HTTP")])
def test_unusable_microphone_names_the_cause_and_typing_works(open_tab, server, host, cause):
    tab = open_tab(url=f"http://{host}:{server.port}", permissions=[]).start_scene("cafe")
    tab.microphone.click()
    expect(tab.notice).to_contain_text(cause, use_inner_text=True)
    tab.reset_audio_probe()
    tab.send_text("A latte, please.")
    expect(tab.replies).to_have_count(2)
    tab.wait_for_sound()
