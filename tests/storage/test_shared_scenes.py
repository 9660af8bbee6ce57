"""Offering, voting on and moderating shared scenes."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from fake_models import create_tutor
from learner_helpers import play_scene, sqlite_only
from shared_scene_fixtures import FINISHING_LINE, KIOSK_YAML
from typer.testing import CliRunner

from tutor import InputError
from tutor.cli import app

EDITED_YAML = KIOSK_YAML.replace("At the kiosk", "At the stall")


@pytest.fixture
def shared(fake_tutor):
    """An offer by the learner `author`, and the host's view of it."""
    author = fake_tutor.learner("Mei Chen")
    scene_id = author.add_scene(KIOSK_YAML)
    offer_id = author.shared_scenes.offer(scene_id)
    return SimpleNamespace(author=author, scene_id=scene_id, id=offer_id, host=fake_tutor.shared_scenes)


def finish_scene(tutor, learner, scene_id):
    learner = tutor.learner(learner) if isinstance(learner, str) else learner
    assert play_scene(tutor, learner, FINISHING_LINE, scene=scene_id).state.progress.completed
    return learner


def get_counts(shared):
    offer = shared.host.find_offer(shared.id)
    return offer.like_count, offer.dislike_count


def list_ids(offers):
    return [offer.id for offer in offers]


ALL_ROLES = {
    "author",
    "author_device",
    "finisher",
    "quitter",
    "stranger",
    "administrator",
    "namesake",
    "linked",
    "host",
}
AUTHORS, ADMINISTRATORS = {"author", "author_device"}, {"administrator", "host"}
PERMISSIONS = {
    "list": (lambda caller, ids: caller.list_offers(), ALL_ROLES),
    "list admitted": (lambda caller, ids: caller.list_offers("admitted"), ALL_ROLES),
    "list removed": (lambda caller, ids: caller.list_offers("removed"), ADMINISTRATORS),
    "count removed": (lambda caller, ids: caller.count_offers("removed"), ADMINISTRATORS),
    "read": (lambda caller, ids: caller.read_source(ids.offer), ADMINISTRATORS),
    "vote": (lambda caller, ids: caller.vote(ids.offer, True), {"finisher"}),
    "offer": (lambda caller, ids: caller.offer(ids.scene), AUTHORS),
    "admit": (lambda caller, ids: caller.admit(ids.offer), ADMINISTRATORS),
    "remove": (lambda caller, ids: caller.remove(ids.offer), ADMINISTRATORS),
    "restore": (lambda caller, ids: caller.restore(ids.offer), ADMINISTRATORS),
    "withdraw": (lambda caller, ids: caller.withdraw(ids.offer), AUTHORS),
}


@sqlite_only
def test_each_role_against_each_action(open_fake_tutor, monkeypatch):
    monkeypatch.setenv("TUTOR_ADMINISTRATORS", "head, deputy")
    tutor = open_fake_tutor()
    learners = {role: tutor.visitor("", login=role) for role in ALL_ROLES - {"host"}}
    learners |= {"administrator": tutor.visitor("", login="deputy"), "namesake": tutor.learner("deputy")}
    learners["author_device"].link(learners["author"].link_code())
    learners["linked"].link(learners["administrator"].link_code())
    callers = {role: learner.shared_scenes for role, learner in learners.items()} | {"host": tutor.shared_scenes}
    author, host = callers["author"], callers["host"]
    ids = SimpleNamespace(scene=learners["author"].add_scene(KIOSK_YAML))
    ids.offer = author.offer(ids.scene)
    for role in ("author", "finisher"):
        finish_scene(tutor, learners[role], ids.offer)
    play_scene(tutor, learners["quitter"], "Hello.", scene=ids.offer).set_stopped(True)

    views = {role: caller.list_offers()[0] for role, caller in callers.items()}
    assert {role for role, offer in views.items() if offer.like_count is not None} == ADMINISTRATORS
    assert {role for role, offer in views.items() if offer.can_vote} == {"finisher"}
    for action, (call, allowed_roles) in PERMISSIONS.items():
        before = host.find_offer(ids.offer)
        for role in ALL_ROLES - allowed_roles:
            with pytest.raises(InputError, match=r"^(Only|Finish|You cannot)"):
                call(callers[role], ids)
        assert host.find_offer(ids.offer) == before, action
        for role in allowed_roles:
            call(callers[role], ids)
            if action == "withdraw":
                ids.offer = author.offer(ids.scene)


