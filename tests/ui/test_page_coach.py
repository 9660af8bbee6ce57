"""Corrections, scores and retries beside a scene, and the report after it."""

import json

import pytest
from learner_tab import is_call_to
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

LINES_WITH_SAME_ERROR = ["My sister want a small tea.", "She also want a brownie.", "My brother need a muffin too."]


def test_coach_hints_then_intervenes_once_and_the_scene_resumes(cafe):
    cafe.send_text(LINES_WITH_SAME_ERROR[0])
    cafe.send_text(LINES_WITH_SAME_ERROR[1])
    expect(cafe.corrections).to_have_attribute("data-manner", "hint")
    expect(cafe.corrections.locator("ins")).to_be_hidden()
    with cafe.page.expect_request(lambda request: is_call_to(request, "synthesize_text")) as voice:
        cafe.send_text(LINES_WITH_SAME_ERROR[2])
    assert voice.value.post_data_json["data"] == {"text": "My brother needs a muffin too.", "slow": True}
    expect(cafe.page.locator(".character.playing")).to_have_count(0)

    cafe.send_text(LINES_WITH_SAME_ERROR[2])
    expect(cafe.exercise).to_contain_text("Not quite")
    cafe.send_speech("My brother needs a muffin too.")
    expect(cafe.exercise).to_be_hidden()
    expect(cafe.lines).to_have_text(LINES_WITH_SAME_ERROR)

    cafe.page.reload()
    expect(cafe.corrections).to_have_count(2)
    cafe.send_text("That's all, thank you.")
    expect(cafe.lines).to_have_count(4)


def test_line_is_scored_corrected_retried_and_the_correction_dismissed(cafe):
    cafe.choose_feedback("Everything")
    cafe.send_text(LINES_WITH_SAME_ERROR[0])
    expect(cafe.corrections.locator("del, ins")).to_have_text(["want", "wants"])
    cafe.scores.locator("summary").click()
    expect(cafe.scores).to_contain_text("Grammar")
    expect(cafe.scores).not_to_contain_text("Fluency")
    cafe.click_button("Try this line again")
    expect(cafe.exercise).to_be_visible()
    cafe.send_text("My sister wants a small tea, please.")
    expect(cafe.exercise.locator(".verdict .change.up")).to_be_visible()
    cafe.click_button("Done")
    expect(cafe.lines).to_have_text(LINES_WITH_SAME_ERROR[:1])

    cafe.click_button("This is wrong")
    expect(cafe.corrections).to_have_count(0)
    cafe.choose_feedback("Show a score")
    expect(cafe.scores).to_have_count(0)
    cafe.send_text("Give me a brownie.")
    expect(cafe.page.locator(".tone")).to_be_visible()


def test_nothing_is_shown_until_the_end_and_the_next_scene_remembers(cafe):
    cafe.send_text(LINES_WITH_SAME_ERROR[0])
    expect(cafe.scores).to_have_count(1)
    cafe.choose_feedback("Nothing until the end")
    expect(cafe.scores).to_have_count(0)
    cafe.click_button("Finish")
    expect(cafe.report).to_contain_text("Errors found: 1")
    cafe.click_button("Try again")
    assert json.loads(cafe.get_saved_conversation())["feedback"] == "end"
    expect(cafe.page.locator(".task .goals")).to_contain_text("Just for you")


def test_report_is_practised_saved_and_corrected(cafe, server, tmp_path):
    cafe.send_text("Could I have a large mocha, please?")
    cafe.send_text(LINES_WITH_SAME_ERROR[0])
    cafe.click_button("Finish")
    expect(cafe.report.locator("q").first).to_have_text("Could I have a large mocha, please?")
    expect(cafe.report.locator(".radar .point")).to_have_count(3)
    cafe.click_button("Say it again")
    expect(cafe.exercise).to_be_visible()
    cafe.send_text("My sister wants a small tea.")
    expect(cafe.exercise).to_contain_text("That's it")
    cafe.click_button("Done")

    files_before = set(server.temp.rglob("*"))
    with cafe.page.expect_download() as download:
        cafe.click_button("Save the report")
    download.value.save_as(tmp_path / "report.html")
    assert set(server.temp.rglob("*")) == files_before
    file = cafe.page.context.new_page()
    file.set_content((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert file.locator("audio").evaluate("audio => audio.play().then(() => audio.duration)") > 0.5
    file.get_by_label("中文").check()
    expect(file.get_by_text("做得好的地方")).to_be_visible()

    cafe.click_button("This is wrong")
    expect(cafe.report).to_contain_text("Errors found: 0")


def test_goodbye_is_heard_before_the_report_and_a_past_report_reopens(cafe):
    cafe.wait_for_silence()
    cafe.reset_audio_probe()
    with cafe.page.expect_request(lambda request: is_call_to(request, "get_report")):
        cafe.send_text("Can we change to a different scene?")
    assert cafe.get_played_clauses()
    past = json.loads(cafe.get_saved_conversation())["id"]
    cafe.click_button("Choose a scene")
    ask = "detail => document.dispatchEvent(new CustomEvent('rehearsal:open-conversation', { detail }))"
    cafe.page.evaluate(ask, {"id": past})
    expect(cafe.report).to_be_visible()
    cafe.page.evaluate(ask, {"scene": "hotel"})
    expect(cafe.page.locator(".partner")).to_contain_text("Hotel")
    expect(cafe.report).to_have_count(0)


def test_coach_answers_questions_and_rephrases_without_taking_a_turn(cafe):
    cafe.page.set_viewport_size({"width": 320, "height": 568})
    cafe.send_text(LINES_WITH_SAME_ERROR[0])
    saved, panel = cafe.get_saved_conversation(), cafe.page.locator(".ask-coach")
    cafe.click_button("Say it better")
    expect(cafe.page.locator(".rephrasing strong")).to_contain_text("small tea")

    cafe.click_button("Coach")
    cafe.click_button("Is this right?")
    expect(panel).to_contain_text("Change “want” to “wants”.")
    panel.get_by_role("textbox").fill("What does <b>decaf</b> mean?")
    panel.get_by_role("textbox").press("Enter")
    expect(panel.locator(".question")).to_have_text("What does <b>decaf</b> mean?")
    expect(panel.locator("form")).to_be_in_viewport(ratio=0.99)
    assert cafe.get_saved_conversation() == saved


def test_lost_scene_is_reported_and_replayed_from_the_deciding_turn(open_tab):
    tab = open_tab()
    tab.start_scene("directions")
    tab.set_saved_conversation(json.dumps(json.loads(tab.get_saved_conversation()) | {"events": False}))
    tab.send_text("Could you tell me the way to the station, please?")
    tab.send_text("My train leaves in thirty minutes.")
    tab.send_text("I'd love to see the castle.")
    expect(tab.report.locator(".outcome")).to_contain_text("Not achieved")
    expect(tab.report.locator(".outcome q")).to_have_text("I'd love to see the castle.")
    expect(tab.page.locator(".summary h2")).not_to_contain_text("You did it!")
    tab.click_button("Replay from here")
    expect(tab.report).to_have_count(0)
    expect(tab.lines).to_have_count(2)
    tab.send_text("The quickest way, please.")
    expect(tab.lines).to_have_count(3)
