"""Writing, testing and editing a scene without YAML."""

import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]

GOAL = "stages.main.goals.goal_1"
REQUIRED_VALUES = {
    "title.en": "At the <b>library</b>",
    "brief.en": "Renew your book.",
    "character.title.en": "Librarian",
    "character.name": "Ada",
    "character.role": "a librarian",
    "character.manner": "kind",
    f"{GOAL}.label.en": "Ask to renew the book",
    f"{GOAL}.ask": "What can I do for you?",
    f"{GOAL}.description": "They ask to renew the book.",
    f"{GOAL}.examples": "Can I renew this book?",
}


def get_field(tab, dotted_path):
    name = json.dumps(dotted_path.split("."), separators=(",", ":"))
    return tab.page.locator(f".scene-form [name='{name}']")


def fill_fields(tab, values):
    for path, value in values.items():
        get_field(tab, path).fill(value)


def test_a_scene_is_written_tested_and_edited_in_the_form(open_tab):
    tab = open_tab()
    tab.get_button("Make a scene").click()
    tab.click_button("Start from a blank form")
    tab.get_button("Check and save").click()
    expect(get_field(tab, "title.en")).to_be_focused()
    expect(get_field(tab, "title.en")).to_have_accessible_description("Fill this in.")
    fill_fields(tab, REQUIRED_VALUES | {f"{GOAL}.say": "One. Two. Three."})
    tab.click_button("Add a fact")
    expect(get_field(tab, f"{GOAL}.say")).to_have_accessible_description(re.compile("at most two sentences"))
    fact = {
        "description": "They ask about opening times.",
        "examples": "When do you close?",
        "say": "We close at 5 pm.",
    }
    fill_fields(tab, {f"facts.fact_1.{key}": value for key, value in fact.items()} | {f"{GOAL}.say": "Of course."})

    tab.page.reload()
    expect(get_field(tab, "facts.fact_1.say")).to_have_value("We close at 5 pm.")
    tab.send_text("When do you close?")
    expect(tab.page.locator("[data-match=fact]")).to_contain_text("They ask about opening times.")
    tab.send_text("I would like to renew my book, please.")
    expect(tab.page.locator("[data-match=met]")).to_contain_text("Ask to renew the book")
    expect(tab.page.locator("[data-match=end]")).to_be_visible()

    tab.click_button("Check and save")
    expect(tab.page.locator(".own strong")).to_contain_text("At the <b>library</b>")
    scene_id = tab.page.locator(".own [data-id]").get_attribute("data-id")
    tab.click_button("Edit")
    fill_fields(tab, {"greeting": "Good evening, what do you need?"})
    tab.click_button("Advanced (YAML)")
    expect(tab.page.locator(".source:visible")).to_have_value(re.compile("Good evening"))
    tab.click_button("Check and save")
    expect(tab.page.locator(".scene-editor")).to_be_hidden()
    expect(tab.page.locator(".own [data-id]")).to_have_attribute("data-id", scene_id)
    tab.get_button("Play").click()
    expect(tab.replies).to_contain_text(["Good evening"])
