"""The Progress tab, and who the learner is in a browser."""

import base64
import copy
import json
import os
import re
import time
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect
from serving import free_port, serve_page

from tutor import Tutor
from tutor.ui.app import MAX_REQUEST_BYTES

pytestmark = [pytest.mark.browser, pytest.mark.models]

SECONDS_PER_DAY = 86_400
MARKUP = "<img src=x onerror=alert(1)> ${1+1} {{ 2 }}"
CARDS = [
    {"kind": "correction", "prompt": "My friend want a small tea.", "answer": "My friend wants a small tea."},
    {"kind": "word", "prompt": "雨伞", "answer": "umbrella"},
    {"kind": "word", "prompt": "收据", "answer": "receipt"},
]


def build_export(days=8):
    """An export with one conversation a day up to now. The third from last was typed, and /θ/ is always wrong."""
    cafe = json.loads((Path(__file__).parents[1] / "storage/format-1.json").read_bytes())["conversations"][0]
    conversations = []
    for days_ago in reversed(range(days)):
        saved, at = copy.deepcopy(cafe), time.time() - days_ago * SECONDS_PER_DAY
        saved["state"]["id"] = name = f"conversation-{days_ago}"
        saved |= {"started": at, "updated": at}
        lesson = saved["lesson"]
        lesson |= {"seconds": 90, "card_events": []}
        lesson["scores"] |= {
            "grammar": 90 - 5 * days_ago,
            "pronunciation": None if days_ago == 2 else 80 - 3 * days_ago,
        }
        texts = [] if days_ago else ["My sister lives in Toronto.", MARKUP]
        lesson["memories"] = [{"conversation": name, "revision": n, "at": at, "text": t} for n, t in enumerate(texts)]
        think = next(seen for seen in lesson["observations"] if seen["name"] == "TH")
        think |= {"wrong": 1, "before": "/sɪŋk/", "after": "think /θɪŋk/"}
        conversations.append(saved)
    events = [
        {"card": card, "at": time.time() - SECONDS_PER_DAY + index, "rating": 0} for index, card in enumerate(CARDS)
    ]
    return {"format": 1, "level": None, "conversations": conversations, "card_events": events}


def open_progress(tab):
    tab.get_button("Progress").click()
    expect(tab.page.locator(".dashboard")).to_have_attribute("data-load", "loaded")
    return tab


