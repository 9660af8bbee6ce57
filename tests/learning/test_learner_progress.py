import pytest
from learner_helpers import play_scene

pytestmark = pytest.mark.models


def test_the_streak_counts_consecutive_days(real_tutor, clock):
    mei = real_tutor.learner("mei")
    streaks = []
    for day_count in (0, 1, 1, 3):
        clock.advance_time(days=day_count)
        play_scene(real_tutor, mei, "A tea, please.")
        streaks.append(mei.progress(utc_offset=0).streak)
    assert streaks == [1, 2, 3, 1]
