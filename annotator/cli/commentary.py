"""A fight at the terminal: events in, rulings out."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

import typer

from annotator.cli.console import complain, emit, say
from annotator.cli.report import wrapped
from annotator.errors import MoraleError
from annotator.model.words import roster_text
from annotator.rules import wording
from annotator.rules.fight import Fight
from annotator.rules.referee import EVENTS, Referee, Ruling


def run(referee: Referee, *, as_json: bool) -> bool:
    """Until the events end. A typist gets to try again; a script stops at its first mistake."""
    interactive = sys.stdin.isatty()
    if interactive:
        say(f"{referee.fight.group.name}. {_standing(referee.fight)}\nType: {EVENTS}, quit.")
    _announce(referee.opening, referee.fight, as_json=as_json)
    for number, event in enumerate(_events(prompt=interactive), 1):
        if event.lower() in ("quit", "exit", "q"):
            break
        if not event or event.startswith("#"):
            continue
        try:
            _announce(referee.tell(event), referee.fight, as_json=as_json)
        except MoraleError as error:
            complain("Error", str(error) if interactive else f"event {number}: {error}")
            if not interactive:
                return False
        if interactive:
            say(_standing(referee.fight))
    if not interactive:
        say(_standing(referee.fight))
    return True


def _events(*, prompt: bool) -> Iterator[str]:
    while True:
        if prompt:
            typer.echo("> ", nl=False, err=True)
        if not (line := sys.stdin.readline(1000)):
            return
        yield line.strip().removeprefix("\ufeff")


def _announce(rulings: list[Ruling], fight: Fight, *, as_json: bool) -> None:
    for ruling in rulings:
        lines = [_json(ruling)] if as_json else _prose(ruling, fight)
        emit("".join(f"{line}\n" for line in lines))


def _json(ruling: Ruling) -> str:
    check, outcome = ruling.outcome.check, "breaks" if ruling.outcome.broke else "holds"
    return json.dumps(
        {
            "trigger": check.trigger,
            "against": check.against,
            "roll": ruling.roll,
            "outcome": outcome,
        }
    )


def _prose(ruling: Ruling, fight: Fight) -> Iterable[str]:
    outcome, check = ruling.outcome, ruling.outcome.check
    who = check.lender.label if check.alone else "The group"
    verdict = f"{who} {'breaks' if outcome.broke else 'holds'}"
    yield from wrapped(
        f"{wording.trigger_name(check.trigger).capitalize()}: {_roll(ruling, fight)}. {verdict}."
    )
    for members, effect in (
        (outcome.dedicated, "passes by Fanatical Dedication"),
        (outcome.inspired, "Fanatical Inspiration, if within 5 squares"),
        (outcome.escaped, "fails by Coward's Escape"),
        (outcome.leaving, f"each {wording.FLEEING}, or surrenders"),
    ):
        yield from wrapped(f"{_names(members, fight)}: {effect}." if members else "", 2)


def _roll(ruling: Ruling, fight: Fight) -> str:
    check, roll = ruling.outcome.check, ruling.roll
    if roll is None:
        return f"no roll, for the {check.against} of {check.lender.label}"
    if check.system == "score":
        return f"rolled {roll} against {check.against}"
    if check.system == "will":
        return f"rolled {roll} + {fight.group.level} against Will {check.against}"
    parts = f" ({wording.itemised(check.parts)})" if check.parts else ""
    return f"rolled {roll} {check.against:+d}{parts} = {roll + check.against}"


def _standing(fight: Fight) -> str:
    return f"Still fighting: {_names(fight.standing(), fight) or 'nobody'}."


def _names(members: Iterable[int], fight: Fight) -> str:
    counts = Counter(fight.combatants[index].creature.label for index in members)
    return roster_text(counts)
