import pytest
from playwright.sync_api import expect
from serving import serve_page

from tutor import Tutor
from tutor.i18n import gettext
from tutor.models.runtime.load_progress import Download, LoadProgress

pytestmark = [pytest.mark.browser, pytest.mark.models]


@pytest.mark.slow
def test_the_page_shows_progress_then_opens_while_an_optional_model_loads(tutor, open_tab, monkeypatch):
    tutor.warm()
    monkeypatch.setattr(tutor.models, "progress", progress := LoadProgress())
    required = progress.add_task(gettext("Speech recognition"))
    optional = progress.add_task(gettext("Large chat model"), is_optional=True)
    with serve_page(Tutor(models=tutor.models)) as url:
        tab = open_tab(url=url)
        row, banner = tab.page.locator(".load-tasks li").first, tab.page.locator(".load-banner")
        with required.track_progress():
            required.downloads.append(download := Download(250_000_000, 967_000_000))
            expect(row).to_have_text("Speech recognition Downloading 250 / 967 MB", use_inner_text=True)
            tab.get_button("中文").click()
            download.received_bytes = 500_000_000
            expect(row).to_have_text("语音识别 正在下载 500 / 967 MB", use_inner_text=True)
            tab.get_button("English").click()
        with optional.track_progress():
            optional.downloads.append(Download(1_000_000_000, 6_000_000_000))
            expect(banner).to_have_text("Large chat model Downloading 1000 / 6000 MB", use_inner_text=True)
            tab.start_scene("cafe").send_text("A small mocha, please.")
            expect(tab.replies).to_have_count(2)
        expect(banner).to_be_hidden()
        tab.page.close()
