"""Finding a table's words and phrases in a name, as whole words."""

from collections.abc import Iterable, Iterator

from annotator.model.words import stems


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_stems = {stems(phrase): phrase for phrase in phrases}
        self._longest = max(map(len, self._by_stems), default=0)
        self._first_words = {phrase[0] for phrase in self._by_stems if phrase}

    def find_all(self, words: tuple[str, ...]) -> list[str]:
        """In order. The longest wins where they overlap: a half-orc is not also an orc."""
        return list(self._scan(words)) if not self._first_words.isdisjoint(words) else []

    def first(self, words: tuple[str, ...]) -> str | None:
        return next(iter(self.find_all(words)), None)

    def _scan(self, words: tuple[str, ...]) -> Iterator[str]:
        position = 0
        while position < len(words):
            lengths = range(min(self._longest, len(words) - position), 0, -1)
            runs = (words[position : position + length] for length in lengths)
            found = next((run for run in runs if run in self._by_stems), ())
            if found:
                yield self._by_stems[found]
            position += len(found) or 1
