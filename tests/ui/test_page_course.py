"""The Today tab: onboarding, the placement and a day's plan."""

import json
import time

import pytest
from course_helpers import PLACEMENT_ANSWERS
from playwright.sync_api import expect
from test_page_progress import build_export, choose_file, get_total, open_progress

pytestmark = [pytest.mark.browser, pytest.mark.models]

SCENE_LINES = [
    "Hello, I have a problem.",
    "I am sorry, it happened yesterday.",
    "My name is Mei Chen.",
    "Can you help me with that?",
]


def get_midday_time_zone():
    """The local day must not end during a test. These zone names have the opposite sign of their offset."""
    return f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"


def get_heading(tab):
    return tab.page.locator(".today h1:visible")


def list_step_statuses(tab):
    return tab.page.locator(".steps li").evaluate_all(
        "rows => rows.map(({ dataset }) => [dataset.step, dataset.status])"
    )


def click_bar_button(tab, name):
    tab.page.locator(".step-bar").get_by_role("button", name=name, exact=True).click()


def test_a_newcomer_is_placed_and_finishes_the_plan(open_tab):
    tab = open_tab(timezone_id=get_midday_time_zone())
    page, question = tab.page, tab.page.locator(".placement-question:visible")
    page.get_by_role("button", name="Start a daily course").click()
    page.locator("[data-purpose=travel]").click()
    expect(question).to_contain_text("Question 1 of 4")
    tab.send_exact_speech(PLACEMENT_ANSWERS[0])
    expect(question).to_contain_text("Question 2 of 4")
    page.reload()
    for number, answer in enumerate(PLACEMENT_ANSWERS[1:], 2):
        expect(question).to_contain_text(f"Question {number} of 4")
        tab.send_text(answer)
    expect(get_heading(tab)).to_contain_text("Your level is about")
    tab.get_button("See today's plan").click()
    tab.get_button("Start today's plan").click()

    expect(tab.replies).to_have_count(1)
    for line in SCENE_LINES:
        tab.send_text(line)
    expect(page.locator(".step-bar")).to_contain_text("Skip this step")
    tab.click_button("Finish")
    click_bar_button(tab, "Next step")

    expect(page.locator(".practice")).to_have_attribute("data-listening", "dictation")
    tab.wait_for_phase("ready")
    tab.send_text("How can I help you?")
    tab.click_button("Shadowing")
    for _ in range(4):
        tab.click_button("Next line")
    tab.click_button("Finish the set")
    click_bar_button(tab, "Finish today's plan")
    expect(get_heading(tab)).to_contain_text("That's all for today")
    page.reload()
    expect(get_heading(tab)).to_contain_text("That's all for today")
    assert list_step_statuses(tab) == [["scene", "done"], ["listening", "done"]]
    tab.get_button("Scenes").click()
    tab.get_button("Choose a scene").click()
    expect(page.locator(".estimate")).to_contain_text("from your placement")


@pytest.mark.slow
def test_cards_a_sound_drill_and_a_replay_lead_to_each_other_on_a_phone(open_tab):
    tab = open_tab(timezone_id=get_midday_time_zone(), viewport={"width": 390, "height": 760})
    page, export = tab.page, build_export(3)
    export["card_events"] = export["card_events"][:1]
    for saved in export["conversations"]:
        saved["lesson"]["observations"] = [seen for seen in saved["lesson"]["observations"] if seen["name"] == "TH"]
    choose_file(open_progress(tab), json.dumps(export).encode())
    expect(get_total(tab, "conversations")).to_have_text("3")
    tab.get_button("Today").click()
    page.locator("[data-purpose=work]").click()
    tab.get_button("Skip the placement").click()
    expect(page.locator(".steps li")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    said = page.locator(".steps q").inner_text()
    tab.get_button("Start today's plan").click()

    expect(page.locator(".today .card-face")).to_contain_text("My friend want a small tea.")
    tab.wait_for_phase("ready")
    tab.send_text("My friend wants a small tea.")
    tab.click_button("Next")
    click_bar_button(tab, "Next step")

    expect(page.locator(".drill h2")).to_contain_text("θ")
    tab.text_box.fill("think")
    tab.send_exact_speech("think")
    expect(page.locator(".step-bar")).to_contain_text("Record 2 more words")
    click_bar_button(tab, "Skip this step")
    expect(page.locator(".step-bar")).to_contain_text("Step 3 of 5")
    tab.wait_for_phase("ready")
    click_bar_button(tab, "Skip this step")

    expect(page.locator(".step-bar q")).to_have_text(said)
    tab.wait_for_phase("ready")
    tab.send_text("Could I have a small tea, please?")
    expect(page.locator(".step-bar")).to_contain_text("Next step")
    page.locator(".current-step").click()
    expect(page.locator(".steps [data-status=done]")).to_have_count(2)
    assert [status for _, status in list_step_statuses(tab)] == ["done", "skipped", "skipped", "done", "pending"]
