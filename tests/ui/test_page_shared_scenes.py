"""Offering, voting on and admitting a scene on the page."""

import pytest
import requests
from fake_models import create_tutor
from playwright.sync_api import expect
from serving import free_port, serve_page
from shared_scene_fixtures import FINISHING_LINE, KIOSK_YAML

from tutor import Tutor, TutorError
from tutor.ui.app import launch_app

PASSWORD = "a long password"
BYLINE = "<b>Ms Chen</b>"


@pytest.fixture
def settings(tmp_path):
    logins = tmp_path / "logins.txt"
    logins.write_text("".join(f"{name}:{PASSWORD}\n" for name in ("mei", "li", "head")))
    return {"data_dir": tmp_path, "logins": logins, "administrators": "head"}


@pytest.mark.browser
@pytest.mark.models
def test_scene_is_offered_voted_on_and_admitted(tutor, open_tab, settings):
    served_tutor = Tutor(models=tutor.models, **settings)
    scene_id = served_tutor.visitor("", login="mei").add_scene(KIOSK_YAML)
    # The models load here, where no step's timeout applies.
    served_tutor.start(scene_id).prepare()

    def log_in(login):
        tab = open_tab(url=url, http_credentials={"username": login, "password": PASSWORD})
        expect(tab.page.locator(".suggestion").first).to_be_visible()
        return tab

    def click_buttons(tab, *names):
        for name in names:
            tab.get_button(name).first.click()

    with serve_page(served_tutor) as url:
        author = log_in("mei")
        click_buttons(author, "Make a scene", "Offer to everybody")
        author.page.get_by_label("Name to show").fill(BYLINE)
        author.page.keyboard.press("Enter")
        expect(author.page.locator("#own-offers")).to_contain_text("Unreviewed")
        author.page.close()

        player = log_in("li")
        expect(player.page.locator(".admitted-cards .card")).to_have_count(0)
        click_buttons(player, "Shared scenes")
        expect(player.page.locator(".offer")).to_contain_text(f"By {BYLINE}")
        expect(player.page.locator("[data-action=vote], .moderation")).to_have_count(0)
        assert scene_id not in player.page.content()
        click_buttons(player, "Play")
        expect(player.replies).to_have_count(1)
        player.wait_for_phase("ready")
        player.send_text(FINISHING_LINE)
        click_buttons(player, "Vote on this scene", "I liked it")
        expect(player.page.locator("#played-offer [aria-pressed=true]")).to_contain_text("I liked it")
        player.page.close()

        administrator = log_in("head")
        click_buttons(administrator, "Shared scenes", "Read it all")
        expect(administrator.page.locator(".vote-counts")).to_contain_text("Likes: 1, dislikes: 0")
        expect(administrator.page.locator(".offer-source")).to_contain_text("Enjoy your paper.")
        click_buttons(administrator, "Admit to the gallery")
        expect(administrator.page.locator(".offer")).to_have_count(0)
        click_buttons(administrator, "Scenes")
        expect(administrator.page.locator(".admitted-cards .card")).to_contain_text("At the kiosk")
        administrator.page.close()
    served_tutor.close()


def test_server_functions_take_role_from_login(settings):
    served_tutor = create_tutor(**settings)
    author = served_tutor.visitor("", login="mei")
    scene_id = author.add_scene(KIOSK_YAML)
    data = {"id": author.shared_scenes.offer(scene_id), "scene_id": scene_id, "secret": "a" * 32, "login": "head"}
    permissions = [
        ("list_offers", {}, {"mei", "li", "head"}),
        ("list_offers", {"status": "removed"}, {"head"}),
        ("offer_scene", {}, {"mei"}),
        ("read_offer", {}, {"head"}),
        ("vote_on_offer", {"liked": True}, {"li"}),
        *(("moderate_offer", {"decision": decision}, {"head"}) for decision in ("admit", "remove", "restore")),
        ("withdraw_offer", {}, {"mei"}),
    ]
    served_tutor.start(data["id"], served_tutor.visitor("", login="li")).say(FINISHING_LINE)
    with serve_page(served_tutor) as url:
        components = requests.get(f"{url}/config", auth=("li", PASSWORD)).json()["components"]
        (component_id,) = [item["id"] for item in components if "tab community" in str(item["props"])]
        for function, fields, allowed_logins in permissions:
            body = {"component_id": component_id, "fn_name": function, "session_hash": "x", "data": data | fields}
            for login in ("li", "head", "mei"):
                response = requests.post(f"{url}/gradio_api/component_server/", json=body, auth=(login, PASSWORD))
                assert ("problem" not in response.json()) == (login in allowed_logins), (function, login)
                assert response.ok and (login == "mei" or scene_id not in response.text)
    served_tutor.close()


@pytest.mark.parametrize("changes", [{"administrators": "head,haed"}, {"administrators": "haed", "logins": None}])
def test_administrator_without_login_is_refused_at_start_up(settings, changes):
    with pytest.raises(TutorError, match="administrators: haed must"):
        launch_app(create_tutor(**settings | changes), host="127.0.0.1", port=free_port(), warm=False)
