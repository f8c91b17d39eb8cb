"""What our times are set beside."""

import os
import sys
from html import escape

from msgspec import to_builtins

from annotator import api
from benchmarks import timing
from tests.support.browser import CHROMIUM

_EMPTY_TYPER = "import typer; typer.run(lambda: None)"
_WORDS = """
import sys, pdfplumber
for page in pdfplumber.open(sys.argv[1]).pages:
    page.extract_words(extra_attrs=["fontname", "size"])
    page.close()
"""
_STYLE = """<meta charset=utf-8><style>@page { margin: .5in }
body { font: 9pt sans-serif; margin: 0 } p { margin: 0 } article { float: left; width: 3.4in;
height: 4.9in; overflow: hidden; border: .5pt solid; break-inside: avoid }</style>"""


def empty_typer_help():
    return timing.process(sys.executable, "-c", _EMPTY_TYPER, "--help", runs=7)[0]


def pdfplumber_words(book):
    return timing.process(sys.executable, "-c", _WORDS, book)[0]


def chromium_cards(yaml):
    """The same monsters as plain HTML cards, with no morale, icons or fitting of text."""
    page = yaml.with_suffix(".html")
    monsters = (creature.monster for creature in api.prepare(yaml).adventure.creatures)
    page.write_text(_STYLE + "".join(map(_article, monsters)), encoding="utf-8")
    flags = ["--headless", "--disable-gpu", "--disable-background-networking"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={page.parent / 'profile'}"]
    printed = f"--print-to-pdf={page.with_suffix('.html.pdf')}"
    return timing.process(CHROMIUM, *flags, printed, page.as_uri())[0]


def _article(monster):
    fields = to_builtins(monster)
    lines = [(key, str(value)) for key, value in fields.items() if key not in ("name", "powers")]
    lines += [(each.name, each.text) for each in monster.powers]
    body = "".join(f"<p><b>{escape(label)}</b> {escape(text)}" for label, text in lines)
    return f"<article><h3>{escape(monster.name)}</h3>{body}</article>"
