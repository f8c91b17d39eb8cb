"""Names and prose as words, so that letter case, punctuation and plurals do not matter."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_FINISHED = re.compile(r"(?<!\bvs)[.!?][)\"”]?$")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[.!?][\"”)])\s+(?=[^a-z\s])")

_IRREGULAR = {
    "children": "child",
    "cyclopes": "cyclops",
    "feet": "foot",
    "fungi": "fungus",
    "geese": "goose",
    "lice": "louse",
    "magi": "magus",
    "mice": "mouse",
    "oxen": "ox",
    "teeth": "tooth",
}
_PLURAL_ENDINGS = (
    (re.compile(r"(?<=ol|el|ar|ie|al|oo)ves$"), "f"),
    (re.compile(r"(?<=kni|.wi)ves$"), "fe"),
    (re.compile(r"(?<!zomb)(?<!pix)(?<!nix)(?<!brown)(?<!faer)(?<!kelp)ies$"), "y"),
    (re.compile(r"(?<=ch|sh|ss|.x|us|zz)es$|(?<=hero|echo)es$"), ""),
    (re.compile(r"(?<!speci)men$"), "man"),
    (re.compile(r"(?<=..[^su])s$"), ""),
)
_UNSURE_ENDING = re.compile(r"(?<=...)(?:ie|[ey]|s+)$")
_MINOR_WORDS = frozenset(
    _WORD.findall(
        "a against an and as at by de for from in into of off on or out over the through to under "
        "up upon von with within without"
    )
)


def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_POSSESSIVE.sub("", unicodedata.normalize("NFKC", text).casefold())))


def name_key(name: str) -> str:
    """What two spellings share when they differ only in case, spacing or the apostrophe."""
    return " ".join(name.casefold().replace("’", "'").split())


def singular(word: str) -> str:
    """The likeliest singular of a lower-case word; the word itself if it looks singular."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for ending, replacement in _PLURAL_ENDINGS:
        if ending.search(word):
            return ending.sub(replacement, word)
    return word


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What a word shares with its plural, even where `singular` guesses wrong."""
    return _UNSURE_ENDING.sub("", singular(word))


@lru_cache(maxsize=50_000)
def stems(name: str) -> tuple[str, ...]:
    return tuple(map(stem, words(name)))


def is_minor_word(word: str) -> bool:
    return word in _MINOR_WORDS


def is_title(text: str) -> bool:
    """Whether the text is a few words in title case, as names and headings are."""
    parts = text.split()
    return (
        0 < len(parts) <= 10
        and text[-1] not in ".,;:"
        and not parts[0][0].islower()
        and any(part[0].isalpha() or part[-1].isalpha() for part in parts)
        and all(not part[0].islower() or part in _MINOR_WORDS for part in parts)
    )


def title_case(text: str) -> str:
    def capitalised(word: re.Match[str]) -> str:
        return word[0] if word.start() and word[0] in _MINOR_WORDS else word[0].capitalize()

    return re.sub(r"[^\W\d_]+(?:['’][^\W\d_]+)?", capitalised, text.lower())


def ends_sentence(text: str) -> bool:
    return bool(_FINISHED.search(text, max(0, len(text) - 6)))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(" ".join(text.split())) if sentence]


def has_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")")


def rejoined(first: str, rest: str) -> str:
    """A name that wrapped onto a second line. Its hyphen is part of it."""
    return first + rest if first.endswith("-") else f"{first} {rest}".strip()


def split_list(text: str) -> tuple[str, ...]:
    """The items of "a, b (c, d); e": brackets keep their commas."""
    items = (item.strip(" .") for item in re.findall(r"(?:\([^()]*\)|[^,;])+", text))
    return tuple(item for item in items if item.strip("-–— "))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def roster_text(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else suffix}"
