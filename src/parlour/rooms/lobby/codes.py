"""Room codes: read out across a room, and typed on a phone."""

import unicodedata

from parlour.engine.chance import Chance

# No vowels, so no words. No N or V, which are heard as M and B; no K, which is rarely innocent.
LETTERS = "BCDFGHJLMPQRSTWXZ"
LENGTH = 4
RUDE = (
    *("BJ", "CM", "CQ", "DC", "FC", "FG", "FQ", "HH", "JZ", "SS", "SX", "TT", "XX"),
    *("BTC", "CRP", "GTF", "MLF", "PRC", "SHT", "SLT", "STD", "STF", "TWT", "WTF"),
)
MISREAD_DIGITS = str.maketrans("82567", "BZSGT")


def new_code(chance: Chance) -> str:
    while True:
        code = "".join(chance.pick(LETTERS) for _ in range(LENGTH))
        if not any(fragment in code for fragment in RUDE):
            return code


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(LETTERS)


def as_meant(typed: str) -> str:
    """Forgives case, spaces, dashes, wide letters, and digits that look like letters."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(filter(str.isalnum, plain)).translate(MISREAD_DIGITS)
