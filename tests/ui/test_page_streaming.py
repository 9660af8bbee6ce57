"""The page plays a reply's early clauses while the chat model is still writing."""

from itertools import pairwise

import pytest
import recordings
from blocking_chat import LEARNER_LINE, QUESTION, STATEMENT, BlockingChat
from learner_tab import LearnerTab
from playwright.sync_api import expect
from serving import serve_page

from tutor import Tutor

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_early_clauses_play_while_the_model_writes_and_each_clause_plays_once(tutor, chromium):
    chat = BlockingChat()
    streaming_tutor = Tutor(models=tutor.models, chat=chat)
    # Load the models that a turn needs, so that no step in the browser waits for them.
    warm_up = streaming_tutor.start("free-talk", topic="hiking")
    warm_up.prepare()
    chat.released.set()
    warm_up.say(LEARNER_LINE).feedback()
    chat.released.clear()
    chat.finished.clear()

    with serve_page(streaming_tutor) as url, chromium.new_context(permissions=["microphone"]) as context:
        tab = LearnerTab(context.new_page(), url)

        def assert_reply_played_once():
            tab.wait_for_phase("ready")
            tab.wait_for_sound()
            tab.wait_for_silence()
            speech = streaming_tutor.resume(tab.get_saved_conversation()).turns[-1].speech()
            expected_seconds, clauses = [len(samples) / rate for rate, samples in speech], tab.get_played_clauses()
            assert [clause["seconds"] for clause in clauses] == pytest.approx(expected_seconds, abs=0.001)
            assert all(second["at"] >= first["at"] + first["seconds"] for first, second in pairwise(clauses))

        expect(tab.page.locator(".suggestion").first).to_be_visible()
        tab.page.locator("[data-scene=free-talk] [name=topic]").fill("hiking")
        tab.page.keyboard.press("Enter")
        tab.wait_for_sound()
        tab.wait_for_silence()
        tab.reset_audio_probe()

        tab.text_box.fill(LEARNER_LINE)
        tab.text_box.press("Enter")
        try:
            tab.wait_for_sound()
            assert not chat.finished.is_set()
            assert tab.replies.count() == 1
        finally:
            chat.released.set()
        expect(tab.replies.last).to_have_text(f"{STATEMENT} {QUESTION}")
        assert_reply_played_once()

        tab.reset_audio_probe()
        tab.send_text("Could you say that again, please?")
        assert_reply_played_once()

        chat.released.clear()
        chat.finished.clear()
        tab.reset_audio_probe()
        chat.statement = "A picnic by the water sounds very relaxing."
        tab.start_call()
        try:
            tab.play_into_microphone(recordings.synthesize_line("We walked to a lake and had a picnic there."))
            tab.wait_for_sound()
            assert not chat.finished.is_set()
            assert tab.replies.count() == 3
        finally:
            chat.released.set()
        expect(tab.replies).to_have_count(4)
        assert_reply_played_once()
        assert tab.errors == []
