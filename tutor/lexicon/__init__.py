"""Word-level knowledge: lemmas, CEFR levels, spelling and pronunciations."""
