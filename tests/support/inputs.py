"""Short ways to make an input, read it, and look at a PDF."""

import io
import json
from pathlib import Path

import pypdfium2

from annotator import api

NUMBERS = {"level": 4, "hp": 50, "ac": 18, "fortitude": 16, "reflex": 16, "will": 15}


def monster(name, **fields):
    ordinary = {"role": "skirmisher", "size": "medium", "origin": "natural", "type": "humanoid"}
    return {"name": name, **NUMBERS, **ordinary, **fields}


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, indent=1, ensure_ascii=False)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def prepared(content, name="input.yaml", **options):
    return api.prepare(write(name, content), options=api.Options(**options))


def monsters_in(content, name="input.yaml", **options):
    return [each.monster for each in prepared(content, name, **options).adventure.creatures]


def morale_of(name, house_rules=None, **fields):
    rules = house_rules and write("rules.yaml", house_rules)
    return prepared([monster(name, **fields)], house_rules=rules).adventure.creatures[0].morale


def page_texts(pdf):
    document = pypdfium2.PdfDocument(io.BytesIO(pdf))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))
