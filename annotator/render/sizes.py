"""Sizes of cards and of paper, in points."""

import re

from annotator.errors import MoraleError, did_you_mean
from annotator.model.printing import CARD_SIZES, Paper

INCH = 72.0
MILLIMETRE = INCH / 25.4

PAPERS: dict[Paper, tuple[float, float]] = {
    "letter": (8.5 * INCH, 11 * INCH),
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
}

_UNITS = {"in": INCH, '"': INCH, "mm": MILLIMETRE, "cm": 10 * MILLIMETRE, "pt": 1.0}
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,4})?) ?(in|\"|mm|cm|pt)?"
_LEAST, _MOST = 2 * INCH, 20 * INCH


def card_size(size: str) -> tuple[float, float]:
    """Of a named size, or of "3x4.5", "3x4.5in" or "63x88mm"."""
    name = size.strip().lower()
    match = re.fullmatch(f"{_LENGTH} ?[x×] ?{_LENGTH}", CARD_SIZES.get(name, name))
    if not match:
        known = f"Use {', '.join(CARD_SIZES)}, or a width and height such as 3x4.5in or 63x88mm."
        raise MoraleError(
            f"--size {size}: is not a size. {did_you_mean(size, CARD_SIZES, otherwise=known)}"
        )
    units = match[2] or match[4] or "in", match[4] or match[2] or "in"
    width, height = (
        float(number.replace(",", ".")) * _UNITS[unit]
        for number, unit in zip((match[1], match[3]), units, strict=True)
    )
    if min(width, height) < _LEAST or max(width, height) > _MOST:
        raise MoraleError(
            f"--size {size}: does not fit any paper or any text. Keep each side between 2 and "
            "20 inches, and write mm after millimetres."
        )
    return width, height