def choose_file(tab, content, button="Import"):
    with tab.page.expect_file_chooser() as chooser:
        tab.get_button(button).click()
    if not isinstance(content, Path):
        content = {"name": "rehearsal.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(content)


def import_history(tab, days=8):
    choose_file(open_progress(tab), json.dumps(build_export(days)).encode())
    expect(get_total(tab, "conversations")).to_have_text(str(days))
    return tab


def download_file(tab, button):
    with tab.page.expect_download() as file:
        tab.get_button(button).click()
    return file.value.path().read_bytes()


def get_total(tab, name):
    return tab.page.locator(f"[data-total={name}] strong")


def get_secret(tab):
    return tab.page.wait_for_function("localStorage.getItem('rehearsal.secret')").json_value()


def test_empty_tab_leads_to_a_scene_that_is_kept_until_it_is_deleted(open_tab):
    tab = open_tab()
    get_secret(tab)
    expect(tab.page.locator(".next-scene")).to_have_count(0)
    open_progress(tab)
    expect(tab.page.locator(".first-visit")).to_be_visible()
    expect(tab.page.locator(".no-cards")).to_be_visible()
    expect(tab.page.locator(".sound-chart [data-mastery=unheard]")).to_have_count(39)

    tab.get_button("Start").click()
    expect(tab.replies).to_have_count(1)
    tab.wait_for_phase("ready")
    tab.send_text("Hello, how are you today?")
    open_progress(tab)
    expect(get_total(tab, "conversations")).to_have_text("1")
    tab.get_button("Continue").click()
    expect(tab.lines).to_have_text(["Hello, how are you today?"])
    expect(tab.lines).to_be_visible()

    open_progress(tab).click_button("Delete everything")
    tab.click_button("Yes, delete")
    expect(tab.page.locator(".first-visit")).to_be_visible()
    tab.click_button("Scenes")
    expect(tab.page.locator(".gallery")).to_be_visible()


def test_tab_shows_the_history_and_links_to_other_tabs(open_tab):
    tab = import_history(open_tab(timezone_id="Asia/Shanghai", viewport={"width": 360, "height": 740}))
    locate = tab.page.locator
    expect(get_total(tab, "streak")).to_have_text("8")
    expect(get_total(tab, "minutes")).to_have_text("12")
    expect(locate("[data-measure=grammar] figcaption")).to_contain_text(re.compile(r"90\s+up 35"))
    assert locate("[data-measure=pronunciation] .dots").get_attribute("d").count("M") == 7
    assert locate("[data-measure=pronunciation] .course").get_attribute("d").count("M") == 2
    expect(locate(".next-scene")).to_contain_text("slips this week")
    expect(locate(".mended .after strong")).to_have_text("wants")
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.page.set_viewport_size({"width": 1200, "height": 800})

    expect(locate(".past-conversations .chip")).to_have_count(6)
    tab.click_button("Show older")
    expect(locate(".past-conversations .chip")).to_have_count(8)

    tab.get_button("Report").last.click()
    expect(tab.report).to_be_visible()

    open_progress(tab).click_button("B2+")
    expect(locate(".own-level .tag")).to_have_text("B2+")
    locate(".remembered li", has_text="Toronto").get_by_role("button").click()
    expect(locate(".remembered q")).to_have_text([MARKUP])

    expect(locate(".sound-chart [data-sound=N]")).to_have_accessible_name(re.compile("Mastered"))
    locate(".sound-chart").get_by_role("button", name="Focus").click()
    expect(locate(".drill h2")).to_contain_text("θ")


def test_cards_are_answered_one_at_a_time_aloud_or_typed(open_tab):
    tab = import_history(open_tab(), days=1)
    question, solution, verdict = map(tab.page.locator, [".question", ".solution", ".card-verdict"])
    expect(question).to_have_text("My friend want a small tea.")
    expect(solution).to_be_hidden()
    tab.send_speech("My friend wants a small tea.")
    expect(verdict).to_contain_text(re.compile(r"Right!.*Pronunciation: \d+", re.S))
    expect(solution).to_be_visible()
    tab.wait_for_sound()

    tab.click_button("Next")
    expect(question).to_have_text("雨伞")
    expect(solution).to_be_hidden()
    tab.send_text(MARKUP)
    expect(verdict).to_contain_text("come back soon")
    expect(verdict.locator("q")).to_have_text(MARKUP)

    tab.click_button("Next")
    tab.click_button("I don't know")
    expect(solution).to_contain_text("receipt")
    tab.click_button("Next")
    expect(tab.page.locator(".no-cards")).to_be_visible()


def test_export_restores_what_was_deleted_and_bad_files_are_refused(open_tab, tmp_path):
    tab = import_history(open_tab(), days=2)
    export = download_file(tab, "Export all (JSON)")
    assert '"雨伞","umbrella"' in download_file(tab, "Anki cards (CSV)").decode()

    tab.click_button("Delete everything")
    tab.click_button("Keep my data")
    assert download_file(tab, "Export all (JSON)") == export
    tab.click_button("Delete everything")
    tab.click_button("Yes, delete")
    expect(tab.page.locator(".first-visit")).to_be_visible()

    choose_file(tab, export[:-20])
    expect(tab.notice).to_contain_text("not a Rehearsal export", use_inner_text=True)
    # Playwright takes seconds to transfer a buffer of this size, so these two are chosen by path.
    random_path, padded_path = tmp_path / "random.json", tmp_path / "padded.json"
    random_path.write_bytes(base64.b64encode(os.urandom(MAX_REQUEST_BYTES * 3 // 4)))
    padded_path.write_bytes(export + b" " * MAX_REQUEST_BYTES)
    choose_file(tab, random_path)
    expect(tab.notice).to_contain_text("too large", use_inner_text=True)
    # Larger than a request may be, until it is compressed.
    choose_file(tab, padded_path)
    expect(get_total(tab, "conversations")).to_have_text("2")
    assert download_file(tab, "Export all (JSON)") == export


def test_browsers_see_nothing_of_each_other_until_they_are_linked(open_tab):
    laptop, phone = import_history(open_tab(), days=2), open_progress(open_tab())
    expect(phone.page.locator(".first-visit")).to_be_visible()
    assert json.loads(download_file(phone, "Export all (JSON)"))["conversations"] == []

    entry = phone.page.get_by_role("textbox", name="Code from the other device")
    entry.fill("AAAAA-AAAAA")
    phone.click_button("Link")
    expect(phone.notice).to_contain_text("wrong, used or expired")
    laptop.click_button("Make a code")
    expect(laptop.page.locator(".link-code")).to_be_visible()
    entry.fill(laptop.page.locator(".link-code").inner_text().lower())
    entry.press("Enter")
    expect(get_total(phone, "conversations")).to_have_text("2")


def test_learner_is_the_same_in_every_tab_and_after_a_restart(open_tab, tmp_path):
    # A separate server, which never loads a model.
    port = free_port()
    with serve_page(Tutor(data_dir=tmp_path), port) as url:
        first = open_tab(url=url)
        second = open_tab(url=url, same_profile_as=first)
        assert get_secret(first) == get_secret(second)
        assert get_secret(first) not in requests.get(f"{url}/config").text
        import_history(first, days=1)
        for tab in (first, second):
            tab.page.goto("about:blank")
    with serve_page(Tutor(data_dir=tmp_path), port):
        second.page.goto(url)
        expect(get_total(open_progress(second), "conversations")).to_have_text("1")
        second.page.close()


def test_recovery_is_offered_and_its_file_or_key_restores_a_cleared_browser(open_tab):
    tab = open_tab().start_scene("cafe")
    tab.send_text("A small mocha, please.")
    tab.click_button("Finish")
    offer = tab.page.locator(".recovery-offer:visible")
    expect(offer).to_have_count(1)
    tab.click_button("Choose a scene")
    expect(tab.page.locator(".suggestions .recovery-offer")).to_be_visible()
    offer.get_by_role("button").click()
    expect(tab.get_button("Save a recovery file")).to_be_focused()
    file = download_file(tab, "Save a recovery file")
    key = json.loads(file)["recovery_key"]
    expect(tab.page.locator(".recovery-key")).to_have_text(key)
    tab.get_button("Scenes").click()
    expect(tab.page.locator(".suggestion").first).to_be_visible()
    expect(offer).to_have_count(0)

    by_file, by_key = open_progress(open_tab()), open_progress(open_tab())
    choose_file(by_file, file, "Open a recovery file")
    expect(get_total(by_file, "conversations")).to_have_text("1")
    entry = by_key.page.get_by_role("textbox", name="Recovery key")
    entry.fill(key[:-1])
    by_key.click_button("Restore")
    expect(by_key.notice).to_contain_text("recovery key is wrong")
    entry.fill(key)
    by_key.click_button("Restore")
    expect(get_total(by_key, "conversations")).to_have_text("1")