@sqlite_only
def test_nothing_is_public_and_nobody_is_an_administrator_by_default(fake_tutor):
    fake_tutor.learner("mei").add_scene(KIOSK_YAML)
    assert fake_tutor.shared_scenes.list_offers() == fake_tutor.shared_scenes.list_gallery() == []
    assert not any(fake_tutor.visitor("a" * 32, login).shared_scenes.is_administrator for login in (None, "", "admin"))


@sqlite_only
def test_offer_discloses_no_private_id_name_or_comment(fake_tutor, shared):
    player = finish_scene(fake_tutor, "li", shared.id)
    offers = [*player.shared_scenes.list_offers(), *shared.host.list_offers()]
    visible = f"{offers} {json.dumps(player.export())} {shared.host.read_source(shared.id)}"
    assert "At the kiosk" in visible
    assert not re.search(f"{shared.scene_id[4:]}|chen|private note", visible, re.IGNORECASE)


def test_edit_changes_neither_offer_nor_gallery_until_it_is_admitted(fake_tutor, shared):
    player = finish_scene(fake_tutor, "li", shared.id)
    player.shared_scenes.vote(shared.id, True)
    shared.host.admit(shared.id)
    assert shared.author.shared_scenes.offer(shared.scene_id, "Unreviewed byline") == shared.id
    shared.author.update_scene(shared.scene_id, EDITED_YAML)
    assert [offer.is_outdated for offer in shared.author.shared_scenes.list_own_offers()] == [True]
    replaced_id = shared.author.shared_scenes.offer(shared.scene_id)
    shared.author.update_scene(shared.scene_id, EDITED_YAML.replace("stall", "stand"))
    new_id = shared.author.shared_scenes.offer(shared.scene_id)
    assert [(offer.title.en, offer.byline) for offer in shared.host.list_gallery()] == [("At the kiosk", "")]
    assert fake_tutor.start(shared.id).scene.title.en == "At the kiosk"
    assert [(offer.id, offer.like_count) for offer in shared.host.list_offers()] == [(new_id, 0)]
    with pytest.raises(InputError, match="Finish"):
        player.shared_scenes.vote(new_id, True)
    with pytest.raises(InputError, match="no longer"):
        shared.host.admit(replaced_id)
    shared.host.admit(new_id)
    assert [offer.title.en for offer in shared.host.list_gallery()] == ["At the stand"]


@sqlite_only
def test_vote_needs_an_ending_in_the_offered_version(fake_tutor, shared):
    assert play_scene(fake_tutor, "early", "Goodbye.", scene=shared.id).done
    play_scene(fake_tutor, "undone", FINISHING_LINE, scene=shared.id).undo()
    finish_scene(fake_tutor, "student", shared.scene_id).shared_scenes.vote(shared.id, True)
    shared.author.update_scene(shared.scene_id, EDITED_YAML)
    finish_scene(fake_tutor, "other version", shared.scene_id)
    for name in ("early", "undone", "other version"):
        with pytest.raises(InputError, match="Finish"):
            fake_tutor.learner(name).shared_scenes.vote(shared.id, True)
    assert get_counts(shared) == (1, 0)


def test_vote_counts_once_across_changes_links_and_deletion(fake_tutor, shared):
    phone, laptop, tablet = (finish_scene(fake_tutor, name, shared.id) for name in ("phone", "laptop", "tablet"))
    for liked, expected in [(True, (1, 0)), (True, (1, 0)), (False, (0, 1)), (None, (0, 0))]:
        phone.shared_scenes.vote(shared.id, liked)
        assert get_counts(shared) == expected
    for device, liked in [(tablet, True), (phone, True), (laptop, False)]:
        device.shared_scenes.vote(shared.id, liked)
    laptop.link(phone.link_code())
    assert get_counts(shared) == (1, 1)
    tablet.recover(phone.create_recovery_key())
    assert get_counts(shared) == (0, 1)
    tablet.shared_scenes.vote(shared.id, True)
    assert (get_counts(shared), laptop.shared_scenes.find_offer(shared.id).vote) == ((1, 0), True)
    phone.delete()
    assert get_counts(shared) == (0, 0)


