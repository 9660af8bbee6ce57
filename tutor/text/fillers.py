"""The hesitation sounds that learners type and recognizers transcribe."""

FILLERS = frozenset({"ah", "emm", "er", "erm", "hm", "hmm", "hmmm", "mm", "mmm", "uh", "uhh", "uhm", "um", "umm"})
"""In lower case. Words that also carry meaning, such as "eh" and "oh", are not included."""
