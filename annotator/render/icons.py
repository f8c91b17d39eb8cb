"""Icons as PDF paths, on a square ten units wide with y running up. They take the text's colour."""

import math
from collections.abc import Iterable

from annotator.model.monster import Icon

ICON_CHARACTERS: dict[Icon, str] = {
    "basic melee": "\ue001",
    "melee": "⚔",
    "basic ranged": "\ue002",
    "ranged": "➶",
    "close": "ᗕ",
    "area": "✻",
    "aura": "☼",
}
STAR, FLAG, BOX = "✦", "⚑", "☐"

SYMBOLS: dict[str, str] = {
    **{character: name for name, character in ICON_CHARACTERS.items()},
    **dict.fromkeys("✦◆♦❖★✧✶", "star"),
    **dict.fromkeys("●⬤", "dot"),
    **dict.fromkeys("☐□", "box"),
    **dict.fromkeys("🏹↗⤢", "ranged"),
    **dict.fromkeys("💥∢", "close"),
    **dict.fromkeys("💣⋇", "area"),
    **{face: f"die {pips}" for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
    FLAG: "flag",
}
"""The characters that are drawn as icons, whatever the font."""

_ARC = 0.5523  # how far a Bézier's handles reach, for a quarter circle of radius 1
_PIPS = ("e", "ci", "cei", "acgi", "acegi", "acdfgi")  # cells of a 3 x 3 grid, a to i


def rounded_rectangle(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, top, near = x + width, y + height, radius * (1 - _ARC)
    return _path(
        (x + radius, y, "m"),
        (right - radius, y, "l"),
        (right - near, y, right, y + near, right, y + radius, "c"),
        (right, top - radius, "l"),
        (right, top - near, right - near, top, right - radius, top, "c"),
        (x + radius, top, "l"),
        (x + near, top, x, top - near, x, top - radius, "c"),
        (x, y + radius, "l"),
        (x, y + near, x + near, y, x + radius, y, "c", "h"),
    )


def _path(*steps: Iterable[float | str]) -> str:
    parts = (part for step in steps for part in step)
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for part in parts)


def _circle(x: float, y: float, radius: float) -> str:
    return rounded_rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def _polygon(*points: tuple[float, float]) -> str:
    return _path((*points[0], "m"), *((*point, "l") for point in points[1:]), ["h"])


def _spikes(count: int, outer: float, inner: float) -> str:
    turns = [(math.pi * step / count, inner if step % 2 else outer) for step in range(2 * count)]
    return _polygon(*((5 + r * math.sin(turn), 5 + r * math.cos(turn)) for turn, r in turns))


def _ringed(drawing: str) -> str:
    return f"0.8 w {_circle(5, 5, 4.9)} S q 0.72 0 0 0.72 1.4 1.4 cm {drawing} Q"


def _die(pips: str) -> str:
    cells = (divmod(ord(cell) - ord("a"), 3) for cell in pips)
    dots = " ".join(_circle(3 + 2 * column, 7 - 2 * row, 0.75) for row, column in cells)
    return f"0.7 w {rounded_rectangle(1, 1, 8, 8, 1.3)} S {dots} f"


_SWORD = (
    f"{_polygon((9.6, 9.6), (7, 8.9), (2.9, 4.5), (4.5, 2.9), (8.9, 7))} f "
    "1 J 1.3 w 1.5 5.2 m 5.2 1.5 l S 3.2 3.2 m 1.1 1.1 l S"
)
_BOW = (
    "1 J 1.2 w 1 8 m 5.5 9 9 5.5 8 1 c S 0.5 w 1 8 m 8 1 l S 0.9 w 1.4 1.4 m 8.2 8.2 l S "
    f"{_polygon((9.9, 9.9), (6.8, 9.1), (9.1, 6.8))} f"
)
_PENNANT = _polygon((2, 9.3), (9.3, 9.3), (7.3, 6.9), (9.3, 4.5), (2, 4.5))

DRAWINGS: dict[str, str] = {
    "melee": _SWORD,
    "basic melee": _ringed(_SWORD),
    "ranged": _BOW,
    "basic ranged": _ringed(_BOW),
    "close": f"{_polygon((0.4, 5), (4.6, 7.3), (4.6, 2.7))} f 1 J 1.1 w "
    "5.9 8 m 7.2 6.2 7.2 3.8 5.9 2 c S 7.9 9.2 m 9.8 6.6 9.8 3.4 7.9 0.8 c S",
    "area": f"{_spikes(8, 5, 2.4)} f",
    "aura": f"{_circle(5, 5, 1.6)} f 0.7 w {_circle(5, 5, 3.1)} S {_circle(5, 5, 4.7)} S",
    "star": f"{_spikes(4, 3.8, 1.4)} f",
    "dot": f"{_circle(5, 5, 2.2)} f",
    "box": "0.7 w 1 1 8 8 re S",
    "flag": f"1.1 w 2 0.5 m 2 9.5 l S {_PENNANT} f",
    **{f"die {count}": _die(pips) for count, pips in enumerate(_PIPS, 1)},
}
