"""Pasted text and Markdown as lines, for the same grammar that reads PDFs."""

import html
import re
from collections.abc import Iterator

from annotator import limits
from annotator.read.line import CELL_BREAK, Line

_BODY_SIZE = 10
_WIDEST_WRAP = 130  # characters; longer lines mean that the text is not wrapped at all

_HEADING = re.compile(r"(#{1,6}) +")
_RULE = re.compile(r"[-*_=~`|: ]{3,}|```\w*")
_QUOTE_OR_BULLET = re.compile(r"^(?:> ?)+|^[-*+] +(?=\D|\d+ )")
_BREAK = re.compile(r"(?i)<br ?/?>")
_TAG = re.compile(r"(?i)</?(?:b|i|u|em|strong|p|div|span|small|blockquote|img|h\d)\b[^<>]{0,300}>")
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\([^()]{0,500}\)")
_EMPHASIS = re.compile(r"(?<!\\)(?:\*{1,3}(?=\S)|(?<=\S)\*{1,3}|(?<!\w)_{1,3}|_{1,3}(?!\w)|`)")
_ESCAPE = re.compile(r"\\([^\w\s]|_|$)")
_TABLE_OF_NUMBERS = re.compile(
    r"(?m)^[> ]*+\|((?:[A-Za-z *]{2,20}+\|){2,8}+) *\n"
    r"[-> :|]{3,200}+\n[> ]*+\|((?: *+[-+\d][^|\n]{0,40}+\|){2,8}+)"
)
_WIDE_GAP = re.compile(r" {3,}| ?\t[ \t]*")


def text_lines(text: str, name: str) -> list[Line]:
    remedy = "Split the file."
    limits.require_at_most(limits.LINES, text.count("\n"), "lines", place=name, remedy=remedy)
    typed = list(_typed_lines(_TABLE_OF_NUMBERS.sub(_as_labelled_line, text), name))
    lengths = sorted(len(each) for _, each in typed if each)
    width = lengths[len(lengths) * 97 // 100] if lengths else 0
    # Some editors put a blank line after every line; then only a longer gap means anything.
    blanks = len(typed) - len(lengths)
    usual_gap = int(blanks >= 0.9 * len(lengths) > 0)
    has_headings = any(_HEADING.match(each) for _, each in typed)
    lines: list[Line] = []
    gap = 0
    for number, source in typed:
        heading = _HEADING.match(source)
        source = _QUOTE_OR_BULLET.sub("", source[heading.end() :] if heading else source)
        if not (plain := _without_markup(source)):
            gap += 1
            continue
        spaced = gap > usual_gap
        above = len(lines[-1].text) if lines and not spaced else 0
        runs_on = 30 <= width <= _WIDEST_WRAP and above + len(plain.split()[0]) >= 0.88 * width
        size = _BODY_SIZE + (2 * (7 - len(heading[1])) if heading else 0) if has_headings else 0
        bold = bool(re.match(r"(?:\S{1,3} )?(?:\*\*|__|<b>|<strong>)", source))
        lines.append(Line(plain, number, bold, size, bool(heading), spaced, runs_on))
        gap = 0
    return lines


def _as_labelled_line(table: re.Match[str]) -> str:
    """A row of labels over a row of numbers, as books print them. It keeps its three lines."""
    pairs = zip(*(row.strip("|").split("|") for row in table.groups()), strict=False)
    cells = [f"**{label.strip(' *')}** {value.strip()}" for label, value in pairs]
    return " ".join(cells) + "\n\n" if table[1].count("|") == table[2].count("|") else table[0]


def _typed_lines(text: str, name: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.TEXT_LENGTH:
            limits.require_at_most(
                limits.TEXT_LENGTH,
                len(line),
                "characters on a line",
                place=f"{name}, line {number}",
                remedy="Paste the text with its line breaks.",
            )
        for part in _BREAK.split(line.strip()):
            yield (
                number,
                _QUOTE_OR_BULLET.sub("", part.strip()) if part[:1] == ">" else part.strip(),
            )


def _without_markup(source: str) -> str:
    if _RULE.fullmatch(source):
        return ""
    if source.startswith("|"):
        source = source.strip("| ").replace("|", CELL_BREAK)
    if re.search(r"[*_`<\[\\&]", source):
        source = _EMPHASIS.sub("", _LINK.sub(r"\1", _TAG.sub("", source)))
        source = html.unescape(_ESCAPE.sub(r"\1", source))
    return _WIDE_GAP.sub(CELL_BREAK, source).strip()
