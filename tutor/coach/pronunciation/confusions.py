"""The phones that learners, especially Mandarin speakers, substitute for each English phone."""

_SUBSTITUTES = {
    "TH": "S F T", "DH": "D Z L", "V": "W F B", "W": "V", "L": "R N", "R": "L W", "N": "L NG M", "NG": "N", "M": "N",
    "S": "TH SH", "Z": "S JH", "SH": "S CH", "ZH": "SH R JH", "CH": "SH T", "JH": "CH Z", "F": "P HH", "HH": "F",
    "B": "P", "D": "T", "G": "K", "P": "B", "T": "D", "K": "G",
    "IY": "IH EY", "IH": "IY EH", "EY": "EH IY", "EH": "AE EY AY IH", "AE": "EH AY AH", "AY": "AE EH",
    "UW": "UH", "UH": "UW", "AH": "AA", "AA": "AH OW", "AO": "OW", "OW": "AO", "AW": "AA AO", "ER": "AO",
}  # fmt: skip
CONFUSIONS = {expected: tuple(actual.split()) for expected, actual in _SUBSTITUTES.items()}

_TYPICAL_PAIRS = (
    "TH S, TH F, DH D, DH Z, V W, W V, V F, V B, L R, R L, L N, N L, R W, S TH, SH S, S SH, N NG, NG N, "
    "IY IH, IH IY, AE EH, EH AE, Z S"
)
TYPICAL_CONFUSIONS = frozenset((expected, actual) for expected, actual in map(str.split, _TYPICAL_PAIRS.split(", ")))
"""The (expected, actual) pairs that courses for Mandarin speakers drill. Others are reported only in a word known to be
wrong.
"""
DROPPED_FINAL_PHONES = ("S", "Z", "T", "D", "K", "P", "V")
"""The phones most often deleted at the end of a word."""
