import os
import subprocess
import sys

import pytest
import requests
from page_client import PageClient
from serving import free_port, is_listening, serve_page, wait_until

from tutor import Tutor

pytestmark = pytest.mark.models

REPLICA = """
import sys
from tutor import Tutor
from tutor.ui.app import launch_app
launch_app(Tutor(), host="127.0.0.1", port=int(sys.argv[1]), warm=False).block_thread()
"""


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
def test_a_conversation_goes_on_at_a_second_replica_when_the_first_is_killed(tutor, url):
    port = free_port()
    first = subprocess.Popen([sys.executable, "-c", REPLICA, str(port)], env=os.environ | {"TUTOR_DATABASE": url})
    second = Tutor(models=tutor.models, database=url)
    try:
        with serve_page(second) as second_url:
            wait_until(lambda: is_listening(port), first)
            page = PageClient(requests.Session(), f"http://127.0.0.1:{port}")
            before_the_turn = page.send_command("start", scene="cafe")["view"]
            page.send_command("say", text="Two small americanos, please.")
            first.kill()
            # The answer was lost on its way, so only the database knows of the turn.
            page.url, page.view = second_url, before_the_turn
            state = second.resume(page.send_command("say", text="And a muffin.")["view"]["saved"])
            assert [item["quantity"] for item in state.turns[-1].slots["order"]] == [2, 1]
    finally:
        first.kill()
        first.wait()
        second.close()