@pytest.mark.parametrize("is_author_source", [True, False])
def test_linking_keeps_offer_and_drops_vote_on_own_scene(fake_tutor, shared, is_author_source):
    device, player = (finish_scene(fake_tutor, name, shared.id) for name in ("device", "li"))
    device.shared_scenes.vote(shared.id, True)
    player.shared_scenes.vote(shared.id, False)
    shared.host.admit(shared.id)
    source, target = (shared.author, device) if is_author_source else (device, shared.author)
    source.link(target.link_code())
    assert get_counts(shared) == (0, 1)
    assert list_ids(device.shared_scenes.list_own_offers()) == list_ids(shared.host.list_gallery()) == [shared.id]


@pytest.mark.parametrize(
    "end_offer",
    [
        lambda shared: shared.author.shared_scenes.withdraw(shared.id),
        lambda shared: shared.author.remove_scene(shared.scene_id),
        lambda shared: shared.author.delete(),
        lambda shared: shared.host.remove(shared.id),
    ],
    ids=["withdraw", "delete scene", "delete author", "remove"],
)
def test_replica_sees_admission_and_its_end_and_player_keeps_report(open_fake_tutor, shared, end_offer):
    replica = open_fake_tutor()
    player = finish_scene(replica, "li", shared.id)
    player.shared_scenes.vote(shared.id, True)
    assert player.shared_scenes.list_gallery() == []
    shared.host.admit(shared.id)
    assert (list_ids(player.shared_scenes.list_gallery()), player.shared_scenes.list_offers()) == ([shared.id], [])
    end_offer(shared)
    assert (player.shared_scenes.list_gallery(), player.shared_scenes.find_offer(shared.id)) == ([], None)
    for call in (lambda: replica.start(shared.id), lambda: player.shared_scenes.vote(shared.id, False)):
        with pytest.raises(InputError, match="no longer available"):
            call()
    talk = open_fake_tutor().learner("li").resume(player.conversations()[0].id)
    assert "At the kiosk" in talk.finish().html("en")


def test_removed_scene_cannot_be_offered_again_until_restored(fake_tutor, shared):
    author, other = shared.author, fake_tutor.learner("li")
    shared.host.remove(shared.id)
    author.update_scene(shared.scene_id, EDITED_YAML)
    copy_id = other.add_scene(f"# A copy\n{KIOSK_YAML}\n")
    for learner, scene_id in [(author, shared.scene_id), (other, copy_id)]:
        with pytest.raises(InputError, match="removed"):
            learner.shared_scenes.offer(scene_id)
    for call in (author.shared_scenes.withdraw, shared.host.admit):
        with pytest.raises(InputError):
            call(shared.id)
    assert [offer.status for offer in author.shared_scenes.list_own_offers()] == ["removed"]
    shared.host.restore(shared.id)
    with pytest.raises(InputError, match="identical"):
        other.shared_scenes.offer(copy_id)
    shared.host.remove(shared.id)
    author.delete()
    assert shared.host.list_offers("removed") == []
    with pytest.raises(InputError, match="removed"):
        other.shared_scenes.offer(copy_id)


@sqlite_only
def test_holder_of_authors_export_can_neither_offer_nor_vote(fake_tutor, shared):
    holder = finish_scene(fake_tutor, "li", shared.id)
    holder.import_(shared.author.export())
    with pytest.raises(InputError, match="Only its author"):
        holder.shared_scenes.offer(shared.scene_id)
    with pytest.raises(InputError, match="your own"):
        holder.shared_scenes.vote(shared.id, True)


