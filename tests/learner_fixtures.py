"""Fixtures shared by tests/storage and tests/learning."""

import pytest
from fake_models import EXPIRED_CHAT_TIMEOUT, create_tutor

from tutor import Tutor

SECONDS_PER_DAY = 86_400


class FakeClock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        self.now += 1
        return self.now

    def advance_time(self, days):
        self.now += days * SECONDS_PER_DAY


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def chat_timeout():
    return EXPIRED_CHAT_TIMEOUT


@pytest.fixture
def open_real_tutor(tutor, clock, url, chat_timeout):
    """Each call is a restart: a new tutor on the same models and database."""
    tutors = []

    def open_real_tutor(database=url):
        tutors.append(Tutor(models=tutor.models, clock=clock, database=database, chat_timeout=chat_timeout))
        return tutors[-1]

    yield open_real_tutor
    for opened_tutor in tutors:
        opened_tutor.close()


@pytest.fixture
def real_tutor(open_real_tutor):
    return open_real_tutor()


@pytest.fixture
def open_fake_tutor(clock, url, tmp_path):
    """Like `open_real_tutor`, with fake models. Scene files in `tmp_path / "scenes"` are read at each call."""
    (tmp_path / "scenes").mkdir()
    tutors = []

    def open_fake_tutor(database=url):
        tutors.append(create_tutor(clock=clock, database=database, data_dir=tmp_path))
        return tutors[-1]

    yield open_fake_tutor
    for opened_tutor in tutors:
        opened_tutor.close()


@pytest.fixture
def fake_tutor(open_fake_tutor):
    return open_fake_tutor()
