"""Answers a learner's questions from typed evidence. No model writes an explanation."""