def test_concurrent_offers_and_votes_count_once(open_fake_tutor):
    tutors = [open_fake_tutor(), open_fake_tutor()]
    scene_id = tutors[0].learner("mei").add_scene(KIOSK_YAML)
    with ThreadPoolExecutor(4) as pool:
        (offer_id,) = set(pool.map(lambda tutor: tutor.learner("mei").shared_scenes.offer(scene_id), tutors * 2))
        finish_scene(tutors[0], "li", offer_id)
        list(pool.map(lambda tutor: tutor.learner("li").shared_scenes.vote(offer_id, True), tutors * 2))
    assert tutors[1].shared_scenes.find_offer(offer_id).like_count == 1


def test_invalid_arguments_raise_input_error(shared):
    caller = shared.author.shared_scenes
    for call in (
        lambda: caller.offer("cafe"),
        lambda: caller.offer("own/\0"),
        lambda: caller.offer(shared.scene_id, "x" * 61),
        lambda: caller.offer(shared.scene_id, "\x1b[2J"),
        lambda: caller.withdraw("shared/\0"),
        lambda: caller.vote(shared.id, "yes"),
        lambda: caller.list_offers("any"),
        lambda: caller.list_offers(offset=-1),
        lambda: caller.list_offers(limit=2**70),
        lambda: shared.host.read_source("shared/\ud800"),
    ):
        with pytest.raises(InputError):
            call()


def test_lists_are_ordered_and_paged_with_constant_query_count(fake_tutor, shared):
    def count_queries():
        statements = []

        def record_statement(_connection, _cursor, statement, *_):
            statements.append(statement)

        sa.event.listen(sa.Engine, "before_cursor_execute", record_statement)
        try:
            shared.host.list_offers(), shared.host.list_gallery()
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", record_statement)
        offer_statements = [statement for statement in statements if "scene_offers" in statement]
        assert not any("scene_offers.source" in statement for statement in offer_statements)
        return len(offer_statements)

    query_count, caller = count_queries(), shared.author.shared_scenes
    ids = [caller.offer(shared.author.add_scene(KIOSK_YAML.replace("kiosk", f"kiosk {n}"))) for n in range(4)]
    assert count_queries() == query_count > 0
    finish_scene(fake_tutor, "li", ids[0]).shared_scenes.vote(ids[0], True)
    finish_scene(fake_tutor, "li", ids[3]).shared_scenes.vote(ids[3], False)
    assert list_ids(caller.list_offers(limit=2, offset=1)) == [ids[2], ids[1]]
    assert list_ids(shared.host.list_offers()) == [ids[0], ids[2], ids[1], shared.id, ids[3]]
    assert caller.count_offers() == 5


def test_commands_offer_vote_and_moderate(tmp_path):
    def run_command(*arguments, exit_code=0):
        result = CliRunner().invoke(app, ["scenes", *arguments], env={"TUTOR_DATA_DIR": str(tmp_path)})
        assert result.exit_code == exit_code, result.output
        return result.output

    file = tmp_path / "kiosk.yaml"
    file.write_text(KIOSK_YAML.replace("At the kiosk", r'"At the\e[2J\nkiosk"'), encoding="utf-8")
    offer_id = run_command("offer", str(file), "--learner", "mei", "--byline", "Ms Chen").strip()
    assert run_command("offer", str(file), "--learner", "mei").strip() == offer_id
    assert "No such file" in run_command("offer", str(tmp_path / "missing.yaml"), "--learner", "mei", exit_code=1)
    assert "Finish" in run_command("vote", offer_id, "like", "--learner", "li", exit_code=1)
    tutor = create_tutor(data_dir=tmp_path)
    finish_scene(tutor, "li", offer_id)
    tutor.close()
    run_command("vote", offer_id, "like", "--learner", "li")
    assert re.search(rf"{offer_id} +1 +0 +A2 +At the \[2J kiosk \(by Ms Chen\)\n", run_command("offers"))
    assert "Anything for you?" in run_command("show", offer_id)
    for command, status in [("admit", "admitted"), ("remove", "removed"), ("restore", "offered")]:
        run_command(command, offer_id)
        assert offer_id in run_command("offers", "--status", status)
    run_command("withdraw", offer_id, "--learner", "li", exit_code=1)
    run_command("withdraw", offer_id, "--learner", "mei")
    assert offer_id not in run_command("offers")
