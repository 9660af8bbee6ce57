"""The Progress tab: scores, review cards and the learner's data."""
