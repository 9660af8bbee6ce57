from learner_fixtures import clock, fake_tutor, open_fake_tutor, open_real_tutor, real_tutor  # noqa: F401
