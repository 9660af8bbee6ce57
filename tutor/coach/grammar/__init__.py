"""Grammar correction: several sources propose edits, and a language model verifies each one."""
