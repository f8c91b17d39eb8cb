"""The bundled sample. After editing its YAML, typeset it again: python -m tests.support.sample"""

from pathlib import Path

from annotator import api
from tests.support.books import Scene, typeset

SAMPLE_YAML = Path(__file__).parents[2] / "data" / "sample" / "the-bell-of-harrowmere.yaml"
SAMPLE_PDF = SAMPLE_YAML.with_suffix(".pdf")

INTRODUCTION = (
    "An adventure for four characters of 3rd level. The abbey of Harrowmere sank into the fen a "
    "century ago, and only its tower still stands above the water. This autumn its bell began to "
    "ring again, and each time it rings the fen rises by a hand's breadth."
)
PROSE = [
    "The only dry way to the tower is a plank bridge, two squares wide. Its keepers ask ten gold "
    "pieces a head, and have not been paid by their own masters since harvest.",
    "Water stands knee deep in the nave, which is difficult terrain. The vestry door is swollen "
    "shut (AC 5, Fortitude 10, Reflex 5; 20 hit points).",
    "Six ropes hang through the ceiling of this round room. Those who pull them believe that the "
    "flood will wash the world clean. The help they have hired is less sure.",
    "The great bell fills the top of the tower, and something green is coiled around its clapper. "
    "A bronze figure steps out to strike the hour.",
]


def sample_scenes():
    groups = api.prepare(SAMPLE_YAML).adventure.groups
    return [
        Scene(group.name, group.level, [(each.monster, n) for each, n in group.members], prose)
        for group, prose in zip(groups, PROSE, strict=True)
    ]


def sample_book(design=None):
    return typeset("The Bell of Harrowmere", sample_scenes(), design, INTRODUCTION)


if __name__ == "__main__":
    SAMPLE_PDF.write_bytes(sample_book())
