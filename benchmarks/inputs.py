"""Adventures of any size, bred from the sample's monsters with a fixed seed."""

import random
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
from msgspec import structs, to_builtins

from annotator import api
from annotator.documents.dump import dump
from tests.support.books import Design, Scene, typeset
from tests.support.sample import PROSE, SAMPLE_YAML

SYLLABLES = ["ar", "bel", "cor", "dun", "eth", "fal", "gor", "hal", "ith", "kel", "mor", "nar"]
MONSTERS_A_SCENE = 4


@dataclass(frozen=True)
class Inputs:
    yaml: Path
    pdf: Path
    monsters: int
    pages: int


def generate(folder, monsters, printed):
    """A YAML file of this many monsters, and a book that prints the first `printed` of them."""
    scenes = _scenes(monsters)
    document = {
        "monsters": [to_builtins(monster) for scene in scenes for monster, _ in scene.members],
        "encounters": [
            {"name": scene.name, "members": {each.name: count for each, count in scene.members}}
            for scene in scenes
        ],
    }
    yaml, pdf = folder / f"{monsters}.yaml", folder / f"book-{monsters}.pdf"
    yaml.write_text(dump(document), encoding="utf-8")
    pdf.write_bytes(typeset("Benchmark", scenes[: printed // MONSTERS_A_SCENE], Design(size=8.5)))
    return Inputs(yaml, pdf, monsters, len(pypdfium2.PdfDocument(pdf.read_bytes())))


def _scenes(monsters):
    chance = random.Random(4)
    stock = [creature.monster for creature in api.prepare(SAMPLE_YAML).adventure.creatures]
    attacks = [power for each in stock for power in each.powers if power.action == "standard"]

    def bred(number):
        base = chance.choice(stock)
        clan = "".join(SYLLABLES[number // 12**place % 12] for place in range(4)).title()
        powers = tuple(dict.fromkeys([*base.powers, *chance.sample(attacks, 2)]))
        return structs.replace(base, name=f"{clan} {base.name}", powers=powers)

    return [
        Scene(
            f"Room {first}",
            chance.randint(1, 6),
            [(bred(first + n), chance.randint(1, 4)) for n in range(MONSTERS_A_SCENE)],
            " ".join(chance.choices(PROSE, k=6)),
        )
        for first in range(0, monsters, MONSTERS_A_SCENE)
    ]
