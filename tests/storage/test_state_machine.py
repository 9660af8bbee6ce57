"""Random sequences of operations on two devices, checked against a model of which lines exist."""

import itertools
import secrets
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from learner_helpers import list_transcripts

from tutor import InputError

DEVICES = st.sampled_from([0, 1])
TABS = st.sampled_from([0, 1])


@dataclass
class Model:
    """What one learner must and must not have. Every line is unique, and is also a memory."""

    required: set = field(default_factory=set)
    """Shown and saved, and neither undone nor deleted."""
    known: set = field(default_factory=set)
    """Stored at some time since the last deletion."""
    forgotten: set = field(default_factory=set)
    deletions: dict = field(default_factory=dict)
    """For each line, the step of its last deletion or restoration, and whether that was a deletion."""

    @property
    def deleted(self):
        return {line for line, (_, is_deleted) in self.deletions.items() if is_deleted}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self, tutor):
        super().__init__()
        self.tutor, self.counter = tutor, itertools.count()
        self.learners = [tutor.visitor(secrets.token_hex(16)) for _ in range(2)]
        self.models = [Model(), Model()]
        self.tabs, self.exports, self.undone, self.shown_transcripts = {}, [], set(), set()

    @initialize()
    def share_conversation(self):
        self.say_line(0, 0)
        self.export_data(0)
        self.import_export(1, 0, restore_deleted=True)
        for device, tab in [(0, 1), (1, 0)]:
            self.open_conversation(device, tab, 0)

    @rule(device=DEVICES, tab=TABS)
    def say_line(self, device, tab):
        talk = self.tabs.get((device, tab))
        if talk is None or talk.done or talk.unsaved:
            talk = self.tabs[device, tab] = self.tutor.start("cafe", self.learners[device])
        talk.say(f"My cousin breeds axolotls in tank {next(self.counter)}.")
        self.record_change(device, talk)

    @rule(device=DEVICES, tab=TABS)
    def undo_turn(self, device, tab):
        if (talk := self.tabs.get((device, tab))) and talk.turns:
            self.undone.add(talk.turns[-1].heard)
            talk.undo()
            self.record_change(device, talk)

    @rule(device=DEVICES, tab=TABS, index=st.integers(0, 3))
    def open_conversation(self, device, tab, index):
        if saved := self.learners[device].export()["conversations"]:
            self.tabs[device, tab] = self.learners[device].resume(saved[index % len(saved)]["state"]["id"])

    @rule(device=DEVICES, index=st.integers(0, 3))
    def forget_memory(self, device, index):
        if memories := sorted(self.learners[device].memories(), key=lambda memory: memory.text):
            memory = memories[index % len(memories)]
            self.learners[device].forget(memory.conversation, memory.revision)
            self.models[device].forgotten.add(memory.text)

    @rule(device=DEVICES)
    def delete_learner(self, device):
        self.learners[device].delete()
        old, step = self.models[device], next(self.counter)
        deletions = old.deletions | dict.fromkeys(old.known, (step, True))
        self.models = [
            Model(forgotten={*old.forgotten}, deletions={**deletions}) if model is old else model
            for model in self.models
        ]

    @rule(device=DEVICES)
    def export_data(self, device):
        self.exports.append((self.learners[device].export(), {*self.models[device].forgotten}))

    @rule(device=DEVICES, age=st.integers(0, 2), restore_deleted=st.booleans())
    def import_export(self, device, age, restore_deleted):
        export, forgotten = self.exports[-1 - age % len(self.exports)]
        self.learners[device].import_(export, restore_deleted=restore_deleted)
        lines = {turn["heard"] for saved in export["conversations"] for turn in saved["state"]["turns"]}
        model = self.models[device]
        if restore_deleted:
            model.deletions |= dict.fromkeys(lines, (next(self.counter), False))
        model.required |= lines - model.deleted
        model.known |= lines - model.deleted
        model.forgotten |= forgotten

    @rule(device=DEVICES)
    def link_devices(self, device):
        code = self.learners[1 - device].link_code()
        first, second = self.models
        if first is second:
            with pytest.raises(InputError):
                self.learners[device].link(code)
            return
        self.learners[device].link(code)
        deletions = dict(sorted([*first.deletions.items(), *second.deletions.items()], key=lambda item: item[1]))
        merged = Model(forgotten=first.forgotten | second.forgotten, deletions=deletions)
        merged.required = (first.required | second.required) - merged.deleted
        merged.known = (first.known | second.known) - merged.deleted
        self.models = [merged, merged]

    @invariant()
    def check_stored_lines(self):
        for learner, model in zip(self.learners, self.models, strict=True):
            transcripts = list_transcripts(learner)
            stored, memories = {*itertools.chain(*transcripts)}, {memory.text for memory in learner.memories()}
            assert model.required - self.undone <= stored <= model.known
            assert not stored & model.deleted
            assert memories == stored - model.forgotten
            for lines in transcripts:
                assert any([line for line in shown if line in lines] == lines for shown in self.shown_transcripts)

    def record_change(self, device, talk):
        lines, model = tuple(turn.heard for turn in talk.turns), self.models[device]
        self.shown_transcripts.add(lines)
        if talk.unsaved:
            assert "deleted" in talk.unsaved.en and {*lines} & {*model.deletions}
        else:
            model.required.update(lines)
            model.known.update(lines)


@pytest.mark.parametrize("url", [pytest.param("sqlite", marks=pytest.mark.slow), "postgresql"], indirect=True)
def test_two_devices_lose_no_line_and_restore_nothing_deleted(fake_tutor):
    run_state_machine_as_test(
        seed(12)(lambda: TwoDevices(fake_tutor)),
        settings=settings(
            max_examples=15,
            stateful_step_count=20,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
