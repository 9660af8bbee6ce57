"""The browser's history, reloads, and network failures."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

COMMAND_URL = "**/gradio_api/run/**"
ORDER = "A latte, please."


def count_conversations(tab):
    tab.click_button("Progress")
    expect(tab.page.locator(".dashboard")).to_have_attribute("data-load", "loaded")
    return tab.page.locator(".past-conversations li").count()


def test_back_and_forward_move_between_the_gallery_a_scene_and_other_tabs(cafe):
    cafe.send_text(ORDER)
    cafe.click_button("Practice")
    cafe.page.go_back()
    expect(cafe.lines).to_be_visible()
    cafe.page.go_back()
    expect(cafe.page.locator(".gallery")).to_be_visible()
    cafe.page.go_forward()
    expect(cafe.lines).to_be_visible()
    cafe.page.reload()
    expect(cafe.lines).to_have_text([ORDER])
    cafe.page.go_back()
    expect(cafe.page.locator(".gallery")).to_be_visible()


def test_report_persists_across_a_reload_and_only_finish_lists_it_in_progress(cafe):
    progress_button = cafe.page.locator(".past-conversations .chip")
    cafe.send_text(ORDER)
    for button, expected_label in [("All scenes", "Continue"), ("Finish", "Report")]:
        cafe.click_button(button)
        cafe.page.reload()
        expect(cafe.report).to_be_visible()
        cafe.click_button("Choose a scene")
        cafe.click_button("Progress")
        expect(progress_button).to_have_text(expected_label, use_inner_text=True)
        progress_button.click()
        expect(cafe.lines).to_be_visible()
    expect(cafe.report).to_be_visible()
    cafe.click_button("Keep going")
    cafe.click_button("Progress")
    expect(progress_button).to_have_text("Continue", use_inner_text=True)


@pytest.mark.parametrize("reaches_server", [False, True])
def test_reload_during_a_send_takes_the_turn_exactly_once(cafe, reaches_server):
    blocked_routes = []
    cafe.page.route(COMMAND_URL, lambda route: blocked_routes.append(route), times=1)
    cafe.text_box.fill(ORDER)
    with cafe.page.expect_request(COMMAND_URL) as request:
        cafe.text_box.press("Enter")
    if reaches_server:
        assert cafe.page.request.fetch(request.value).ok
    cafe.page.reload()
    expect(cafe.text_box).to_be_visible()
    expect(cafe.lines).to_have_text([ORDER])
    expect(cafe.text_box).to_have_value("")
    assert count_conversations(cafe) == 1


def test_edit_and_draft_persist_across_a_reload_and_the_draft_returns_after_the_edit(cafe):
    cafe.send_text(ORDER)
    cafe.text_box.fill("And a muffin")
    cafe.click_button("Edit")
    cafe.click_button("Cancel")
    expect(cafe.text_box).to_have_value("And a muffin")

    cafe.click_button("Edit")
    cafe.text_box.fill("A mocha, please.")
    cafe.page.reload()
    expect(cafe.lines).to_have_text([ORDER])
    expect(cafe.text_box).to_have_value("A mocha, please.")
    cafe.click_button("Send")
    expect(cafe.lines).to_have_text(["A mocha, please."])
    expect(cafe.text_box).to_have_value("And a muffin")


def test_cue_card_notes_and_timer_persist_across_a_reload(open_tab):
    tab = open_tab(script="const now = Date.now; Date.now = () => +(sessionStorage.fakeTime ??= now());")
    tab.get_button("Begin").click()
    expect(tab.replies).to_have_count(1)
    card = tab.page.locator(".cue-card")
    while not card.count():
        tab.send_text("Yes, quite often.")
    card.locator("textarea").fill("beach, 2019, my aunt")
    tab.page.evaluate("sessionStorage.fakeTime = Date.now() + 25_000")
    tab.page.reload()
    expect(card.locator("time")).to_have_text("0:35")
    expect(card.locator("textarea")).to_have_value("beach, 2019, my aunt")


def test_unsaved_scene_persists_across_a_reload(open_tab):
    tab = open_tab()
    tab.get_button("Make a scene").click()
    tab.page.locator(".author [name=who]").fill("a barber")
    file = {"name": "barber.yaml", "mimeType": "text/yaml", "buffer": b"title: Barber"}
    tab.page.locator(".author [type=file]").set_input_files(file)
    expect(tab.page.locator(".source")).to_have_value("title: Barber")
    tab.page.reload()
    expect(tab.page.locator(".source:visible")).to_have_value("title: Barber")
    expect(tab.page.locator(".author [name=who]")).to_have_value("a barber")


def test_network_failure_shows_a_notice_and_retry_takes_the_turn_exactly_once(cafe):
    def drop_response(route):
        route.fetch()
        route.abort()

    cafe.page.context.set_offline(True)
    cafe.send_text(ORDER)
    expect(cafe.notice).to_contain_text("Check your connection", use_inner_text=True)
    expect(cafe.page.locator(".toast-body:visible")).to_have_count(0)
    expect(cafe.text_box).to_be_editable()
    cafe.page.context.set_offline(False)
    cafe.click_button("Retry")
    expect(cafe.lines).to_have_text([ORDER])
    expect(cafe.text_box).to_have_value("")

    cafe.page.route(COMMAND_URL, drop_response, times=1)
    cafe.send_text("Large, please.")
    cafe.click_button("Retry")
    expect(cafe.notice).to_be_hidden()
    assert [turn["heard"] for turn in json.loads(cafe.get_saved_conversation())["turns"]] == [ORDER, "Large, please."]
    assert count_conversations(cafe) == 1
