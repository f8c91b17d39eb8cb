"""What is usual in one book, against which a heading or a gap stands out."""

from collections import Counter
from itertools import pairwise

from annotator.model.value import Value
from annotator.read.pdf.segments import PageText

_LEAST_GAP = 1.7  # ems between baselines
_SAMPLED_PAGES = 40


class Measures(Value, frozen=True):
    body_size: float
    """The largest size in common use: stat blocks are often set smaller than the prose."""
    gap: float
    """The ems between two baselines beyond which there is blank space between them."""


def measure(pages: list[PageText]) -> Measures:
    sizes = Counter[float]()
    for page in pages:
        for segment in page.segments:
            if not segment.bold:
                sizes[round(segment.size, 1)] += len(segment.text)
    least = sizes.total() / 25
    leadings = sorted(
        leading
        for page in pages[:: 1 + len(pages) // _SAMPLED_PAGES]
        for above, below in pairwise(page.segments)
        if 0.8 < (leading := (below.baseline - above.baseline) / below.size) < 4
    )
    return Measures(
        body_size=max((size for size, count in sizes.items() if count >= least), default=10),
        gap=max(_LEAST_GAP, 1.15 * leadings[len(leadings) // 3] if leadings else 0),
    )
