"""Parts of PDF pages as one PNG."""

import io
from collections.abc import Sequence
from pathlib import Path

import pdfplumber
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import PdfminerException
from PIL import Image

from annotator.errors import MoraleError
from annotator.model.source import Region
from annotator.render.card_frame import MARGIN
from annotator.render.imposition import BLEED

_SCALE = 2.5  # pixels a point
_AROUND = 4  # points
_MOST_PARTS = 12


def picture_of_regions(book: Path, regions: Sequence[Region], password: str | None) -> bytes:
    regions = regions[:_MOST_PARTS]
    try:
        with pdfplumber.open(book, [each.page for each in regions], password=password) as pdf:
            pages = {page.page_number: page for page in pdf.pages}
            return _stacked([_cut_out(pages[region.page], region) for region in regions])
    except (OSError, KeyError, PdfminerException):
        raise MoraleError(f"{book}: cannot be shown. If it has changed, start again.") from None


def picture_of_cards(cards: bytes) -> bytes:
    """Of a PDF with one card a page."""
    trim = round((BLEED + MARGIN - 1) * _SCALE)
    with pdfplumber.open(io.BytesIO(cards)) as pdf:
        faces = [_rendered(page) for page in pdf.pages[:_MOST_PARTS]]
    return _stacked(
        [face.crop((trim, trim, face.width - trim, face.height - trim)) for face in faces]
    )


def _rendered(page: Page) -> Image.Image:
    return page.to_image(resolution=72 * _SCALE, antialias=True).original


def _cut_out(page: Page, region: Region) -> Image.Image:
    upright = _rendered(page).rotate(page.rotation - 90 * region.turn, expand=True)
    left, top = (max(0, (side - _AROUND) * _SCALE) for side in (region.left, region.top))
    right = min(upright.width, (region.right + _AROUND) * _SCALE)
    bottom = min(upright.height, (region.bottom + _AROUND) * _SCALE)
    return upright.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _stacked(parts: list[Image.Image]) -> bytes:
    space = round(_AROUND * _SCALE)
    size = max(part.width for part in parts), sum(part.height + space for part in parts) - space
    whole, top = Image.new("RGB", size, "white"), 0
    for part in parts:
        whole.paste(part, (0, top))
        top += part.height + space
    file = io.BytesIO()
    whole.save(file, "PNG", compress_level=1)
    return file.getvalue()
