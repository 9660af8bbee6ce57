"""Isolation between learners, persistence, and the requests that the server accepts."""

import json

import pytest
from learner_tab import is_call_to
from playwright.sync_api import expect

from tutor.ui.app import MAX_REQUEST_BYTES

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_refresh_resumes_the_scene_until_it_is_left(cafe):
    cafe.send_text("A latte, please.")
    replies = cafe.replies.all_text_contents()
    cafe.page.reload()
    expect(cafe.replies).to_have_text(replies)
    cafe.send_text("Large, please.")
    expect(cafe.lines).to_have_text(["A latte, please.", "Large, please."])
    cafe.click_button("All scenes")
    cafe.click_button("Choose a scene")
    cafe.page.reload()
    expect(cafe.page.locator(".gallery")).to_be_visible()
    assert "latte" not in cafe.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_two_tabs_and_another_learner_are_isolated(open_tab, cafe):
    orders = {
        cafe: "A latte, please.",
        open_tab(same_profile_as=cafe).start_scene("cafe"): "A mocha, please.",
        open_tab().start_scene("cafe"): "A cortado, please.",
    }
    for tab, order in orders.items():
        tab.text_box.fill(order)
    for tab in orders:
        tab.text_box.press("Enter")
    for tab, order in orders.items():
        expect(tab.lines).to_have_text([order])
    for tab, order in orders.items():
        tab.page.reload()
        expect(tab.lines).to_have_text([order])


def test_unreadable_saved_conversation_returns_to_the_gallery(open_tab):
    tab = open_tab(script="sessionStorage.setItem('rehearsal.conversation', '{\"version\": 0}')")
    expect(tab.notice).to_be_visible()
    tab.start_scene("cafe")


@pytest.mark.slow
def test_killed_server_resumes_the_scene_with_its_feedback(cafe, server):
    cafe.choose_feedback("Everything")
    cafe.send_text("My sister want a tea.")
    expect(cafe.corrections).to_have_count(1)
    cafe.wait_for_silence()
    server.kill_process()
    server.start_process()
    cafe.page.reload()
    expect(cafe.corrections).to_have_count(1)
    cafe.send_text("Large, please.")
    expect(cafe.lines).to_have_text(["My sister want a tea.", "Large, please."])


def test_new_tab_is_offered_the_unfinished_scene_and_the_chosen_level(open_tab):
    first = open_tab()
    with first.page.expect_response(lambda response: is_call_to(response.request, "choose_level")):
        first.page.get_by_text("Gentle", exact=True).click()
    first.start_scene("cafe").send_text("A latte, please.")
    second = open_tab(same_profile_as=first)
    expect(second.page.locator("[name=level][value=A2]")).to_be_checked()
    expect(second.page.locator(".recommended .about")).not_to_be_empty()
    second.page.locator(".unfinished").click()
    expect(second.lines).to_have_text(["A latte, please."])


def test_forged_conversation_neither_reads_nor_changes_the_learner_it_names(open_tab, cafe):
    cafe.send_text("A latte, please.")
    forged = cafe.get_saved_conversation()
    cafe.send_text("Large, please.")
    other = open_tab()
    other.set_saved_conversation(forged)
    other.page.reload()
    expect(other.lines).to_have_text(["A latte, please."])
    other.send_text("Small, please.")
    other.send_text("With oat milk, please.")
    assert json.loads(other.get_saved_conversation())["learner"] != json.loads(forged)["learner"]
    cafe.page.reload()
    expect(cafe.lines).to_have_text(["A latte, please.", "Large, please."])


def test_deleted_learner_loses_the_open_scene_in_every_tab(open_tab, cafe):
    cafe.send_text("A latte, please.")
    sibling_tab = open_tab(same_profile_as=cafe).start_scene("hotel")
    cafe.page.evaluate("document.dispatchEvent(new Event('rehearsal:deleted'))")
    for tab in [cafe, sibling_tab]:
        expect(tab.page.locator(".gallery")).to_be_visible()
        assert tab.get_saved_conversation() is None


def test_next_scene_does_not_wait_for_the_last_to_close_nor_for_suggestions(cafe):
    blocked_routes = []

    def block_slow_requests(route):
        slow = is_call_to(route.request, "close_conversation") or is_call_to(route.request, "get_suggestions")
        return blocked_routes.append(route) if slow else route.continue_()

    cafe.page.route("**/component_server/**", block_slow_requests)
    cafe.click_button("All scenes")
    cafe.start_scene("hotel")
    expect(cafe.page.locator(".partner")).to_contain_text("Hotel")
    assert blocked_routes
    for route in blocked_routes:
        route.continue_()


def test_server_error_keeps_the_line_for_another_try(cafe):
    cafe.page.route("**/gradio_api/run/**", lambda route: route.fulfill(status=500, json={"error": None}), times=1)
    cafe.send_text("A latte, please.")
    expect(cafe.notice).to_contain_text("did not answer", use_inner_text=True)
    cafe.click_button("Send")
    expect(cafe.lines).to_have_text(["A latte, please."])


def test_file_name_is_only_ever_text(cafe, microphone_file):
    cafe.send_text(str(microphone_file))
    expect(cafe.lines).to_have_text([str(microphone_file)])


def test_uploads_and_oversized_requests_are_refused(cafe, server):
    api, client = f"{server.url}/gradio_api", cafe.page.request
    upload = {"files": {"name": "line.wav", "mimeType": "audio/wav", "buffer": b"RIFF"}}
    assert client.post(f"{api}/upload", multipart=upload).status == 404
    post = "size => fetch('gradio_api/run/predict', {method: 'POST', body: 'x'.repeat(size)}).then(r => r.status)"
    assert cafe.page.evaluate(post, MAX_REQUEST_BYTES + 1) == 413
