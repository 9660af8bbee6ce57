from learner_fixtures import chat_timeout, clock, fake_tutor, open_fake_tutor, open_real_tutor, real_tutor  # noqa: F401
