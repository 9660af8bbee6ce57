"""One turn, from the learner's line to the character's."""
