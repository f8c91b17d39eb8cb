"""PNG pictures: a stat block as its book prints it, and a card as it will print."""

from msgspec import structs

from annotator.api.preparation import Preparation
from annotator.api.printing import cards
from annotator.model.adventure import Creature
from annotator.model.printing import CardOptions


def block_picture(prepared: Preparation, creature: Creature) -> bytes | None:
    """None for a monster that did not come from a PDF."""
    from annotator.render.pictures import picture_of_regions

    if not creature.printings:
        return None
    return picture_of_regions(creature.path, creature.printings[0], prepared.options.password)


def card_picture(
    prepared: Preparation, creature: Creature, options: CardOptions | None = None
) -> bytes:
    from annotator.render.pictures import picture_of_cards

    alone = structs.replace(options or CardOptions(), names=(creature.label,), layout="single")
    return picture_of_cards(cards(prepared, alone).pdf)
