"""How a long job says where it has got to, without knowing who is watching."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with the task's name, the steps done and the steps in all."""


def silent(task: str, done: int, total: int) -> None:
    """The progress report of a job that nobody watches."""
