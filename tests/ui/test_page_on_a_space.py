import pytest
from learner_tab import is_call_to
from playwright.sync_api import expect
from serving import free_port, serve_page

from tutor import Tutor
from tutor.pipeline.executors import ZeroGpuExecutor

pytestmark = [pytest.mark.browser, pytest.mark.models]

WAIT_FOR_BACKUP_SCRIPT = """async (expected) => {
  const awaitResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await awaitResult(indexedDB.open("rehearsal"));
  for (let attempt = 0; attempt < 300; attempt++) {
    const record = await awaitResult(database.transaction("copies").objectStore("copies").get("export"));
    const gzip = record && new Blob([Uint8Array.from(atob(record.gzip), (byte) => byte.charCodeAt())]);
    const text = gzip && (await new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip"))).text());
    if (text?.includes(expected)) return database.close();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`the backup in IndexedDB does not contain ${expected}`);
}"""


@pytest.fixture(scope="module", autouse=True)
def warm_models(tutor):
    tutor.warm()


@pytest.mark.parametrize("has_unreachable_database", [False, True])
def test_progress_survives_a_erased_disk_in_the_visitors_browser(
    tutor, open_tab, tmp_path, monkeypatch, has_unreachable_database
):
    if has_unreachable_database:
        monkeypatch.setenv("TUTOR_DATABASE", f"postgresql://tutor@127.0.0.1:{free_port()}/tutor")
    monkeypatch.setenv("SPACE_ID", "class/rehearsal")
    with serve_page(Tutor(models=tutor.models, data_dir=tmp_path / "first")) as url:
        tab = open_tab(url=url).start_scene("cafe")
        tab.send_text("A small mocha, please.")
        with tab.page.expect_response(lambda r: is_call_to(r.request, "get_backup") and "mocha" in r.text()):
            tab.click_button("Finish")
        tab.page.evaluate(WAIT_FOR_BACKUP_SCRIPT, "mocha")
        tab.page.close()
    monkeypatch.setattr("tutor.ui.progress.data_management._PROCESS_ID", "restarted")
    with serve_page(Tutor(models=tutor.models, data_dir=tmp_path / "wiped"), port=int(url.rpartition(":")[2])):
        new_tab = open_tab(same_profile_as=tab, url=url)
        new_tab.click_button("Progress")
        new_tab.click_button("Report")
        expect(new_tab.lines).to_contain_text(["mocha"])
        new_tab.page.close()


def test_zero_gpu_turns_use_the_queue_route_that_carries_sign_in_headers_and_recover_from_its_loss(tutor, open_tab):
    call_count = 0

    def decorate(run_turn):
        def count_call(*_):
            nonlocal call_count
            call_count += 1
            raise RuntimeError("The quota is exhausted")

        return count_call

    def create_executor(pipeline):
        return ZeroGpuExecutor(pipeline, tutor.services.pipeline, lambda duration: decorate)

    with serve_page(Tutor(models=tutor.models, create_executor=create_executor)) as url:
        tab = open_tab(url=url).start_scene("cafe")
        tab.send_text("A small mocha, please.")
        expect(tab.replies).to_have_count(2)
        assert any("/queue/join" in address for address in tab.requested)
        assert not any("/run/predict" in address for address in tab.requested)
        assert call_count == 1

        tab.page.route("**/gradio_api/queue/data*", lambda route: route.abort())
        tab.page.route("**/gradio_api/app_id*", lambda route: route.abort())
        tab.send_text("And a muffin.")
        expect(tab.get_button("Retry")).to_be_visible()
        expect(tab.page.get_by_text("Connection to the server was lost")).to_be_hidden()
        tab.page.unroute_all()
        expect(tab.lines).to_have_text(["A small mocha, please.", "And a muffin."])
        expect(tab.text_box).to_have_value("")
        tab.page.close()
