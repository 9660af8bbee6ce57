"""The weekly summary in the progress tab."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_first_conversation_is_counted_and_claims_no_change(cafe):
    cafe.send_text("A latte, please.")
    cafe.click_button("Progress")
    summary = cafe.page.locator(".weekly-summary")
    expect(summary).to_have_attribute("data-verdict", "no_baseline")
    expect(summary.locator("li", has_text="Conversations held").locator("strong")).to_have_text("1")
    expect(summary.locator(".weekly-changes li")).to_have_count(0)
