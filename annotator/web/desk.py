"""What the page keeps between requests: the adventure as it stands, and what can be undone."""

from collections.abc import Mapping

from annotator import api
from annotator.model.value import Value


class _Change(Value, frozen=True):
    entry: api.Entry
    before: Mapping[str, object]
    after: Mapping[str, object]


class Desk:
    def __init__(self, prepared: api.Preparation) -> None:
        self.prepared = prepared
        self._changes: list[list[_Change]] = []
        self._applied: object = self._decisions_on_disk()

    @property
    def can_undo(self) -> bool:
        return bool(self._changes)

    def catch_up(self) -> None:
        """Takes in whatever a hand edit, `morale set` or this page has written."""
        if (now := self._decisions_on_disk()) != self._applied:
            self.prepared.refresh()
            self._applied = now

    def save(
        self, entries: list[api.Entry], values: Mapping[str, object], seen: Mapping[str, object]
    ) -> None:
        """Replaces the entries' values, if the first still holds what the page was showing."""
        changes: list[_Change] = []
        try:
            for entry in entries:
                expected = seen if entry is entries[0] else None
                before = api.save(entry, values, replace=True, expected=expected)
                if (after := entry.values()) != before:
                    changes.append(_Change(entry, before, after))
        finally:
            self._changes += filter(None, [changes])

    def undo(self) -> api.Entry:
        if not self._changes:
            raise api.MoraleError("There is nothing to undo.")
        try:
            for change in self._changes[-1]:
                api.save(change.entry, change.before, replace=True, expected=change.after)
        except api.ConflictError:
            self._changes.pop()  # it can never be undone now, and would bar the ones before it
            raise
        return self._changes.pop()[0].entry

    def _decisions_on_disk(self) -> object:
        paths = dict.fromkeys(map(self.prepared.overrides_for, self.prepared.files))
        return [path.read_bytes() if path and path.is_file() else None for path in paths]
