"""Response generation: from the policy's cue to the character's words."""
