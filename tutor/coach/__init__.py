"""Assessment of the learner's lines, and the policy that selects feedback."""
