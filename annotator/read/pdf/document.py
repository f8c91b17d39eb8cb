"""Opening a PDF and reading its lines, with a remedy for each way that can fail."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import pypdfium2

from annotator import files, limits
from annotator.errors import MoraleError
from annotator.progress import Progress
from annotator.read.line import Line
from annotator.read.pdf.lines import styled_lines
from annotator.read.pdf.segments import PageText, read_page
from annotator.read.pdf.workers import mapping, worth_starting

_MOST_PAGES_AT_ONCE = 10  # pdfium keeps all that it has parsed until the file is closed
_SCAN_CHARACTERS = 40  # a page: a scan may carry a stamp or a page number as text
_IN_PARTS = "Read a part at a time with --pages."
_DAMAGED = "is damaged, or is not a PDF. Download it again, or save a copy from a PDF viewer."


@contextmanager
def opened(path: Path, password: str | None) -> Iterator[Any]:
    files.require_readable(path, limits.PDF_BYTES)
    try:
        with closing(pypdfium2.PdfDocument(path, password=password)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            problem = "is password-protected" if password is None else "has another password"
            raise MoraleError(f"{path}: {problem}. Give it with --password.") from None
        raise MoraleError(f"{path}: {_DAMAGED}") from None


def is_our_output(path: Path, password: str | None) -> bool:
    with opened(path, password) as document:
        return files.CREATOR in document.get_metadata_value("Creator")


@contextmanager
def read_lines(
    path: Path, pages: str | None = None, password: str | None = None, workers: int = 1
) -> Iterator[Callable[[Progress], list[Line]]]:
    """Sets the workers reading, and gives a function that waits for their lines."""
    with opened(path, password) as document:
        numbers = page_numbers(pages, len(document), path)
    limits.require_at_most(limits.PAGES, len(numbers), "pages", place=str(path), remedy=_IN_PARTS)
    size = min(_MOST_PAGES_AT_ONCE, math.ceil(len(numbers) / workers) or 1)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    with mapping(
        partial(_read_pages, path, password), batches, worth_starting(workers, len(numbers))
    ) as results:
        yield partial(_lines, path, results, len(numbers))


def _lines(
    path: Path, batches: Iterable[list[PageText]], total: int, progress: Progress
) -> list[Line]:
    read: list[PageText] = []
    count = 0
    try:
        for batch in batches:
            read += batch
            count += sum(len(page.segments) for page in batch)
            limits.require_at_most(limits.LINES, count, "lines", place=str(path), remedy=_IN_PARTS)
            progress(f"Reading {path.name}", len(read), total)
    except BrokenExecutor:
        raise MoraleError(f"{path}: {_DAMAGED}") from None
    characters = sum(len(segment.text) for page in read for segment in page.segments)
    if characters < min(_SCAN_CHARACTERS * len(read), 2000):
        raise MoraleError(
            f"{path}: has no text, so it is probably a scan. Run OCRmyPDF on it first "
            f'(ocrmypdf "{path.name}" readable.pdf), and use the result.'
        )
    return styled_lines(read)


def page_numbers(pages: str | None, total: int, path: Path) -> list[int]:
    """The pages that "3,12-30,41-" names, counted from 1."""
    if pages is None:
        return list(range(1, total + 1))
    numbers: set[int] = set()
    for part in pages.split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?)?\s*", part)
        if not match:
            raise MoraleError(f"--pages {pages}: is not a range. Write it as 12-30, or 3,12-30.")
        first = int(match[1])
        last = min(total, int(match[3] or total)) if match[2] else first
        if not 1 <= first <= last <= total:
            raise MoraleError(f"{path}: has pages 1-{total}. Give --pages a range within them.")
        numbers.update(range(first, last + 1))
    return sorted(numbers)


def _read_pages(path: Path, password: str | None, numbers: list[int]) -> list[PageText]:
    pages = []
    with opened(path, password) as document:
        for number in numbers:
            with closing(document[number - 1]) as page:
                pages.append(read_page(page, number))
    return pages
