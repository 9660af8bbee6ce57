"""The text box, the buttons and the page's settings."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.models]


def test_help_buttons_answer_without_a_learner_line_and_can_be_undone(cafe):
    expect(cafe.get_button("Undo")).to_be_disabled()
    cafe.click_button("Hint")
    expect(cafe.replies).to_have_count(2)
    cafe.click_button("Undo")
    expect(cafe.replies).to_have_count(1)
    for name in ["Again", "Slower"]:
        cafe.click_button(name)
    expect(cafe.replies).to_have_count(3)
    expect(cafe.lines).to_have_count(0)


def test_hint_is_written_once_in_english_and_translated_in_chinese(cafe):
    for _ in range(3):
        cafe.click_button("Hint")
        hint = cafe.replies.last.locator(".phrase").inner_text()
        assert cafe.page.locator(".transcript").inner_text().count(hint) == 1
    expect(cafe.page.locator(".note:visible")).to_have_count(0)
    cafe.click_button("中文")
    expect(cafe.page.locator(".note").last).to_be_visible()


def test_scene_follows_an_edited_line(cafe):
    cafe.send_text("What time do you close?")
    cafe.click_button("Edit")
    expect(cafe.text_box).to_have_value("What time do you close?")
    cafe.send_text("Could I have a large mocha, please?")
    expect(cafe.lines).to_have_text(["Could I have a large mocha, please?"])
    expect(cafe.replies).to_have_count(2)
    expect(cafe.page.locator(".task .met").first).to_be_visible()


def test_refused_line_stays_in_the_box(cafe):
    line = "latte " * 700
    cafe.send_text(line)
    expect(cafe.notice).to_contain_text("4,000", use_inner_text=True)
    expect(cafe.text_box).to_have_value(line)
    expect(cafe.replies).to_have_count(1)


def test_enter_during_chinese_composition_does_not_send(cafe):
    cafe.text_box.fill("I am allergic to ")
    input_method = cafe.page.context.new_cdp_session(cafe.page)
    input_method.send("Input.imeSetComposition", {"text": "huasheng", "selectionStart": 8, "selectionEnd": 8})
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    input_method.send("Input.insertText", {"text": "花生"})
    cafe.text_box.press("Enter")
    expect(cafe.lines).to_have_text(["I am allergic to 花生"])


def test_markup_in_a_line_stays_text(cafe):
    line = "A <b>latte</b> <img src=x> & `${1 + 1}` {{ 2 + 2 }}, please"
    cafe.send_text(line)
    expect(cafe.lines).to_have_text([line])
    expect(cafe.page.locator(".transcript :is(b, img)")).to_have_count(0)


def test_listening_mode_hides_each_reply_until_it_is_tapped(cafe):
    cafe.click_button("Listening mode")
    expect(cafe.replies.first).to_be_hidden()
    cafe.click_button("Tap to show the words")
    cafe.send_text("A latte, please.")
    expect(cafe.replies.first).to_be_visible()
    expect(cafe.replies.nth(1)).to_be_hidden()


def test_frustration_offers_an_easier_level(cafe):
    cafe.send_text("This is too hard, my English is terrible.")
    expect(cafe.get_button("Stop for now")).to_be_visible()
    cafe.click_button("Make it easier")
    expect(cafe.page.locator(".partner .tag")).to_have_text("A2")


def test_finishing_early_shows_a_summary_and_can_be_resumed(cafe):
    cafe.send_text("A latte, please.")
    cafe.click_button("Finish")
    expect(cafe.report).to_contain_text("in 1 turn")
    cafe.click_button("Keep going")
    cafe.send_text("Large, please.")
    expect(cafe.lines).to_have_count(2)


def test_asking_for_another_scene_offers_the_gallery(cafe):
    cafe.send_text("Can we change to a different scene?")
    cafe.click_button("Choose a scene")
    cafe.page.get_by_text("Challenge").click()
    cafe.start_scene("hotel")
    expect(cafe.page.locator(".partner .tag")).to_have_text("B2+")


def test_chinese_phone_fits_and_keeps_its_settings(open_tab):
    tab = open_tab(locale="zh-CN", color_scheme="dark", viewport={"width": 360, "height": 640}, is_mobile=True)
    expect(tab.page.locator("body")).to_contain_class("dark")
    tab.click_button("浅色或深色")
    tab.click_button("English")
    tab.page.reload()
    tab.click_button("中文")
    expect(tab.page.locator("body")).not_to_contain_class("dark")
    tab.start_scene("airport")
    for control in [
        tab.microphone,
        tab.text_box,
        tab.get_button("提示"),
        tab.get_button("撤销"),
        tab.get_button("结束"),
        tab.get_button("反馈方式"),
    ]:
        expect(control).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("button", name="你的任务").click()
    expect(tab.page.locator(".task .goals")).to_be_visible()
